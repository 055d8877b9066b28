//! Finds which steps of a program belong to which move of the true game, from the lines that it runs.
//!
//! A line that runs once for each move, on inputs with different numbers of moves, is in the program's main
//! loop. The first line of that loop then parts the moves.

use serde::Deserialize;
use std::collections::BTreeMap;

/// A line must fit at least so many inputs, each with another number of moves.
const AGREEING: usize = 3;

/// The line and the depth of calls at each step.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Trace {
    pub lines: Vec<u32>,
    pub depths: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MainLoop {
    first_line: u32,
    /// It runs once in each move.
    marker: u32,
}

impl MainLoop {
    /// From runs on some inputs, each with its true number of moves.
    pub fn find(runs: &[(&Trace, usize)]) -> Option<Self> {
        let mut fits = BTreeMap::<(u32, usize), Vec<(usize, usize)>>::new();
        for &(trace, moves) in runs {
            let mut seen = BTreeMap::<u32, (usize, usize, usize)>::new();
            for (step, &line) in trace.lines.iter().enumerate() {
                let (count, _, last) = seen.entry(line).or_insert((0, step, step));
                (*count, *last) = (*count + 1, step);
            }
            // A loop's test runs once more than its body.
            for (line, (count, first, last)) in
                seen.into_iter().filter(|(_, (count, ..))| (moves..=moves + 1).contains(count))
            {
                fits.entry((line, count - moves)).or_default().push((moves, last - first));
            }
        }
        let counts = |fit: &[(usize, usize)]| BTreeMap::from_iter(fit.iter().copied()).len();
        // A wrong program may miscount on some. Of several loops that fit, the main one takes longest.
        let most = fits.values().map(Vec::len).max()?;
        let fitting =
            fits.iter().filter(|(_, fit)| counts(fit) >= AGREEING && 4 * fit.len() >= 3 * most);
        let span =
            |fit: &[(usize, usize)]| fit.iter().map(|&(_, span)| span).sum::<usize>() / fit.len();
        let longest = fitting.clone().map(|(_, fit)| span(fit)).max()?;
        let in_main = fitting.filter(|(_, fit)| 3 * span(fit) >= 2 * longest);
        let (&(marker, _), _) =
            in_main.max_by_key(|&(&(line, extra), fit)| (fit.len(), extra == 0, line))?;
        let mut votes = BTreeMap::<u32, usize>::new();
        for (trace, _) in runs {
            for pair in trace.steps_at(marker).windows(2) {
                let outermost =
                    (pair[0]..pair[1]).map(|step| (trace.depths[step], trace.lines[step])).min();
                *votes.entry(outermost?.1).or_default() += 1;
            }
        }
        // Where the loop is a function that calls itself, each round is deeper, and starts at its least line.
        let first_line = votes.into_iter().max_by_key(|&(line, count)| (count, line))?.0;
        Some(Self { first_line, marker })
    }

    /// The step at which each starts, for `most` of them at most.
    pub fn moves(self, trace: &Trace, most: usize) -> Vec<usize> {
        let (mut moves, mut start, mut depth) = (Vec::new(), None, 0);
        for (step, (&line, &now)) in trace.lines.iter().zip(&trace.depths).enumerate() {
            if line == self.first_line {
                (start, depth) = (start.or(Some(step)), now);
            } else if now < depth || (now == depth && line < self.first_line) {
                // It has left the loop, as it does between two tests of one input.
                start = None;
            }
            if line == self.marker && moves.len() < most {
                moves.extend(start.take());
            }
        }
        // A move may be begun and then given up, as a collision is.
        moves.extend(start.filter(|_| moves.len() < most));
        moves
    }
}

/// For a program whose loop fits nothing. If an input cut after some moves runs the same lines as the whole
/// input and then parts from it, the last line that they share is where the next move starts.
pub fn by_cutting(whole: &Trace, cuts: &[Trace]) -> Vec<usize> {
    let parting = |cut: &Trace| {
        let shared = cut.lines.iter().zip(&whole.lines).take_while(|(a, b)| a == b).count();
        (shared < whole.lines.len()).then_some(shared.checked_sub(1)?)
    };
    let mut starts: Vec<_> = cuts.iter().map_while(parting).collect();
    let is_regular =
        |pair: &[usize]| pair[0] < pair[1] && whole.lines[pair[0]] == whole.lines[pair[1]];
    starts.truncate(1 + starts.windows(2).take_while(|pair| is_regular(pair)).count());
    starts
}

impl Trace {
    fn steps_at(&self, line: u32) -> Vec<usize> {
        (0..self.lines.len()).filter(|&step| self.lines[step] == line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Line 2 reads as many lines as there are moves. Line 5 is the loop; a turn at line 7 starts it again.
    fn run(turns: &[bool]) -> Trace {
        let round =
            |&turns: &bool| if turns { vec![5, 6, 7, 5, 6, 8, 9] } else { vec![5, 6, 8, 9] };
        let lines =
            [vec![1], vec![2; turns.len()], turns.iter().flat_map(round).collect(), vec![5, 11]]
                .concat();
        Trace { depths: vec![1; lines.len()], lines }
    }

    #[test]
    fn a_move_starts_at_the_loop_before_its_turns() {
        let traces =
            [run(&[true, false, false]), run(&[false; 4]), run(&[false, true, true, false, false])];
        let found = MainLoop::find(&[(&traces[0], 3), (&traces[1], 4), (&traces[2], 5)]).unwrap();
        let moves = found.moves(&run(&[true, false]), 2);
        assert_eq!(moves, [3, 10]);
        assert_eq!(MainLoop::find(&[(&traces[0], 9), (&traces[1], 12), (&traces[2], 15)]), None);
    }
}

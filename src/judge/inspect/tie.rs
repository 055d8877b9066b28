//! Ties a program's run to the true game: where its moves start.

use super::moves::{MainLoop, Trace};
use crate::problem::game::{Doubts, Game};
use crate::rules::shape::Rng;
use crate::session::Session;
use crate::setup::Setup;
use std::collections::BTreeSet;

/// How many small inputs the program is watched on, among how many they are chosen, and their most moves.
const PROBES: usize = 14;
const POOL: usize = 600;
const LONGEST_PROBE: u64 = 14;
/// The most cuts of the input that are run.
const CUTS: u64 = 40;

pub struct Tie {
    own: Session,
    probes: Vec<(String, Session)>,
}

impl Tie {
    pub fn new(own: Session) -> Self {
        let game = Game { setup: Setup { chosen: None, ..own.setup }, allowed: Doubts::default() };
        let (rng, mut probes) = (&mut Rng::new(0), Vec::new());
        // Those in which most fields differ and change come first, since they reach the most lines.
        for _ in 0..POOL {
            let Some(whole) = game.session(&(game.plan().small_input)(rng)) else { continue };
            let length = whole.run().steps().min(rng.between(3..=LONGEST_PROBE as u32).into());
            let input = whole
                .solved
                .judgeable()
                .cut(length)
                .unwrap_or_else(|| whole.solved.testable().text());
            probes.extend(
                game.session(&input).filter(|_| length > 1).map(|session| (input, session)),
            );
        }
        let variety = |session: &Session| {
            let lines = lines_of(session);
            let column = |field: usize| Vec::from_iter(lines.iter().map(|line| line[field]));
            let mut changing: BTreeSet<_> = (0..lines[0].len()).map(column).collect();
            changing.retain(|column| column.iter().any(|value| *value != column[0]));
            (session.run().columns().len(), changing.len())
        };
        let plain = probes.split_off(probes.len().saturating_sub(PROBES / 2));
        probes.sort_by_cached_key(|(_, session)| std::cmp::Reverse(variety(session)));
        probes.truncate(PROBES - plain.len());
        probes.extend(plain);
        Self { own, probes }
    }

    pub fn probes(&self) -> Vec<String> {
        self.probes.iter().map(|(input, _)| input.clone()).collect()
    }

    /// The step at which each move starts on the user's input, given the run on each probe. Empty if no loop fits.
    pub fn moves(&self, own: &Trace, runs: &[Trace]) -> Vec<usize> {
        let steps = self.probes.iter().map(|(_, session)| session.run().steps() as usize);
        let found = MainLoop::find(&Vec::from_iter(runs.iter().zip(steps)));
        found.map(|found| found.moves(own, self.own_moves() as usize)).unwrap_or_default()
    }

    /// The user's input with no move, with one, and so on, if it can be cut.
    pub fn cuts(&self) -> Vec<String> {
        (0..self.own_moves().min(CUTS))
            .map_while(|moves| self.own.solved.judgeable().cut(moves))
            .collect()
    }

    /// How many moves a program begins on the user's input. That includes one that is refused.
    fn own_moves(&self) -> u64 {
        let steps = self.own.run().steps();
        if steps > 1_000_000 {
            steps
        } else {
            self.own.solved.judgeable().circumstances().len() as u64
        }
    }
}

/// The true fields at the start and after each move.
fn lines_of(session: &Session) -> Vec<Vec<i64>> {
    (0..=session.run().steps()).map(|step| session.solved.testable().trace_line(step)).collect()
}

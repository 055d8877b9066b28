//! Ties a program's run to the true game: where its moves start, and which of its variables follow the game.

use super::moves::{MainLoop, Move, ProbeRun, Trace};
use crate::lab::review;
use crate::message::Message;
use crate::problem::game::{Doubts, Game};
use crate::rules::shape::Rng;
use crate::session::Session;
use crate::setup::Setup;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// How many small inputs the program is watched on, among how many they are chosen, and their most moves.
const PROBES: usize = 14;
const POOL: usize = 600;
const LONGEST_PROBE: u64 = 14;
/// The most cuts of the input that are run, and the most moves whose variables are compared.
const CUTS: u64 = 40;
const COMPARED: usize = 300;
/// A variable follows a field only if it has matched so many changes of it on right runs.
const CHANGES: usize = 5;

/// The whole numbers in a program's variables at one step, by names such as `head.first`.
pub type Sample = BTreeMap<String, i64>;

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Follower {
    pub part: String,
    pub field: Message,
    #[serde(skip)]
    place: usize,
    /// What the program has less than the game, if it counts from 0.
    #[serde(skip)]
    offset: i64,
}

pub struct Tie {
    own: Session,
    probes: Vec<(String, Session)>,
    /// Of each probe: whether it was answered rightly.
    passed: Vec<bool>,
    pub followers: Vec<Follower>,
}

impl Tie {
    pub fn new(own: Session) -> Self {
        let game = Game { setup: Setup { chosen: None, ..own.setup }, allowed: Doubts::default() };
        let (rng, mut probes) = (&mut Rng::new(0), Vec::new());
        // Those in which most fields differ and change come first, since they tell the fields apart.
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
        Self { own, probes, passed: Vec::new(), followers: Vec::new() }
    }

    pub fn probes(&self) -> Vec<String> {
        self.probes.iter().map(|(input, _)| input.clone()).collect()
    }

    /// The moves of the run on the user's input, and then those of each probe. All are empty if no loop fits.
    pub fn moves(&mut self, own: &Trace, runs: &[ProbeRun]) -> Vec<Vec<Move>> {
        let mut counted = Vec::new();
        self.passed.clear();
        for (run, (_, session)) in runs.iter().zip(&self.probes) {
            self.passed.push(review::passes(session, run.output.as_bytes()));
            counted.push((&run.trace, session.run().steps() as usize));
        }
        let found = MainLoop::find(&counted);
        let all = [(own, self.own_moves() as usize)].into_iter().chain(counted);
        all.map(|(trace, most)| found.map(|found| found.moves(trace, most)).unwrap_or_default())
            .collect()
    }

    /// The user's input with no move, with one, and so on, if it can be cut.
    pub fn cuts(&self) -> Vec<String> {
        (0..self.own_moves().min(CUTS))
            .map_while(|moves| self.own.solved.judgeable().cut(moves))
            .collect()
    }

    /// Settles the followers, from the samples after each move of each probe.
    pub fn find_followers(&mut self, samples: &[Vec<Sample>]) {
        let fields = self.own.solved.testable().trace_format().fields;
        let truths: Vec<_> = self.probes.iter().map(|(_, session)| lines_of(session)).collect();
        let parts: BTreeSet<_> = samples.iter().flatten().flat_map(BTreeMap::keys).collect();
        let runs = || samples.iter().zip(&truths).zip(&self.passed);
        // How well a part fits: `None` unless it always does on right runs, and else how long it does on all.
        let fit = |part: &String, place: usize, offset: i64| {
            let (mut changes, mut agreed) = (0, 0);
            for ((samples, truth), &is_right) in runs() {
                let holds = |(sample, line): &(&Sample, &Vec<i64>)| {
                    sample.get(part) == Some(&(line[place] - offset))
                };
                let same = samples.iter().zip(&truth[1..]).take_while(holds).count();
                if is_right && same < samples.len() {
                    return None;
                }
                agreed += same;
                if is_right {
                    changes += (0..same)
                        .filter(|&step| truth[step][place] != truth[step + 1][place])
                        .count();
                }
            }
            (changes >= CHANGES).then_some(agreed)
        };
        let follower = |part: &String| {
            let guesses = (0..fields.len()).flat_map(|place| [(place, 0), (place, 1)]);
            let mut fits: Vec<_> = guesses
                .filter_map(|(place, offset)| Some((fit(part, place, offset)?, place, offset)))
                .collect();
            fits.sort();
            // One that fits two fields equally well may be either.
            let (_, place, offset) =
                fits.pop().filter(|best| fits.last().is_none_or(|next| next.0 < best.0))?;
            Some(Follower { part: part.clone(), field: fields[place].message(), place, offset })
        };
        self.followers = parts.into_iter().filter_map(follower).collect();
    }

    /// If the user's own input is answered rightly, a variable that departs on it only seemed to follow.
    pub fn drop_false_followers(&mut self, samples: &[Sample], output: &str) {
        if review::passes(&self.own, output.as_bytes()) {
            while let Some((_, place)) = self.departure(samples) {
                self.followers.remove(place);
            }
        }
    }

    /// What each follower should hold after a move, as the program counts.
    pub fn expected(&self, moves: u64) -> Vec<i64> {
        let line = self.own.solved.testable().trace_line(moves.min(self.own.run().steps()));
        self.followers.iter().map(|follower| line[follower.place] - follower.offset).collect()
    }

    /// How many of the moves on the user's input are to be sampled.
    pub fn compared(&self) -> usize {
        COMPARED.min(self.own.run().steps() as usize)
    }

    /// The first move after which a follower is wrong, and that follower's place.
    pub fn departure(&self, samples: &[Sample]) -> Option<(u64, usize)> {
        (1..).zip(samples).find_map(|(moves, sample)| {
            let is_wrong = |(follower, right): (&Follower, i64)| {
                sample.get(&follower.part).is_some_and(|&own| own != right)
            };
            Some((moves, self.followers.iter().zip(self.expected(moves)).position(is_wrong)?))
        })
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

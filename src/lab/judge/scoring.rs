//! Puts the suite to the program. One that hangs could take minutes over it, so some tests may be left out.

use super::examiner::{Examiner, Trial};
use super::report::{GroupScore, Progress};
use super::suite::Suite;
use crate::lab::inquiry::{Behaviour, Stage};
use crate::problem::judgeable::Group;
use crate::problem::shape::Rng;
use crate::session::Session;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// After so many time-outs or slow crashes in a row, the rest of a group is put off. After twice
/// as many and nothing else, so is the rest of the suite.
const HOPELESS: usize = 4;
/// Tests that were put off are run until a compiled program has spent the first, and any other the second.
const ALLOWANCE: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(12)];

/// The trials of each group.
type Trials = Vec<Vec<Rc<Trial>>>;

pub async fn sit(examiner: &mut Examiner, suite: &Suite, progress: &RefCell<Progress>) -> Trials {
    let mut groups = in_order(examiner, suite, progress).await;
    let allowance = ALLOWANCE[usize::from(!examiner.pacing.terms.language.is_compiled())];
    // Neighbours tend to fail alike, so a shuffle finds a group with passes sooner, and then that goes first.
    let mut left = Rng::new(0).sample(left_out(suite, &groups).collect(), u32::MAX);
    while examiner.pacing.spent < allowance {
        left.sort_by_key(|&(place, _)| groups[place].iter().any(|trial| !trial.fails()));
        let Some((place, text)) = left.pop() else { break };
        groups[place].extend(ask(examiner, text).await);
    }
    groups
}

/// The tests that are worth points and have not been run, each with the place of its group.
pub fn left_out<'a>(
    suite: &'a Suite,
    trials: &Trials,
) -> impl Iterator<Item = (usize, &'a Rc<str>)> {
    let groups = suite.groups.iter().enumerate().filter(|(_, (group, _))| group.points > 0);
    let tests = groups.flat_map(|(place, (_, tests))| tests.iter().map(move |text| (place, text)));
    tests.filter(|&(place, text)| trials[place].iter().all(|trial| trial.text != *text))
}

pub fn scored((group, tests): &(&Group, Vec<Rc<str>>), trials: &[Rc<Trial>]) -> GroupScore {
    let (passed, tests) = (trials.iter().filter(|trial| !trial.fails()).count(), tests.len());
    let score = group.points * passed as u32 / tests.max(1) as u32;
    GroupScore { name: group.name.message(), passed, tests, score, points: group.points }
}

async fn ask(examiner: &mut Examiner, text: &Rc<str>) -> Option<Rc<Trial>> {
    let session = Session::legal(text, examiner.setup)?;
    examiner.ask_about(text.clone(), session).await
}

async fn in_order(examiner: &mut Examiner, suite: &Suite, progress: &RefCell<Progress>) -> Trials {
    let (mut number, total) = (0, suite.groups.iter().map(|(_, tests)| tests.len()).sum());
    let mut groups = Trials::new();
    let long = examiner.limit() / if examiner.pacing.terms.starts_at_once { 40 } else { 5 };
    let is_costly = |trial: &&Rc<Trial>| match trial.behaviour {
        Behaviour::Answer(_) => false,
        Behaviour::TimeOut => true,
        _ => trial.time > long,
    };
    for group @ (_, tests) in &suite.groups {
        let mut trials = Vec::<Rc<Trial>>::new();
        for text in tests {
            number += 1;
            examiner.program.enter(Stage::Testing { number, total });
            let mut earlier = groups.iter().flatten().chain(&trials);
            let is_lost =
                earlier.clone().count() >= 2 * HOPELESS && earlier.all(|trial| is_costly(&trial));
            if !is_lost && trials.iter().rev().take_while(is_costly).count() < HOPELESS {
                trials.extend(ask(examiner, text).await);
            }
        }
        progress.borrow_mut().finish(scored(group, &trials));
        groups.push(trials);
    }
    groups
}

//! Runs the tests, and scores their groups.

use crate::judge::oracle::{Group, Oracle};
use crate::judge::runner::{Runner, Trial};
use crate::message::Message;
use crate::rules::shape::Rng;
use crate::run::budget::Work;
use crate::run::outcome::Grade;
use serde::Serialize;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GroupScore {
    pub name: Message,
    pub passed: usize,
    pub tests: usize,
    pub score: u32,
    pub points: u32,
}

/// A group, and what the program did on those of its tests that were run.
pub struct Tested<Answer> {
    pub group: Group,
    pub trials: Vec<Rc<Trial<Answer>>>,
    /// How many tests have been run or left out.
    pub done: usize,
}

impl<Answer> Tested<Answer> {
    pub fn is_finished(&self) -> bool {
        self.done == self.group.inputs.len()
    }

    /// Whether a test that is worth points was left out.
    pub fn is_partial(&self) -> bool {
        self.group.points > 0 && self.trials.len() < self.group.inputs.len()
    }

    pub fn score(&self) -> GroupScore {
        let Group { name, points, is_all_or_nothing, inputs } = &self.group;
        let (passed, tests) = (self.trials.iter().filter(|one| !one.fails()).count(), inputs.len());
        let counted = if *is_all_or_nothing && passed < tests { 0 } else { passed };
        let score = points * counted as u32 / tests.max(1) as u32;
        GroupScore { name: name.clone(), passed, tests, score, points: *points }
    }

    /// Low for a group that has shown few time-outs for its size and its passes.
    fn risk(&self) -> usize {
        let count = |grade| self.trials.iter().filter(|trial| trial.grade == grade).count();
        1_000_000 * count(Grade::TooSlow) / (self.group.inputs.len() * (count(Grade::Accepted) + 1))
    }
}

/// The next test is from the group that is least likely to time out, since the budget may leave
/// some out. `watch` is called before each test.
pub async fn run_tests<O: Oracle>(
    runner: &mut Runner<O>,
    groups: &[Group],
    watch: impl Fn(&[Tested<O::Answer>]),
) -> Vec<Tested<O::Answer>> {
    runner.begin(Work::Tests);
    let groups = groups.iter().cloned();
    let mut all: Vec<_> = groups.map(|group| Tested { group, trials: vec![], done: 0 }).collect();
    while runner.interruption().is_none() {
        watch(&all);
        let open = all.iter_mut().filter(|tested| !tested.is_finished());
        let Some(next) = open.min_by_key(|tested| tested.risk()) else { break };
        next.trials.extend(runner.run(&next.group.inputs[next.done]).await);
        next.done += 1;
        if next.risk() > 0 {
            // Neighbours tend to fail alike.
            let rest = next.group.inputs.split_off(next.done);
            next.group.inputs.extend(Rng::new(0).sample(rest, u32::MAX));
        }
    }
    all
}

//! Runs the tests, and scores their groups.

use crate::judge::runner::{Runner, Trial};
use crate::problem::groups::Group;
use crate::rules::shape::Rng;
use crate::run::budget::Work;
use crate::run::outcome::Grade;
use crate::run::progress::{GroupScore, Stage};
use crate::run::request::Host;
use std::rc::Rc;

/// A group, and what the program did on those of its tests that were run.
pub struct Tested {
    pub group: Group,
    pub trials: Vec<Rc<Trial>>,
    /// How many tests have been run or left out.
    pub done: usize,
}

impl Tested {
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
pub async fn run_tests(runner: &mut Runner, watch: impl Fn(&[Tested])) -> Vec<Tested> {
    runner.begin(Work::Tests);
    let groups = runner.problem.tests().await.into_iter();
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

pub fn show_progress(host: &Host, all: &[Tested]) {
    let total = all.iter().map(|tested| tested.group.inputs.len()).sum();
    let number = all.iter().map(|tested| tested.done).sum::<usize>() + 1;
    let (finished, waiting): (Vec<_>, Vec<_>) = all.iter().partition(|one| one.is_finished());
    let mut progress = host.progress();
    progress.stage = Stage::Testing { number: number.min(total), total };
    progress.groups = finished.into_iter().map(Tested::score).collect();
    progress.waiting = waiting.into_iter().map(|tested| tested.group.name.clone()).collect();
}

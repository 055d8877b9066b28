//! Runs the tests, and scores their groups.

use crate::judge::runner::{NotRun, Runner, Trial};
use crate::problem::groups::{Group, Scoring};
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

    fn passed(&self) -> usize {
        self.trials.iter().filter(|trial| !trial.fails()).count()
    }

    fn has_failed(&self) -> bool {
        self.passed() < self.trials.len()
    }

    /// Whether it has no points, whatever its other tests would show.
    fn is_lost(&self, all: &[Self]) -> bool {
        (self.group.scoring == Scoring::AllOrNothing && self.has_failed())
            || self.group.requires.iter().any(|&place| all[place].has_failed())
    }

    /// Whether a test that could have earned points was left out.
    pub fn is_partial(&self, all: &[Self]) -> bool {
        self.group.points > 0.0 && self.trials.len() < self.group.inputs.len() && !self.is_lost(all)
    }

    fn earned(&self, all: &[Self]) -> f64 {
        let has_passed = |&place: &usize| all[place].passed() == all[place].group.inputs.len();
        match self.group.requires.iter().all(has_passed) {
            true => self.group.score(self.passed()),
            false => 0.0,
        }
    }

    pub fn score(&self, all: &[Self]) -> GroupScore {
        let Group { name, points, inputs, .. } = &self.group;
        let [score, points] = [self.earned(all), *points].map(|one| (100.0 * one).round() / 100.0);
        let (tests, not_run) = (inputs.len(), inputs.len() - self.trials.len());
        GroupScore { name: name.clone(), passed: self.passed(), tests, not_run, score, points }
    }

    /// Low for a group that has shown few time-outs for its size and its passes.
    fn risk(&self) -> usize {
        let count = |grade| self.trials.iter().filter(|trial| trial.grade == grade).count();
        1_000_000 * count(Grade::TooSlow) / (self.group.inputs.len() * (count(Grade::Accepted) + 1))
    }
}

/// Rounded down, but for the error in a sum of fractions.
pub fn total_score(all: &[Tested]) -> u32 {
    (all.iter().map(|tested| tested.earned(all)).sum::<f64>() + 1e-6) as u32
}

/// The next test is from the group that is least likely to time out, since the budget may leave
/// some out. `watch` is called before each test.
pub async fn run_tests(runner: &mut Runner, watch: impl Fn(&[Tested])) -> Vec<Tested> {
    runner.begin(Work::Tests);
    let groups = runner.problem.tests().await.into_iter();
    let mut all: Vec<_> = groups.map(|group| Tested { group, trials: vec![], done: 0 }).collect();
    while runner.interruption().is_none() && runner.problem.trouble().is_ok() {
        watch(&all);
        let open = (0..all.len()).filter(|&place| !all[place].is_finished());
        let Some(place) = open.min_by_key(|&place| all[place].risk()) else { break };
        // Time-outs are slow, so none is waited for that cannot change the score.
        let is_needless = all[place].is_lost(&all) && all.iter().any(|tested| tested.risk() > 0);
        // A user's tests give a mark, so a program that can pass one is run on all.
        let is_owed = runner.problem.has_users_tests() && all.iter().any(|one| one.passed() > 0);
        let next = &mut all[place];
        let input = &next.group.inputs[next.done];
        if !is_needless {
            next.trials.extend(match runner.run(input).await {
                Err(NotRun::OutOfBudget) if is_owed => runner.repeat(input).await,
                ran => ran,
            });
        }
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
    progress.groups = finished.into_iter().map(|tested| tested.score(all)).collect();
    progress.waiting = waiting.into_iter().map(|tested| tested.group.name.clone()).collect();
}

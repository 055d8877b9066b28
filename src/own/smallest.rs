//! The smallest failure on a user's own problem. An input cannot be shrunk, since nothing tells whether the
//! result is legal, so smaller ones are generated.

use super::oracle::{Answer, Own};
use crate::judge::explain::checks::tell_fault;
use crate::judge::explain::describe::{ending_of, plain};
use crate::judge::judged::{Judged, Terms};
use crate::judge::oracle::Oracle;
use crate::judge::report::{Failure, Progress, Stage};
use crate::judge::runner::{NotRun, Runner, Trial};
use crate::judge::say;
use crate::message::Message;
use crate::run::budget::{Limits, Work};
use crate::run::outcome::Grade;
use crate::run::request::Role;
use std::cell::RefCell;
use std::rc::Rc;

/// The sizes that are tried, each with its share of the runs. The search ends with the first that fails.
const SIZES: [(u8, u32); 12] = [
    (1, 8),
    (2, 12),
    (3, 14),
    (4, 14),
    (5, 14),
    (7, 12),
    (10, 12),
    (15, 4),
    (22, 4),
    (33, 2),
    (50, 2),
    (75, 2),
];
/// On so many failed tests the solution is run too, before a program is blamed.
const CONFIRMED: usize = 10;

type Failed = Rc<Trial<Answer>>;

impl Judged for Own {
    fn terms(&self) -> Terms {
        let settings = &self.helpers().definition.settings;
        Terms {
            name: settings.name(),
            files: self.files(),
            time_limit: settings.time_limit(),
            stricter_time_limit: None,
            megabytes: settings.megabytes.into(),
            stack_megabytes: None,
            has_own_tests: true,
        }
    }

    fn describe(&self, trial: &Trial<Answer>, limits: Limits) -> Failure {
        let symptom = ending_of(trial, limits)
            .or_else(|| self.known_objection(&trial.answer, &trial.outcome.output));
        plain(trial, trial.answer.text.to_string(), Vec::from_iter(symptom))
    }

    async fn explain(
        runner: &mut Runner<Self>,
        mut failures: Vec<Failed>,
        progress: &RefCell<Progress>,
    ) -> Option<Failure> {
        failures.sort_by_key(|trial| (trial.grade == Grade::TooSlow, trial.input.len()));
        let first = failures.first()?.clone();
        progress.borrow_mut().stage = Stage::Explaining;
        confirm(&runner.oracle, &failures).await;
        let failed = smallest(runner.begin(Work::Search), first).await;
        let mut failure = runner.oracle.describe(&failed, runner.limits);
        if failed.grade != Grade::TooSlow
            && runner.repeat(&failed.input).await.is_ok_and(|again| !again.fails())
        {
            failure.causes.push(say::UNSTEADY.message());
        }
        tell_fault(runner.begin(Work::Checks), &failed, &mut failure).await;
        failure.causes.extend(failure.causes.is_empty().then(|| say::UNKNOWN.message()));
        Some(failure)
    }

    fn trouble(&self) -> Result<Option<Message>, Message> {
        self.noted()
    }
}

/// An answer with which the problem's own solution disagrees is the problem's fault.
async fn confirm(own: &Own, failures: &[Failed]) {
    let wrong = failures
        .iter()
        .filter(|trial| trial.grade == Grade::WrongAnswer && own.has(Role::Solution));
    for Trial { answer, .. } in wrong.take(CONFIRMED).map(|trial| &**trial) {
        // Where the solution cannot be run, the answers stand.
        let Some(solved) =
            own.noting(own.helpers().solve(&answer.input, answer.name.clone()).await, false)
        else {
            return;
        };
        own.noting(super::check::agrees(own, answer, &solved.output).await, true);
    }
}

/// For a slow program, only a wrong answer on a small input tells more than its time-out does.
async fn smallest(runner: &mut Runner<Own>, mut best: Failed) -> Failed {
    let (runs, mut seeds, mut is_found) = (runner.limits.budget(Work::Search).runs, 0.., false);
    for (size, share) in SIZES {
        // Up to size 10 all are run, since finding the lines needs many small inputs.
        let is_small = size <= 10;
        if !is_small && (is_found || best.is_small() || best.grade == Grade::TooSlow) {
            break;
        }
        for seed in seeds.by_ref().take((runs * share).div_ceil(100) as usize) {
            let Some(input) = runner.oracle.fresh(seed, size).await else { continue };
            let is_shorter = input.len() < best.input.len();
            match if is_small || is_shorter { runner.run(&input).await } else { continue } {
                Ok(trial) if trial.fails() && is_shorter => (best, is_found) = (trial, true),
                Err(NotRun::OutOfBudget) => return best,
                _ => {}
            }
        }
    }
    best
}

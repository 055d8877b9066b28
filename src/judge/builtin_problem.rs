//! A built-in problem has all the extras of a judging.

use super::builtin::answer::{Answer, Doubts};
use super::builtin::open_rule::{doubt_note, settle_reading};
use super::builtin::oracle::{Builtin, Runner, Trial, files};
use super::builtin::other_problem;
use super::explain::{self, describe::describe, overlay};
use super::judged::{Judged, Terms};
use super::report::{Failure, Progress};
use super::score::groups::Tested;
use crate::message::Message;
use crate::run::budget::{Limits, Work};
use crate::run::outcome::Grade;
use std::cell::RefCell;
use std::rc::Rc;

impl Judged for Builtin {
    fn terms(&self) -> Terms {
        let plan = self.plan();
        Terms {
            name: self.setup.kind.info().name.into(),
            files: files(self.setup),
            time_limit: plan.time_limit,
            stricter_time_limit: plan.stricter_time_limit,
            megabytes: plan.megabytes,
            stack_megabytes: plan.stack_megabytes,
            has_own_tests: false,
        }
    }

    fn describe(&self, trial: &Trial, limits: Limits) -> Failure {
        describe(trial, limits)
    }

    async fn explain(
        runner: &mut Runner,
        failures: Vec<Rc<Trial>>,
        progress: &RefCell<Progress>,
    ) -> Option<Failure> {
        explain::explain(runner, failures, progress).await
    }

    fn bulk(trial: &Trial) -> u64 {
        explain::bulk(trial)
    }

    async fn settle(runner: &mut Runner, tested: &mut [Tested<Answer>]) -> Option<Message> {
        settle_reading(runner, tested).await
    }

    async fn other_problem(runner: &Runner) -> Option<Message> {
        other_problem::note(runner).await
    }

    fn is_doubtful(answer: &Answer) -> bool {
        answer.doubts().circumstance
    }

    fn avoid_doubt(&mut self) {
        self.allowed = Doubts { circumstance: false, reading: true };
    }

    async fn doubt_note(runner: &mut Runner, failed: Rc<Trial>) -> Option<Message> {
        doubt_note(runner, failed).await
    }

    async fn draw(runner: &mut Runner, failure: &mut Failure) {
        let allowed = runner.oracle.allowed;
        if failure.grade != Grade::WrongLayout {
            failure.overlay = overlay::marks(runner.begin(Work::Overlay), &failure.input).await;
        }
        runner.oracle.allowed = allowed;
        failure.moment = overlay::moment(runner, failure);
    }
}

//! What a judging needs of a problem besides its being an oracle. All that has a default is an extra.

use super::oracle::Oracle;
use super::report::{Failure, Progress};
use super::runner::{Runner, Trial};
use super::score::groups::Tested;
use crate::message::Message;
use crate::run::budget::Limits;
use crate::run::files::Files;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

pub type TrialOf<P> = Trial<<P as Oracle>::Answer>;

/// What the real judge holds a program to.
pub struct Terms {
    pub name: String,
    pub files: Files,
    pub time_limit: Duration,
    /// Where the judge gives two.
    pub stricter_time_limit: Option<Duration>,
    pub megabytes: u64,
    pub stack_megabytes: Option<u64>,
    /// Whether the tests are a user's, and not stepjudge's.
    pub has_own_tests: bool,
}

#[expect(async_fn_in_trait, reason = "the futures never leave their thread")]
pub trait Judged: Oracle + Clone {
    fn terms(&self) -> Terms;

    /// What one trial shows by itself.
    fn describe(&self, trial: &TrialOf<Self>, limits: Limits) -> Failure;

    /// The smallest failure that can be found from these, with its causes. `None` if there are none.
    async fn explain(
        runner: &mut Runner<Self>,
        failures: Vec<Rc<TrialOf<Self>>>,
        progress: &RefCell<Progress>,
    ) -> Option<Failure>;

    /// How large an input is.
    fn bulk(trial: &TrialOf<Self>) -> u64 {
        trial.input.len() as u64
    }

    /// Grades the tests again, if the program has shown how it reads an open rule. Gives a note.
    async fn settle(_: &mut Runner<Self>, _: &mut [Tested<Self::Answer>]) -> Option<Message> {
        None
    }

    /// A note, if a program that fails the samples was written for another problem.
    async fn other_problem(_: &Runner<Self>) -> Option<Message> {
        None
    }

    /// Whether a right program might fail on an input.
    fn is_doubtful(_: &Self::Answer) -> bool {
        false
    }

    /// From now on no such input is used.
    fn avoid_doubt(&mut self) {}

    /// For a program that fails only on such inputs.
    async fn doubt_note(_: &mut Runner<Self>, _: Rc<TrialOf<Self>>) -> Option<Message> {
        None
    }

    /// Adds what is needed to show a failure on the board.
    async fn draw(_: &mut Runner<Self>, _: &mut Failure) {}

    /// A fault of the problem's own that has come to light. The error is one that makes the score worthless.
    fn trouble(&self) -> Result<Option<Message>, Message> {
        Ok(None)
    }
}

//! One run of a program on an input of the user's own choosing, legal or not.

use super::builtin::oracle::Runner;
use super::explain::describe::describe;
use super::run::budget::{Limits, Work};
use super::run::fault::Fault;
use super::run::outcome::Grade;
use super::run::request::Host;
use crate::message::Message;
use crate::session::Session;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Attempt {
    pub grade: Grade,
    pub expected: String,
    pub got: String,
    /// The end of its standard error.
    pub errors: String,
    pub symptoms: Vec<Message>,
    pub fault: Option<Fault>,
}

/// `None` if it was stopped.
pub async fn run(host: Host, input: &str, session: Session, limits: Limits) -> Option<Attempt> {
    let runner = &mut Runner::builtin(host, session.setup, limits);
    let trial = runner.run_alone(input, session.into()).await.ok()?;
    let fault = runner.begin(Work::Checks).check(&trial).await.ok().flatten();
    let (told, errors) = (describe(&trial, limits), trial.outcome.errors.clone());
    let (expected, got, symptoms) = (told.expected, told.got, told.symptoms);
    Some(Attempt { grade: trial.grade, expected, got, errors, symptoms, fault })
}

//! One run of a program on an input of the user's own choosing, legal or not.

use super::builtin::habits::settle_files;
use super::builtin::oracle::Runner;
use super::explain::describe::describe;
use super::run::budget::{Limits, Work};
use super::run::fault::Fault;
use super::run::outcome::{Ending, Grade};
use super::run::request::Host;
use super::say;
use super::source::build::Built;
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
    pub notes: Vec<Message>,
}

/// The error says why it could not be run to its end.
pub async fn run(
    host: Host,
    input: &str,
    session: Session,
    program: Built,
) -> Result<Attempt, Message> {
    let limits = Limits::new(program.language, session.setup.kind.plan().time_limit);
    let runner = &mut Runner::builtin(host, session.setup, limits, program.facts);
    let trial =
        runner.run_alone(input, session.into()).await.map_err(|_| say::STOPPED.message())?;
    if let Ending::Unsupported(reason) = trial.outcome.ending {
        return Err(reason.message());
    }
    let fault = runner.begin(Work::Checks).check(&trial).await.ok().flatten();
    let files = if trial.outcome.output.is_empty() { vec![] } else { settle_files(runner).await };
    let notes = [program.notes, files].concat();
    let (told, errors) = (describe(&trial, limits), trial.outcome.errors.clone());
    let (expected, got, symptoms) = (told.expected, told.got, told.symptoms);
    Ok(Attempt { grade: trial.grade, expected, got, errors, symptoms, fault, notes })
}

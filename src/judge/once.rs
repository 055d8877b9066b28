//! One run of a program on an input of the user's own choosing, legal or not.

use super::habits::settle_files;
use super::judged::Judged;
use super::runner::Runner;
use crate::compile::build::Built;
use crate::message::Message;
use crate::run::budget::{Limits, Work};
use crate::run::fault::Fault;
use crate::run::outcome::{Ending, Grade};
use crate::run::request::Host;
use crate::run::say;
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
pub async fn run<P: Judged>(
    host: Host,
    problem: P,
    input: &str,
    answer: P::Answer,
    program: Built,
) -> Result<Attempt, Message> {
    let terms = problem.terms();
    let limits = Limits::new(program.language, terms.time_limit);
    let runner = &mut Runner::new(host, problem, limits, terms.files, program.facts);
    let trial = runner.run_alone(input, answer).await;
    runner.oracle.trouble()?;
    let trial = trial.map_err(|_| say::STOPPED.message())?;
    if let Ending::Unsupported(reason) = trial.outcome.ending {
        return Err(reason.message());
    }
    let fault = runner.begin(Work::Checks).check(&trial).await.ok().flatten();
    let files = if trial.outcome.output.is_empty() { vec![] } else { settle_files(runner).await };
    let notes = [program.notes, files].concat();
    let (told, errors) = (runner.oracle.describe(&trial, limits), trial.outcome.errors.clone());
    let (expected, got, symptoms) = (told.expected, told.got, told.symptoms);
    Ok(Attempt { grade: trial.grade, expected, got, errors, symptoms, fault, notes })
}

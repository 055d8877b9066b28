//! Runs of a program that give no score: on an input of the user's own choosing, or on the examples.

use super::explain::describe::describe;
use super::habits::settle_files;
use super::report::Failure;
use super::runner::Runner;
use crate::compile::build::Built;
use crate::message::Message;
use crate::problem::{Answer, Problem};
use crate::run::budget::Work;
use crate::run::fault::Fault;
use crate::run::outcome::{Ending, Grade};
use crate::run::say;
use serde::Serialize;

/// So many of the shortest tests stand for the examples.
const EXAMPLES: usize = 3;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Attempt {
    /// With no answer to compare with, a run that ends normally is accepted.
    pub grade: Grade,
    pub expected: Option<String>,
    pub got: String,
    /// The end of its standard error.
    pub errors: String,
    pub symptoms: Vec<Message>,
    pub fault: Option<Fault>,
    pub notes: Vec<Message>,
}

/// The error says why it could not be run to its end.
pub async fn run(
    problem: Problem,
    input: &str,
    answer: Option<Answer>,
    program: Built,
) -> Result<Attempt, Message> {
    let limits = problem.limits(program.language);
    let runner = &mut Runner::new(problem, limits, program.facts);
    let has_answer = answer.is_some();
    let trial = match answer {
        Some(answer) => runner.run_alone(input, answer).await,
        None => runner.run_ungraded(input).await,
    };
    runner.problem.trouble()?;
    let trial = trial.map_err(|_| say::STOPPED.message())?;
    if let Ending::Unsupported(reason) = trial.outcome.ending {
        return Err(reason.message());
    }
    let fault = runner.begin(Work::Checks).check(&trial).await.ok().flatten();
    let is_answered = has_answer && !trial.outcome.output.is_empty();
    let files = if is_answered { settle_files(runner).await } else { vec![] };
    let notes = [program.notes, files].concat();
    let Failure { expected, got, symptoms, .. } = describe(runner, &trial);
    let symptoms = if has_answer || trial.fails() { symptoms } else { Vec::new() };
    let expected = has_answer.then_some(expected);
    let errors = trial.outcome.errors.clone();
    Ok(Attempt { grade: trial.grade, expected, got, errors, symptoms, fault, notes })
}

/// How many examples it passes, which tells whether it was written for this problem.
pub async fn passed_examples(problem: Problem, program: Built) -> u32 {
    let mut groups = problem.tests().await;
    // A game's shortest tests have answers that many programs would print.
    groups.truncate(if problem.has_users_tests() { usize::MAX } else { 1 });
    let mut inputs = Vec::from_iter(groups.into_iter().flat_map(|group| group.inputs));
    inputs.sort_by_key(|input| input.len());
    let limits = problem.limits(program.language);
    let (mut runner, mut passed) = (Runner::new(problem, limits, program.facts), 0);
    for input in inputs.iter().take(EXAMPLES) {
        passed += u32::from(runner.run(input).await.is_ok_and(|trial| !trial.fails()));
    }
    passed
}

//! Runs of a program that give no score: on an input of the user's own choosing, or on the examples.

use super::explain::describe::describe;
use super::habits::settle_files;
use super::report::Failure;
use super::runner::Runner;
use crate::class::choice::Fit;
use crate::compile::build::Built;
use crate::message::Message;
use crate::problem::{Answer, Problem};
use crate::run::budget::Work;
use crate::run::fault::Fault;
use crate::run::outcome::{Ending, Grade};
use crate::run::say;
use serde::Serialize;

/// So many tests stand for the examples, from among those with inputs of at most so many bytes.
const EXAMPLES: usize = 4;
const SHORT: usize = 2000;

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

/// What it does on the examples, which tells whether it was written for this problem.
pub async fn fit(problem: Problem, program: Built) -> Fit {
    let mut groups = problem.tests().await;
    // A game's other tests are long, or have answers that many programs would print.
    groups.truncate(if problem.has_users_tests() { usize::MAX } else { 1 });
    let mut inputs = Vec::from_iter(groups.into_iter().flat_map(|group| group.inputs));
    inputs.sort_by_key(|input| input.len());
    inputs.truncate(inputs.partition_point(|input| input.len() <= SHORT).max(1));
    // On the very shortest inputs, different exercises often have the same answers.
    let examples = inputs.iter().rev().step_by(inputs.len().div_ceil(EXAMPLES).max(1));
    let limits = problem.limits(program.language);
    let (mut runner, mut fit) = (Runner::new(problem, limits, program.facts), Fit::default());
    let count = examples.len() as f64;
    for input in examples {
        let Ok(trial) = runner.run(input).await else { continue };
        if trial.outcome.ending.is_runaway() {
            break;
        }
        let ends = f64::from(trial.outcome.ending == Ending::Normal);
        fit.passed += f64::from(!trial.fails());
        fit.nearness += (ends + 3.0 * nearness(&trial.outcome.output, &trial.answer.text)) / 4.0;
    }
    Fit { passed: fit.passed / count.max(1.0), nearness: fit.nearness / count.max(1.0) }
}

/// From 0 to 1: how well the words of an answer are found in an output, and how little else that has.
fn nearness(output: &str, answer: &str) -> f64 {
    const MOST_WORDS: usize = 100;
    let [got, wanted] = [output, answer].map(|text| {
        Vec::from_iter(text.split_whitespace().take(MOST_WORDS).map(str::to_lowercase))
    });
    let likeness = |one: &String, other: &String| match (one.parse::<f64>(), other.parse::<f64>()) {
        _ if one == other => 1.0,
        (Ok(a), Ok(b)) => 0.3 + 0.5 * (1.0 - (a - b).abs() / (a.abs() + b.abs()).max(1.0)).max(0.0),
        _ => 0.6 * other.chars().filter(|&c| one.contains(c)).count() as f64 / other.len() as f64,
    };
    let found = |word| got.iter().map(|one| likeness(one, word)).fold(0.0, f64::max);
    let sizes = got.len().min(wanted.len()) as f64 / got.len().max(wanted.len()).max(1) as f64;
    wanted.iter().map(found).sum::<f64>() / wanted.len().max(1) as f64 * (2.0 + sizes) / 3.0
}

//! A search through generated inputs, with no score, which explains what it finds.

use super::explain::explain;
use super::habits::settle_files;
use super::report::Failure;
use super::runner::Runner;
use crate::compile::build::Built;
use crate::message::Message;
use crate::problem::{Problem, say};
use crate::run::budget::{Limits, Work};
use crate::run::progress::Stage;
use std::time::Duration;

/// After the first failure, so many more small inputs are tried, for comparison.
const MORE_INPUTS: usize = 40;

#[derive(Clone, Copy)]
pub struct Stress {
    /// Of the first input.
    pub seed: u64,
    /// How many inputs to generate, before the large shapes or the tests.
    pub runs: u32,
    pub limits: Limits,
}

pub struct Found {
    pub failure: Option<Failure>,
    pub notes: Vec<Message>,
    /// How many inputs were tried.
    pub tried: usize,
}

impl Stress {
    /// The error is a fault of the problem's own.
    pub async fn search(self, problem: &Problem, program: Built) -> Result<Found, Message> {
        problem.prove().await?;
        let limits = Limits { backstop: Duration::MAX, ..self.limits };
        let runner = &mut Runner::new(problem.clone(), limits, program.facts);
        let mut notes = [program.notes, settle_files(runner).await].concat();
        let recipes = problem.recipes(self.runs as usize).await;
        let (mut failures, mut tried, mut last) = (Vec::new(), 0, usize::MAX);
        runner.begin(Work::Stress);
        for (index, recipe) in recipes.iter().enumerate() {
            problem.trouble()?;
            let is_needless = index > last || (!recipe.is_small() && !failures.is_empty());
            if is_needless || runner.interruption().is_some() {
                break;
            }
            problem.host().progress().stage =
                Stage::Testing { number: index + 1, total: recipes.len() };
            let seed = self.seed.wrapping_add(index as u64);
            let Some(input) = problem.make(recipe, seed).await else { continue };
            let Ok(trial) = runner.run(&input).await else { continue };
            tried += 1;
            if trial.fails() && failures.is_empty() {
                last = index + MORE_INPUTS;
                runner.begin(Work::Search);
            }
            failures.extend(trial.fails().then_some(trial));
        }
        let failure = explain(runner, failures).await;
        notes.extend(failure.as_ref().and_then(|failure| caveat(problem, failure)));
        notes.extend(problem.trouble()?);
        notes.extend((!problem.can_generate()).then(|| say::NO_GENERATOR.message()));
        Ok(Found { failure, notes, tried })
    }
}

/// Why a right program might fail in the same way, if one might.
fn caveat(problem: &Problem, failure: &Failure) -> Option<Message> {
    let game = problem.game?;
    let is_doubtful = game.answer(&failure.input)?.doubts().circumstance;
    game.plan().doubt.as_ref().filter(|_| is_doubtful).map(|doubt| doubt.caveat.message())
}

//! The first step that a program gets wrong, from its answers alone.

use super::finding::Unconfirmed::Refuted;
use super::finding::{Finding, game, require, true_run};
use crate::judge::report::Failure;
use crate::judge::runner::{Runner, Trial};
use crate::judge::say;
use crate::lab::numbers::values;
use crate::rules::judgeable::WrongStep;
use crate::run::outcome::Grade;
use std::rc::Rc;

/// Up to this many steps, the program is asked about every step before the wrong one.
const SCANNED: u64 = 24;

/// The input that best shows the first wrong step, and what it shows.
pub async fn find(runner: &mut Runner, failed: &Rc<Trial>) -> Finding<(Rc<Trial>, WrongStep)> {
    require(failed.grade != Grade::WrongLayout)?;
    match game(runner)?.plan().can_cut {
        true => by_cutting(runner, failed).await,
        false => by_resizing(runner, failed).await,
    }
}

pub fn tell(WrongStep { step, sentences }: WrongStep, failure: &mut Failure) {
    // They say the same as the differences, and more.
    failure.symptoms.truncate(1);
    failure.symptoms.extend(sentences);
    failure.step = step;
}

/// The input cut at a step where the program fails although it is right one step earlier. An input
/// that cannot be cut is its own answer.
pub async fn cut_at_wrong_step(runner: &mut Runner, failed: &Rc<Trial>) -> Finding<Rc<Trial>> {
    let run = true_run(failed)?;
    let (mut right, mut wrong, mut found) = (0, run.circumstances().len() as u64, failed.clone());
    // Often the last step is the one, so the step before it is tried first.
    let mut step = wrong.saturating_sub(1);
    while step > right
        && let Some(input) = run.cut(step)
    {
        let trial = runner.run(&input).await?;
        if trial.fails() {
            (wrong, found) = (step, trial);
        } else {
            right = step;
        }
        // From below, since a pass costs less than a time-out.
        step = right.midpoint(wrong).min(4 * right + 1);
    }
    Ok(found)
}

fn shown_by(trial: &Trial) -> Option<WrongStep> {
    let answer = values(&trial.outcome.output).filter(|_| trial.grade == Grade::WrongAnswer)?;
    trial.answer.run()?.wrong_step(&answer)
}

async fn by_cutting(runner: &mut Runner, failed: &Rc<Trial>) -> Finding<(Rc<Trial>, WrongStep)> {
    let mut found = cut_at_wrong_step(runner, failed).await?;
    let mut step = true_run(&found)?.circumstances().len() as u64;
    let is_scanned = step <= SCANNED;
    for earlier in (1..step).filter(|_| is_scanned) {
        let trial = runner.run(&true_run(failed)?.cut(earlier).ok_or(Refuted)?).await?;
        if trial.fails() {
            (found, step) = (trial, earlier);
            break;
        }
    }
    let plan = game(runner)?.plan();
    let steps = |count: u64| plan.steps.with("count", count);
    let right = if is_scanned { say::RIGHT_FOR } else { say::RIGHT_AFTER };
    let mut sentences = Vec::from_iter((step > 1).then(|| right.with("steps", steps(step - 1))));
    match shown_by(&found) {
        Some(shown) => sentences.extend(shown.sentences),
        None if step > 1 => sentences.push(say::FAILS_WITH.with("steps", steps(step))),
        None => return Err(Refuted),
    }
    Ok((found, WrongStep { step: Some(step), sentences }))
}

async fn by_resizing(runner: &mut Runner, failed: &Trial) -> Finding<(Rc<Trial>, WrongStep)> {
    let mut found = None;
    for input in true_run(failed)?.resized() {
        let trial = runner.run(&input).await?;
        let shown = shown_by(&trial).ok_or(Refuted)?;
        require(found.get_or_insert_with(|| (trial, shown.clone())).1 == shown)?;
    }
    found.ok_or(Refuted)
}

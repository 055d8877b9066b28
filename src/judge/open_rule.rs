//! What a statement leaves open costs a program no points.

use super::runner::{Runner, Trial};
use super::say;
use super::score::groups::Tested;
use super::score::shrink::shrink;
use crate::lab::numbers::same_numbers;
use crate::message::{Arg, Message};
use crate::problem::game::Doubts;
use crate::rules::Reading;
use crate::run::budget::Work;
use std::rc::Rc;

/// Holds the program to the reading of the open rule that it follows most, unless the user chose one.
pub async fn settle_reading(runner: &mut Runner, groups: &mut [Tested]) -> Option<Message> {
    let setup = &mut runner.problem.game.as_mut()?.setup;
    let rule = setup.kind.info().open_rule.as_ref().filter(|_| setup.chosen.is_none())?;
    let mut counts = [0_usize; 2];
    for trial in groups.iter().flat_map(|group| &group.trials) {
        let run = trial.answer.session()?.run();
        let Some(dispute) = run.dispute().filter(|_| !trial.answer.doubts().circumstance) else {
            continue;
        };
        for (count, output) in counts.iter_mut().zip([run.output(), dispute.other_output]) {
            *count += usize::from(same_numbers(trial.outcome.output.as_bytes(), output.as_bytes()));
        }
    }
    let reading = Reading::BOTH[usize::from(counts[1] > counts[0])];
    setup.chosen = Some(reading);
    runner.regrade().await;
    // A program that fails where the rule does not matter may match a reading by accident.
    let mut is_otherwise_right = true;
    for trial in groups.iter_mut().flat_map(|group| &mut group.trials) {
        *trial = runner.regraded(trial).await;
        is_otherwise_right &= !trial.fails() || trial.answer.doubts() != Doubts::default();
    }
    let (own, other) = (reading as usize, reading.opposite() as usize);
    let note = match counts[other] {
        0 => say::READING.message(),
        count => say::MIXED_READINGS
            .with("count", counts[own])
            .with("other", rule.names[other])
            .with("otherCount", count),
    };
    let is_known =
        counts[own] > 0 && (is_otherwise_right || (counts[own] > 2 && counts[other] == 0));
    is_known.then(|| note.with("rule", rule.title).with("reading", rule.names[own]))
}

/// For a program that fails only in the doubtful circumstance.
pub async fn doubt_note(runner: &mut Runner, excused: Vec<Rc<Trial>>) -> Option<Message> {
    let failed = excused.into_iter().min_by_key(|trial| trial.input.len())?;
    let caveat = runner.problem.game?.plan().doubt.as_ref()?.caveat;
    runner.allow(Doubts::ALL);
    let shrunk = shrink(runner.begin(Work::Search), failed.clone()).await;
    let failed = if shrunk.answer.doubts().circumstance { shrunk } else { failed };
    let note = say::DOUBTFUL.with("input", Arg::Text(failed.input.trim().replace('\n', " / ")));
    Some(note.with("expected", &*failed.answer.text).with("caveat", caveat))
}

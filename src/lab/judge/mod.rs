//! Judging a program that we cannot read: its score, its smallest failure, and the cause as far as
//! its own answers establish one.

mod contrast;
mod examiner;
mod explain;
pub mod fault;
mod leads;
mod limit;
mod misstep;
pub mod once;
mod pacing;
mod portrait;
pub mod report;
pub mod say;
mod scoring;
pub mod search;
mod shrink;
mod slowness;
mod specimens;
pub mod suite;
mod suspects;
mod telling;
#[cfg(test)]
mod tests;
mod trigger;

use crate::lab::inquiry::{Inquiry, Stage, Turn};
use crate::lab::numbers::same_numbers;
use crate::message::{Arg, Message};
use crate::problem::Reading;
use crate::setup::Setup;
pub use examiner::Doubts;
use examiner::{Examiner, Trial};
pub use pacing::Terms;
use report::{Grade, Progress, Report};
use scoring::{left_out, scored, sit};
use specimens::{Purpose, specimens};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use suite::Suite;

/// After the suite, new inputs are tried up to this many, or for a third of the time so far.
const SEARCHED: usize = 400;

/// One program's turn before the judge.
pub struct Sitting {
    pub setup: Setup,
    pub suite: Rc<Suite>,
    pub terms: Terms,
    /// An input on which an earlier version failed. It is tried first.
    pub suspect: Option<String>,
    /// Whether a failure is to have its sightings, which cost more runs.
    pub is_drawn: bool,
    pub progress: Rc<RefCell<Progress>>,
}

impl Sitting {
    pub fn new(setup: Setup, suite: Rc<Suite>, terms: Terms) -> Self {
        Self { setup, suite, terms, suspect: None, is_drawn: false, progress: Rc::default() }
    }

    /// The result is `None` if it was stopped before any failure was seen.
    pub fn start(self) -> Turn<Option<Report>> {
        Inquiry::start(|program| async move {
            examine(Examiner::new(program, self.setup, self.terms), &self).await
        })
    }
}

async fn examine(mut examiner: Examiner, sitting: &Sitting) -> Option<Report> {
    let Sitting { suite, progress, .. } = sitting;
    progress.borrow_mut().waiting =
        suite.groups.iter().map(|(group, _)| group.name.message()).collect();
    let mut suspect = None;
    if let Some(text) = &sitting.suspect {
        suspect = examiner.ask(text).await;
        progress.borrow_mut().is_mended = suspect.as_ref().map(|trial| !trial.fails());
    }
    let mut trials = sit(&mut examiner, suite, progress).await;
    let mut notes = Vec::from_iter(settle_reading(&mut examiner, &mut trials));
    let groups: Vec<_> =
        suite.groups.iter().zip(&trials).map(|(group, trials)| scored(group, trials)).collect();
    progress.borrow_mut().groups.clone_from(&groups);
    let mut score = groups.iter().map(|group| group.score).sum();
    let is_partial = left_out(suite, &trials).next().is_some();
    let is_hurried = is_partial || examiner.pacing.cuts_short();
    notes.extend((is_hurried && !examiner.program.is_stopped()).then(|| say::HURRIED.message()));

    let (failed, passed): (Vec<_>, Vec<_>) =
        trials.into_iter().flatten().partition(|trial| trial.fails());
    let (doubtful, mut failures): (Vec<_>, Vec<_>) =
        failed.into_iter().partition(|trial| trial.doubts().circumstance);
    if failures.is_empty() {
        let known = suspect.map(|trial| examiner.regraded(&trial)).filter(|trial| trial.fails());
        failures.extend(if known.is_some() { known } else { search(&mut examiner).await });
        notes.extend(failures.first().map(|_| say::FOUND_LATE.message()));
        score -= failures.len() as u32;
    }
    let mut failure = match doubtful.into_iter().min_by_key(|trial| trial.text.len()) {
        _ if !failures.is_empty() => Some(explain::explain(&mut examiner, failures).await),
        _ if examiner.program.is_stopped() => return None,
        Some(doubtful) => {
            notes.extend(doubt_note(&mut examiner, doubtful).await);
            None
        }
        None => None,
    };
    match &mut failure {
        None => notes.extend(fault::lurking(&examiner, &passed).await),
        Some(failure) if sitting.is_drawn => {
            failure.sightings = portrait::sightings(&mut examiner, failure).await;
        }
        Some(_) => {}
    }
    notes.extend(examiner.program.is_stopped().then(|| say::STOPPED.message()));
    let (verdict, summary) =
        failure.as_ref().map_or((Grade::Accepted, say::ACCEPTED.message()), |failure| {
            (failure.grade, failure.summary())
        });
    Some(Report {
        problem: examiner.setup.kind.info().name,
        verdict,
        score,
        notes,
        failure,
        groups,
        summary: if is_partial { say::PARTIAL.with("summary", summary) } else { summary },
    })
}

/// Holds the program to the reading of the open rule that it follows most, unless the user chose one.
fn settle_reading(examiner: &mut Examiner, groups: &mut [Vec<Rc<Trial>>]) -> Option<Message> {
    let rule = examiner
        .setup
        .kind
        .info()
        .open_rule
        .as_ref()
        .filter(|_| examiner.setup.chosen.is_none())?;
    let mut counts = [0_usize; 2];
    for trial in groups.iter().flatten() {
        let dispute = trial.session.run().dispute().filter(|_| !trial.doubts().circumstance);
        let Some(dispute) = dispute else { continue };
        for (count, output) in
            counts.iter_mut().zip([trial.session.run().output(), dispute.other_output])
        {
            *count += usize::from(same_numbers(trial.answer(), output.as_bytes()));
        }
    }
    let reading = Reading::BOTH[usize::from(counts[1] > counts[0])];
    examiner.hold_to(reading);
    for trial in groups.iter_mut().flatten() {
        *trial = examiner.regraded(trial);
    }
    // A program that fails where the rule does not matter may match a reading by accident.
    let is_otherwise_right =
        groups.iter().flatten().all(|trial| !trial.fails() || trial.doubts() != Doubts::default());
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

async fn search(examiner: &mut Examiner) -> Option<Rc<Trial>> {
    examiner.program.enter(Stage::Searching);
    examiner.doubts = Doubts { circumstance: false, reading: true };
    examiner.allow((examiner.program.now() / 3).max(Duration::from_millis(600)));
    for specimen in specimens(examiner.setup, Purpose::Search.rng()).take(SEARCHED) {
        if let Some(trial) = examiner.ask(&specimen.text).await.filter(|trial| trial.fails()) {
            return Some(trial);
        }
    }
    None
}

/// For a program that fails only in the doubtful circumstance.
async fn doubt_note(examiner: &mut Examiner, failed: Rc<Trial>) -> Option<Message> {
    let caveat = examiner.exam().doubt.as_ref()?.caveat;
    examiner.doubts = Doubts::ALL;
    examiner.allow((examiner.pacing.usual_time() * 60).max(Duration::from_millis(500)));
    let shrunk = shrink::shrink(examiner, failed.clone()).await;
    let failed = if shrunk.doubts().circumstance { shrunk } else { failed };
    let note = say::DOUBTFUL.with("input", Arg::Text(failed.text.trim().replace('\n', " / ")));
    Some(note.with("expected", &*failed.session.run().output()).with("caveat", caveat))
}

//! One program's judging, from its tests to its report.

use super::builtin::answer::Doubts;
use super::builtin::habits::settle_files;
use super::builtin::open_rule::{doubt_note, settle_reading};
use super::builtin::oracle::Runner;
use super::builtin::other_problem;
use super::explain::{checks, explain, overlay};
use super::report::{Progress, Report, Stage};
use super::run::budget::{Limits, Work};
use super::run::outcome::Grade;
use super::run::request::Host;
use super::score::groups::{Tested, run_tests};
use super::score::search::search;
use super::source::build::Built;
use super::{notes, resources, say};
use crate::message::Message;
use crate::setup::Setup;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Job {
    pub setup: Setup,
    pub limits: Limits,
    pub program: Built,
    /// An input on which an earlier version failed. It is tried first, and changes no score.
    pub last_failure: Option<String>,
    /// Whether a failure is to be drawn, which costs more runs.
    pub is_drawn: bool,
    pub progress: Rc<RefCell<Progress>>,
}

impl Job {
    pub fn new(setup: Setup, program: Built) -> Self {
        let limits = Limits::new(program.language, setup.kind.plan().time_limit);
        Self {
            setup,
            limits,
            program,
            last_failure: None,
            is_drawn: false,
            progress: Rc::default(),
        }
    }

    /// The error says why it has no score: it was cut short, or could not be run, before any failure was seen.
    pub async fn judge(self, host: Host) -> Result<Report, Message> {
        self.judge_with(&mut self.runner(host)).await
    }

    pub fn runner(&self, host: Host) -> Runner {
        Runner::builtin(host, self.setup, self.limits, self.program.facts.clone())
    }

    /// The same, for a caller that goes on with what the runner has seen.
    pub async fn judge_with(&self, runner: &mut Runner) -> Result<Report, Message> {
        let (mut habits, progress) = (self.program.notes.clone(), &self.progress);
        habits.extend(settle_files(runner).await);
        if let Some(input) = &self.last_failure {
            let is_mended = runner.repeat(input).await.ok().map(|trial| !trial.fails());
            progress.borrow_mut().is_mended = is_mended;
        }
        let mut tested = run_tests(runner, |groups| progress.borrow_mut().testing(groups)).await;
        let mut notes = Vec::from_iter(settle_reading(runner, &mut tested).await);
        let groups: Vec<_> = tested.iter().map(Tested::score).collect();
        let mut score = groups.iter().map(|group| group.score).sum();
        let is_partial = tested.iter().any(Tested::is_partial);
        let is_hurried =
            is_partial && runner.interruption().is_none() && runner.unsupported.is_none();
        notes.extend(is_hurried.then(|| say::HURRIED.message()));
        let mut run = tested.iter().flat_map(|group| &group.trials);
        let is_too_slow = score > 0 && run.any(|trial| trial.grade == Grade::TooSlow);
        let fails_samples = groups.first().is_some_and(|samples| samples.passed == 0);
        let elsewhere = if fails_samples && runner.interruption().is_none() {
            other_problem::note(runner).await
        } else {
            None
        };
        notes.extend(elsewhere.clone());

        let trials = tested.into_iter().flat_map(|group| group.trials);
        let (failed, passed): (Vec<_>, Vec<_>) = trials.partition(|trial| trial.fails());
        let (doubtful, mut failures): (Vec<_>, Vec<_>) =
            failed.into_iter().partition(|trial| trial.answer.doubts().circumstance);
        habits.extend(resources::overruns(runner, &passed).await);
        if failures.is_empty() {
            runner.unsupported.clone().map_or(Ok(()), Err)?;
            progress.borrow_mut().stage = Stage::Searching;
            runner.oracle.allowed = Doubts { circumstance: false, reading: true };
            if let Some(failed) = search(runner).await {
                failures.push(failed);
                notes.push(say::FOUND_LATE.message());
                score = u32::saturating_sub(score, 1);
            }
        }
        let mut failure = explain(runner, failures, progress).await;
        match &mut failure {
            Some(failure) if self.is_drawn => {
                let allowed = runner.oracle.allowed;
                if failure.grade != Grade::WrongLayout {
                    failure.overlay =
                        overlay::marks(runner.begin(Work::Overlay), &failure.input).await;
                }
                runner.oracle.allowed = allowed;
                failure.moment = overlay::moment(runner, failure);
            }
            Some(_) => {}
            None => {
                if let Some(failed) = doubtful.into_iter().min_by_key(|trial| trial.input.len()) {
                    notes.extend(doubt_note(runner, failed).await);
                }
                notes.extend(checks::harmless_fault(runner.begin(Work::Checks), passed).await);
                runner.interruption().or(runner.unsupported.clone()).map_or(Ok(()), Err)?;
            }
        }
        notes.extend(
            runner.interruption().into_iter().chain(runner.unsupported.clone()).chain(habits),
        );
        let warnings: Vec<_> = notes.iter().filter(|note| notes::is_risk(note)).cloned().collect();
        let (verdict, summary) = match (&failure, warnings.first()) {
            (Some(failure), _) => (failure.grade, elsewhere.unwrap_or_else(|| failure.summary())),
            (None, Some(first)) => {
                (Grade::Accepted, say::ACCEPTED_BUT.with("warning", first.clone()))
            }
            (None, None) => (Grade::Accepted, say::ACCEPTED.message()),
        };
        let summary = if is_partial { say::PARTIAL.with("summary", summary) } else { summary };
        let problem = self.setup.kind.info().name;
        let lost_to_time = is_too_slow || (is_partial && runner.interruption().is_some());
        Ok(Report {
            problem,
            verdict,
            score,
            notes,
            warnings,
            failure,
            groups,
            summary,
            lost_to_time,
        })
    }
}

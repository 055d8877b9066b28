//! One program's judging, from its tests to its report.

use super::explain::checks;
use super::habits::settle_files;
use super::judged::Judged;
use super::oracle::Group;
use super::report::{Progress, Report, Stage};
use super::runner::Runner;
use super::score::groups::{Tested, run_tests};
use super::score::search::search;
use super::{resources, say};
use crate::compile::build::Built;
use crate::message::Message;
use crate::run::budget::{Limits, Work};
use crate::run::notes;
use crate::run::outcome::Grade;
use crate::run::request::Host;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

pub struct Job<P> {
    pub problem: P,
    /// A teacher's, in place of the problem's. Then they alone decide the score.
    pub tests: Option<Vec<Group>>,
    pub limits: Limits,
    pub program: Built,
    /// An input on which an earlier version failed. It is tried first, and changes no score.
    pub last_failure: Option<String>,
    /// Whether a failure is to be drawn, which costs more runs.
    pub is_drawn: bool,
    pub progress: Rc<RefCell<Progress>>,
}

impl<P: Judged> Job<P> {
    pub fn new(problem: P, program: Built) -> Self {
        let limits = Limits::new(program.language, problem.terms().time_limit);
        Self {
            problem,
            tests: None,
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

    pub fn runner(&self, host: Host) -> Runner<P> {
        let (problem, facts) = (self.problem.clone(), self.program.facts.clone());
        Runner::new(host, problem, self.limits, self.problem.terms().files, facts)
    }

    pub async fn groups(&self) -> Vec<Group> {
        match &self.tests {
            Some(groups) => groups.clone(),
            None => self.problem.tests().await,
        }
    }

    /// The same, for a caller that goes on with what the runner has seen.
    pub async fn judge_with(&self, runner: &mut Runner<P>) -> Result<Report, Message> {
        let (mut habits, progress) = (self.program.notes.clone(), &self.progress);
        habits.extend(settle_files(runner).await);
        if let Some(input) = &self.last_failure {
            let is_mended = runner.repeat(input).await.ok().map(|trial| !trial.fails());
            progress.borrow_mut().is_mended = is_mended;
        }
        let terms = self.problem.terms();
        let own_tests = terms.has_own_tests || self.tests.is_some();
        // A user's tests may be any number, so the backstop starts after them.
        runner.limits.backstop = if own_tests { Duration::MAX } else { self.limits.backstop };
        let watch = |groups: &[_]| progress.borrow_mut().testing(groups);
        let mut tested = run_tests(runner, &self.groups().await, watch).await;
        runner.limits.backstop = self.limits.backstop + runner.host().now() * u32::from(own_tests);
        runner.oracle.trouble()?;
        let mut notes = Vec::from_iter(P::settle(runner, &mut tested).await);
        let groups: Vec<_> = tested.iter().map(Tested::score).collect();
        let mut score: u32 = groups.iter().map(|group| group.score).sum();
        let has_all_points = score == 100;
        let is_partial = tested.iter().any(Tested::is_partial);
        let is_hurried =
            is_partial && runner.interruption().is_none() && runner.unsupported.is_none();
        notes.extend(is_hurried.then(|| say::HURRIED.message()));
        let mut run = tested.iter().flat_map(|group| &group.trials);
        let is_too_slow = score > 0 && run.any(|trial| trial.grade == Grade::TooSlow);
        let fails_samples = groups.first().is_some_and(|samples| samples.passed == 0);
        let elsewhere = if fails_samples && runner.interruption().is_none() {
            P::other_problem(runner).await
        } else {
            None
        };
        notes.extend(elsewhere.clone());

        let trials = tested.into_iter().flat_map(|group| group.trials);
        let (failed, passed): (Vec<_>, Vec<_>) = trials.partition(|trial| trial.fails());
        let (doubtful, mut failures): (Vec<_>, Vec<_>) = failed
            .into_iter()
            .partition(|trial| self.tests.is_none() && P::is_doubtful(&trial.answer));
        habits.extend(resources::overruns(runner, &terms, &passed).await);
        if failures.is_empty() && self.tests.is_none() {
            runner.unsupported.clone().map_or(Ok(()), Err)?;
            progress.borrow_mut().stage = Stage::Searching;
            runner.oracle.avoid_doubt();
            if let Some(failed) = search(runner).await {
                failures.push(failed);
                notes.push(say::FOUND_LATE.message());
                score = score.saturating_sub(1);
            }
        }
        let mut failure = P::explain(runner, failures, progress).await;
        match &mut failure {
            Some(failure) if self.is_drawn => P::draw(runner, failure).await,
            Some(_) => {}
            None => {
                if let Some(failed) = doubtful.into_iter().min_by_key(|trial| trial.input.len()) {
                    notes.extend(P::doubt_note(runner, failed).await);
                }
                notes.extend(
                    checks::harmless_fault(runner.begin(Work::Checks), passed, P::bulk).await,
                );
                runner.interruption().or(runner.unsupported.clone()).map_or(Ok(()), Err)?;
            }
        }
        notes.extend(runner.oracle.trouble()?);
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
        let is_beyond_points = own_tests && has_all_points && failure.is_some();
        let summary =
            if is_beyond_points { say::BEYOND_POINTS.with("summary", summary) } else { summary };
        let summary = if is_partial { say::PARTIAL.with("summary", summary) } else { summary };
        // It may have failed only on tests that have no points.
        let score = if failure.is_some() { score.min(99) } else { score };
        let lost_to_time = is_too_slow || (is_partial && runner.interruption().is_some());
        Ok(Report {
            problem: terms.name,
            own_tests,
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

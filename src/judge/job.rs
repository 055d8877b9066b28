//! One program's judging, from its tests to its report.

use super::explain::{checks, explain, overlay};
use super::habits::settle_files;
use super::locate::{NewInputs, Proof, Traced};
use super::open_rule::{doubt_note, settle_reading};
use super::report::{Failure, Report};
use super::runner::{Runner, Trial};
use super::score::groups::{run_tests, show_progress, total_score};
use super::score::search::search;
use super::{other_problem, resources, say};
use crate::compile::build::{Built, build};
use crate::message::Message;
use crate::problem::game::Doubts;
use crate::problem::{Answer, Problem};
use crate::propose::doubt::failed_made;
use crate::run::budget::{Limits, Work};
use crate::run::notes;
use crate::run::outcome::Grade;
use crate::run::progress::Stage;
use std::rc::Rc;
use std::time::Duration;

/// However long a time limit is, there is time for so many runs after the tests.
const LEAST_RUNS: u32 = 4;
/// On so many tests an edited program is run with checks.
const CHECKED: usize = 12;

pub struct Job {
    problem: Problem,
    program: Built,
    runner: Runner,
    /// An input on which an earlier version failed. It is tried first, and changes no score.
    pub last_failure: Option<String>,
    /// Whether a failure is to be drawn, which costs more runs.
    pub is_drawn: bool,
}

impl Job {
    pub fn new(problem: Problem, program: Built, limits: Limits) -> Self {
        let runner = Runner::new(problem.clone(), limits, program.facts.clone());
        Self { problem, program, runner, last_failure: None, is_drawn: false }
    }

    /// The error says why it has no score: it was cut short, or could not be run, before any failure was seen.
    pub async fn judge(&mut self) -> Result<Report, Message> {
        let Self { problem, program, runner, .. } = self;
        let host = problem.host();
        problem.prove().await?;
        let own_tests = problem.has_users_tests();
        // A user's tests may be any number, so the backstop starts after them.
        let backstop = runner.limits.backstop;
        runner.limits.backstop = if own_tests { Duration::MAX } else { backstop };
        let mut habits = [program.notes.clone(), settle_files(runner).await].concat();
        if let Some(input) = &self.last_failure {
            let is_mended = runner.repeat(input).await.ok().map(|trial| !trial.fails());
            host.progress().is_mended = is_mended;
        }
        let mut tested = run_tests(runner, |groups| show_progress(host, groups)).await;
        if own_tests {
            runner.limits.backstop = host.now() + backstop.max(runner.limits.time * LEAST_RUNS);
        }
        problem.trouble()?;
        // A test that the host could not run was not failed.
        runner.unsupported.clone().filter(|_| own_tests).map_or(Ok(()), Err)?;
        let mut notes = Vec::from_iter(settle_reading(runner, &mut tested).await);
        let groups: Vec<_> = tested.iter().map(|group| group.score(&tested)).collect();
        let points = total_score(&tested);
        let is_partial = tested.iter().any(|group| group.is_partial(&tested));
        let is_hurried =
            is_partial && runner.interruption().is_none() && runner.unsupported.is_none();
        // A program that has run out of time on every test so far has its 0.
        let partial = is_partial && (!is_hurried || groups.iter().any(|group| group.passed > 0));
        notes.extend(is_hurried.then(|| say::HURRIED.message()));
        let mut run = tested.iter().flat_map(|group| &group.trials);
        let is_too_slow = points > 0 && run.any(|trial| trial.grade == Grade::TooSlow);
        let fails_samples = groups.first().is_some_and(|samples| samples.passed == 0);
        let elsewhere = if fails_samples { other_problem::note(runner).await } else { None };
        notes.extend(elsewhere.clone());

        let trials = tested.into_iter().flat_map(|group| group.trials);
        let (failed, passed): (Vec<_>, Vec<_>) = trials.partition(|trial| trial.fails());
        let failed_made = failed_made(problem.given_tests(), |test| {
            failed.iter().any(|one| one.input == test.input)
        });
        let (excused, mut failures): (Vec<_>, Vec<_>) =
            failed.into_iter().partition(|trial| is_excused(problem, trial));
        habits.extend(resources::overruns(runner, &passed).await);
        let mut score = points;
        if failures.is_empty() && !problem.only_tests_count {
            runner.unsupported.clone().map_or(Ok(()), Err)?;
            host.progress().stage = Stage::Searching;
            runner.allow(Doubts { circumstance: false, reading: true });
            if let Some(failed) = search(runner).await {
                failures.push(failed);
                notes.push(say::FOUND_LATE.message());
                score = score.saturating_sub(1);
            }
        }
        let mut failure = explain(runner, failures).await;
        match &mut failure {
            Some(failure) if self.is_drawn => overlay::draw(runner, failure).await,
            Some(_) => {}
            None => {
                notes.extend(doubt_note(runner, excused).await);
                notes.extend(checks::harmless_fault(runner.begin(Work::Checks), passed).await);
                runner.interruption().or(runner.unsupported.clone()).map_or(Ok(()), Err)?;
            }
        }
        notes.extend(problem.trouble()?);
        notes.extend(
            runner.interruption().into_iter().chain(runner.unsupported.clone()).chain(habits),
        );
        let warnings: Vec<_> = notes.iter().filter(|note| notes::is_risk(note)).cloned().collect();
        let mut summary = match (&failure, warnings.first()) {
            (Some(failure), _) => elsewhere.unwrap_or_else(|| failure.summary()),
            (None, Some(first)) => say::ACCEPTED_BUT.with("warning", first.clone()),
            (None, None) => say::ACCEPTED.message(),
        };
        let fails_beyond_points = own_tests && points == 100 && failure.is_some();
        if fails_beyond_points {
            summary = say::BEYOND_POINTS.with("summary", summary);
        }
        Ok(Report {
            problem: problem.settings().name(),
            own_tests,
            verdict: failure.as_ref().map_or(Grade::Accepted, |failure| failure.grade),
            // It may have failed only on tests that have no points.
            score: if failure.is_some() { score.min(99) } else { score },
            partial,
            fails_beyond_points,
            failed_made,
            notes,
            warnings,
            failure,
            groups,
            summary: if is_partial { say::PARTIAL.with("summary", summary) } else { summary },
            lost_to_time: is_too_slow || (is_partial && runner.interruption().is_some()),
        })
    }

    /// Adds the lines to look at to the report of [`Self::judge`], if that has a failure. `source` is as the user has
    /// it. The search may go on for `more_time` beyond the judging's own limit. `on_printed` gets the report early,
    /// with only the line that printed the first wrong character.
    pub async fn find_lines(
        &mut self,
        source: &str,
        report: &mut Report,
        more_time: Duration,
        on_printed: impl FnOnce(&Report),
    ) {
        let Self { problem, program, runner, .. } = self;
        let (Some(failure), Some(compiled)) = (&mut report.failure, &program.compiled) else {
            return;
        };
        problem.host().progress().stage = Stage::Locating;
        runner.lengthen_backstop(more_time);
        let traced = Traced::new(runner, (source, compiled), failure).await;
        if let Some(printed) = traced.printed() {
            failure.places = Some(vec![printed.clone()]);
            on_printed(report);
        }
        let Some(failure) = &mut report.failure else { return };
        let (settled, limits) = (runner.problem.clone(), runner.limits);
        let new_inputs = &NewInputs::new(&settled);
        let judge = async |edited: &str| {
            let built =
                build(problem.host(), edited, &[compiled.language], compiled.has_narrow_long).await;
            let Ok(built) = built else { return Proof::None };
            let runner = &mut Runner::new(problem.clone(), limits, built.facts);
            match passes_all(runner, &settled, failure).await {
                true => beyond_tests(runner, failure, new_inputs.get().await).await,
                false => Proof::None,
            }
        };
        let located = traced.search(runner, (failure, new_inputs), judge).await;
        (failure.places, failure.trail) = (Some(located.lines), located.trail);
        failure.why_no_edits = located.obstacle.map(|obstacle| obstacle.message());
        let is_news = |note: &Message| !problem.host().is_stopped() && !report.notes.contains(note);
        report.notes.extend(runner.interruption().filter(is_news));
    }
}

/// A right program may fail on a doubtful input, so that costs nothing unless a teacher has made it a test.
fn is_excused(problem: &Problem, trial: &Rc<Trial>) -> bool {
    !problem.only_tests_count && trial.answer.doubts().circumstance
}

/// Whether an edited program is right on the failing input and on every test. On that input it is held to the
/// reading of an open rule that `settled` has. On the tests it may follow either, as any program may.
async fn passes_all(runner: &mut Runner, settled: &Problem, failure: &Failure) -> bool {
    settle_files(runner).await;
    let unsettled = std::mem::replace(&mut runner.problem, settled.clone());
    if !runner.repeat(&failure.input).await.is_ok_and(|trial| !trial.fails()) {
        return false;
    }
    runner.problem = unsettled;
    let mut tested = run_tests(runner, |_| {}).await;
    settle_reading(runner, &mut tested).await;
    let mut trials = tested.iter().flat_map(|group| &group.trials);
    total_score(&tested) == 100 && trials.all(|trial| !trial.fails() || is_excused(settled, trial))
}

/// For an edited program that passes the tests: whether it is right on new inputs too, with no failed check.
async fn beyond_tests(runner: &mut Runner, failure: &Failure, new: &[Answer]) -> Proof {
    for answer in new {
        let ran = runner.run_ungraded(&answer.input).await;
        let Ok(trial) = ran else { return Proof::Refuted };
        if !runner.is_right(answer, &trial.outcome).await {
            return Proof::Refuted;
        }
    }
    let mut checked = Vec::from_iter(runner.repeat(&failure.input).await);
    checked.extend(runner.evidence().into_iter().take(CHECKED));
    checked.retain(|_| runner.limits.language.is_compiled());
    runner.begin(Work::Checks);
    for trial in checked {
        if let Ok(Some(_)) = runner.check(&trial).await {
            return Proof::Refuted;
        }
    }
    if new.is_empty() { Proof::Tests } else { Proof::NewInputs }
}

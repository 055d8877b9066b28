//! Has the lines of a failure found.

use super::habits::settle_files;
use super::job::Job;
use super::judged::Judged;
use super::locate::{Subject, locate};
use super::report::Report;
use super::runner::Runner;
use super::score::groups::run_tests;
use crate::compile::build::build;

/// The most failing and passing inputs on which edits are tried.
const INPUTS: (usize, usize) = (50, 70);

/// `runner` is the one that made the report.
pub async fn find_lines<P: Judged>(
    job: &Job<P>,
    runner: &mut Runner<P>,
    source: &str,
    report: &mut Report,
) {
    let (Some(failure), Some(compiled)) = (&mut report.failure, &job.program.compiled) else {
        return;
    };
    let (failing, passing): (Vec<_>, Vec<_>) =
        runner.evidence().into_iter().partition(|trial| trial.fails());
    // The tests come first, and differ more from each other than the later inputs do.
    let in_turn = |place| [passing.get(place), failing.get(place).filter(|_| place < INPUTS.0)];
    let inputs: Vec<_> =
        (0..INPUTS.1).flat_map(in_turn).flatten().map(|trial| trial.input.clone()).collect();
    let (host, settled) = (runner.host().clone(), runner.oracle.clone());
    let limits = runner.limits;
    let passes = async |edited: &str| {
        let Ok(program) =
            build(&host, edited, &[compiled.language], compiled.has_narrow_long).await
        else {
            return false;
        };
        let runner = &mut Runner::new(
            host.clone(),
            job.problem.clone(),
            limits,
            job.problem.terms().files,
            program.facts,
        );
        settle_files(runner).await;
        runner.oracle = settled.clone();
        if !runner.repeat(&failure.input).await.is_ok_and(|trial| !trial.fails()) {
            return false;
        }
        runner.oracle = job.problem.clone();
        runner.regrade().await;
        let mut tested = run_tests(runner, &job.groups().await, |_| {}).await;
        P::settle(runner, &mut tested).await;
        let mut trials = tested.iter().flat_map(|group| &group.trials);
        tested.iter().map(|group| group.score().score).sum::<u32>() == 100
            && trials.all(|trial| !trial.fails() || P::is_doubtful(&trial.answer))
    };
    let places =
        locate(runner, &Subject { source, compiled, failure, inputs: &inputs }, passes).await;
    failure.places = Some(places);
    let overtime =
        runner.interruption().filter(|note| !host.is_stopped() && !report.notes.contains(note));
    report.notes.extend(overtime);
}

//! `stress`: the judge's search, served with processes.

use super::args;
use super::candidate::{self, Candidate};
use super::toolchain::Toolchains;
use super::{Exit, report, signals, writer};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::rc::Rc;
use stepjudge::judge::run::budget::Limits;
use stepjudge::judge::say;
use stepjudge::judge::source::build::{Built, Refusal};
use stepjudge::judge::stress::Stress;

pub fn run(options: &args::Stress) -> Result<(), Exit> {
    let inputs = options.source.as_deref().into_iter().chain(options.command.iter().map(Path::new));
    writer::check(options.keeping.save.as_deref(), inputs)?;
    candidate::prepare()?;
    let (setup, kind) = (options.problem.0, options.problem.0.kind);
    let (mut program, built) = match &options.source {
        None => Candidate::of_command(&options.command, kind),
        Some(source) => compiled(source, options)?,
    };
    let limits = Limits::new(built.language, kind.plan().time_limit);
    let time = options.running.time_limit.unwrap_or(limits.time.max(args::Stress::LEAST_LIMIT));
    let stress =
        Stress { setup, seed: options.seed, runs: options.runs, limits: limits.with_time(time) };
    let progress = Rc::default();
    let (failure, notes) =
        program.serve(&Rc::clone(&progress), "", |host| stress.search(host, built, progress))?;
    let Some(failure) = failure else {
        if signals::is_interrupted() {
            return Err(candidate::interrupted());
        }
        tell!(
            "{}Passed: the program is right on all {} inputs.",
            report::notes(&notes),
            stress.shapes().len()
        );
        return Ok(());
    };
    // A pipe or a file takes the whole input, and a screen no more than it can show.
    let is_long = io::stdout().is_terminal() && failure.input.lines().count() > report::INPUT_LINES;
    writer::print(&if is_long {
        report::shortened(&failure.input, report::INPUT_LINES)
    } else {
        failure.input.clone()
    })?;
    tell!("\n{}{}", report::explanation(&failure), report::notes(&notes));
    report::save(&failure, setup, &options.keeping)?;
    report::tell_link(&failure, setup, &options.keeping);
    Err(Exit::Negative)
}

fn compiled(source: &Path, options: &args::Stress) -> Result<(Candidate, Built), Exit> {
    let mut toolchains = Toolchains::new(&options.running.compiler, &[source.into()]);
    Candidate::of_source(source, &mut toolchains)?.map_err(|Refusal { cause, said, .. }| {
        let cause = cause.unwrap_or(say::COMPILE_ERROR.message());
        tell!("{cause}\n{}", report::shortened(&said, report::INPUT_LINES));
        Exit::Negative
    })
}

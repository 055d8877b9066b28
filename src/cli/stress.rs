//! `stress`: the lab's search, driven with processes.

use super::args;
use super::candidate::{self, Candidate};
use super::{Exit, report, signals, writer};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::rc::Rc;
use stepjudge::judge::stress::Stress;

pub fn run(options: &args::Stress) -> Result<(), Exit> {
    candidate::prepare()?;
    let (setup, kind) = (options.problem.0, options.problem.0.kind);
    let mut program = match &options.source {
        None => Candidate::of_command(&options.command, kind),
        Some(source) => compiled(source, options)?,
    };
    let limits = program.limits(kind);
    let time = options.limit.time_limit.unwrap_or(limits.time.max(args::Stress::LEAST_LIMIT));
    program.try_out(kind, time)?;
    let stress =
        Stress { setup, seed: options.seed, runs: options.runs, limits: limits.with_time(time) };
    let progress = Rc::default();
    let found = program.serve(&Rc::clone(&progress), "", |host| stress.search(host, progress))?;
    let Some((failure, caveat)) = found else {
        if signals::is_interrupted() {
            return Err(candidate::interrupted());
        }
        tell!(
            "{}Passed: the program is right on all {} inputs.",
            report::notes(&program.notes),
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
    program.notes.extend(caveat);
    tell!("\n{}{}", report::explanation(&failure), report::notes(&program.notes));
    report::save(&failure, setup, &options.keeping)?;
    report::tell_link(&failure, setup, &options.keeping);
    Err(Exit::Negative)
}

fn compiled(source: &Path, options: &args::Stress) -> Result<Candidate, Exit> {
    Candidate::of_source(source, options.problem.0.kind)?.map_err(|errors| {
        tell!("The program does not compile.\n{}", report::shortened(&errors, report::INPUT_LINES));
        Exit::Negative
    })
}

//! `stress`: the judge's search, served with processes.

use super::server::{Server, interrupted};
use super::submission::Submission;
use super::toolchain::Toolchains;
use super::{Exit, args, problem, report, signals, writer};
use std::io::{self, IsTerminal};
use std::path::Path;
use stepjudge::compile::build::{Built, Refusal};
use stepjudge::judge::say;
use stepjudge::judge::stress::{Found, Stress};
use stepjudge::problem::Problem;
use stepjudge::run::budget::Limits;
use stepjudge::terminal;

pub fn run(options: &args::Stress) -> Result<(), Exit> {
    let inputs = options
        .source
        .as_deref()
        .into_iter()
        .chain(super::command::files(&options.command))
        .chain(options.problem.path());
    writer::check(options.keeping.save.as_deref(), inputs)?;
    let problem = problem::open(&options.problem, None)?;
    let server = &mut Server::new(
        problem.host(),
        Toolchains::new(&options.running.compiler, options.source.as_slice()),
    );
    let built = match &options.source {
        None => server.begin_command(&options.command, &problem),
        Some(source) => compiled(source, &problem, server)?,
    };
    let limits = problem.limits(built.language);
    let usual = Limits { time: limits.time.max(args::Stress::LEAST_LIMIT), ..limits };
    let limits = options.running.time_limit.map_or(usual, |time| limits.with_time(time));
    let stress = Stress { seed: options.seed, runs: options.runs, limits };
    let found = server.serve("", stress.search(&problem, built))?;
    let Found { failure, notes, tried } =
        found.map_err(|fault| Exit::Trouble(fault.to_string()))?;
    let Some(failure) = failure else {
        if signals::is_interrupted() {
            return Err(interrupted());
        }
        tell!("{}{}", report::notes(&notes), terminal::ALL_RIGHT.with("count", tried));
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
    report::save(&failure, &problem, &options.keeping)?;
    report::tell_link(&failure, &problem, &options.keeping);
    Err(Exit::Negative)
}

fn compiled(source: &Path, problem: &Problem, server: &mut Server) -> Result<Built, Exit> {
    let submission = Submission::read(source).map_err(Exit::Trouble)?;
    submission.compile(problem.host(), server)?.map_err(|Refusal { cause, said, .. }| {
        let cause = cause.unwrap_or(say::COMPILE_ERROR.message());
        tell!("{cause}\n{}", report::quoted(terminal::COMPILER_SAYS, &said, report::INPUT_LINES));
        Exit::Negative
    })
}

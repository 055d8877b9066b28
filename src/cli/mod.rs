//! The commands. Results go to standard output, and messages to standard error.

/// Prints a message. Unlike `eprintln!`, it survives a closed standard error.
macro_rules! tell {
    ($($message:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

mod args;
mod files;
mod finding;
mod link;
mod process;
mod program;
mod stress;

use args::{Cli, Command};
use clap::Parser;
use files::Source;
use std::path::PathBuf;
use std::process::ExitCode;
use stepjudge::lab::answer::{self, Report};
use stepjudge::lab::generate::generate;
use stepjudge::pace::{self, Pace};
use stepjudge::session::Session;
use stepjudge::setup::Setup;

/// Why a command did not succeed.
pub enum Failure {
    /// A negative verdict or a refused input, about which the user has been told.
    Negative,
    /// Wrong usage or an I/O failure.
    Trouble(String),
}

pub fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Negative) => ExitCode::from(1),
        Err(Failure::Trouble(message)) => {
            tell!("error: {message}");
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Solve { problem, file, output } => {
            let text = load(&Source::new(file), problem.0)?.run().output();
            output.map_or_else(|| files::print(&text), |path| files::replace(&path, &text))
        }
        Command::Validate { problem, file } => {
            let source = Source::new(file);
            if !load(&source, problem.0)?.warnings.is_empty() {
                return Err(Failure::Negative);
            }
            tell!("{source}: legal");
            Ok(())
        }
        Command::Check { problem, input, answer } => check(problem.0, input, answer),
        Command::Gen { problem, seed, shape, size } => files::print(
            &generate(problem, shape.as_deref(), seed, size).map_err(Failure::Trouble)?,
        ),
        Command::Stress(options) => stress::run(&options),
    }
}

/// Loads an input, and tells of its warnings and of an open rule that matters.
fn load(source: &Source, setup: Setup) -> Result<Session, Failure> {
    let session = Session::load(&source.read()?, setup).map_err(|error| source.refuse(&error))?;
    for warning in &session.warnings {
        source.report("warning", warning);
    }
    if let Some(dispute) = session.run().dispute() {
        tell!("note: {}", dispute.notice);
    }
    Ok(session)
}

fn check(setup: Setup, input: PathBuf, answer: PathBuf) -> Result<(), Failure> {
    let (input, answer) = (Source::new(Some(input)), Source::new(Some(answer)));
    if input.is_standard_input() && answer.is_standard_input() {
        return Err(Failure::Trouble("INPUT and ANSWER cannot both be standard input.".into()));
    }
    let session = load(&input, setup)?;
    let report = pace::finish(answer::check(&session, &answer.read()?, Pace::default()));
    let report = report.map_err(|error| answer.refuse(&error))?;
    files::print(&describe(&report, &session))?;
    report.verdict.passes(&session).then_some(()).ok_or(Failure::Negative)
}

fn describe(report: &Report, session: &Session) -> String {
    let mut lines = vec![report.headline.to_string()];
    lines.extend(report.differences.iter().map(|difference| format!("  {difference}")));
    lines.extend(report.causes.iter().map(|cause| {
        format!(
            "{} It first matters at step {}.",
            cause.message,
            cause.step.min(session.run().steps())
        )
    }));
    lines.extend(report.remarks.iter().map(ToString::to_string));
    lines.join("\n") + "\n"
}

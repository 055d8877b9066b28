//! The commands. Results go to standard output, and messages to standard error.

/// Prints a message. Unlike `eprintln!`, it survives a closed standard error.
macro_rules! tell {
    ($($message:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

mod args;
mod candidate;
mod class;
mod compile;
mod files;
mod flags;
mod generate;
mod judge;
mod link;
mod pack;
mod process;
mod program;
mod report;
mod stress;
mod usage;
mod writer;

use args::{Cli, Command};
use clap::Parser;
use files::Source;
use std::path::PathBuf;
use std::process::ExitCode;
use stepjudge::lab::review::review;
use stepjudge::pace::{self, Pace};
use stepjudge::session::Session;
use stepjudge::setup::Setup;

/// Why a command did not succeed.
pub enum Exit {
    /// A negative verdict or a refused input, about which the user has been told.
    Negative,
    /// Wrong usage or an I/O failure.
    Trouble(String),
}

pub fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Exit::Negative) => ExitCode::from(1),
        Err(Exit::Trouble(message)) => {
            tell!("error: {message}");
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<(), Exit> {
    match command {
        Command::Solve { problem, file, output } => {
            let text = load(&Source::new(file), problem.0)?.run().output();
            writer::deliver(output.as_deref(), &text)
        }
        Command::Validate { problem, file } => {
            let source = Source::new(file);
            if !load(&source, problem.0)?.warnings.is_empty() {
                return Err(Exit::Negative);
            }
            tell!("{source}: legal");
            Ok(())
        }
        Command::Check { problem, input, answer } => check(problem.0, input, answer),
        Command::Gen(options) => generate::run(&options),
        Command::Judge(options) => judge::run(&options),
        Command::Pack(options) => pack::pack(&options),
        Command::Audit { problem, folder } => pack::audit(problem.0, &folder),
        Command::Stress(options) => stress::run(&options),
    }
}

/// Loads an input, and tells of its warnings and of an open rule that matters.
fn load(source: &Source, setup: Setup) -> Result<Session, Exit> {
    let session = Session::load(&source.read()?, setup).map_err(|error| source.refuse(&error))?;
    for warning in &session.warnings {
        source.report("warning", warning);
    }
    if let Some(dispute) = session.run().dispute() {
        tell!("note: {}", dispute.notice);
    }
    Ok(session)
}

fn check(setup: Setup, input: PathBuf, answer: PathBuf) -> Result<(), Exit> {
    let (input, answer) = (Source::new(Some(input)), Source::new(Some(answer)));
    if input.is_standard_input() && answer.is_standard_input() {
        return Err(Exit::Trouble("INPUT and ANSWER cannot both be standard input.".into()));
    }
    let session = load(&input, setup)?;
    let review = pace::finish(review(&session, &answer.read()?, Pace::default()));
    let review = review.map_err(|error| answer.refuse(&error))?;
    writer::print(report::review(&review, &session))?;
    review.verdict.passes(&session).then_some(()).ok_or(Exit::Negative)
}

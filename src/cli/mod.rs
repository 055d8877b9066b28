//! The commands. Results go to standard output, and messages to standard error.

/// Prints a message, formatted as by `eprintln!`.
macro_rules! tell {
    ($($message:tt)*) => { $crate::cli::writer::tell(&format!($($message)*)) };
}

mod args;
mod bundle;
mod class;
mod command;
mod compile;
mod confinement;
mod files;
mod flags;
#[cfg(unix)]
mod fork_server;
mod generate;
mod generator;
mod headers;
mod homework;
mod judge;
mod language;
mod link;
mod marks;
mod memory;
mod pack;
mod problem;
mod process;
mod program;
mod report;
mod server;
mod signals;
mod solve;
mod stress;
mod submission;
mod switches;
mod toolchain;
mod usage;
mod watch;
mod workers;
mod writer;

use args::{Cli, Command};
use clap::Parser;
use files::Source;
use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;
use stepjudge::lab::review::review;
use stepjudge::pace::{self, Pace};
use stepjudge::pack::form::oddity;
use stepjudge::session::Session;
use stepjudge::setup::Setup;
use stepjudge::terminal;

/// Why a command did not succeed.
pub enum Exit {
    /// A negative verdict or a refused input, about which the user has been told.
    Negative,
    /// Wrong usage or an I/O failure.
    Trouble(String),
}

impl fmt::Display for Exit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Negative => Ok(()),
            Self::Trouble(reason) => reason.fmt(out),
        }
    }
}

pub fn main() -> ExitCode {
    match parsed().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Exit::Negative) => ExitCode::from(1),
        Err(Exit::Trouble(message)) => {
            tell!("error: {message}");
            ExitCode::from(2)
        }
    }
}

/// clap quotes what it refuses, and a file's name may hold escape codes.
fn parsed() -> Result<Cli, Exit> {
    let is_plain =
        std::env::args_os().all(|word| !word.to_string_lossy().contains(char::is_control));
    Cli::try_parse().map_err(|error| match error.use_stderr() && !is_plain {
        true => Exit::Trouble(error.to_string().trim_start_matches("error: ").trim_end().into()),
        false => error.exit(),
    })
}

fn run(Cli { command, lang, worker }: Cli) -> Result<(), Exit> {
    lang.choose();
    match command {
        Command::Solve { problem, file, output } => solve::run(&problem, file, output.as_deref()),
        Command::Validate { problem, file, strict } => {
            validate(&Source::new(file), problem.0, strict)
        }
        Command::Check { problem, input, answer } => check(problem.0, input, answer),
        Command::Gen(options) => generate::run(&options),
        Command::Generator { problem, accept } => generator::run(&problem, accept),
        Command::Judge(options) => judge::run(&options, worker),
        Command::Pack(options) => pack::pack(&options),
        Command::Audit { problem, tests } => pack::audit(&problem, tests.as_deref()),
        Command::Stress(options) => stress::run(&options),
    }
}

/// Loads an input, and tells of its warnings and of an open rule that matters.
fn load(source: &Source, bytes: &[u8], setup: Setup) -> Result<Session, Exit> {
    let session = Session::load(bytes, setup).map_err(|error| source.refuse(&error))?;
    for warning in &session.warnings {
        source.report(terminal::WARNING_LABEL, warning);
    }
    if let Some(dispute) = session.run().dispute() {
        writer::tell_as(terminal::NOTE_LABEL, &dispute.notice);
    }
    Ok(session)
}

fn validate(source: &Source, setup: Setup, is_strict: bool) -> Result<(), Exit> {
    let bytes = source.read()?;
    let session = load(source, &bytes, setup)?;
    if !session.warnings.is_empty() {
        return Err(Exit::Negative);
    }
    if let Some(oddity) = oddity(&bytes, &session) {
        let label = if is_strict { terminal::ERROR_LABEL } else { terminal::NOTE_LABEL };
        writer::tell_as(label, format!("{source}: {oddity} [{}]", oddity.code()));
        (!is_strict).then_some(()).ok_or(Exit::Negative)?;
    }
    tell!("{source}: {}", terminal::LEGAL.message());
    Ok(())
}

fn check(setup: Setup, input: PathBuf, answer: PathBuf) -> Result<(), Exit> {
    let (input, answer) = (Source::new(Some(input)), Source::new(Some(answer)));
    if input.is_standard_input() && answer.is_standard_input() {
        return Err(Exit::Trouble("INPUT and ANSWER cannot both be standard input.".into()));
    }
    let session = load(&input, &input.read()?, setup)?;
    let review = pace::finish(review(&session, &answer.read()?, Pace::default()));
    let review = review.map_err(|error| answer.refuse(&error))?;
    writer::print(report::review(&review, &session))?;
    review.verdict.passes(&session).then_some(()).ok_or(Exit::Negative)
}

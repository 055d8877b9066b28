//! A program that is to be judged, whether it came as a source or as a command.

use super::Exit;
use super::compile::Compiler;
use super::program::Program;
use std::cell::OnceCell;
use std::io;
use stepjudge::run::fault::Fault;
use stepjudge::run::outcome::{self, Execution};
use stepjudge::run::request::{Request, Run};

/// What a launcher says when there is no such program.
const NOT_STARTED: &[&str] = &[
    "Could not find or load main class",
    "Unable to access jarfile",
    "can't open file",
    ": No module named",
    "cannot open ",
    "Cannot find module",
];

pub enum Candidate {
    /// With the program that has checks, which is compiled only if it is wanted.
    Source(Box<Compiler>, OnceCell<Option<Program>>),
    Command(Program),
}

impl Candidate {
    pub fn reply(&mut self, request: Request) -> Result<(), Exit> {
        match (request, &mut *self) {
            (Request::Compile(call), Self::Source(compiler, _)) => {
                let compiled = compiler.compile(call.args.clone());
                call.reply(
                    compiled.map_err(|error| cannot_run(compiler.tool.path.as_os_str(), &error))?,
                );
            }
            (Request::Compile(_), Self::Command(_)) | (Request::Switched(_), _) => {}
            // The checks end a program at its first fault, and tell of it on standard error.
            (Request::Check(call), Self::Source(compiler, checked)) => {
                let checked = checked.get_or_init(|| compiler.checked_program()).as_ref();
                let ran = checked.and_then(|program| program.run(&call.args).ok());
                call.reply(ran.and_then(|ran| Fault::of(&ran.errors)));
            }
            (Request::Check(call), Self::Command(_)) => call.reply(None),
            (Request::Run(call), _) => {
                let execution = self.run(&call.args)?;
                call.reply(execution);
            }
        }
        Ok(())
    }

    fn run(&self, run: &Run) -> Result<Execution, Exit> {
        let (program, is_command) = match self {
            Self::Source(compiler, _) => (compiler.program(), false),
            Self::Command(program) => (program.clone(), true),
        };
        let ran = program.run(run).map_err(|error| cannot_run(&program.command[0], &error))?;
        // With the input everywhere, a file that cannot be opened is the program's own.
        if is_command && run.supply.in_any_file && never_started(&ran) {
            let words = ran.errors.trim().replace(char::is_control, " ");
            return Err(cannot_run(&program.command[0], &io::Error::other(words)));
        }
        Ok(ran)
    }
}

pub fn cannot_run(program: &std::ffi::OsStr, error: &io::Error) -> Exit {
    let advice = match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied => {
            ". Name a compiled program, or an interpreter and its script: -- python3 solution.py"
        }
        _ => "",
    };
    Exit::Trouble(format!("cannot run {}: {error}{advice}", program.display()))
}

/// A traceback comes from a program that did start.
fn never_started(Execution { exit, errors, .. }: &Execution) -> bool {
    let is_said = NOT_STARTED.iter().any(|words| errors.contains(words));
    matches!(exit, outcome::Exit::Status(code @ 1..) if *code == 127 || (is_said && !errors.contains("ModuleNotFoundError")))
}

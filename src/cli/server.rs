//! Serves the judge's requests with processes: those of the judged program, and those of a problem's own programs.

use super::compile::Compiler;
use super::program::Program;
use super::signals::is_interrupted;
use super::toolchain::Toolchains;
use super::{Exit, command};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::pin::pin;
use std::time::Instant;
use stepjudge::compile::build::Built;
use stepjudge::message::excerpt;
use stepjudge::problem::Problem;
use stepjudge::run::progress::Stage;
use stepjudge::run::request::{Compiled, Host, Request, Role, Turn};
use stepjudge::terminal;

pub struct Server {
    pub toolchains: Toolchains,
    host: Host,
    compilers: HashMap<Role, Compiler>,
    judged: Judged,
    started: Instant,
}

/// The program that is being judged.
pub enum Judged {
    /// With the folder that may hold its headers.
    Source(PathBuf),
    Command(Program),
}

impl Server {
    pub fn new(host: &Host, toolchains: Toolchains) -> Self {
        let (compilers, judged) = (HashMap::new(), Judged::Source(PathBuf::new()));
        Self { toolchains, host: host.clone(), compilers, judged, started: Instant::now() }
    }

    /// Turns to another program, whose time starts now.
    pub fn begin(&mut self, judged: Judged) {
        self.judged = judged;
        self.compilers.remove(&Role::Judged);
        self.host.restart(self.started.elapsed());
    }

    /// The same for a program that is given as a command.
    pub fn begin_command(&mut self, words: &[OsString], problem: &Problem) -> Built {
        let (program, built) = command::prepare(words, problem);
        self.begin(Judged::Command(program));
        built
    }

    /// To the work's end. After Ctrl+C no request gets a reply. `label` goes before the progress that is shown.
    pub fn serve<T>(&mut self, label: &str, work: impl Future<Output = T>) -> Result<T, Exit> {
        let (mut work, mut shown) = (pin!(work), self.host.progress().stage);
        let result = loop {
            match self.host.resume(work.as_mut(), self.started.elapsed()) {
                Turn::Done(result) => break Ok(result),
                Turn::Asks(role, request) => match self.reply(role, request) {
                    Err(trouble) if !is_interrupted() => break Err(trouble),
                    _ => {}
                },
            }
            if std::mem::replace(&mut shown, self.host.progress().stage) != shown {
                show(shown, label);
            }
        };
        rewrite_line("");
        result
    }

    /// The same for work whose result is worthless after Ctrl+C.
    pub fn finish<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Exit> {
        let result = self.serve("", work)?;
        if is_interrupted() { Err(interrupted()) } else { Ok(result) }
    }

    fn reply(&mut self, role: Role, request: Request) -> Result<(), Exit> {
        let home = match (&self.judged, role) {
            (Judged::Command(program), Role::Judged) => return command::reply(program, request),
            (Judged::Source(home), Role::Judged) => home.clone(),
            _ => PathBuf::new(),
        };
        let request = match request {
            // Each may be in another language. One whose compiler is missing is done without.
            Request::Compile(call) if matches!(role, Role::Timed | Role::Proposal) => {
                self.compilers.remove(&role);
                if self.toolchains.for_language(call.args.language).is_err() {
                    call.reply(Compiled::GivenUp);
                    return Ok(());
                }
                Request::Compile(call)
            }
            other => other,
        };
        let compiler = match (self.compilers.entry(role), &request) {
            (Entry::Occupied(known), _) => known.into_mut(),
            (Entry::Vacant(new), Request::Compile(call)) => {
                let tool =
                    self.toolchains.for_language(call.args.language).map_err(Exit::Trouble)?;
                new.insert(
                    Compiler::new(tool, home).map_err(|error| Exit::Trouble(error.to_string()))?,
                )
            }
            (Entry::Vacant(_), _) => return Ok(()),
        };
        compiler
            .reply(request)
            .map_err(|error| command::cannot_run(compiler.tool.path.as_os_str(), &error))
    }
}

pub fn interrupted() -> Exit {
    Exit::Trouble("interrupted".into())
}

/// On a terminal one line is rewritten; a log gets a line for every hundred inputs.
fn show(stage: Stage, label: &str) {
    let (text, is_logged) = match stage {
        Stage::Starting => return,
        Stage::Testing { number, total } => {
            (terminal::TESTING.with("number", number).with("total", total), number % 100 == 1)
        }
        Stage::Searching => (terminal::SEARCHING.message(), true),
        Stage::Explaining => (terminal::EXPLAINING.message(), true),
        Stage::Locating => (terminal::LOCATING.message(), true),
    };
    let text =
        if label.is_empty() { text.to_string() } else { format!("{}: {text}", excerpt(label)) };
    if !rewrite_line(&text) && is_logged {
        tell!("{text}");
    }
}

/// Tells whether there is a terminal to do it on.
pub fn rewrite_line(text: &str) -> bool {
    io::stderr().is_terminal() && write!(io::stderr(), "\r{text:<72}\r").is_ok()
}

//! Serves the judge's requests with processes: those of the judged program, and those of a problem's own programs.

use super::Exit;
use super::candidate::{Candidate, cannot_run};
use super::compile::Compiler;
use super::signals::{self, is_interrupted};
use super::toolchain::Toolchains;
use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Instant;
use stepjudge::judge::report::{Progress, Stage};
use stepjudge::message::excerpt;
use stepjudge::run::request::{Coroutine, Host, Request, Role, Turn};
use stepjudge::terminal;

pub struct Server {
    pub toolchains: Toolchains,
    pub candidate: Option<Candidate>,
    helpers: HashMap<Role, Compiler>,
    started: Instant,
}

impl Server {
    pub fn new(toolchains: Toolchains) -> Result<Self, Exit> {
        super::usage::set_limits();
        signals::watch()
            .map_err(|error| Exit::Trouble(format!("cannot watch for Ctrl+C: {error}")))?;
        Ok(Self { toolchains, candidate: None, helpers: HashMap::new(), started: Instant::now() })
    }

    /// To the judge's end, or to Ctrl+C.
    pub fn serve<T, F: Future<Output = T> + 'static>(
        &mut self,
        progress: &RefCell<Progress>,
        label: &str,
        logic: impl FnOnce(Host) -> F,
    ) -> Result<T, Exit> {
        let (mut judge, mut shown) = (Coroutine::new(logic), Stage::Starting);
        let result = loop {
            let replied = match (judge.resume(self.started.elapsed()), &mut self.candidate) {
                (Turn::Done(result), _) => break Ok(result),
                (Turn::Asks(Role::Judged, request), Some(candidate)) => candidate.reply(request),
                (Turn::Asks(role, request), _) => self.reply(role, request),
            };
            if let Err(trouble) = replied
                && !is_interrupted()
            {
                break Err(trouble);
            }
            if std::mem::replace(&mut shown, progress.borrow().stage) != shown {
                show(shown, label);
            }
        };
        rewrite_line("");
        result
    }

    fn reply(&mut self, role: Role, request: Request) -> Result<(), Exit> {
        match (request, self.helpers.get(&role)) {
            (Request::Compile(call), _) => {
                let tool =
                    self.toolchains.for_language(call.args.language).map_err(Exit::Trouble)?;
                let trouble = |error| cannot_run(tool.path.as_os_str(), &error);
                let mut compiler = Compiler::new(tool.clone(), PathBuf::new()).map_err(trouble)?;
                let compiled = compiler.compile(call.args.clone()).map_err(trouble)?;
                self.helpers.insert(role, compiler);
                call.reply(compiled);
            }
            (Request::Run(call), Some(compiler)) => {
                let program = compiler.program();
                let ran = program.run(&call.args);
                call.reply(ran.map_err(|error| cannot_run(&program.command[0], &error))?);
            }
            _ => {}
        }
        Ok(())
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

//! A program that is to be judged, whether it came as a source or as a command, and the serving of the
//! judge's requests with it.

use super::Exit;
use super::compile::Compiler;
use super::program::Program;
use super::signals::{self, is_interrupted};
use super::toolchain::Toolchains;
use std::cell::{OnceCell, RefCell};
use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Instant;
use stepjudge::class::LARGEST_SOURCE;
use stepjudge::judge::notes;
use stepjudge::judge::report::{Progress, Stage};
use stepjudge::judge::run::fault::Fault;
use stepjudge::judge::run::outcome::{self, Execution};
use stepjudge::judge::run::request::{Coroutine, Host, Request, Run, Turn};
use stepjudge::judge::source::build::{Built, Refusal, Unbuilt, build};
use stepjudge::lab::language::{Language, decode, foreign_file};
use stepjudge::message::excerpt;
use stepjudge::problems::Kind;

/// What a launcher says when there is no such program.
const NOT_STARTED: &[&str] = &[
    "Could not find or load main class",
    "Unable to access jarfile",
    "can't open file",
    ": No module named",
    "cannot open ",
    "Cannot find module",
];

pub struct Candidate {
    origin: Origin,
    started: Instant,
}

enum Origin {
    /// With the program that has checks, which is compiled only if it is wanted.
    Source(Box<Compiler>, OnceCell<Option<Program>>),
    Command(Program),
}

/// Called once, before any program is run.
pub fn prepare() -> Result<(), Exit> {
    super::usage::set_limits();
    signals::watch().map_err(|error| Exit::Trouble(format!("cannot watch for Ctrl+C: {error}")))
}

impl Candidate {
    /// The outer error says why it cannot be judged.
    pub fn of_source(
        path: &Path,
        toolchains: &mut Toolchains,
    ) -> Result<Result<(Self, Built), Refusal>, Exit> {
        let name = path.to_string_lossy();
        let language = Language::of_file(&name).ok_or_else(|| {
            Exit::Trouble(match foreign_file(&name) {
                Some(own) => format!(
                    "{} Name a compiled program after --.",
                    notes::FOREIGN.with("language", own)
                ),
                None => format!(
                    "{name} is no .c, .cpp, .py or .java file. Name a compiled program after --."
                ),
            })
        })?;
        let trouble = |error| Exit::Trouble(format!("cannot read {name}: {error}"));
        if fs::metadata(path).map_err(trouble)?.len() > LARGEST_SOURCE {
            return Err(Exit::Trouble(format!(
                "{name} is over {} MiB, too large for a source.",
                LARGEST_SOURCE >> 20
            )));
        }
        let (bytes, home) =
            (fs::read(path).map_err(trouble)?, std::path::absolute(path).map_err(trouble)?);
        let tool = toolchains.for_language(language).map_err(Exit::Trouble)?;
        let (source, has_narrow_long) = (decode(&bytes), tool.is_for_windows);
        let compiler = Compiler::new(tool, home.with_file_name(""))
            .map_err(|error| Exit::Trouble(error.to_string()))?;
        let mut own = Self {
            origin: Origin::Source(Box::new(compiler), OnceCell::new()),
            started: Instant::now(),
        };
        let logic = async move |host| build(&host, &source, &[language], has_narrow_long).await;
        match own.serve(&RefCell::default(), "", logic)? {
            Ok(mut built) => {
                let is_utf_16 = matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
                built.notes.extend(is_utf_16.then(|| notes::UTF_16.message()));
                Ok(Ok((own, built)))
            }
            Err(Unbuilt::NotJudged(reason)) => Err(Exit::Trouble(reason.to_string())),
            Err(Unbuilt::Refused(refusal)) => {
                let copy = format!("program.{}", language.extension());
                let said = refusal
                    .said
                    .replace(&copy, &path.file_name().unwrap_or_default().to_string_lossy());
                Ok(Err(Refusal { said, ..refusal }))
            }
        }
    }

    /// The program runs elsewhere, so words that name files here are made absolute, and Java and
    /// Python are told to look here too.
    pub fn of_command(words: &[OsString], kind: Kind) -> (Self, Built) {
        let is_own = |word: &OsString| {
            ["in", "out"].iter().any(|ending| *word == *format!("{}.{ending}", kind.info().name))
        };
        let anchored = |(place, word): (usize, &OsString)| match std::path::absolute(word) {
            Ok(path) if place == 0 && path.is_file() => path.into(),
            Ok(path) if place > 0 && path.exists() && !is_own(word) && words[place - 1] != "-m" => {
                path.into()
            }
            _ => word.clone(),
        };
        let with_here = |name| {
            let known: Vec<_> =
                std::env::var_os(name).iter().flat_map(std::env::split_paths).collect();
            let folders = known
                .iter()
                .filter_map(|path| std::path::absolute(path).ok())
                .chain(std::env::current_dir());
            (name, std::env::join_paths(folders).unwrap_or_default())
        };
        let environment = vec![
            with_here("CLASSPATH"),
            with_here("PYTHONPATH"),
            ("PYTHONDONTWRITEBYTECODE", "1".into()),
        ];
        let launcher = Path::new(&words[0]).file_name().unwrap_or_default().to_string_lossy();
        let language = match launcher.trim_end_matches(".exe") {
            "java" => Language::Java,
            name if name.starts_with("python")
                || name.starts_with("pypy")
                || name == "py"
                || name.ends_with(".py") =>
            {
                Language::Python
            }
            _ => Language::Cpp,
        };
        let command = words.iter().enumerate().map(anchored).collect();
        let mut built = Built::unseen(language);
        built.facts.files.push("input.txt".into());
        (
            Self {
                origin: Origin::Command(Program { command, environment }),
                started: Instant::now(),
            },
            built,
        )
    }

    /// Serves the judge's requests, to its end or to Ctrl+C.
    pub fn serve<T, F: Future<Output = T> + 'static>(
        &mut self,
        progress: &RefCell<Progress>,
        label: &str,
        logic: impl FnOnce(Host) -> F,
    ) -> Result<T, Exit> {
        let (mut judge, mut shown) = (Coroutine::new(logic), Stage::Starting);
        let result = loop {
            match judge.resume(self.started.elapsed()) {
                Turn::Done(result) => break Ok(result),
                Turn::Asks(request) => match self.reply(request) {
                    Err(trouble) if !is_interrupted() => break Err(trouble),
                    _ => {}
                },
            }
            if std::mem::replace(&mut shown, progress.borrow().stage) != shown {
                show(shown, label);
            }
        };
        rewrite_line("");
        result
    }

    fn reply(&mut self, request: Request) -> Result<(), Exit> {
        match (request, &mut self.origin) {
            (Request::Compile(call), Origin::Source(compiler, _)) => {
                let compiled = compiler.compile(call.args.clone());
                call.reply(
                    compiled.map_err(|error| cannot_run(compiler.tool.path.as_os_str(), &error))?,
                );
            }
            (Request::Compile(_), Origin::Command(_)) | (Request::Switched(_), _) => {}
            // The checks end a program at its first fault, and tell of it on standard error.
            (Request::Check(call), Origin::Source(compiler, checked)) => {
                let checked = checked.get_or_init(|| compiler.checked_program()).as_ref();
                let ran = checked.and_then(|program| program.run(&call.args).ok());
                call.reply(ran.and_then(|ran| Fault::of(&ran.errors)));
            }
            (Request::Check(call), Origin::Command(_)) => call.reply(None),
            (Request::Run(call), _) => {
                let execution = self.run(&call.args)?;
                call.reply(execution);
            }
        }
        Ok(())
    }

    fn run(&self, run: &Run) -> Result<Execution, Exit> {
        let (program, is_command) = match &self.origin {
            Origin::Source(compiler, _) => (compiler.program(), false),
            Origin::Command(program) => (program.clone(), true),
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

fn cannot_run(program: &std::ffi::OsStr, error: &io::Error) -> Exit {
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

pub fn interrupted() -> Exit {
    Exit::Trouble("interrupted".into())
}

/// On a terminal one line is rewritten; a log gets a line for every hundred inputs.
fn show(stage: Stage, label: &str) {
    let (text, is_logged) = match stage {
        Stage::Starting => return,
        Stage::Testing { number, total } => {
            (format!("Input {number} of {total}"), number % 100 == 1)
        }
        Stage::Searching => ("Searching with new inputs…".into(), true),
        Stage::Explaining => ("It fails. Finding out why…".into(), true),
    };
    let text = if label.is_empty() { text } else { format!("{}: {text}", excerpt(label)) };
    if !rewrite_line(&text) && is_logged {
        tell!("{text}");
    }
}

/// Tells whether there is a terminal to do it on.
pub fn rewrite_line(text: &str) -> bool {
    io::stderr().is_terminal() && write!(io::stderr(), "\r{text:<72}\r").is_ok()
}

//! A program that is ready to be judged, whether it came as a source or as a command, and the
//! serving of the judge's requests with it.

use super::Exit;
use super::compile::{Compiled, compile, language_of};
use super::program::{Program, scratch};
use super::signals::{self, is_interrupted};
use std::cell::{LazyCell, RefCell};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use stepjudge::judge::builtin::oracle;
use stepjudge::judge::report::{Progress, Stage};
use stepjudge::judge::run::budget::Limits;
use stepjudge::judge::run::fault::Fault;
use stepjudge::judge::run::outcome::{self, Outcome};
use stepjudge::judge::run::request::{Coroutine, Host, Request, Run, Turn};
use stepjudge::lab::language::Language;
use stepjudge::message::{Message, excerpt};
use stepjudge::problem::shape::Rng;
use stepjudge::problems::Kind;
use tempfile::TempDir;

/// What a launcher says when there is no such program.
const NOT_STARTED: &[&str] = &[
    "Could not find or load main class",
    "Unable to access jarfile",
    "can't open file",
    ": No module named",
    "cannot open ",
    "Cannot find module",
];

type Checked = LazyCell<Option<Program>, Box<dyn FnOnce() -> Option<Program>>>;

pub struct Candidate {
    program: Program,
    language: Language,
    checked: Option<Checked>,
    pub notes: Vec<Message>,
    /// Holds what was compiled.
    folder: Option<TempDir>,
}

/// Called once, before any program is run.
pub fn prepare() -> Result<(), Exit> {
    super::usage::set_limits();
    signals::watch().map_err(|error| Exit::Trouble(format!("cannot watch for Ctrl+C: {error}")))
}

impl Candidate {
    /// The inner error is what the compiler said.
    pub fn of_source(path: &Path, kind: Kind) -> Result<Result<Self, String>, Exit> {
        let unknown = format!(
            "{} is no .c, .cpp, .py or .java file. Name a compiled program after --.",
            path.display()
        );
        let language = language_of(path).ok_or(Exit::Trouble(unknown))?;
        let folder = scratch().map_err(|error| Exit::Trouble(error.to_string()))?;
        Ok(match compile(path, language, kind, folder.path())? {
            _ if is_interrupted() => return Err(interrupted()),
            Compiled::Runnable(program, notes, checks) => {
                let checked = checks.map(|checks| Checked::new(Box::new(|| checks.build())));
                Ok(Self { program, language, checked, notes, folder: Some(folder) })
            }
            Compiled::Refused(errors) => Err(errors),
        })
    }

    /// The program runs elsewhere, so words that name files here are made absolute, and Java and
    /// Python are told to look here too.
    pub fn of_command(words: &[OsString], kind: Kind) -> Self {
        let files = oracle::files(kind, vec!["input.txt".into()]);
        let is_own =
            |word: &OsString| ["in", "out"].iter().any(|ending| *word == *files.own(ending));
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
            ("ONLINE_JUDGE", "1".into()),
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
        Self {
            program: Program { command, environment, files },
            language,
            checked: None,
            notes: Vec::new(),
            folder: None,
        }
    }

    pub fn limits(&self, kind: Kind) -> Limits {
        Limits::new(self.language, kind.plan().time_limit)
    }

    /// Makes sure that the program starts, and notes the files that it really uses.
    pub fn try_out(&mut self, kind: Kind, limit: Duration) -> Result<(), Exit> {
        let input = (kind.plan().small_input)(&mut Rng::new(0)).into();
        let run = Run { input, limit: (limit / 6).min(Duration::from_secs(1)) };
        let outcome_of = |program: &Program| {
            let ran = program.run(&run).map_err(|error| self.not_run(&error))?;
            let is_absent = ran.exit == outcome::Exit::Status(127) || never_started(&ran.errors);
            if is_absent && self.folder.is_none() && ran.exit != outcome::Exit::Status(0) {
                let words = ran.errors.trim().replace(char::is_control, " ");
                return Err(self.not_run(&io::Error::other(words)));
            }
            Ok(Outcome::of(ran, &program.files, limit))
        };
        let Outcome { output, file, .. } = outcome_of(&self.program)?;
        if !output.is_empty() {
            let bare = Program { files: oracle::files(kind, vec![]), ..self.program.clone() };
            let reads_file = !self.program.files.named.is_empty()
                && outcome_of(&bare)?.output != output
                && outcome_of(&self.program)?.output == output;
            self.notes.extend(self.program.files.notes(reads_file, file.as_deref()));
        }
        Ok(())
    }

    /// Serves the judge's requests, to its end or to Ctrl+C.
    pub fn serve<T, F: Future<Output = T> + 'static>(
        &self,
        progress: &RefCell<Progress>,
        label: &str,
        logic: impl FnOnce(Host) -> F,
    ) -> Result<T, Exit> {
        let (mut judge, started, mut shown) =
            (Coroutine::new(logic), Instant::now(), Stage::Starting);
        let result = loop {
            match judge.resume(started.elapsed()) {
                Turn::Done(result) => break Ok(result),
                Turn::Asks(_) if is_interrupted() => {}
                Turn::Asks(Request::Check(call)) => {
                    let fault = self.fault(&call.args);
                    call.reply(fault);
                }
                Turn::Asks(Request::Run(call)) => match self.program.run(&call.args) {
                    Ok(execution) => call.reply(execution),
                    Err(_) if is_interrupted() => {}
                    Err(error) => break Err(self.not_run(&error)),
                },
            }
            if std::mem::replace(&mut shown, progress.borrow().stage) != shown {
                show(shown, label);
            }
        };
        rewrite_line("");
        result
    }

    /// The checks end a program at its first fault, and tell of it on standard error.
    fn fault(&self, run: &Run) -> Option<Fault> {
        let checked = LazyCell::force(self.checked.as_ref()?).as_ref()?;
        Fault::of(&checked.run(run).ok()?.errors)
    }

    fn not_run(&self, error: &io::Error) -> Exit {
        if is_interrupted() {
            return interrupted();
        }
        let is_the_program =
            matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied);
        let advice = if is_the_program {
            ". Name a compiled program, or an interpreter and its script: -- python3 solution.py"
        } else {
            ""
        };
        Exit::Trouble(format!("cannot run {}: {error}{advice}", self.program.command[0].display()))
    }
}

/// A traceback comes from a program that did start.
fn never_started(last_words: &str) -> bool {
    NOT_STARTED.iter().any(|words| last_words.contains(words))
        && !last_words.contains("ModuleNotFoundError")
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
fn rewrite_line(text: &str) -> bool {
    io::stderr().is_terminal() && write!(io::stderr(), "\r{text:<72}\r").is_ok()
}

//! A program that is ready to be judged, whether it came as a source or as a command, and the
//! driving of the lab's inquiries with it.

use super::Exit;
use super::compile::{Compiled, compile, language_of};
use super::program::{Program, Ran, scratch};
use super::signals::{self, is_interrupted};
use std::cell::LazyCell;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use stepjudge::lab::folder::Folder;
use stepjudge::lab::habits::Language;
use stepjudge::lab::inquiry::{Behaviour, Stage, Turn};
use stepjudge::lab::judge::Terms;
use stepjudge::message::{Arg, Message, excerpt};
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
        let folder = Folder { kind, named: vec!["input.txt".into()] };
        let is_own =
            |word: &OsString| ["in", "out"].iter().any(|ending| *word == *folder.own(ending));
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
            program: Program { command, environment, folder },
            language,
            checked: None,
            notes: Vec::new(),
            folder: None,
        }
    }

    pub fn limit(&self, kind: Kind) -> Duration {
        self.language.allowing(kind.exam().time_limit)
    }

    pub fn terms(&self, limit: Duration) -> Terms {
        let (language, has_checks) = (self.language, self.checked.is_some());
        Terms { limit, language, has_checks, starts_at_once: language.is_compiled() }
    }

    /// Makes sure that the program starts, and notes the files that it really uses.
    pub fn try_out(&mut self, kind: Kind, limit: Duration) -> Result<(), Exit> {
        let input = (kind.exam().specimen)(&mut Rng::new(0));
        let run = |program: &Program| {
            program
                .run(&input, (limit / 6).min(Duration::from_secs(1)))
                .map_err(|error| self.not_run(&error))
        };
        let Ran { observation, answer_file } = run(&self.program)?;
        match &observation.behaviour {
            Behaviour::Crash { status: Arg::Text(status), last_words, .. }
                if self.folder.is_none()
                    && (status.ends_with(" 127") || never_started(last_words)) =>
            {
                return Err(self
                    .not_run(&io::Error::other(last_words.trim().replace(char::is_control, " "))));
            }
            Behaviour::Answer(answer) if !answer.is_empty() => {}
            _ => return Ok(()),
        }
        let bare = Program { folder: Folder { kind, named: Vec::new() }, ..self.program.clone() };
        let differs =
            |program| Ok::<_, Exit>(run(program)?.observation.behaviour != observation.behaviour);
        let reads_file =
            !self.program.folder.named.is_empty() && differs(&bare)? && !differs(&self.program)?;
        self.notes.extend(self.program.folder.notes(reads_file, answer_file.as_deref()));
        Ok(())
    }

    /// Runs what an inquiry asks for, to its end or to Ctrl+C.
    pub fn drive<T>(&self, mut turn: Turn<T>, label: &str) -> Result<T, Exit> {
        let (started, mut shown) = (Instant::now(), Stage::Starting);
        let result = loop {
            let inquiry = match turn {
                Turn::Asks(inquiry) => inquiry,
                Turn::Done(result) => break Ok(result),
            };
            if std::mem::replace(&mut shown, inquiry.stage()) != shown {
                show(shown, label);
            }
            if inquiry.wants_checks() && !is_interrupted() {
                let log = self.log(&inquiry.input(), inquiry.limit());
                turn = inquiry.tell_log(log.unwrap_or_default(), started.elapsed());
                continue;
            }
            turn = match self.program.run(&inquiry.input(), inquiry.limit()) {
                Ok(ran) => inquiry.tell(ran.observation, started.elapsed()),
                Err(_) if is_interrupted() => break Ok(inquiry.stop()),
                Err(error) => break Err(self.not_run(&error)),
            };
        };
        rewrite_line("");
        result
    }

    /// The checks end a program at its first fault, with their last words.
    fn log(&self, input: &str, limit: Duration) -> Option<String> {
        let checked = LazyCell::force(self.checked.as_ref()?).as_ref()?;
        match checked.run(input, limit).ok()?.observation.behaviour {
            Behaviour::Crash { last_words, .. } => Some(last_words),
            _ => None,
        }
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

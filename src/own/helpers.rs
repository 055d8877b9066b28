//! Runs a problem's own programs. Each is compiled when it is first needed, and an error names its file.

use super::{Definition, OwnProgram, quoted, say};
use crate::compile::build::{Refusal, Unbuilt, build};
use crate::lab::language::Language;
use crate::message::Message;
use crate::run::budget::Limits;
use crate::run::facts::Facts;
use crate::run::files::{Files, Supply};
use crate::run::outcome::{Ending, Execution, Exit, Outcome};
use crate::run::request::{Host, Request, Role, Run};
use crate::run::say::{STOPPED, TIME_OUT};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

/// In bytes: the largest input that may be generated, and the longest answer.
const ROOM: u32 = 32 << 20;
/// These programs are trusted to end, so they get so many times the time limit, and at least so long.
const PATIENCE: (u32, Duration) = (3, Duration::from_secs(5));
const CHECKED: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];
/// The statuses of a Kattis output validator, and the file in which it gives its reason.
const KATTIS: (i64, i64, &str) = (42, 43, "judgemessage.txt");

pub struct Helpers {
    pub definition: Definition,
    host: Host,
    built: RefCell<HashMap<Role, Result<Facts, Message>>>,
}

/// What a checker says of an output.
#[derive(Clone)]
pub struct Ruling {
    pub accepts: bool,
    pub words: String,
}

impl Helpers {
    pub fn new(definition: Definition, host: Host) -> Self {
        Self { definition, host, built: RefCell::default() }
    }

    pub fn is_stopped(&self) -> bool {
        self.host.is_stopped()
    }

    pub fn program(&self, role: Role) -> Option<&OwnProgram> {
        let Definition { solution, generator, checker, .. } = &self.definition;
        [&None, solution, generator, checker][role as usize].as_ref()
    }

    /// Why a program cannot be run here, if it cannot.
    pub fn obstacle(&self, role: Role) -> Option<Message> {
        let is_barred =
            cfg!(target_arch = "wasm32") && self.program(role)?.language == Language::Java;
        is_barred.then(|| self.about(role, say::JAVA_IN_PAGE.message()))
    }

    pub fn files(&self) -> Files {
        self.definition.settings.files().unwrap_or(Files::named_after("problem", false))
    }

    pub async fn compile(&self, role: Role) -> Result<Facts, Message> {
        let OwnProgram { file, language, source } =
            self.program(role).ok_or(say::NO_SOLUTION.message())?;
        self.obstacle(role).map_or(Ok(()), Err)?;
        if let Some(built) = self.built.borrow().get(&role) {
            return built.clone();
        }
        let has_narrow_long = cfg!(any(windows, target_arch = "wasm32"));
        let built =
            match build(&self.host.in_role(role), source, &[*language], has_narrow_long).await {
                Ok(built) => Ok(built.facts),
                Err(Unbuilt::NotJudged(cause)) => Err(say::NOT_RUN.with("cause", cause)),
                Err(Unbuilt::Refused(refusal)) => {
                    Err(say::NO_COMPILE.with("cause", first_error(refusal)))
                }
            };
        let built = built.map_err(|fault| fault.with("file", quoted(file)));
        self.built.borrow_mut().insert(role, built.clone());
        built
    }

    /// The solution's run. `test` names the input in an error.
    pub async fn solve(&self, input: &Rc<str>, test: Message) -> Result<Outcome, Message> {
        let (facts, files) =
            (self.compile(Role::Solution).await?, Files { room: ROOM, ..self.files() });
        let ran = self.run(Role::Solution, input, files.supply(&facts.files)).await?;
        let ended = self.ended(Role::Solution, Outcome::of(ran, &files, &facts, Duration::MAX));
        ended.map_err(|cause| {
            self.about(Role::Solution, say::FAILS.with("test", test).with("cause", cause))
        })
    }

    pub async fn generate(&self, seed: u64, size: u8) -> Result<String, Message> {
        let facts = self.compile(Role::Generator).await?;
        let supply = Supply {
            arguments: vec![seed.to_string(), size.to_string()],
            room: ROOM,
            ..Supply::default()
        };
        let ran = self.run(Role::Generator, &"".into(), supply).await?;
        let files = Files { room: ROOM, is_strict: true, ..Files::named_after("", false) };
        let cause =
            match self.ended(Role::Generator, Outcome::of(ran, &files, &facts, Duration::MAX)) {
                Ok(outcome) if outcome.output.trim().is_empty() => say::PRINTS_NOTHING.message(),
                Ok(outcome) => return Ok(outcome.output.replace("\r\n", "\n")),
                Err(cause) => cause,
            };
        let fault = say::GENERATOR_FAILS.with("seed", seed).with("size", u32::from(size));
        Err(self.about(Role::Generator, fault.with("cause", cause)))
    }

    pub async fn check(
        &self,
        input: &Rc<str>,
        output: &str,
        answer: &Rc<str>,
        test: Message,
    ) -> Result<Ruling, Message> {
        let (facts, settings) = (self.compile(Role::Checker).await?, &self.definition.settings);
        let (output, is_kattis) = (Rc::<str>::from(output), settings.has_kattis_checker);
        let names = CHECKED.map(String::from);
        let texts =
            names.clone().into_iter().zip([input, &output, answer].map(Rc::clone)).collect();
        let arguments = match is_kattis {
            true => {
                [&[names[0].clone(), names[2].clone(), "./".into()], &settings.flags[..]].concat()
            }
            false => names.into(),
        };
        let supply = Supply { on_stdin: is_kattis, arguments, texts, ..Supply::default() };
        let ran = self.run(Role::Checker, &output, supply).await?;
        let accepts = match ran.exit {
            Exit::Status(status) if !is_kattis => status == 0,
            Exit::Status(status) if status == KATTIS.0 || status == KATTIS.1 => status == KATTIS.0,
            _ => {
                let ended = self
                    .ended(Role::Checker, Outcome::of(ran, &self.files(), &facts, Duration::MAX));
                let cause = ended.err().unwrap_or(say::KATTIS_STATUS.message());
                return Err(
                    self.about(Role::Checker, say::FAILS.with("test", test).with("cause", cause))
                );
            }
        };
        let Execution { written, printed, errors, .. } = ran;
        let filed = written.into_iter().find(|(name, _)| name == KATTIS.2).map(|(_, text)| text);
        Ok(Ruling { accepts, words: filed.unwrap_or(printed + &errors).trim().into() })
    }

    /// Adds a program's file to a message.
    pub fn about(&self, role: Role, message: Message) -> Message {
        message.with("file", quoted(self.program(role).map_or("", |program| &program.file)))
    }

    /// What a pupil's program in the same language gets.
    pub fn usual_limit(&self, role: Role) -> Duration {
        let stated = self.definition.settings.time_limit();
        self.program(role).map_or(stated, |program| Limits::new(program.language, stated).time)
    }

    fn limit(&self, role: Role) -> Duration {
        (self.usual_limit(role) * PATIENCE.0).max(PATIENCE.1)
    }

    async fn run(&self, role: Role, input: &Rc<str>, supply: Supply) -> Result<Execution, Message> {
        let run = Run { input: input.clone(), supply, limit: self.limit(role) };
        self.host.in_role(role).ask(Request::Run, run).await.map_err(|_| STOPPED.message())
    }

    /// The error says how it failed to end normally.
    fn ended(&self, role: Role, outcome: Outcome) -> Result<Outcome, Message> {
        let cause = match &outcome.ending {
            Ending::Normal => return Ok(outcome),
            ending => ending.sentence().unwrap_or(TIME_OUT.with("limit", self.limit(role))),
        };
        Err(with_words(cause, outcome.errors.trim().lines().last().unwrap_or_default()))
    }
}

pub fn with_words(cause: Message, words: &str) -> Message {
    if words.is_empty() {
        cause
    } else {
        say::SAID.with("cause", cause).with("words", quoted(words))
    }
}

fn first_error(Refusal { cause, errors, said, .. }: Refusal) -> Message {
    let first = errors.first();
    let text = quoted(first.map_or(&said, |error| &error.text));
    cause.unwrap_or(match first.and_then(|error| error.line) {
        Some(line) => say::AT_LINE.with("line", line).with("text", text),
        None => say::NAMED.with("name", text),
    })
}

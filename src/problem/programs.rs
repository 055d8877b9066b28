//! Runs a problem's own programs. Each is compiled when it is first needed, and an error names its file.

use super::package::{Definition, Protocol, SourceFile};
use super::{Answer, quoted, say};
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
const TIME_LIMITS: u32 = 3;
const LEAST_TIME: Duration = Duration::from_secs(5);
/// The files that a checker is given.
const INPUT: &str = "input.txt";
const OUTPUT: &str = "output.txt";
const ANSWER: &str = "answer.txt";
/// Where a Kattis output validator gives its reason.
const JUDGE_MESSAGE: &str = "judgemessage.txt";

pub struct Programs {
    pub definition: Definition,
    pub(super) host: Host,
    built: RefCell<HashMap<Role, Result<Facts, Message>>>,
}

/// What a checker says of an output.
pub enum Ruling {
    Accepted,
    /// With what it wrote.
    Rejected(String),
}

impl Ruling {
    /// The sentence with the checker's own words after it, if it rejected the output.
    pub fn objection(&self, sentence: Message) -> Option<Message> {
        match self {
            Self::Accepted => None,
            Self::Rejected(words) => Some(with_words(sentence, words)),
        }
    }
}

impl Programs {
    pub(super) fn new(definition: Definition, host: &Host) -> Self {
        Self { definition, host: host.clone(), built: RefCell::default() }
    }

    pub fn source(&self, role: Role) -> Option<&SourceFile> {
        match role {
            Role::Judged => None,
            Role::Solution => self.definition.solution.as_ref(),
            Role::Generator => self.definition.generator.as_ref(),
            Role::Checker => self.definition.checker.as_ref(),
        }
    }

    /// A solution or a generator that cannot be run here is done without. A checker never is.
    pub fn has(&self, role: Role) -> bool {
        self.source(role).is_some() && (role == Role::Checker || self.obstacle(role).is_none())
    }

    /// Why a program cannot be run here, if it cannot.
    pub fn obstacle(&self, role: Role) -> Option<Message> {
        let is_barred =
            cfg!(target_arch = "wasm32") && self.source(role)?.language == Language::Java;
        is_barred.then(|| self.about(role, say::JAVA_IN_PAGE.message()))
    }

    pub(super) fn files(&self) -> Files {
        self.definition.settings.files().unwrap_or(Files::named_after("problem", false))
    }

    pub async fn compile(&self, role: Role) -> Result<Facts, Message> {
        let SourceFile { language, source, .. } =
            self.source(role).ok_or(say::NO_SOLUTION.message())?;
        self.obstacle(role).map_or(Ok(()), Err)?;
        if let Some(built) = self.built.borrow().get(&role) {
            return built.clone();
        }
        let has_narrow_long = cfg!(any(windows, target_arch = "wasm32"));
        let built = build(&self.host.in_role(role), source, &[*language], has_narrow_long).await;
        let built = built.map(|built| built.facts).map_err(|unbuilt| match unbuilt {
            Unbuilt::NotJudged(cause) => self.about(role, say::NOT_RUN.with("cause", cause)),
            Unbuilt::Refused(refusal) => {
                self.about(role, say::NO_COMPILE.with("cause", first_error(refusal)))
            }
        });
        self.built.borrow_mut().insert(role, built.clone());
        built
    }

    /// The solution's run. `test` names the input in an error.
    pub async fn solve(&self, input: &Rc<str>, test: &Message) -> Result<Outcome, Message> {
        let facts = self.compile(Role::Solution).await?;
        let files = Files { room: ROOM, ..self.files() };
        let ran = self.run(Role::Solution, input, files.supply(&facts.files)).await?;
        let ended = self.ended(Role::Solution, ran, &files, &facts);
        ended.map_err(|cause| self.fails(Role::Solution, test, cause))
    }

    pub(super) async fn generate(&self, seed: u64, size: u8) -> Result<String, Message> {
        let facts = self.compile(Role::Generator).await?;
        let arguments = vec![seed.to_string(), size.to_string()];
        let supply = Supply { arguments, room: ROOM, ..Supply::default() };
        let ran = self.run(Role::Generator, &"".into(), supply).await?;
        let files = Files { room: ROOM, is_strict: true, ..Files::named_after("", false) };
        let cause = match self.ended(Role::Generator, ran, &files, &facts) {
            Ok(outcome) if outcome.output.trim().is_empty() => say::PRINTS_NOTHING.message(),
            Ok(outcome) => return Ok(outcome.output.replace("\r\n", "\n")),
            Err(cause) => cause,
        };
        let fault = say::GENERATOR_FAILS.with("seed", seed).with("size", u32::from(size));
        Err(self.about(Role::Generator, fault.with("cause", cause)))
    }

    pub async fn check(&self, answer: &Answer, output: &str) -> Result<Ruling, Message> {
        let facts = self.compile(Role::Checker).await?;
        let (settings, output) = (&self.definition.settings, Rc::<str>::from(output));
        let texts = [(INPUT, &answer.input), (OUTPUT, &output), (ANSWER, &answer.text)];
        let protocol = settings.protocol();
        let supply = Supply {
            on_stdin: protocol == Protocol::Kattis,
            arguments: match protocol {
                Protocol::Testlib => [INPUT, OUTPUT, ANSWER].map(String::from).into(),
                Protocol::Kattis => {
                    [&[INPUT, ANSWER, "./"].map(String::from)[..], &settings.flags].concat()
                }
            },
            texts: texts.map(|(name, text)| (name.into(), text.clone())).into(),
            ..Supply::default()
        };
        let ran = self.run(Role::Checker, &output, supply).await?;
        match (protocol, &ran.exit) {
            (Protocol::Testlib, Exit::Status(0)) | (Protocol::Kattis, Exit::Status(42)) => {
                Ok(Ruling::Accepted)
            }
            (Protocol::Testlib, Exit::Status(_)) | (Protocol::Kattis, Exit::Status(43)) => {
                let filed = ran.written.into_iter().find(|(name, _)| name == JUDGE_MESSAGE);
                let words = filed.map_or(ran.printed + &ran.errors, |(_, text)| text);
                Ok(Ruling::Rejected(words.trim().into()))
            }
            _ => {
                let crash = self.ended(Role::Checker, ran, &self.files(), &facts).err();
                let cause = crash.unwrap_or(say::KATTIS_STATUS.message());
                Err(self.fails(Role::Checker, &answer.name, cause))
            }
        }
    }

    /// Adds a program's file to a message.
    pub fn about(&self, role: Role, message: Message) -> Message {
        message.with("file", quoted(self.source(role).map_or("", |program| &program.file)))
    }

    fn fails(&self, role: Role, test: &Message, cause: Message) -> Message {
        self.about(role, say::FAILS.with("test", test.clone()).with("cause", cause))
    }

    /// What a pupil's program in the same language gets.
    pub fn usual_limit(&self, role: Role) -> Duration {
        let stated = self.definition.settings.time_limit();
        self.source(role).map_or(stated, |program| Limits::new(program.language, stated).time)
    }

    fn limit(&self, role: Role) -> Duration {
        (self.usual_limit(role) * TIME_LIMITS).max(LEAST_TIME)
    }

    async fn run(&self, role: Role, input: &Rc<str>, supply: Supply) -> Result<Execution, Message> {
        let run = Run { input: input.clone(), supply, limit: self.limit(role) };
        self.host.in_role(role).ask(Request::Run, run).await.map_err(|_| STOPPED.message())
    }

    /// The error says how it failed to end normally.
    fn ended(
        &self,
        role: Role,
        ran: Execution,
        files: &Files,
        facts: &Facts,
    ) -> Result<Outcome, Message> {
        let outcome = Outcome::of(ran, files, facts, Duration::MAX);
        let cause = match &outcome.ending {
            Ending::Normal => return Ok(outcome),
            ending => ending.sentence().unwrap_or(TIME_OUT.with("limit", self.limit(role))),
        };
        Err(with_words(cause, outcome.errors.trim().lines().last().unwrap_or_default()))
    }
}

fn with_words(cause: Message, words: &str) -> Message {
    match words {
        "" => cause,
        _ => say::SAID.with("cause", cause).with("words", quoted(words)),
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

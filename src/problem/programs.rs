//! Runs a problem's own programs. Each is compiled when it is first needed, and an error names its file.

use super::package::{Definition, LONGEST_LIMIT, SourceFile};
use super::{quoted, say};
use crate::compile::build::{Built, Refusal, Unbuilt, build};
use crate::message::Message;
use crate::run::budget::Limits;
use crate::run::facts::Facts;
use crate::run::files::{Files, Supply};
use crate::run::outcome::{Execution, Exit, Outcome};
use crate::run::request::{Host, Request, Role, Run};
use crate::run::say::STOPPED;
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

/// In bytes: the largest input that may be generated, and the longest answer.
pub(super) const ROOM: u32 = 32 << 20;
/// A solution is trusted to end, so it gets so many times the time limit.
const TIME_LIMITS: u32 = 3;
/// For a generator or a checker, and the least for a solution.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Programs {
    pub definition: Definition,
    pub(super) host: Host,
    /// What takes runs to find out, and is the same for every pupil.
    pub(super) proof: OnceCell<Result<(), Message>>,
    pub(super) derived_limit: OnceCell<Duration>,
    built: RefCell<HashMap<Role, Result<Rc<Built>, Message>>>,
}

impl Programs {
    pub fn new(definition: Definition, host: &Host) -> Self {
        let (proof, derived_limit, built) = Default::default();
        Self { definition, host: host.clone(), proof, derived_limit, built }
    }

    pub fn source(&self, role: Role) -> Option<&SourceFile> {
        match role {
            Role::Judged | Role::Timed => None,
            Role::Solution => self.definition.solution.as_ref(),
            Role::Generator | Role::Proposal => self.definition.generator.as_ref(),
            Role::Checker => self.definition.checker.as_ref(),
        }
    }

    /// A solution or a generator that cannot be run here is done without. A checker never is.
    pub fn has(&self, role: Role) -> bool {
        self.source(role).is_some() && (role == Role::Checker || self.obstacle(role).is_none())
    }

    /// Why a program cannot be run here, if it cannot.
    pub fn obstacle(&self, role: Role) -> Option<Message> {
        let is_barred = !self.source(role)?.can_run_here();
        is_barred.then(|| self.about(role, say::JAVA_IN_PAGE.message()))
    }

    pub(super) fn files(&self) -> Files {
        self.definition.settings.files().unwrap_or(Files::named_after("problem", false))
    }

    pub async fn compile(&self, role: Role) -> Result<Rc<Built>, Message> {
        let SourceFile { language, source, .. } =
            self.source(role).ok_or(say::NO_SOLUTION.message())?;
        self.obstacle(role).map_or(Ok(()), Err)?;
        if let Some(built) = self.built.borrow().get(&role) {
            return built.clone();
        }
        let (host, languages) = (self.host.in_role(role), [*language]);
        let built = build(&host, source, &languages, SourceFile::HAS_NARROW_LONG).await;
        let built = built.map(Rc::new).map_err(|unbuilt| match unbuilt {
            Unbuilt::NotJudged(cause) => self.about(role, say::NOT_RUN.with("cause", cause)),
            Unbuilt::Refused(refusal) => {
                self.about(role, say::NO_COMPILE.with("cause", first_error(refusal)))
            }
        });
        self.built.borrow_mut().insert(role, built.clone());
        built
    }

    /// The solution's run. `test` names the input in an error.
    pub(super) async fn solve(&self, input: &Rc<str>, test: &Message) -> Result<Outcome, Message> {
        let facts = &self.compile(Role::Solution).await?.facts;
        let files = Files { room: ROOM, ..self.files() };
        let ran = self.run(Role::Solution, input, files.supply(&facts.files), test).await?;
        let ended = Self::ended(ran, &files, facts);
        ended.map_err(|cause| self.fails(Role::Solution, test, cause))
    }

    pub(super) async fn generate(&self, seed: u64, size: u8) -> Result<String, Message> {
        let facts = &self.compile(Role::Generator).await?.facts;
        let arguments = vec![seed.to_string(), size.to_string()];
        let supply = Supply { arguments, room: ROOM, ..Supply::default() };
        let given = say::SEED.with("seed", seed).with("size", u32::from(size));
        let ran = self.run(Role::Generator, &"".into(), supply, &given).await?;
        let files = Files { room: ROOM, is_strict: true, ..Files::named_after("", false) };
        let cause = match Self::ended(ran, &files, facts) {
            Ok(outcome) if outcome.output.trim().is_empty() => say::PRINTS_NOTHING.message(),
            Ok(outcome) => return Ok(outcome.output.replace("\r\n", "\n")),
            Err(cause) => cause,
        };
        let fault = say::GENERATOR_FAILS.with("seed", seed).with("size", u32::from(size));
        Err(self.about(Role::Generator, fault.with("cause", cause)))
    }

    /// What the generator prints when it is given a text in place of arguments.
    pub async fn generate_from(&self, order: &Rc<str>) -> Result<String, Message> {
        let (facts, given) =
            (&self.compile(Role::Proposal).await?.facts, say::THIS_INPUT.message());
        let supply = Supply { on_stdin: true, room: ROOM, ..Supply::default() };
        let ran = self.run(Role::Proposal, order, supply, &given).await?;
        let files = Files { room: ROOM, is_strict: true, ..Files::named_after("", false) };
        let ended = Self::ended(ran, &files, facts);
        ended
            .map(|outcome| outcome.output)
            .map_err(|cause| self.fails(Role::Proposal, &given, cause))
    }

    /// Adds a program's file to a message.
    pub fn about(&self, role: Role, message: Message) -> Message {
        message.with("file", quoted(self.source(role).map_or("", |program| &program.file)))
    }

    pub(super) fn fails(&self, role: Role, test: &Message, cause: Message) -> Message {
        self.about(role, say::FAILS.with("test", test.clone()).with("cause", cause))
    }

    /// What a pupil's program in the same language gets.
    pub fn usual_limit(&self, role: Role) -> Duration {
        let stated = self.definition.settings.time_limit();
        self.source(role).map_or(stated, |program| Limits::new(program.language, stated).time)
    }

    fn limit(&self, role: Role) -> Duration {
        match role {
            Role::Solution if self.definition.settings.time_rule.is_some() => LONGEST_LIMIT,
            Role::Solution => (self.usual_limit(role) * TIME_LIMITS).max(PATIENCE),
            _ => PATIENCE,
        }
    }

    /// The error is for a program that did not end. `given` names what it was run on.
    pub(super) async fn run(
        &self,
        role: Role,
        input: &Rc<str>,
        supply: Supply,
        given: &Message,
    ) -> Result<Execution, Message> {
        let run = Run { input: input.clone(), supply, limit: self.limit(role) };
        let ran =
            self.host.in_role(role).ask(Request::Run, run).await.or(Err(STOPPED.message()))?;
        let hang = || say::HANGS.with("limit", self.limit(role)).with("given", given.clone());
        match ran.exit {
            Exit::TimeOut | Exit::Asleep => Err(self.about(role, hang())),
            _ => Ok(ran),
        }
    }

    /// The error says how it failed to end normally.
    pub(super) fn ended(ran: Execution, files: &Files, facts: &Facts) -> Result<Outcome, Message> {
        let outcome = Outcome::of(ran, files, facts, Duration::MAX);
        let last_words = outcome.errors.trim().lines().last().unwrap_or_default();
        match outcome.ending.sentence() {
            Some(cause) => Err(with_words(cause, last_words)),
            None => Ok(outcome),
        }
    }
}

pub(super) fn with_words(cause: Message, words: &str) -> Message {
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

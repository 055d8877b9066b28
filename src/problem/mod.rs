//! A problem, as judging, stress tests, packs and audits know it.
//!
//! Every problem has tests and a way to grade an output. It may be able to do more: answer a new input, generate
//! one, shrink one, or play one step by step. A built-in problem has those abilities from its rules ([`Game`]), and
//! a user's own from its programs ([`Programs`]). Callers ask for an ability, and never for where it comes from.

pub mod answer;
mod checker;
pub mod compare;
pub mod examples;
pub mod game;
mod grading;
pub mod groups;
mod inputs;
pub mod package;
pub(crate) mod patience;
pub mod programs;
mod proof;
pub mod read;
pub mod say;
mod soundness;
pub mod statement;
mod timing;

use crate::class::exercise::Exercise;
use crate::lab::language::Language;
use crate::message::{Arg, Message, inert};
use crate::run::budget::Limits;
use crate::run::files::Files;
use crate::run::request::{Host, Role};
use crate::setup::Setup;
pub use answer::Answer;
pub use game::Game;
pub use inputs::SMALL_SIZE;
use package::{Definition, Package, ProblemSettings, TestGroup};
use programs::Programs;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Clone)]
pub struct Problem {
    /// Its rules, if the engine can play them. It can then tell whether any input is legal, and follow its steps.
    pub game: Option<Game>,
    pub programs: Rc<Programs>,
    /// Whether a program is held to the tests alone, so that no other input can cost it a point.
    pub only_tests_count: bool,
    /// Empty if the tests are to be generated.
    given_tests: Rc<[TestGroup]>,
    inputs: Rc<RefCell<inputs::Inputs>>,
    findings: Rc<RefCell<grading::Findings>>,
    troubles: Rc<RefCell<Troubles>>,
}

/// The first of each kind of fault that the problem's own programs have shown.
#[derive(Default)]
struct Troubles {
    /// It makes a score worthless.
    fatal: Option<Message>,
    /// It only kept a search from an input.
    minor: Option<Message>,
    hangs: HashMap<Role, Message>,
}

impl Problem {
    pub fn built_in(setup: Setup, host: &Host) -> Self {
        let game = Game::from(setup);
        let definition = Definition { settings: game.settings(), ..Definition::default() };
        Self::new(Some(game), Programs::new(definition, host).into(), Rc::default())
    }

    pub fn from_package(Package { definition, groups }: Package, host: &Host) -> Self {
        Self::new(None, Programs::new(definition, host).into(), groups.into())
    }

    /// The same problem with a teacher's tests, which alone decide the score.
    pub fn with_tests(self, groups: Vec<TestGroup>) -> Self {
        Self { only_tests_count: true, ..Self::new(self.game, self.programs, groups.into()) }
    }

    /// A copy that remembers no judging, so that one pupil's cannot change another's. Its programs stay compiled.
    pub fn anew(&self) -> Self {
        let new = Self::new(self.game, self.programs.clone(), self.given_tests.clone());
        Self { only_tests_count: self.only_tests_count, ..new }
    }

    /// The same with other tests.
    pub fn anew_with(&self, groups: &[TestGroup]) -> Self {
        Self { given_tests: groups.into(), ..self.clone() }.anew()
    }

    pub fn given_tests(&self) -> &[TestGroup] {
        &self.given_tests
    }

    fn new(game: Option<Game>, programs: Rc<Programs>, given_tests: Rc<[TestGroup]>) -> Self {
        Self {
            game,
            programs,
            only_tests_count: false,
            inputs: Rc::new(inputs::Inputs::with(&given_tests).into()),
            given_tests,
            findings: Rc::default(),
            troubles: Rc::default(),
        }
    }

    /// Whoever runs the programs: the problem's own, and the one that is judged.
    pub fn host(&self) -> &Host {
        &self.programs.host
    }

    pub fn settings(&self) -> &ProblemSettings {
        &self.programs.definition.settings
    }

    /// What tells that a pupil's program is for this problem.
    pub fn as_exercise(&self) -> Exercise {
        let Definition { settings, statement, solution, .. } = &self.programs.definition;
        let solution = solution.as_ref().map_or("", |program| &program.source);
        Exercise { names: vec![settings.shown_title()], text: format!("{statement}\n{solution}") }
    }

    /// What a program in some language is judged under.
    pub fn limits(&self, language: Language) -> Limits {
        let settings = self.settings();
        let limits = Limits::new(language, settings.time_limit());
        let limits = Limits { is_time_settled: settings.time_rule.is_none(), ..limits };
        if settings.is_memory_strict { limits.with_memory(settings.megabytes) } else { limits }
    }

    /// Whether the tests are a user's, and not stepjudge's.
    pub fn has_users_tests(&self) -> bool {
        self.game.is_none() || !self.given_tests.is_empty()
    }

    pub fn can_generate(&self) -> bool {
        self.game.is_some()
            || (self.programs.has(Role::Generator) && self.programs.has(Role::Solution))
    }

    /// A simpler input may be illegal, so shrinking needs a way to tell.
    pub fn can_shrink(&self) -> bool {
        self.game.is_some()
    }

    /// Where a program finds its input and puts its answer, and how long that may be.
    pub fn files(&self) -> Files {
        let room = if self.game.is_some() { 0 } else { self.inputs.borrow().room_for_answers() };
        Files { room, ..self.programs.files() }
    }

    /// A fault that the problem's own programs have shown. The error is one that makes a score worthless.
    pub fn trouble(&self) -> Result<Option<Message>, Message> {
        let Troubles { fatal, minor, .. } = &*self.troubles.borrow();
        fatal.clone().map_or(Ok(minor.clone()), Err)
    }

    /// A program that has once failed to end is not run again, since each wait is long.
    async fn unless_it_hangs<T>(
        &self,
        role: Role,
        run: impl Future<Output = Result<T, Message>>,
    ) -> Result<T, Message> {
        self.troubles.borrow().hangs.get(&role).cloned().map_or(Ok(()), Err)?;
        run.await.inspect_err(|fault| {
            if fault.code() == say::HANGS.code {
                self.troubles.borrow_mut().hangs.insert(role, fault.clone());
            }
        })
    }

    /// Keeps the error for [`Self::trouble`], as one that makes a score worthless.
    fn or_fatal<T>(&self, result: Result<T, Message>) -> Option<T> {
        self.or_keep(result, &mut self.troubles.borrow_mut().fatal)
    }

    /// Keeps the error for [`Self::trouble`], as a note.
    fn or_minor<T>(&self, result: Result<T, Message>) -> Option<T> {
        self.or_keep(result, &mut self.troubles.borrow_mut().minor)
    }

    fn or_keep<T>(&self, result: Result<T, Message>, kept: &mut Option<Message>) -> Option<T> {
        if kept.is_none() && !self.host().is_stopped() {
            *kept = result.as_ref().err().cloned();
        }
        result.ok()
    }
}

/// A file's name, or a program's words, made fit to quote at more length than usual.
pub fn quoted(text: &str) -> Arg {
    Arg::Text(inert(text.trim()).take(200).collect())
}

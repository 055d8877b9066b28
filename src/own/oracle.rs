//! A user's own problem as an oracle. It answers from its tests, or else by having its solution run.

use super::compare::difference;
use super::helpers::{Helpers, Ruling, with_words};
use super::{OwnProblem, OwnTest, TestGroup, groups, quoted, say};
use crate::judge::oracle::{Group, Oracle};
use crate::message::Message;
use crate::run::files::Files;
use crate::run::outcome::Grade;
use crate::run::request::{Host, Role};
use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

/// The sizes of the tests that are generated for a problem that has none.
const SIZES: [u8; 20] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 100];
/// Those tests have seeds that no search uses.
const TEST_SEEDS: u64 = 1_000_000;
/// In bytes: how long an answer may be that is not known yet.
const UNKNOWN_ROOM: usize = 8 << 20;

type SeedAndSize = (u64, u8);

#[derive(Clone)]
pub struct Own(Rc<Shared>);

struct Shared {
    helpers: Helpers,
    groups: RefCell<Vec<TestGroup>>,
    /// Each input that is a test or has been generated.
    known: RefCell<HashMap<Rc<str>, Known>>,
    generated: RefCell<HashMap<SeedAndSize, Option<Rc<str>>>>,
    /// By a hash of the input and the output.
    rulings: (RandomState, RefCell<HashMap<u64, Ruling>>),
    /// The first fault that makes a score worthless, and the first that only kept a search from an input.
    fault: RefCell<Option<Message>>,
    remark: RefCell<Option<Message>>,
}

#[derive(Clone)]
struct Known {
    name: Message,
    is_test: bool,
    answer: Option<Rc<str>>,
}

pub struct Answer {
    pub input: Rc<str>,
    pub text: Rc<str>,
    /// Of the input, for messages.
    pub name: Message,
}

impl Own {
    pub fn new(OwnProblem { definition, groups }: OwnProblem, host: Host) -> Self {
        let own = Self(Rc::new(Shared {
            helpers: Helpers::new(definition, host),
            groups: RefCell::default(),
            known: RefCell::default(),
            generated: RefCell::default(),
            rulings: Default::default(),
            fault: RefCell::default(),
            remark: RefCell::default(),
        }));
        groups.into_iter().for_each(|group| own.add(group));
        own
    }

    fn add(&self, group: TestGroup) {
        for OwnTest { name, input, answer } in group.tests.iter().cloned() {
            let test =
                Known { name: say::NAMED.with("name", quoted(&name)), is_test: true, answer: None };
            let mut known = self.0.known.borrow_mut();
            let known = known.entry(input).or_insert(test);
            (known.is_test, known.answer) = (true, known.answer.take().or(answer));
        }
        self.0.groups.borrow_mut().extend((!group.tests.is_empty()).then_some(group));
    }

    pub(super) fn helpers(&self) -> &Helpers {
        &self.0.helpers
    }

    /// A solution or a generator that cannot be run here is done without. A checker never is.
    pub(super) fn has(&self, role: Role) -> bool {
        self.helpers().program(role).is_some()
            && (role == Role::Checker || self.helpers().obstacle(role).is_none())
    }

    pub fn can_generate(&self) -> bool {
        self.has(Role::Generator) && self.has(Role::Solution)
    }

    /// An output may be twice as long as the longest answer.
    pub fn files(&self) -> Files {
        let known = self.0.known.borrow();
        let room =
            |known: &Known| known.answer.as_ref().map_or(UNKNOWN_ROOM, |answer| 2 * answer.len());
        let room = known.values().map(room).max().unwrap_or(UNKNOWN_ROOM);
        Files { room: room as u32, ..self.helpers().files() }
    }

    /// Its own tests, or else generated ones.
    pub(super) async fn groups(&self) -> Result<Vec<TestGroup>, Message> {
        if self.0.groups.borrow().is_empty() {
            self.can_generate().then_some(()).ok_or(say::NO_TESTS.message())?;
            let mut tests = Vec::<OwnTest>::new();
            for (seed, size) in (TEST_SEEDS..).zip(SIZES) {
                let input = self.generate(seed, size).await?;
                let is_new = tests.iter().all(|test| test.input != input);
                tests.extend(is_new.then(|| OwnTest {
                    name: format!("{}.in", seed - TEST_SEEDS + 1),
                    input,
                    answer: None,
                }));
            }
            self.add(TestGroup { tests, ..TestGroup::new("", 100) });
        }
        Ok(self.0.groups.borrow().clone())
    }

    pub async fn generate(&self, seed: u64, size: u8) -> Result<Rc<str>, Message> {
        let input = Rc::<str>::from(self.helpers().generate(seed, size).await?);
        let name = say::GENERATED.with("seed", seed).with("size", u32::from(size));
        self.0.known.borrow_mut().entry(input.clone()).or_insert(Known {
            name,
            is_test: false,
            answer: None,
        });
        Ok(input)
    }

    /// To any input, legal or not. One that differs from a test only in its white space is that test.
    pub async fn solve(&self, input: &str) -> Result<Answer, Message> {
        let found = self.find(input);
        let (input, known) = found.unwrap_or((
            input.into(),
            Known { name: say::THIS_INPUT.message(), is_test: false, answer: None },
        ));
        let text = match known.answer {
            Some(text) => text,
            None if known.is_test && !self.has(Role::Solution) => {
                return Err(say::NO_ANSWER.with("test", known.name));
            }
            None => self.helpers().solve(&input, known.name.clone()).await?.output.into(),
        };
        if let Some(known) = self.0.known.borrow_mut().get_mut(&input) {
            known.answer = Some(text.clone());
        }
        Ok(Answer { input, text, name: known.name })
    }

    /// Whether it is a test or has been generated.
    pub fn is_legal(&self, input: &str) -> bool {
        self.find(input).is_some()
    }

    fn find(&self, input: &str) -> Option<(Rc<str>, Known)> {
        let known = self.0.known.borrow();
        let is_alike = |(own, _): &(&Rc<str>, _)| {
            own.trim_end()
                .lines()
                .map(str::trim_end)
                .eq(input.trim_end().lines().map(str::trim_end))
        };
        let (input, known) = known.get_key_value(input).or_else(|| known.iter().find(is_alike))?;
        Some((input.clone(), known.clone()))
    }

    /// Why an output is wrong, if it is.
    pub(super) async fn objection(
        &self,
        answer: &Answer,
        output: &str,
    ) -> Result<Option<Message>, Message> {
        let key = self.key(answer, output);
        if self.needs_checker(answer, output) && !self.0.rulings.1.borrow().contains_key(&key) {
            let ruling = self
                .helpers()
                .check(&answer.input, output, &answer.text, answer.name.clone())
                .await?;
            self.0.rulings.1.borrow_mut().insert(key, ruling);
        }
        Ok(self.known_objection(answer, output))
    }

    /// The same for an output that has been graded.
    pub(super) fn known_objection(&self, answer: &Answer, output: &str) -> Option<Message> {
        if !self.has(Role::Checker) {
            return difference(&answer.text, output, &self.helpers().definition.settings.flags);
        }
        let ruling = self.0.rulings.1.borrow().get(&self.key(answer, output)).cloned()?;
        (!ruling.accepts).then(|| with_words(say::REFUSED.message(), &ruling.words))
    }

    fn needs_checker(&self, answer: &Answer, output: &str) -> bool {
        self.has(Role::Checker) && *answer.text != *output
    }

    fn key(&self, answer: &Answer, output: &str) -> u64 {
        if self.has(Role::Checker) { self.0.rulings.0.hash_one((&answer.input, output)) } else { 0 }
    }

    /// Keeps an error for the report.
    pub(super) fn noting<T>(&self, result: Result<T, Message>, is_grave: bool) -> Option<T> {
        let kept = if is_grave { &self.0.fault } else { &self.0.remark };
        let keep = |error| _ = kept.borrow_mut().get_or_insert(error);
        result.map_err(|error| (!self.helpers().is_stopped()).then(|| keep(error))).ok()
    }

    pub(super) fn noted(&self) -> Result<Option<Message>, Message> {
        self.0.fault.borrow().clone().map_or(Ok(self.0.remark.borrow().clone()), Err)
    }
}

impl Oracle for Own {
    type Answer = Answer;
    const LARGE_SIZES: &[u8] = &[20, 35, 50, 75, 100, 100];

    async fn tests(&self) -> Vec<Group> {
        groups::scored(&self.noting(self.groups().await, true).unwrap_or_default())
    }

    async fn sample(&self) -> Option<Rc<str>> {
        let groups = self.noting(self.groups().await, true)?;
        let tests = groups.into_iter().flat_map(|group| group.tests);
        tests.map(|test| test.input).min_by_key(|input| input.len())
    }

    async fn fresh(&self, seed: u64, size: u8) -> Option<String> {
        self.can_generate().then_some(())?;
        if !self.0.generated.borrow().contains_key(&(seed, size)) {
            let input = self.noting(self.generate(seed, size).await, false);
            self.0.generated.borrow_mut().insert((seed, size), input);
        }
        self.0.generated.borrow()[&(seed, size)].as_deref().map(String::from)
    }

    async fn answer(&self, input: &str) -> Option<Answer> {
        let is_test = self.0.known.borrow().get(input)?.is_test;
        self.noting(self.solve(input).await, is_test)
    }

    async fn grade(&self, answer: &Answer, output: &str) -> Option<Grade> {
        let objection = self.noting(self.objection(answer, output).await, true)?;
        Some(objection.map_or(Grade::Accepted, |_| Grade::WrongAnswer))
    }
}

//! A problem's inputs and their answers: its tests, and those that it generates.

use super::compare::has_same_lines;
use super::game::suite;
use super::groups::{self, Group};
use super::package::{Test, TestGroup};
use super::{Answer, Problem, say};
use crate::lab::generate::generate;
use crate::message::Message;
use crate::rules::shape::Shape;
use crate::run::outcome::Outcome;
use crate::run::request::Role;
use crate::session::Session;
use std::collections::HashMap;
use std::rc::Rc;

/// Sizes go from 1 to 100. Up to this one, an input is small.
pub const SMALL_SIZE: u8 = 10;
/// The sizes of the tests that are generated for a problem that has none.
const SIZES: [u8; 20] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 100];
/// Those tests have seeds that no search uses.
const TEST_SEEDS: u64 = 1_000_000;
/// In bytes: how long an answer may be that is not known yet.
const UNKNOWN_ROOM: usize = 8 << 20;

/// The inputs that are known to be legal, because they are tests or came from the generator.
#[derive(Default)]
pub(super) struct Inputs {
    groups: Vec<TestGroup>,
    legal: HashMap<Rc<str>, Legal>,
    /// By seed and size. `None` where the generator failed.
    generated: HashMap<(u64, u8), Option<Rc<str>>>,
}

#[derive(Clone)]
struct Legal {
    name: Message,
    is_test: bool,
    answer: Option<Rc<str>>,
    /// Those of its group, if that has its own.
    flags: Option<Vec<String>>,
}

impl Legal {
    fn named(name: Message) -> Self {
        Self { name, is_test: false, answer: None, flags: None }
    }
}

/// How one input of a stress test is made.
#[derive(Clone)]
pub enum Recipe {
    Shape(&'static Shape),
    Size(u8),
    Test(Rc<str>),
}

impl Recipe {
    pub fn is_small(&self) -> bool {
        match self {
            Self::Shape(shape) => !shape.is_large(),
            Self::Size(size) => *size <= SMALL_SIZE,
            Self::Test(_) => false,
        }
    }
}

impl Inputs {
    pub fn with(groups: &[TestGroup]) -> Self {
        let mut inputs = Self::default();
        groups.iter().for_each(|group| inputs.add(group));
        inputs
    }

    fn add(&mut self, group: &TestGroup) {
        for test in &group.tests {
            let known = self.note(&test.input, test.title());
            (known.is_test, known.flags) = (true, group.flags.clone());
            known.answer = known.answer.take().or(test.answer.clone());
        }
        self.groups.push(group.clone());
    }

    fn note(&mut self, input: &Rc<str>, name: Message) -> &mut Legal {
        self.legal.entry(input.clone()).or_insert(Legal::named(name))
    }

    /// An output may be twice as long as the longest answer.
    pub fn room_for_answers(&self) -> u32 {
        let room = |one: &Legal| one.answer.as_ref().map_or(UNKNOWN_ROOM, |text| 2 * text.len());
        self.legal.values().map(room).max().unwrap_or(UNKNOWN_ROOM) as u32
    }

    /// Spaces at the ends of lines do not make another input.
    fn find(&self, input: &str) -> Option<(Rc<str>, Legal)> {
        let alike = || self.legal.iter().find(|(own, _)| has_same_lines(own, input));
        let (input, legal) = self.legal.get_key_value(input).or_else(alike)?;
        Some((input.clone(), legal.clone()))
    }
}

impl Problem {
    /// As they are run, with 100 points in all.
    pub async fn tests(&self) -> Vec<Group> {
        match self.game {
            Some(game) if !self.has_users_tests() => suite::of(game.setup.kind),
            _ => groups::scored(&self.or_fatal(self.users_tests().await).unwrap_or_default()),
        }
    }

    /// Those that were given, or else some from the generator.
    pub async fn users_tests(&self) -> Result<Vec<TestGroup>, Message> {
        if self.has_users_tests() && self.inputs.borrow().groups.is_empty() {
            if !self.can_generate() {
                return Err(say::NO_TESTS.message());
            }
            let mut group = TestGroup::new("", 100.0, Vec::new());
            for (number, size) in (0..).zip(SIZES) {
                let input = self.generate(TEST_SEEDS + number, size).await?;
                if group.tests.iter().all(|test| test.input != input) {
                    group.tests.push(Test::new(format!("{}.in", number + 1), input));
                }
            }
            self.inputs.borrow_mut().add(&group);
        }
        Ok(self.inputs.borrow().groups.clone())
    }

    /// A short legal input.
    pub async fn sample(&self) -> Option<Rc<str>> {
        if let Some(game) = self.game {
            return Some(suite::sample(game.plan()).into());
        }
        let inputs = self.tests().await.into_iter().flat_map(|group| group.inputs);
        inputs.min_by_key(|input| input.len())
    }

    /// What the generator prints.
    pub async fn generate(&self, seed: u64, size: u8) -> Result<Rc<str>, Message> {
        let generated = self.programs.generate(seed, size);
        let input = self.unless_it_hangs(Role::Generator, generated).await?.into();
        let name = say::GENERATED.with("seed", seed).with("size", u32::from(size));
        self.inputs.borrow_mut().note(&input, name);
        Ok(input)
    }

    /// A legal input for a search, if one can be made. `size` is from 1, the least, to 100.
    pub async fn fresh(&self, seed: u64, size: u8) -> Option<Rc<str>> {
        if let Some(game) = self.game {
            return game.fresh(seed, size).map(Rc::from);
        }
        if self.can_generate() && !self.inputs.borrow().generated.contains_key(&(seed, size)) {
            let input = self.or_minor(self.generate(seed, size).await);
            self.inputs.borrow_mut().generated.insert((seed, size), input);
        }
        self.inputs.borrow().generated.get(&(seed, size)).cloned()?
    }

    /// The inputs of a stress test: so many generated ones that start small, and then large shapes or the tests.
    pub async fn recipes(&self, count: usize) -> Vec<Recipe> {
        if let Some(game) = self.game {
            let shapes = game.setup.kind.shapes().iter().map(Recipe::Shape);
            let small = shapes.clone().filter(Recipe::is_small).cycle().take(count);
            return small.chain(shapes.filter(|shape| !shape.is_small())).collect();
        }
        let mut tests = Vec::from_iter(self.tests().await.into_iter().flat_map(|one| one.inputs));
        tests.sort_by_key(|input| input.len());
        // Half of them have a size under 8, and the last has 100.
        let size = |number| 1.0 + 99.0 * (number as f64 / count as f64).powi(4);
        let sizes = (1..=count).filter(|_| self.can_generate()).map(|one| size(one) as u8);
        sizes.map(Recipe::Size).chain(tests.into_iter().map(Recipe::Test)).collect()
    }

    pub async fn make(&self, recipe: &Recipe, seed: u64) -> Option<Rc<str>> {
        match recipe {
            Recipe::Shape(shape) => Some(
                generate(self.game?.setup.kind, Some(shape.name.name()), seed, None).ok()?.into(),
            ),
            Recipe::Size(size) => self.fresh(seed, *size).await,
            Recipe::Test(input) => Some(input.clone()),
        }
    }

    /// `None` unless the input is known to be legal, and so may be held against a program.
    pub async fn answer(&self, input: &str) -> Option<Answer> {
        if let Some(game) = self.game {
            return game.answer(input);
        }
        let is_test = self.inputs.borrow().legal.get(input)?.is_test;
        let answer = self.solve(input).await;
        // A generated input that the solution fails on is dropped. An audit tells the teacher of those.
        if is_test { self.or_fatal(answer) } else { answer.ok() }
    }

    pub(super) fn is_generated(&self, input: &str) -> bool {
        self.inputs.borrow().legal.get(input).is_some_and(|legal| !legal.is_test)
    }

    /// The answer to any input, legal or not.
    pub async fn solve(&self, input: &str) -> Result<Answer, Message> {
        if let Some(game) = self.game {
            let session =
                Session::load(input.as_bytes(), game.setup).map_err(|error| error.cause)?;
            return Ok(Answer::played(input, session));
        }
        let unknown = Legal::named(say::THIS_INPUT.message());
        let found = self.inputs.borrow().find(input);
        let (input, Legal { name, is_test, answer, .. }) = found.unwrap_or((input.into(), unknown));
        let text = match answer {
            Some(text) => text,
            None if is_test && !self.programs.has(Role::Solution) => {
                return Err(say::NO_ANSWER.with("test", name));
            }
            None => self.run_solution(&input, &name).await?.output.into(),
        };
        // It stands for any bytes that are not UTF-8, so a wrong output could seem to be the same.
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(say::ANSWER_NOT_TEXT.with("test", name));
        }
        Ok(Answer::new(input, text, name))
    }

    /// Its output becomes the answer to a legal input that has none. `name` is the input's, for an error.
    pub async fn run_solution(&self, input: &Rc<str>, name: &Message) -> Result<Outcome, Message> {
        let solved = self.unless_it_hangs(Role::Solution, self.programs.solve(input, name)).await?;
        if let Some(legal) = self.inputs.borrow_mut().legal.get_mut(input) {
            legal.answer.get_or_insert_with(|| (*solved.output).into());
        }
        Ok(solved)
    }

    /// Those that a Kattis package gives for an input.
    pub(super) fn flags_for(&self, input: &str) -> Option<Vec<String>> {
        let own = self.inputs.borrow().legal.get(input).and_then(|legal| legal.flags.clone());
        own.or_else(|| self.settings().flags.clone())
    }

    /// A note for an input whose being legal nobody has checked.
    pub fn unchecked(&self, input: &str) -> Option<Message> {
        let is_checked = self.game.is_some() || self.inputs.borrow().find(input).is_some();
        (!is_checked).then(|| say::UNCHECKED.message())
    }
}

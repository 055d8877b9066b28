//! A built-in problem as an oracle.

use super::answer::{Answer, Doubts};
use super::pool::Purpose;
use super::suite;
use crate::judge::oracle::{Group, Oracle};
use crate::judge::runner;
use crate::lab::generate::generate;
use crate::lab::review::{self, Verdict};
use crate::rules::shape::Rng;
use crate::rules::{Reading, TestPlan};
use crate::run::budget::Limits;
use crate::run::facts::Facts;
use crate::run::files::Files;
use crate::run::outcome::Grade;
use crate::run::request::Host;
use crate::session::Session;
use crate::setup::Setup;
use std::rc::Rc;

pub type Runner = runner::Runner<Builtin>;
pub type Trial = runner::Trial<Answer>;

/// Up to this size a fresh input is one in which rare circumstances are common.
const SMALL: u8 = 10;

#[derive(Clone, Copy)]
pub struct Builtin {
    pub setup: Setup,
    /// The doubtful inputs that may be used.
    pub allowed: Doubts,
}

impl From<Setup> for Builtin {
    fn from(setup: Setup) -> Self {
        Self { setup, allowed: Doubts::ALL }
    }
}

impl Builtin {
    pub fn plan(self) -> &'static TestPlan {
        self.setup.kind.plan()
    }

    /// `None` unless the input is legal under every reading, and may be used.
    pub fn solve(self, input: &str) -> Option<Answer> {
        let session = Session::legal(input, self.setup)?;
        let other = Setup { chosen: Some(self.setup.reading().opposite()), ..self.setup };
        let [usual, another] = Reading::BOTH.map(|reading| session.run().steps_under(reading));
        let is_legal = usual == another || Session::legal(input, other).is_some();
        let answer = Answer::from(session);
        let is_allowed = self.allowed == Doubts::ALL || self.allowed.allow(answer.doubts());
        (is_legal && is_allowed).then_some(answer)
    }
}

impl Oracle for Builtin {
    type Answer = Answer;

    const KNOWS_STEPS: bool = true;

    async fn tests(&self) -> Vec<Group> {
        suite::of(self.setup.kind)
    }

    async fn sample(&self) -> Option<Rc<str>> {
        Some(suite::sample(self.plan()).into())
    }

    async fn fresh(&self, seed: u64, size: u8) -> Option<String> {
        if size <= SMALL {
            return Some((self.plan().small_input)(&mut Rng::stream(Purpose::Search as u8, seed)));
        }
        let sizes = &self.setup.kind.shapes()[0].sizes;
        let side = sizes.start() + (sizes.end() - sizes.start()) * u32::from(size) / 100;
        generate(self.setup.kind, None, seed, Some(side)).ok()
    }

    async fn answer(&self, input: &str) -> Option<Answer> {
        self.solve(input)
    }

    async fn grade(&self, Answer { session, .. }: &Answer, output: &str) -> Option<Grade> {
        Some(match review::verdict(session, output.as_bytes()) {
            Ok(verdict) if verdict.passes(session) => Grade::Accepted,
            Ok(Verdict::Layout) => Grade::WrongLayout,
            _ => Grade::WrongAnswer,
        })
    }

    fn allows(&self, answer: &Answer) -> bool {
        self.allowed.allow(answer.doubts())
    }

    fn steps(answer: &Answer) -> u64 {
        answer.session.run().steps()
    }

    fn simpler(answer: &Answer) -> impl Iterator<Item = String> {
        answer.session.solved.testable().simpler()
    }
}

impl Runner {
    pub fn builtin(host: Host, setup: Setup, limits: Limits, facts: Facts) -> Self {
        Self::new(host, setup.into(), limits, files(setup), facts)
    }
}

pub fn files(Setup { kind, .. }: Setup) -> Files {
    Files::named_after(kind.info().name, kind.plan().wants_files)
}

//! An input with its right answer, and with its true run if the problem can play one.

use super::game::Doubts;
use super::say;
use crate::message::{Message, Phrase};
use crate::rules::{Circumstances, Judgeable};
use crate::session::Session;
use std::cell::OnceCell;
use std::rc::Rc;

const MOST_SMALL_BYTES: usize = 1500;
const MOST_SMALL_STEPS: u64 = 2000;
/// An input with so many bytes or steps is heavy.
const HEAVY: u64 = 200_000;

pub struct Answer {
    pub input: Rc<str>,
    pub text: Rc<str>,
    /// Of the input, for messages.
    pub name: Message,
    session: Option<Session>,
    /// Finding them walks the whole run.
    doubts: OnceCell<Doubts>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    Heavy,
}

impl Answer {
    pub fn new(input: Rc<str>, text: Rc<str>, name: Message) -> Self {
        Self { input, text, name, session: None, doubts: OnceCell::new() }
    }

    pub fn played(input: &str, session: Session) -> Self {
        let answer =
            Self::new(input.into(), session.run().output().into(), say::THIS_INPUT.message());
        Self { session: Some(session), ..answer }
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// The true run, as the judge's strategies see it.
    pub fn run(&self) -> Option<&dyn Judgeable> {
        Some(self.session()?.solved.judgeable())
    }

    pub fn size(&self) -> Size {
        match (self.input.len(), self.session().map_or(0, |session| session.run().steps())) {
            (..=MOST_SMALL_BYTES, ..=MOST_SMALL_STEPS) => Size::Small,
            (bytes, steps) if steps.max(bytes as u64) < HEAVY => Size::Medium,
            _ => Size::Heavy,
        }
    }

    /// Whether every right program ends on it at once. Unless its steps are known, a short text may take long.
    pub fn is_quick(&self) -> bool {
        self.session.is_some() && self.size() == Size::Small
    }

    /// A number by which inputs are ordered. A short text may still describe a huge board.
    pub fn bulk(&self) -> u64 {
        let measures = self.run().into_iter().flat_map(Judgeable::measures);
        self.input.len() as u64 + measures.map(|(_, value)| value).sum::<u64>()
    }

    pub fn measure(&self, quantity: &Phrase) -> u64 {
        let mut measures = self.run().into_iter().flat_map(Judgeable::measures);
        measures.find(|(name, _)| *name == quantity).map_or(0, |(_, value)| value)
    }

    pub fn doubts(&self) -> Doubts {
        *self.doubts.get_or_init(|| self.session().map(Doubts::of).unwrap_or_default())
    }

    /// The circumstances of what can be told apart: each step if the input can be cut, and else the whole run.
    pub fn parts(&self) -> Vec<Circumstances> {
        let Some(session) = self.session() else { return Vec::new() };
        let steps = session.solved.judgeable().circumstances();
        if session.setup.kind.plan().can_cut { steps } else { vec![Circumstances::all(steps)] }
    }

    /// Inputs that are simpler than this one, the boldest first. They need not be legal.
    pub fn simpler(&self) -> impl Iterator<Item = String> {
        self.session().into_iter().flat_map(|session| session.solved.testable().simpler())
    }
}

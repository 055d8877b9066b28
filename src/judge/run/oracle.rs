//! All that running, scoring and shrinking know of a problem.

use super::outcome::Grade;
use crate::message::Message;
use std::rc::Rc;

#[derive(Clone)]
pub struct Group {
    pub name: Message,
    pub points: u32,
    pub inputs: Vec<Rc<str>>,
}

/// Its calls may wait, since a problem may need a program of its own run before it can reply.
#[expect(async_fn_in_trait, reason = "the futures never leave their thread")]
pub trait Oracle {
    type Answer;

    /// Their points add up to 100.
    async fn tests(&self) -> Vec<Group>;

    /// A legal input. `size` is from 1, the least, to 100.
    async fn fresh(&self, seed: u64, size: u8) -> Option<String>;

    /// `None` if the input may not be put to a program.
    async fn answer(&self, input: &str) -> Option<Self::Answer>;

    async fn grade(&self, answer: &Self::Answer, output: &str) -> Grade;

    /// How many steps a solution takes, where an input's length does not tell.
    fn steps(_: &Self::Answer) -> u64 {
        0
    }

    /// Inputs that are simpler than the one answered, the boldest first. They need not be legal.
    fn simpler(_: &Self::Answer) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}

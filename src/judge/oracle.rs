//! All that running, scoring and shrinking know of a problem.

use crate::message::Message;
use crate::run::outcome::Grade;
use std::rc::Rc;

#[derive(Clone)]
pub struct Group {
    pub name: Message,
    pub points: u32,
    /// Whether it gives its points only if every test passes, and not a share for each.
    pub is_all_or_nothing: bool,
    pub inputs: Vec<Rc<str>>,
}

/// Its calls may wait, since a problem may need a program of its own run before it can reply.
#[expect(async_fn_in_trait, reason = "the futures never leave their thread")]
pub trait Oracle {
    type Answer;

    /// Whether any right program ends at once on an input that has few bytes and few [`Self::steps`].
    const KNOWS_STEPS: bool = false;
    /// The sizes of some large inputs to search with, if its tests may lack those.
    const LARGE_SIZES: &[u8] = &[];

    /// Their points add up to 100.
    async fn tests(&self) -> Vec<Group>;

    /// A short one of those.
    async fn sample(&self) -> Option<Rc<str>>;

    /// A legal input. `size` is from 1, the least, to 100.
    async fn fresh(&self, seed: u64, size: u8) -> Option<String>;

    /// `None` if the input may not be put to a program.
    async fn answer(&self, input: &str) -> Option<Self::Answer>;

    /// `None` if that could not be found out.
    async fn grade(&self, answer: &Self::Answer, output: &str) -> Option<Grade>;

    /// Whether an input that has been answered may still be put to a program.
    fn allows(&self, _: &Self::Answer) -> bool {
        true
    }

    /// How many steps a solution takes, where an input's length does not tell.
    fn steps(_: &Self::Answer) -> u64 {
        0
    }

    /// Inputs that are simpler than the one answered, the boldest first. They need not be legal.
    fn simpler(_: &Self::Answer) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}

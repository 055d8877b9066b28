//! Makes tests for a problem that has few: settles a proposal for its generator, and chooses among that one's inputs.

mod choose;
mod probe;
mod settle;
mod strength;

pub use choose::with_chosen_tests;
pub use settle::{Proposed, propose};
pub use strength::{Strength, strength};

//! Judging a program: its score, its smallest failure, and the cause as far as its runs establish one.

mod explain;
mod habits;
#[cfg(feature = "wasm-judge")]
pub mod inspect;
pub mod job;
pub mod locate;
pub mod made;
pub mod once;
mod open_rule;
mod other_problem;
pub mod report;
mod resources;
mod runner;
pub mod say;
mod score;
pub mod stress;

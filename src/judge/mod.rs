//! Judging a program: its score, its smallest failure, and the cause as far as its runs establish one.

pub mod builtin;
mod builtin_problem;
pub mod explain;
pub mod habits;
#[cfg(feature = "wasm-judge")]
pub mod inspect;
pub mod job;
pub mod judged;
#[cfg(feature = "wasm-judge")]
pub mod lines;
#[cfg(feature = "wasm-judge")]
pub mod locate;
pub mod once;
pub mod oracle;
pub mod report;
mod resources;
pub mod runner;
pub mod say;
pub mod score;
pub mod stress;

//! Judging a program: its score, its smallest failure, and the cause as far as its runs establish one.

pub mod builtin;
mod builtin_problem;
pub mod explain;
#[cfg(feature = "wasm-judge")]
pub mod inspect;
pub mod job;
pub mod judged;
#[cfg(feature = "wasm-judge")]
pub mod lines;
#[cfg(feature = "wasm-judge")]
pub mod locate;
pub mod notes;
pub mod once;
pub mod report;
mod resources;
pub mod run;
pub mod say;
pub mod score;
pub mod source;
pub mod stress;

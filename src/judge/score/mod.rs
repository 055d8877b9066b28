//! Scoring a program, and finding a small input on which it fails.

pub mod groups;
pub mod search;
pub mod shrink;

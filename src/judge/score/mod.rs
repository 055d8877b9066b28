//! Scoring a program, and finding a small input on which it fails. It works for any oracle.

pub mod groups;
pub mod search;
pub mod shrink;

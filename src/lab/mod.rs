//! Tools for finding out why an answer is wrong, and for making tests. They work on any problem
//! through its session, and nothing below imports them. None uses a process, a file or a clock.

pub mod csv;
pub mod diagnose;
pub mod generate;
pub mod language;
pub mod lexer;
pub mod numbers;
pub mod places;
pub mod review;
pub mod say;
pub mod trace;
mod trace_text;

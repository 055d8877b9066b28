//! The result of judging. As JSON it is a public format.

use super::fault::Fault;
use super::say;
use crate::message::{Arg, Message, Phrase};
use crate::problems::Kind;
use serde::Serialize;
use std::time::Duration;

/// How a program does on one input, or on all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Accepted,
    WrongAnswer,
    WrongLayout,
    Crash,
    TooSlow,
    CompileError,
}

#[derive(Debug, Serialize)]
pub struct Report {
    pub problem: &'static str,
    pub verdict: Grade,
    /// From 0 to 100, on tests that are not the official ones.
    pub score: u32,
    /// What costs no points.
    pub notes: Vec<Message>,
    pub failure: Option<Failure>,
    pub groups: Vec<GroupScore>,
    /// The verdict or its cause, in one sentence.
    pub summary: Message,
}

#[derive(Debug, Serialize)]
pub struct GroupScore {
    pub name: Message,
    pub passed: usize,
    pub tests: usize,
    pub score: u32,
    pub points: u32,
}

/// A legal input on which the program was seen to fail, with all that was established about why.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    #[serde(skip)]
    pub grade: Grade,
    pub input: String,
    pub expected: String,
    pub got: String,
    /// The end of the program's standard error, after a crash.
    pub last_words: String,
    pub step: Option<u64>,
    /// Empty for "always".
    pub when: Option<Vec<&'static str>>,
    /// Whether it was also seen to fail without those circumstances.
    pub fails_otherwise: bool,
    pub limit: Option<Limit>,
    /// The quantities that the time grows with.
    pub grows_with: Vec<&'static str>,
    pub mistakes: Vec<&'static str>,
    /// What a run with checks found on this input, and not on those that were right.
    pub fault: Option<Fault>,
    /// A small board in text, and its key.
    pub picture: Option<(String, Message)>,
    /// What happened on this input.
    pub symptoms: Vec<Message>,
    /// What was found about other inputs, the most telling first.
    pub causes: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Limit {
    pub quantity: &'static str,
    pub last_right: u64,
    pub first_wrong: u64,
}

impl Report {
    pub fn not_compiled(kind: Kind) -> Self {
        let (problem, summary) = (kind.info().name, say::COMPILE_ERROR.message());
        Self {
            problem,
            verdict: Grade::CompileError,
            score: 0,
            notes: vec![],
            failure: None,
            groups: vec![],
            summary,
        }
    }
}

impl Failure {
    /// The cause if one is established, and else what happened.
    pub fn summary(&self) -> Message {
        let cause = self.causes.first().filter(|cause| cause.code() != say::UNKNOWN.code);
        let is_everywhere =
            self.mistakes.is_empty() && self.when.as_ref().is_some_and(Vec::is_empty);
        let told = cause.filter(|_| !is_everywhere).or(self.symptoms.last());
        told.cloned().unwrap_or_else(|| say::WRONG_ANSWER.message())
    }
}

/// As a number with two decimals.
pub fn seconds(time: Duration) -> Arg {
    Arg::Text(format!("{}.{:02}", time.as_secs(), time.subsec_millis() / 10))
}

/// "A and B and C".
pub fn joined(phrases: impl DoubleEndedIterator<Item = &'static Phrase>) -> Option<Message> {
    phrases
        .rev()
        .map(Phrase::message)
        .reduce(|rest, first| say::AND.with("first", first).with("rest", rest))
}

//! From the facts of one run, as a terminal or a page saw them, to how it ended and what it answered.

use super::files::{ANSWER_CAP, Files};
use crate::judge::say;
use crate::message::Message;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How a program does on one input, or on all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Accepted,
    WrongAnswer,
    WrongLayout,
    Crash,
    TooSlow,
    CompileError,
}

#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Execution {
    pub exit: Exit,
    /// CPU time, where the system gives it.
    pub seconds: f64,
    pub printed: String,
    /// The end of its standard error.
    pub errors: String,
    /// The files that it wrote, each with its text.
    pub written: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Exit {
    Status(i64),
    /// A signal or a WebAssembly trap, in the system's words.
    Fault(String),
    /// The host ended it for this or one of the next two reasons.
    #[default]
    TimeOut,
    Flood,
    OutOfMemory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Normal,
    /// With what completes "The program ended with".
    Crash(Message),
    TimeOut,
    Flood,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub time: Duration,
    /// Its answer, whether or not it then crashed.
    pub output: String,
    /// The file that held the answer, if one did.
    pub file: Option<String>,
    pub errors: String,
}

impl Outcome {
    pub fn of(execution: Execution, files: &Files, limit: Duration) -> Self {
        let Execution { exit, seconds, printed, errors, written } = execution;
        let time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        let (file, mut output) = files.answer(printed, written);
        let ending = match exit {
            Exit::Flood => Ending::Flood,
            _ if output.len() as u64 > ANSWER_CAP => Ending::Flood,
            Exit::TimeOut => Ending::TimeOut,
            _ if time > limit => Ending::TimeOut,
            Exit::Status(0) => Ending::Normal,
            Exit::OutOfMemory => Ending::Crash(say::NO_MEMORY.message()),
            Exit::Status(code) => Ending::Crash(
                cause(errors.trim_end().lines().last().unwrap_or_default())
                    .unwrap_or(say::EXIT_STATUS.with("code", code)),
            ),
            Exit::Fault(words) => {
                Ending::Crash(cause(&errors).or(cause(&words)).unwrap_or(say::HALTED.message()))
            }
        };
        if matches!(ending, Ending::TimeOut | Ending::Flood) {
            output.clear();
        }
        Self { ending, time, output, file, errors }
    }
}

/// From the words of a system, a browser or a language's runtime.
fn cause(words: &str) -> Option<Message> {
    let causes = [
        (say::TOO_DEEP, &["call stack", "too much recursion", "RecursionError"][..]),
        (
            say::NO_MEMORY,
            &["bad_alloc", "length_error", "bad_array_new_length", "MemoryError", "RangeError"],
        ),
        (say::BAD_ACCESS, &["SIGSEGV", "SIGBUS", "out of bounds"]),
    ];
    let found = causes.iter().find(|(_, signs)| signs.iter().any(|sign| words.contains(sign)));
    found.map(|(cause, _)| cause.message())
}

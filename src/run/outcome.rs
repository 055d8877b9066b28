//! From the facts of one run, as a terminal or a page saw them, to how it ended and what it answered.

use super::facts::Facts;
use super::files::{ANSWER_CAP, Files};
use super::{notes, say};
use crate::message::{Message, Phrase};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How a program does on one input, or on all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Accepted,
    #[default]
    WrongAnswer,
    WrongLayout,
    Crash,
    TooSlow,
    CompileError,
}

#[derive(Clone, Default, Deserialize)]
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
    /// The most bytes of memory and of stack that it was seen to use.
    pub memory: u64,
    pub stack: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Exit {
    Status(i64),
    /// A signal or a WebAssembly trap, in the system's words.
    Fault(String),
    /// The host ended it for this or one of the reasons below.
    #[default]
    TimeOut,
    Asleep,
    Flood,
    HugeFile,
    OutOfMemory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Normal,
    /// With its cause.
    Crash(Message),
    TimeOut,
    Asleep,
    Flood,
    HugeFile,
    /// The host cannot do what the program asked of it.
    Unsupported(&'static Phrase),
}

impl Ending {
    /// `None` if the answer decides.
    pub fn grade(&self) -> Option<Grade> {
        match self {
            Self::Normal => None,
            Self::Crash(_) | Self::Unsupported(_) => Some(Grade::Crash),
            Self::TimeOut | Self::Asleep => Some(Grade::TooSlow),
            Self::Flood | Self::HugeFile => Some(Grade::WrongAnswer),
        }
    }

    /// What went wrong. `None` where that depends on the answer or on the time limit.
    pub fn sentence(&self) -> Option<Message> {
        match self {
            Self::Normal | Self::TimeOut => None,
            Self::Crash(status) => Some(say::CRASH.with("status", status.clone())),
            Self::Asleep => Some(say::ASLEEP.message()),
            Self::Flood => Some(say::FLOOD.message()),
            Self::HugeFile => Some(say::HUGE_FILE.message()),
            Self::Unsupported(reason) => Some(reason.message()),
        }
    }

    /// Whether the run went on until it had used up something, which takes long.
    pub fn is_runaway(&self) -> bool {
        match self {
            Self::Normal | Self::Unsupported(_) => false,
            Self::Crash(cause) => [say::NO_MEMORY, say::MEMORY_FIRST, say::TOO_DEEP]
                .iter()
                .any(|one| one.code == cause.code()),
            _ => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
    /// Its answer, whether or not it then crashed.
    pub output: String,
    /// The file that held the answer, if one did.
    pub file: Option<String>,
    pub errors: String,
}

/// In bytes: the stack that every program is given, and the memory at which it is ended. The second is no
/// judge's limit; it keeps the computer usable.
pub const STACK: u64 = 256 << 20;
pub const MEMORY_CAP: u64 = 1 << 30;

/// Causes of a crash, with the words of the runtimes, systems and browsers that show each.
const CAUSES: [(&Phrase, &[&str]); 7] = [
    (say::RECURSION_LIMIT, &["RecursionError"]),
    (say::TOO_DEEP, &["StackOverflowError", "0xc00000fd", BROWSER_STACK[0], BROWSER_STACK[1]]),
    (say::NO_MEMORY, &["bad_alloc", "length_error", "bad_array_new_length", "MemoryError"]),
    (say::NO_INPUT, &["EOFError", "NoSuchElementException"]),
    (
        say::BAD_ACCESS,
        &["SIGSEGV", "SIGBUS", "0xc0000005", "access out of bounds", "RuntimeError: index out"],
    ),
    (say::DIVISION, &["SIGFPE", "0xc0000094", "by zero"]),
    (say::HALTED, &["Error", "Exception"]),
];
const BROWSER_STACK: [&str; 2] = ["call stack", "too much recursion"];

impl Outcome {
    pub fn of(execution: Execution, files: &Files, facts: &Facts, limit: Duration) -> Self {
        let Execution { exit, seconds, printed, errors, written, memory, stack } = execution;
        let time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        let (file, mut output) = files.answer(printed, written);
        let is_too_long = output.len() as u64 > ANSWER_CAP + u64::from(files.room);
        let has = |words: &str, signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
        let cause =
            |words: &str| Some(CAUSES.iter().find(|(_, signs)| has(words, signs))?.0.message());
        let ending = match exit {
            Exit::HugeFile => Ending::HugeFile,
            Exit::Flood => Ending::Flood,
            _ if is_too_long && file.is_some() => Ending::HugeFile,
            _ if is_too_long => Ending::Flood,
            Exit::OutOfMemory => Ending::Crash(say::NO_MEMORY.message()),
            Exit::Asleep => Ending::Asleep,
            Exit::TimeOut => Ending::TimeOut,
            Exit::Status(0) if time > limit => Ending::TimeOut,
            Exit::Status(0) => Ending::Normal,
            Exit::Status(code) => {
                Ending::Crash(cause(&errors).unwrap_or(say::EXIT_STATUS.with("code", code)))
            }
            Exit::Fault(_) if stack > STACK / 2 => Ending::Crash(say::TOO_DEEP.message()),
            Exit::Fault(words) if has(&words, &BROWSER_STACK) && !facts.recurses_for_ever => {
                Ending::Unsupported(notes::BROWSER_STACK)
            }
            Exit::Fault(words) => match format!("{words}\n{errors}") {
                all if facts.catches_exceptions && has(&all, &["was thrown"]) => {
                    Ending::Unsupported(notes::THROWS)
                }
                all => Ending::Crash(cause(&all).unwrap_or(say::HALTED.message())),
            },
        };
        if !matches!(ending, Ending::Normal | Ending::Crash(_)) {
            output.clear();
        }
        Self { ending, time, memory, stack, output, file, errors }
    }
}

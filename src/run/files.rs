//! Where a program finds its input, and where its answer is looked for.
//!
//! A program that does both as the real judge wants is run that way. Any other gets the input everywhere,
//! and may answer in any file, so that its logic can still be judged.

use crate::message::Message;
use crate::run::notes;
use serde::Serialize;
use std::rc::Rc;

/// In bytes: more than most answers need.
pub const ANSWER_CAP: u64 = 1 << 20;

/// Where the input is put for one run.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Supply {
    pub on_stdin: bool,
    pub files: Vec<String>,
    /// Whether any other file that the program opens for reading is the first of those.
    pub in_any_file: bool,
    /// For a generator or a checker: its arguments, and more files, each with its text.
    pub arguments: Vec<String>,
    pub texts: Vec<(String, Rc<str>)>,
    /// By how many bytes its answer may exceed [`ANSWER_CAP`].
    pub room: u32,
}

#[derive(Clone)]
pub struct Files {
    pub input: String,
    pub output: String,
    /// Whether the real judge wants those two, not the standard streams.
    pub are_wanted: bool,
    /// Whether the program is held to that.
    pub is_strict: bool,
    /// See [`Supply::room`].
    pub room: u32,
}

impl Files {
    /// `PROBLEM.in` and `PROBLEM.out`.
    pub fn named_after(problem: &str, are_wanted: bool) -> Self {
        let [input, output] = ["in", "out"].map(|ending| format!("{problem}.{ending}"));
        Self { input, output, are_wanted, is_strict: false, room: 0 }
    }

    /// `named` are the files that the source names. They are made beforehand, since not every way of
    /// opening a file can be redirected.
    pub fn supply(&self, named: &[String]) -> Supply {
        let plain = Supply { room: self.room, ..Supply::default() };
        if self.is_strict {
            let files = Vec::from_iter(self.are_wanted.then(|| self.input.clone()));
            return Supply { on_stdin: !self.are_wanted, files, ..plain };
        }
        let others = named
            .iter()
            .filter(|name| !is_output(name) && ![&self.input, &self.output].contains(name));
        let files = [self.input.clone()].into_iter().chain(others.take(8).cloned()).collect();
        Supply { on_stdin: true, files, in_any_file: true, ..plain }
    }

    /// The answer among all that a program wrote, after the name of its file if it is in one.
    pub fn answer(
        &self,
        printed: String,
        mut written: Vec<(String, String)>,
    ) -> (Option<String>, String) {
        written.retain(|(name, _)| match self.is_strict {
            true => self.are_wanted && *name == self.output,
            // Beside an answer on standard output, a file that is not named like one is a log.
            false => *name == self.output || is_output(name) || printed.is_empty(),
        });
        let rank = |(name, _): &(String, _)| (*name != self.output, !is_output(name), name.clone());
        match written.into_iter().min_by_key(rank) {
            Some((name, text)) => (Some(name), text),
            None if self.is_strict && self.are_wanted => (None, String::new()),
            None => (None, printed),
        }
    }

    /// Where the real judge puts the input.
    pub fn wanted_input(&self) -> Message {
        self.wanted(&self.input).unwrap_or(notes::STANDARD_INPUT.message())
    }

    pub fn wanted_output(&self) -> Message {
        self.wanted(&self.output).unwrap_or(notes::STANDARD_OUTPUT.message())
    }

    fn wanted(&self, file: &str) -> Option<Message> {
        self.are_wanted.then(|| notes::FILE.with("file", file))
    }
}

/// Whether a file is named as an answer would be, in English or Romanian.
fn is_output(name: &str) -> bool {
    let name = name.to_lowercase();
    ["out", "ans", "result", "rez", "iesire"].iter().any(|word| name.contains(word))
        && !name.ends_with(".in")
}

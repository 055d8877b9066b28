//! Where a program finds its input, and where its answer is looked for.
//!
//! A program that does both as the real judge wants is run that way. Any other gets the input everywhere,
//! and may answer in any file, so that its logic can still be judged.

use crate::judge::notes;
use crate::message::Message;
use serde::Serialize;

/// In bytes: more than any answer needs.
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
}

#[derive(Clone)]
pub struct Files {
    pub problem: &'static str,
    /// Whether the real judge wants `PROBLEM.in` and `PROBLEM.out`, not the standard streams.
    pub are_wanted: bool,
    /// Whether the program is held to that.
    pub is_strict: bool,
}

impl Files {
    /// `PROBLEM.in` or `PROBLEM.out`.
    pub fn own(&self, ending: &str) -> String {
        format!("{}.{ending}", self.problem)
    }

    /// `named` are the files that the source names. They are made beforehand, since not every way of
    /// opening a file can be redirected.
    pub fn supply(&self, named: &[String]) -> Supply {
        if self.is_strict {
            let files = Vec::from_iter(self.are_wanted.then(|| self.own("in")));
            return Supply { on_stdin: !self.are_wanted, files, in_any_file: false };
        }
        let others = named.iter().filter(|name| !is_output(name) && **name != self.own("in"));
        let files = [self.own("in")].into_iter().chain(others.take(8).cloned()).collect();
        Supply { on_stdin: true, files, in_any_file: true }
    }

    /// The answer among all that a program wrote, after the name of its file if it is in one.
    pub fn answer(
        &self,
        printed: String,
        mut written: Vec<(String, String)>,
    ) -> (Option<String>, String) {
        written.retain(|(name, _)| match self.is_strict {
            true => self.are_wanted && *name == self.own("out"),
            // Beside an answer on standard output, a file that is not named like one is a log.
            false => is_output(name) || printed.is_empty(),
        });
        let rank =
            |(name, _): &(String, _)| (*name != self.own("out"), !is_output(name), name.clone());
        match written.into_iter().min_by_key(rank) {
            Some((name, text)) => (Some(name), text),
            None if self.is_strict && self.are_wanted => (None, String::new()),
            None => (None, printed),
        }
    }

    /// Where the real judge puts the input, or looks for the answer.
    pub fn wanted(&self, ending: &str) -> Message {
        match (self.are_wanted, ending) {
            (true, _) => notes::FILE.with("file", &*self.own(ending)),
            (false, "in") => notes::STANDARD_INPUT.message(),
            (false, _) => notes::STANDARD_OUTPUT.message(),
        }
    }
}

/// Whether a file is named as an answer would be, in English or Romanian.
fn is_output(name: &str) -> bool {
    let name = name.to_lowercase();
    ["out", "ans", "result", "rez", "iesire"].iter().any(|word| name.contains(word))
        && !name.ends_with(".in")
}

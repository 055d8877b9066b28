//! The files around a running program.
//!
//! The input is standard input, `PROBLEM.in`, and any other file that the program seems to read. The
//! answer is a file if it writes one, and standard output otherwise. So nobody needs to say which
//! kind of program it is.

use crate::judge::source::habits::say;
use crate::message::Message;

/// In bytes: more than any answer needs.
pub const ANSWER_CAP: u64 = 1 << 20;

#[derive(Clone)]
pub struct Files {
    pub problem: &'static str,
    /// Whether the problem's own judge wants `PROBLEM.in` and `PROBLEM.out`, not the standard streams.
    pub are_wanted: bool,
    /// The names in its source that look like those of files.
    pub named: Vec<String>,
}

impl Files {
    /// `PROBLEM.in` or `PROBLEM.out`.
    pub fn own(&self, ending: &str) -> String {
        format!("{}.{ending}", self.problem)
    }

    /// The files that hold the input.
    pub fn inputs(&self) -> Vec<String> {
        let others = self.named.iter().filter(|name| !is_output(name) && **name != self.own("in"));
        others.cloned().chain([self.own("in")]).collect()
    }

    /// The answer among all that a program wrote, after the name of its file if it is in one.
    pub fn answer(
        &self,
        printed: String,
        written: Vec<(String, String)>,
    ) -> (Option<String>, String) {
        // Beside an answer on standard output, a file that is not named like one is a log.
        let files = written.into_iter().filter(|(name, _)| is_output(name) || printed.is_empty());
        let file = files
            .min_by_key(|(name, _)| (*name != self.own("out"), !is_output(name), name.clone()));
        file.map_or((None, printed), |(name, text)| (Some(name), text))
    }

    /// Where a program's use of files differs from what the problem's own judge wants.
    pub fn notes(&self, reads_other_file: bool, answer: Option<&str>) -> Vec<Message> {
        let (input, output) = (self.own("in"), self.own("out"));
        let writing = match (answer, self.are_wanted) {
            (Some(file), wants) if !wants || file != output => {
                Some(say::WRITES_FILE.with("file", file))
            }
            (None, true) => Some(say::WANTS_FILES.with("input", &*input).with("output", &*output)),
            _ => None,
        };
        reads_other_file.then(|| say::READS_FILE.message()).into_iter().chain(writing).collect()
    }
}

/// Whether a file is named as an answer would be, in English or Romanian.
fn is_output(name: &str) -> bool {
    let name = name.to_lowercase();
    ["out", "ans", "result", "rez", "iesire"].iter().any(|word| name.contains(word))
        && !name.ends_with(".in")
}

//! A problem of the user's own: a right solution and some tests, and perhaps a generator and a checker.
//! docs/own-problem.md describes the files that it is read from and saved as.

pub mod check;
mod compare;
pub mod groups;
mod helpers;
pub mod oracle;
mod programs;
pub mod read;
pub mod say;
mod smallest;
pub mod stress;
#[cfg(test)]
mod tests;
pub mod write;
mod yaml;

use crate::lab::language::Language;
use crate::message::{Arg, Message, inert};
use crate::run::files::Files;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::time::Duration;

/// The file in a saved package that has what the Kattis format has no place for, and its version.
const SETTINGS_FILE: &str = "stepjudge.json";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnProblem {
    pub definition: Definition,
    pub groups: Vec<TestGroup>,
}

/// All but the tests, which may be large.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Definition {
    pub settings: OwnSettings,
    /// In Markdown.
    pub statement: String,
    pub solution: Option<OwnProgram>,
    pub generator: Option<OwnProgram>,
    pub checker: Option<OwnProgram>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct OwnSettings {
    pub title: String,
    pub seconds: f64,
    pub megabytes: u32,
    /// The input's and the answer's, unless the standard streams are used.
    pub files: Option<(String, String)>,
    /// As Kattis has them, for its output validator or for comparing tokens.
    pub flags: Vec<String>,
    /// Whether the checker is called as a Kattis output validator, and not as one of testlib's.
    pub has_kattis_checker: bool,
    pub board: Option<BoardSettings>,
}

impl Default for OwnSettings {
    fn default() -> Self {
        Self {
            title: String::new(),
            seconds: 1.0,
            megabytes: 256,
            files: None,
            flags: vec![compare::CASE_SENSITIVE.into()],
            has_kattis_checker: false,
            board: None,
        }
    }
}

/// Which of the solution's variables the page draws. A name may be that of a part, such as `head.first`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BoardSettings {
    pub variable: String,
    /// A step ends each time that this line has run.
    pub line: u32,
    /// The index of the first row and column.
    pub first: u32,
    /// The variables with the numbers of rows and of columns, and those with the marker's place. Empty for none.
    pub rows: String,
    pub cols: String,
    pub row: String,
    pub col: String,
    pub numbers: Vec<String>,
    pub looks: Vec<CellLook>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CellLook {
    pub value: String,
    /// Either may be empty.
    pub colour: String,
    pub sign: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OwnProgram {
    pub file: String,
    pub language: Language,
    /// With its headers in it.
    pub source: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TestGroup {
    /// Empty where the tests are not grouped.
    pub name: String,
    /// Those of all the groups are scaled to 100.
    pub points: u32,
    pub is_all_or_nothing: bool,
    pub tests: Vec<OwnTest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct OwnTest {
    pub name: String,
    pub input: Rc<str>,
    pub answer: Option<Rc<str>>,
}

impl OwnSettings {
    /// For files and reports: the letters and digits of its title.
    pub fn name(&self) -> String {
        let name: String =
            self.title.chars().filter(char::is_ascii_alphanumeric).take(30).collect();
        if name.is_empty() { "problem".into() } else { name.to_ascii_lowercase() }
    }

    fn shown_title(&self) -> String {
        if self.title.is_empty() { self.name() } else { self.title.clone() }
    }

    pub fn time_limit(&self) -> Duration {
        Duration::try_from_secs_f64(self.seconds.clamp(0.01, 60.0))
            .unwrap_or(Duration::from_secs(1))
    }

    /// The error is for a name that is not simply a file's.
    fn files(&self) -> Result<Files, Message> {
        let usual = Files::named_after(&self.name(), false);
        let Some((input, output)) = &self.files else { return Ok(usual) };
        let is_plain = |name: &&String| {
            name.starts_with(char::is_alphanumeric)
                && name.len() < 100
                && name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
        };
        match [input, output].into_iter().find(|name| !is_plain(name) || input == output) {
            Some(name) => Err(say::FILE_NAME.with("name", &**name)),
            None => Ok(Files {
                input: input.clone(),
                output: output.clone(),
                are_wanted: true,
                ..usual
            }),
        }
    }
}

impl OwnProblem {
    pub fn tests(&self) -> impl Iterator<Item = &OwnTest> {
        self.groups.iter().flat_map(|group| &group.tests)
    }
}

/// A file's name, or a program's words, made fit to quote at more length than usual.
fn quoted(text: &str) -> Arg {
    Arg::Text(inert(text.trim()).take(200).collect())
}

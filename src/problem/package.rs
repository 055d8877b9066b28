//! A problem of the user's own, as data: a right solution and some tests, and perhaps a generator and a checker.
//! docs/own-problem.md describes the files that it is read from and saved as.

use super::{compare, quoted, say};
use crate::archive::File;
use crate::lab::language::Language;
use crate::message::Message;
use crate::run::files::Files;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::time::Duration;

/// The names of groups that are shown in the user's language.
pub const SAMPLES: &str = "sample";
pub const SMALL: &str = "small";

pub struct Package {
    pub definition: Definition,
    pub groups: Vec<TestGroup>,
}

/// All but the tests, which may be large.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Definition {
    pub settings: ProblemSettings,
    /// In Markdown.
    pub statement: String,
    pub solution: Option<SourceFile>,
    pub generator: Option<SourceFile>,
    pub checker: Option<SourceFile>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ProblemSettings {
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

/// How a checker is called, and what its exit status means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Testlib,
    Kattis,
}

impl Default for ProblemSettings {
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
#[derive(Clone, Serialize, Deserialize)]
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

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CellLook {
    pub value: String,
    /// Either may be empty.
    pub colour: String,
    pub sign: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SourceFile {
    pub file: String,
    pub language: Language,
    /// With its headers in it.
    pub source: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TestGroup {
    /// Empty where the tests are not grouped.
    pub name: String,
    /// Those of all the groups are scaled to 100.
    pub points: u32,
    pub is_all_or_nothing: bool,
    pub tests: Vec<Test>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Test {
    pub name: String,
    pub input: Rc<str>,
    pub answer: Option<Rc<str>>,
    /// The files that it was read from, for an audit of how they are written.
    #[serde(skip)]
    pub input_file: Option<File>,
    #[serde(skip)]
    pub answer_file: Option<File>,
}

impl Test {
    pub fn new(name: String, input: Rc<str>) -> Self {
        Self { name, input, answer: None, input_file: None, answer_file: None }
    }

    /// Its name, for messages.
    pub fn title(&self) -> Message {
        say::NAMED.with("name", quoted(&self.name))
    }
}

impl TestGroup {
    pub fn new(name: &str, points: u32) -> Self {
        Self { name: name.into(), points, is_all_or_nothing: false, tests: Vec::new() }
    }
}

impl ProblemSettings {
    /// For files and reports: the letters and digits of its title.
    pub fn name(&self) -> String {
        let name: String =
            self.title.chars().filter(char::is_ascii_alphanumeric).take(30).collect();
        if name.is_empty() { "problem".into() } else { name.to_ascii_lowercase() }
    }

    pub fn protocol(&self) -> Protocol {
        if self.has_kattis_checker { Protocol::Kattis } else { Protocol::Testlib }
    }

    pub fn shown_title(&self) -> String {
        if self.title.is_empty() { self.name() } else { self.title.clone() }
    }

    pub fn time_limit(&self) -> Duration {
        Duration::try_from_secs_f64(self.seconds.clamp(0.01, 60.0))
            .unwrap_or(Duration::from_secs(1))
    }

    /// The error is for a name that is not simply a file's.
    pub fn files(&self) -> Result<Files, Message> {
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

impl Package {
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.groups.iter().flat_map(|group| &group.tests)
    }
}

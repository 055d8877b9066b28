//! A problem of the user's own, as data: a right solution and some tests, and perhaps a generator and a checker.
//! docs/own-problem.md describes the files that it is read from and saved as.

use super::compare::{ComparisonKind, USUAL_TOLERANCE};
use super::{quoted, say};
use crate::archive::File;
use crate::lab::language::Language;
use crate::message::Message;
use crate::run::files::Files;
use crate::run::progress::plain_number;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::time::Duration;

/// The names of groups that are shown in the user's language.
pub const SAMPLES: &str = "sample";
pub const SMALL: &str = "small";
/// No time limit is longer.
pub const LONGEST_LIMIT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Package {
    pub definition: Definition,
    pub groups: Vec<TestGroup>,
}

/// All but the tests, which may be large.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Definition {
    pub settings: ProblemSettings,
    /// In Markdown.
    pub statement: String,
    pub solution: Option<SourceFile>,
    pub generator: Option<SourceFile>,
    pub checker: Option<SourceFile>,
    /// A package's other right programs, if its time limit follows from them.
    pub also_accepted: Vec<SourceFile>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ProblemSettings {
    pub title: String,
    pub seconds: f64,
    /// With this, `seconds` is only the least that the limit can be.
    pub time_rule: Option<TimeRule>,
    pub megabytes: u32,
    /// Whether a program that uses more memory fails the test. A limit that nobody chose only gives a warning.
    pub is_memory_strict: bool,
    /// The input's and the answer's, unless the standard streams are used.
    pub files: Option<(String, String)>,
    /// The teacher's choice. Without one a package's flags decide, and without those the answers do.
    pub comparison: Option<ComparisonKind>,
    pub tolerance: f64,
    /// A Kattis package's, for its output validator or for comparing tokens.
    pub flags: Option<Vec<String>>,
    pub protocol: Protocol,
    pub board: Option<BoardSettings>,
    /// Whether it is a copy that was saved for pupils, who are not offered the teacher's tools.
    pub is_for_pupils: bool,
}

/// The limit is the slowest accepted solution's time, multiplied and then rounded up to a multiple of the stated one.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TimeRule {
    pub multiplier: f64,
}

/// How a checker is called, and how it gives its verdict.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Protocol {
    /// It gets the input, the output and the answer. Status 0 accepts.
    #[default]
    Testlib,
    /// It gets the input, the answer, a folder and the flags, and reads the output. Status 42 accepts, and 43 rejects.
    Kattis,
    /// It gets the input, the answer and the output, and prints a score from 0 to 1.
    Kilonova,
    /// It gets the output, the answer and the input, and prints a score from 0 to 100.
    KilonovaLegacy,
}

impl Default for ProblemSettings {
    fn default() -> Self {
        Self {
            title: String::new(),
            seconds: 1.0,
            time_rule: None,
            megabytes: 256,
            is_memory_strict: false,
            files: None,
            comparison: None,
            tolerance: USUAL_TOLERANCE,
            flags: None,
            protocol: Protocol::default(),
            board: None,
            is_for_pupils: false,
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

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TestGroup {
    /// Empty where the tests are not grouped.
    pub name: String,
    /// Those of all the groups are scaled to 100.
    #[serde(serialize_with = "plain_number")]
    pub points: f64,
    pub is_all_or_nothing: bool,
    /// The names of the groups whose tests must all pass too, for this one to score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub requires: Vec<String>,
    /// In place of the problem's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flags: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tests: Vec<Test>,
}

#[derive(Clone, Serialize, Deserialize)]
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
    pub fn new(name: &str, points: f64, tests: Vec<Test>) -> Self {
        Self { name: name.into(), points, tests, ..Self::default() }
    }
}

impl SourceFile {
    /// Whether `long` has 32 bits where a problem's programs are compiled.
    pub(super) const HAS_NARROW_LONG: bool = cfg!(any(windows, target_arch = "wasm32"));

    pub(super) fn can_run_here(&self) -> bool {
        self.language != Language::Java || cfg!(not(target_arch = "wasm32"))
    }
}

impl ProblemSettings {
    /// For files and reports: the letters and digits of its title.
    pub fn name(&self) -> String {
        let name: String =
            self.title.chars().filter(char::is_ascii_alphanumeric).take(30).collect();
        if name.is_empty() { "problem".into() } else { name.to_ascii_lowercase() }
    }

    pub(super) fn limit_memory(&mut self, megabytes: f64) {
        (self.megabytes, self.is_memory_strict) = (megabytes.ceil() as u32, true);
    }

    pub fn shown_title(&self) -> String {
        if self.title.is_empty() { self.name() } else { self.title.clone() }
    }

    pub fn time_limit(&self) -> Duration {
        Duration::try_from_secs_f64(self.seconds.clamp(0.01, LONGEST_LIMIT.as_secs_f64()))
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

//! The result of judging. As JSON it is a public format.

use super::say;
use crate::message::Message;
use crate::problem::Problem;
use crate::propose::doubt::MadeTest;
use crate::rules::judgeable::OverlayMark;
use crate::run::fault::Fault;
use crate::run::outcome::Grade;
use crate::run::progress::GroupScore;
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Report {
    pub problem: String,
    /// Whether the tests are a user's, and not stepjudge's.
    #[serde(rename = "ownTests")]
    pub own_tests: bool,
    pub verdict: Grade,
    /// From 0 to 100, on tests that are not the official ones.
    pub score: u32,
    /// Whether tests that could have earned points were not run. The score is then only the least that it has, and no mark.
    pub partial: bool,
    /// What costs no points.
    pub notes: Vec<Message>,
    /// Those of the notes that would, or might, lose the points on the real judge.
    pub warnings: Vec<Message>,
    pub failure: Option<Failure>,
    pub groups: Vec<GroupScore>,
    /// The verdict or its cause, in one sentence.
    pub summary: Message,
    /// Whether it passed some tests and ran out of time on others, so that a busy computer may have cost it points.
    #[serde(rename = "lostToTime")]
    pub lost_to_time: bool,
    /// Whether it earns every point, and is wrong all the same. Its score is then 99.
    #[serde(rename = "failsBeyondPoints")]
    pub fails_beyond_points: bool,
    /// The made tests that it fails, if it passes all the other tests.
    #[serde(rename = "failedMade", default, skip_serializing_if = "Vec::is_empty")]
    pub failed_made: Vec<MadeTest>,
}

/// A legal input on which the program was seen to fail, with all that was established about why.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    #[serde(skip)]
    pub grade: Grade,
    pub input: String,
    pub expected: String,
    pub got: String,
    /// The open rule and its reading, if the expected answer depends on that.
    pub option: Option<(&'static str, &'static str)>,
    /// The end of the program's standard error, after a crash.
    pub last_words: String,
    pub step: Option<u64>,
    /// At most two circumstances. Empty for "always".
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
    /// What its answers to more inputs show, for drawing.
    #[serde(rename = "sightings", skip_serializing_if = "Vec::is_empty")]
    pub overlay: Vec<OverlayMark>,
    /// What happened on this input.
    pub symptoms: Vec<Message>,
    /// What was found about other inputs, the most telling first.
    pub causes: Vec<Message>,
    /// The step and the phase at which the board best shows it, where that is not simply `step`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moment: Option<(u64, u8)>,
    /// The lines to look at, the best first, if they have been searched for.
    #[serde(rename = "where", skip_serializing_if = "Option::is_none")]
    pub places: Option<Vec<NamedLine>>,
    /// From the line that printed the first wrong character, back through those that made the value.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trail: Vec<NamedLine>,
    /// Why that search could not try its edits, if it could not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why_no_edits: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct NamedLine {
    pub line: u32,
    pub basis: Basis,
    pub sentence: Message,
    /// Of a mend.
    pub help: Option<Help>,
}

/// What was seen of a line, which decides what may be said of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// With one change to it, the source was compiled again and passed every test and new inputs, with no failed check.
    Mend,
    /// It printed the first wrong character on the failing input.
    Printed,
    /// A check or an exception stopped there, on the failing input.
    Fault,
    /// Most of a slow run is spent there.
    Busy,
    /// Changes there bring outputs nearer, the wrong value was made there, or only failing ones reach it.
    Suspect,
}

/// What is shown only on request: first the part of the line, and then the change.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Help {
    pub clue: Message,
    /// The text before it, the part, and the text after it.
    pub part: [String; 3],
    /// Some lines as they are, and as they were when the program passed.
    pub old: String,
    pub new: String,
}

impl NamedLine {
    pub fn new(line: u32, basis: Basis, sentence: Message) -> Self {
        Self { line, basis, sentence, help: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Limit {
    pub quantity: &'static str,
    pub last_right: u64,
    pub first_wrong: u64,
}

impl Report {
    pub fn not_compiled(problem: &Problem, cause: Option<Message>) -> Self {
        let summary = cause.unwrap_or(say::COMPILE_ERROR.message());
        Self {
            problem: problem.settings().name(),
            own_tests: problem.has_users_tests(),
            verdict: Grade::CompileError,
            score: 0,
            partial: false,
            notes: vec![],
            warnings: vec![],
            failure: None,
            groups: vec![],
            summary,
            lost_to_time: false,
            fails_beyond_points: false,
            failed_made: vec![],
        }
    }
}

impl Failure {
    /// The cause if one is established, and else what happened.
    pub fn summary(&self) -> Message {
        let cause = self.causes.first().filter(|cause| cause.code() != say::UNKNOWN.code);
        let is_everywhere =
            self.mistakes.is_empty() && self.when.as_ref().is_some_and(Vec::is_empty);
        let fault = self.fault.as_ref().map(|fault| &fault.sentence);
        let told = cause.filter(|_| !is_everywhere).or(fault).or(self.symptoms.last());
        told.cloned().unwrap_or_else(|| say::WRONG_ANSWER.message())
    }
}

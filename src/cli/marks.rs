//! Results: as a table, as CSV and as JSON.

use super::report::{self, padded, verbatim, whose_tests, width};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use stepjudge::class::Program;
use stepjudge::class::say::{CHOSEN, DOUBTFUL, listed};
use stepjudge::judge::report::Report;
use stepjudge::judge::say;
use stepjudge::lab::csv;
use stepjudge::message::inert;
use stepjudge::problem::Problem;
use stepjudge::propose::doubt::MadeTest;
use stepjudge::run::outcome::Grade;
use stepjudge::terminal;

/// One program's result, as `--json` gives it.
#[derive(Default, Serialize)]
pub struct Entry {
    pub name: String,
    #[serde(flatten)]
    pub report: Option<Report>,
    /// What the compiler said of a source that it refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compiler: Option<String>,
    /// Why the program could not be judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Entry {
    pub fn not_judged(reason: impl ToString) -> Self {
        Self { error: Some(reason.to_string()), ..Self::default() }
    }
}

/// A pupil's line in a class's results. A worker sends it whole.
#[derive(Serialize, Deserialize)]
pub struct Row {
    name: String,
    pub score: Option<u32>,
    cause: String,
    pub is_accepted: bool,
    pub lost_to_time: bool,
    pub failed_made: Vec<MadeTest>,
    /// The place of the program that was marked, among the pupil's.
    chosen: usize,
    is_doubtful: bool,
    json: Value,
}

impl Row {
    pub fn of(entry: &Entry) -> Self {
        let report = entry.report.as_ref();
        let cause = match report {
            Some(report) if report.summary.code() == say::COMPILE_ERROR.code => {
                let mut said = entry.compiler.iter().flat_map(|said| said.lines());
                format!(
                    "{} {}",
                    report.summary,
                    said.find(|line| line.contains("error")).unwrap_or("").trim()
                )
            }
            Some(report) => {
                let line =
                    report.failure.as_ref().and_then(|failure| failure.places.as_ref()?.first());
                // A fault is often the summary already.
                let line = line.filter(|line| line.sentence != report.summary);
                format!("{} {}", report.summary, line.map(report::named_line).unwrap_or_default())
            }
            None => {
                let error = entry.error.as_deref().unwrap_or_default();
                terminal::NOT_JUDGED.with("cause", verbatim(error)).to_string()
            }
        };
        Self {
            name: entry.name.clone(),
            score: report.filter(|report| !report.partial).map(|report| report.score),
            cause: cause.trim_end().into(),
            is_accepted: report.is_some_and(|report| report.verdict == Grade::Accepted),
            lost_to_time: report.is_some_and(|report| report.lost_to_time),
            failed_made: report.map_or(Vec::new(), |report| report.failed_made.clone()),
            chosen: 0,
            is_doubtful: false,
            json: json!(entry),
        }
    }

    pub fn of_program(self, chosen: usize, is_doubtful: bool) -> Self {
        Self { chosen, is_doubtful, ..self }
    }

    /// Adds whose it is, and which of their programs was marked.
    pub fn for_pupil(mut self, name: &str, programs: &[Program]) -> Self {
        self.name = name.into();
        self.json["name"] = name.into();
        let Some(marked) = programs.get(self.chosen) else { return self };
        self.json["file"] = json!(marked.file);
        if let Some(note) = &marked.note {
            self.json["joined"] = json!(note);
        }
        if self.is_doubtful {
            self.json["doubtful"] = true.into();
            self.cause = format!("{} {}", DOUBTFUL.message(), self.cause);
        }
        if programs.len() > 1 {
            let others =
                programs.iter().map(|other| &*other.file).filter(|&file| file != marked.file);
            self.json["otherFiles"] = others.clone().collect();
            let chosen =
                CHOSEN.with("file", listed([&*marked.file])).with("others", listed(others));
            self.cause = format!("{} {chosen}", self.cause);
        }
        self
    }

    fn cells(&self) -> [String; 3] {
        let score = self.score.map(|score| score.to_string()).unwrap_or_default();
        [&self.name, &score, &self.cause].map(|text| inert(text).collect())
    }
}

pub fn json(rows: &[Row]) -> String {
    format!("{:#}\n", Value::from_iter(rows.iter().map(|row| row.json.clone())))
}

pub fn table(rows: &[Row], problem: &Problem) -> String {
    let heading =
        [terminal::NAME, terminal::MARK, terminal::CAUSE].map(|title| title.message().to_string());
    let rows: Vec<_> = [heading].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let [names, scores] =
        [0, 1].map(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
    let line = |[name, score, cause]: &[String; 3]| {
        format!("{}  {}{score}  {cause}\n", padded(name, names), " ".repeat(scores - width(score)))
    };
    let footer = terminal::OUT_OF.with("tests", whose_tests(problem.has_users_tests()));
    format!("{}{footer}\n", String::from_iter(rows.iter().map(line)))
}

pub fn csv(rows: &[Row], problem: &Problem, separator: char) -> String {
    let score =
        if problem.has_users_tests() { terminal::CSV_GIVEN_SCORE } else { terminal::CSV_SCORE };
    let heading =
        [terminal::CSV_NAME, score, terminal::CSV_CAUSE].map(|title| title.message().to_string());
    csv::csv(&heading.each_ref().map(String::as_str), rows.iter().map(Row::cells), separator)
}

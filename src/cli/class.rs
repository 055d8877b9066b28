//! A class's results, as a table and as CSV.

use super::Exit;
use serde::Serialize;
use stepjudge::judge::{report::Report, say};
use stepjudge::lab::csv::marks;
use stepjudge::message::inert;

/// One program's result, as `--json` gives it.
#[derive(Serialize)]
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
    pub fn new(name: String, result: Result<Report, Exit>) -> Self {
        let error =
            if let Err(Exit::Trouble(reason)) = &result { Some(reason.clone()) } else { None };
        Self { name, error, report: result.ok(), compiler: None }
    }
}

/// The name, the score and the cause.
fn row(entry: &Entry) -> [String; 3] {
    let (score, cause) = match &entry.report {
        Some(report) => (report.score.to_string(), report.summary.to_string()),
        None => {
            (String::new(), format!("Not judged: {}", entry.error.as_deref().unwrap_or_default()))
        }
    };
    let first_error = entry
        .compiler
        .iter()
        .flat_map(|errors| errors.lines())
        .find(|line| line.contains("error") && cause == say::COMPILE_ERROR.english);
    let cause = first_error.map_or(cause.clone(), |error| format!("{cause} {}", error.trim()));
    [&entry.name, &score, &cause].map(|text| inert(text).collect())
}

pub fn table(entries: &[Entry]) -> String {
    let rows: Vec<_> = [["Name", "Score", "Cause"].map(String::from)]
        .into_iter()
        .chain(entries.iter().map(row))
        .collect();
    let width = rows.iter().map(|[name, ..]| name.chars().count()).max().unwrap_or(0);
    let lines =
        rows.iter().map(|[name, score, cause]| format!("{name:<width$}  {score:>5}  {cause}\n"));
    lines.collect::<String>()
        + "Scores are out of 100 on stepjudge's tests, which are not the official ones.\n"
}

pub fn csv(entries: &[Entry]) -> String {
    marks(entries.iter().map(row))
}

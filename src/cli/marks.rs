//! A class's results, as a table and as CSV. Each is the object that `--json` gives.

use super::report::{padded, verbatim, whose_tests, width};
use serde_json::Value;
use stepjudge::class::say::{CHOSEN, listed};
use stepjudge::judge::say;
use stepjudge::lab::csv;
use stepjudge::message::inert;
use stepjudge::terminal;

/// The name, the score and the cause.
fn row(result: &Value) -> [String; 3] {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let (score, mut cause) = match &result["score"] {
        Value::Null => (
            String::new(),
            terminal::NOT_JUDGED.with("cause", verbatim(text(&result["error"]))).to_string(),
        ),
        score => (score.to_string(), text(&result["summary"]["message"])),
    };
    if result["summary"]["code"] == say::COMPILE_ERROR.code
        && let Some(first) = text(&result["compiler"]).lines().find(|line| line.contains("error"))
    {
        cause = format!("{cause} {}", first.trim());
    }
    if let Some(others) = result["otherFiles"].as_array() {
        let chosen = CHOSEN.with("file", listed(result["file"].as_str()));
        cause = format!(
            "{cause} {}",
            chosen.with("others", listed(others.iter().filter_map(Value::as_str)))
        );
    }
    [text(&result["name"]), score, cause].map(|text| inert(&text).collect())
}

pub fn table(results: &[Value]) -> String {
    let heading =
        [terminal::NAME, terminal::MARK, terminal::CAUSE].map(|title| title.message().to_string());
    let rows: Vec<_> = [heading].into_iter().chain(results.iter().map(row)).collect();
    let [names, scores] =
        [0, 1].map(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
    let line = |[name, score, cause]: &[String; 3]| {
        format!("{}  {}{score}  {cause}\n", padded(name, names), " ".repeat(scores - width(score)))
    };
    let footer = terminal::OUT_OF.with("tests", whose_tests(has_own_tests(results)));
    format!("{}{footer}\n", String::from_iter(rows.iter().map(line)))
}

fn has_own_tests(results: &[Value]) -> bool {
    results.iter().any(|result| result["ownTests"] == true)
}

pub fn csv(results: &[Value], separator: char) -> String {
    let score =
        if has_own_tests(results) { terminal::CSV_GIVEN_SCORE } else { terminal::CSV_SCORE };
    let heading =
        [terminal::CSV_NAME, score, terminal::CSV_CAUSE].map(|title| title.message().to_string());
    csv::csv(&heading.each_ref().map(String::as_str), results.iter().map(row), separator)
}

//! A class's results, as a table and as CSV. Each is the object that `--json` gives.

use super::report::whose_tests;
use serde_json::Value;
use stepjudge::class::say::{CHOSEN, listed};
use stepjudge::judge::say;
use stepjudge::lab::csv;
use stepjudge::message::inert;

/// The name, the score and the cause.
fn row(result: &Value) -> [String; 3] {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let (score, mut cause) = match &result["score"] {
        Value::Null => (String::new(), format!("Not judged: {}", text(&result["error"]))),
        score => (score.to_string(), text(&result["summary"]["message"])),
    };
    if cause == say::COMPILE_ERROR.english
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
    let heading = ["Name", "Score", "Cause"].map(String::from);
    let rows: Vec<_> = [heading].into_iter().chain(results.iter().map(row)).collect();
    let width = rows.iter().map(|[name, ..]| name.chars().count()).max().unwrap_or(0);
    let lines =
        rows.iter().map(|[name, score, cause]| format!("{name:<width$}  {score:>5}  {cause}\n"));
    lines.collect::<String>()
        + &format!("Scores are out of 100 on {}.\n", whose_tests(has_own_tests(results)))
}

fn has_own_tests(results: &[Value]) -> bool {
    results.iter().any(|result| result["ownTests"] == true)
}

pub fn csv(results: &[Value], separator: char) -> String {
    let score = if has_own_tests(results) { "score" } else { "score (unofficial tests)" };
    csv::csv(&["name", score, "cause"], results.iter().map(row), separator)
}

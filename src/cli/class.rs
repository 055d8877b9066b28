//! A class's results, as a table and as CSV.

use super::judge::Entry;
use stepjudge::message::inert;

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
        .find(|line| line.to_lowercase().contains("error"));
    let cause = first_error
        .map_or(cause.clone(), |error| format!("{cause} {}", error.trim_start_matches("./")));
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

/// With a byte-order mark, without which Excel does not read UTF-8.
pub fn csv(entries: &[Entry]) -> String {
    let lines = entries.iter().map(|entry| row(entry).map(|text| cell(&text)).join(",") + "\r\n");
    "\u{feff}name,score (unofficial tests),cause\r\n".to_owned() + &lines.collect::<String>()
}

/// A spreadsheet would run a cell that starts like a formula, so that one gets an apostrophe.
fn cell(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.into();
    }
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        "'"
    } else {
        ""
    };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

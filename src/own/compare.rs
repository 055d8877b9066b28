//! Compares an output with an answer token by token, under the flags of Kattis's default validator.

use super::say;
use crate::message::Message;

pub const CASE_SENSITIVE: &str = "case_sensitive";

/// The first difference, if there is one.
pub fn difference(answer: &str, output: &str, flags: &[String]) -> Option<Message> {
    let tolerance = |name: &str| {
        let is_named = |pair: &&[String]| pair[0] == name || pair[0] == "float_tolerance";
        flags.windows(2).find(is_named)?[1].parse::<f64>().ok()
    };
    let (absolute, relative) =
        (tolerance("float_absolute_tolerance"), tolerance("float_relative_tolerance"));
    let minds_case = flags.iter().any(|flag| flag == CASE_SENSITIVE);
    let is_near = |expected: &str, got: &str| {
        absolute.or(relative)?;
        let (expected, got) = (expected.parse::<f64>().ok()?, got.parse::<f64>().ok()?);
        let most = absolute.unwrap_or(0.0).max(relative.unwrap_or(0.0) * expected.abs());
        Some((expected - got).abs() <= most)
    };
    let mut expected = answer.split_whitespace();
    for (line, text) in (1_usize..).zip(output.lines()) {
        for got in text.split_whitespace() {
            let difference = match expected.next() {
                Some(own) if own == got || (!minds_case && own.eq_ignore_ascii_case(got)) => {
                    continue;
                }
                Some(own) if is_near(own, got) == Some(true) => continue,
                Some(own) => say::DIFFERS.with("expected", own),
                None => say::TOO_LONG.message(),
            };
            return prompt(answer, output).or(Some(difference.with("line", line).with("got", got)));
        }
    }
    expected.next().map(|own| say::TOO_SHORT.with("expected", own))
}

/// Words that stand before an answer that is otherwise right, such as "Enter n:".
fn prompt(answer: &str, output: &str) -> Option<Message> {
    let answer = Some(answer.trim()).filter(|answer| !answer.is_empty())?;
    let before = output.trim_end().strip_suffix(answer)?;
    let is_prompt =
        before.contains(char::is_alphabetic) && before.trim_end().ends_with([':', '?', '=', '>']);
    is_prompt.then(|| say::PROMPT.with("found", before.trim()))
}

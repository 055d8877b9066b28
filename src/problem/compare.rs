//! Compares an output with an answer token by token, as Kattis's default validator does.

use super::say;
use crate::lab::review::is_prompt;
use crate::message::Message;

pub const CASE_SENSITIVE: &str = "case_sensitive";

pub struct Comparison {
    is_case_sensitive: bool,
    absolute_tolerance: Option<f64>,
    relative_tolerance: Option<f64>,
}

impl Comparison {
    /// From that validator's flags.
    pub fn under(flags: &[String]) -> Self {
        let tolerance = |name: &str| {
            let is_named = |pair: &&[String]| pair[0] == name || pair[0] == "float_tolerance";
            flags.windows(2).find(is_named)?[1].parse().ok()
        };
        Self {
            is_case_sensitive: flags.iter().any(|flag| flag == CASE_SENSITIVE),
            absolute_tolerance: tolerance("float_absolute_tolerance"),
            relative_tolerance: tolerance("float_relative_tolerance"),
        }
    }

    /// The first one, if there is any.
    pub fn difference(&self, answer: &str, output: &str) -> Option<Message> {
        let mut expected = answer.split_whitespace();
        for (line, text) in (1_usize..).zip(output.lines()) {
            for got in text.split_whitespace() {
                let difference = match expected.next() {
                    Some(token) if self.is_same(token, got) => continue,
                    Some(token) => say::DIFFERS.with("expected", token),
                    None => say::TOO_LONG.message(),
                };
                let difference = difference.with("line", line).with("got", got);
                return Some(prompt(answer, output).unwrap_or(difference));
            }
        }
        expected.next().map(|token| say::TOO_SHORT.with("expected", token))
    }

    fn is_same(&self, expected: &str, got: &str) -> bool {
        if expected == got || (!self.is_case_sensitive && expected.eq_ignore_ascii_case(got)) {
            return true;
        }
        let (Ok(expected), Ok(got)) = (expected.parse::<f64>(), got.parse::<f64>()) else {
            return false;
        };
        let relative = self.relative_tolerance.map(|share| share * expected.abs());
        [self.absolute_tolerance, relative]
            .iter()
            .flatten()
            .any(|&most| (expected - got).abs() <= most)
    }
}

/// Words that stand before an answer that is otherwise right.
fn prompt(answer: &str, output: &str) -> Option<Message> {
    let answer = Some(answer.trim()).filter(|answer| !answer.is_empty())?;
    let before = output.trim_end().strip_suffix(answer)?;
    is_prompt(before, answer).then(|| say::PROMPT.with("found", before.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_are_compared_by_tokens_under_the_flags() {
        let code = |answer, output, flags: &str| {
            let flags: Vec<_> = flags.split_whitespace().map(String::from).collect();
            Comparison::under(&flags).difference(answer, output).map(|found| found.code())
        };
        assert_eq!(code("1 2\n", "1\r\n\r\n 2", ""), None);
        assert_eq!(code("1 2", "1", ""), Some("own.too-short"));
        assert_eq!(code("1", "1 2", ""), Some("own.too-long"));
        assert_eq!(code("0\n", "Enter n: 0\n", ""), Some("own.prompt"));
        assert_eq!(code("YES\n", "입력:\nYES\n", ""), Some("own.prompt"));
        assert_eq!(code("0\n", "Enter n: 10\n", ""), Some("own.differs"));
        assert_eq!(code("FOUND\n", "NOT FOUND\n", ""), Some("own.differs"));
        assert_eq!(code("YES", "yes", ""), None);
        assert_eq!(code("YES", "yes", "case_sensitive"), Some("own.differs"));
        assert_eq!(code("100", "100.5", "float_relative_tolerance 0.01"), None);
        assert_eq!(code("100", "100.5", "float_absolute_tolerance 0.01"), Some("own.differs"));
        assert_eq!(code("100", "nan", "float_tolerance 1"), Some("own.differs"));
    }
}

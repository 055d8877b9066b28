//! Compares an output with an answer, where no checker does.

mod infer;
#[cfg(test)]
mod tests;

use super::say;
use crate::lab::review::is_prompt;
use crate::message::{Arg, Message, Phrase, inert};
pub use infer::inferred;
use serde::{Deserialize, Serialize};

pub const USUAL_TOLERANCE: f64 = 1e-6;
/// 0.333334 − 0.333333 comes out a little over 10^-6 in binary.
const ROUNDING: f64 = 1.0 + 1e-8;

/// What a teacher can choose.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ComparisonKind {
    Tokens,
    Decimals,
    Lines,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Token by token, exactly.
    Tokens,
    /// The same, but numbers with a fraction may differ by so much, absolutely or relatively.
    Decimals(f64),
    /// Line by line. Spaces at the ends of lines, and empty lines at the end, do not count.
    Lines,
    Kattis(KattisFlags),
}

/// Those of Kattis's default output validator.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KattisFlags {
    is_case_sensitive: bool,
    is_space_sensitive: bool,
    absolute_tolerance: Option<f64>,
    relative_tolerance: Option<f64>,
}

/// The first place at which an output is wrong.
pub struct Difference {
    pub sentence: Message,
    /// Whether only its spaces and line breaks are wrong.
    pub is_in_layout: bool,
}

impl KattisFlags {
    /// The error is the first word that the validator would refuse.
    pub fn parse(words: &[String]) -> Result<Self, &str> {
        let (mut flags, mut words) = (Self::default(), words.iter());
        while let Some(word) = words.next() {
            let mut tolerance = || words.next().and_then(|next| number(next)).ok_or(&**word);
            match &**word {
                "case_sensitive" => flags.is_case_sensitive = true,
                "space_change_sensitive" => flags.is_space_sensitive = true,
                "float_absolute_tolerance" => flags.absolute_tolerance = Some(tolerance()?),
                "float_relative_tolerance" => flags.relative_tolerance = Some(tolerance()?),
                "float_tolerance" => {
                    flags.absolute_tolerance = Some(tolerance()?);
                    flags.relative_tolerance = flags.absolute_tolerance;
                }
                unknown => return Err(unknown),
            }
        }
        Ok(flags)
    }

    fn is_same(self, expected: &str, got: &str) -> bool {
        let is_near = |(expected, got): (f64, f64)| {
            let relative = self.relative_tolerance.map(|share| share * expected.abs());
            let mut tolerances = self.absolute_tolerance.into_iter().chain(relative);
            tolerances.any(|most| (expected - got).abs() <= most)
        };
        (!self.is_case_sensitive && expected.eq_ignore_ascii_case(got))
            || number(expected).zip(number(got)).is_some_and(is_near)
    }
}

impl Comparison {
    pub fn chosen(kind: ComparisonKind, tolerance: f64) -> Self {
        match kind {
            ComparisonKind::Tokens => Self::Tokens,
            ComparisonKind::Decimals => Self::Decimals(tolerance),
            ComparisonKind::Lines => Self::Lines,
        }
    }

    /// `None` for a package's own rule.
    pub fn kind(self) -> Option<ComparisonKind> {
        match self {
            Self::Tokens => Some(ComparisonKind::Tokens),
            Self::Decimals(_) => Some(ComparisonKind::Decimals),
            Self::Lines => Some(ComparisonKind::Lines),
            Self::Kattis(_) => None,
        }
    }

    /// For a teacher's choice: the flags with which Kattis's validator comes nearest.
    pub fn as_flags(self) -> String {
        match self {
            Self::Decimals(most) => format!("case_sensitive float_tolerance {most}"),
            Self::Lines => "case_sensitive space_change_sensitive".into(),
            Self::Tokens | Self::Kattis(_) => "case_sensitive".into(),
        }
    }

    pub fn has_tolerance(self) -> bool {
        match self {
            Self::Kattis(flags) => flags.absolute_tolerance.or(flags.relative_tolerance).is_some(),
            other => matches!(other, Self::Decimals(_)),
        }
    }

    /// In words, for the teacher.
    pub fn description(self) -> Message {
        let figure = |most: f64| Arg::Text(most.to_string());
        let flags = match self {
            Self::Tokens => return say::BY_TOKENS.message(),
            Self::Decimals(most) => return say::BY_DECIMALS.with("most", figure(most)),
            Self::Lines => return say::BY_LINES.message(),
            Self::Kattis(flags) => flags,
        };
        let either = |holds, yes, no| Some(Phrase::message(if holds { yes } else { no }));
        let sentences = [
            either(flags.is_case_sensitive, say::CASE_COUNTS, say::CASE_IS_FREE),
            either(flags.is_space_sensitive, say::SPACES_COUNT, say::SPACES_ARE_FREE),
            flags.absolute_tolerance.map(|most| say::ABSOLUTE.with("most", figure(most))),
            flags.relative_tolerance.map(|most| say::RELATIVE.with("most", figure(most))),
        ];
        sentences.into_iter().flatten().fold(say::BY_PACKAGE.message(), say::then)
    }

    pub fn difference(self, answer: &str, output: &str) -> Option<Difference> {
        let (sentence, is_in_layout) = match self {
            Self::Lines => {
                let visible = |text| str::chars(text).filter(|sign| !sign.is_whitespace());
                (in_lines(answer, output)?, visible(answer).eq(visible(output)))
            }
            _ => match self.in_tokens(answer, output) {
                Some(sentence) => (sentence, false),
                None if matches!(self, Self::Kattis(flags) if flags.is_space_sensitive) => {
                    (in_spaces(answer, &output.replace("\r\n", "\n"))?, true)
                }
                None => return None,
            },
        };
        Some(Difference { sentence: prompt(answer, output).unwrap_or(sentence), is_in_layout })
    }

    fn in_tokens(self, answer: &str, output: &str) -> Option<Message> {
        let mut expected = answer.split_whitespace();
        for (line, text) in (1_usize..).zip(output.lines()) {
            for got in text.split_whitespace() {
                let difference = match expected.next() {
                    Some(token) if token == got || self.is_same(token, got) => continue,
                    Some(token) => say::DIFFERS.with("expected", token),
                    None => say::TOO_LONG.message(),
                };
                return Some(difference.with("line", line).with("got", got));
            }
        }
        expected.next().map(|token| say::TOO_SHORT.with("expected", token))
    }

    /// Of two tokens that are written differently.
    fn is_same(self, expected: &str, got: &str) -> bool {
        match (self, number(expected).zip(number(got))) {
            (Self::Kattis(flags), _) => flags.is_same(expected, got),
            (Self::Decimals(most), Some((wanted, found))) => {
                let error = (wanted - found).abs() / ROUNDING;
                // A solution may print 2 for 2.0. But a large whole number has no relative tolerance.
                let scale = if has_fraction(expected) { wanted.abs().max(1.0) } else { 1.0 };
                (has_fraction(expected) || has_fraction(got)) && error <= most * scale
            }
            _ => false,
        }
    }
}

fn number(token: &str) -> Option<f64> {
    token.parse().ok().filter(|number: &f64| number.is_finite())
}

fn has_fraction(number: &str) -> bool {
    number.contains(['.', 'e', 'E'])
}

/// Whether two texts differ only in spaces at the ends of lines, and in empty lines at the end.
pub fn has_same_lines(one: &str, other: &str) -> bool {
    lines(one).eq(lines(other))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

fn in_lines(answer: &str, output: &str) -> Option<Message> {
    let mut expected = lines(answer);
    for (line, got) in (1_usize..).zip(lines(output)) {
        let difference = match expected.next() {
            Some(wanted) if wanted == got => continue,
            Some(wanted) => {
                let same = wanted.chars().zip(got.chars()).take_while(|(a, b)| a == b).count();
                say::LINE_DIFFERS
                    .with("expected", around(wanted, same))
                    .with("got", around(got, same))
            }
            None if got.is_empty() => continue,
            None => say::TOO_LONG.with("got", got),
        };
        return Some(difference.with("line", line));
    }
    expected.find(|line| !line.is_empty()).map(|line| say::TOO_SHORT.with("expected", line))
}

/// The part of a line that is near one of its characters, with its spaces made visible.
fn around(line: &str, place: usize) -> Arg {
    const REACH: usize = 20;
    let start = place.saturating_sub(REACH);
    let mut signs = inert(line).skip(start).map(|sign| if sign == ' ' { '␣' } else { sign });
    let part: String = signs.by_ref().take(2 * REACH).collect();
    let dots = |is_cut| if is_cut { "…" } else { "" };
    Arg::Text([dots(start > 0), &part, dots(signs.next().is_some())].concat())
}

/// Of texts that have as many tokens.
fn in_spaces(answer: &str, output: &str) -> Option<Message> {
    // A token becomes one letter, since a tolerance lets it be written in other ways.
    let outline = |text: &str| {
        let signs = text.chars().map(|sign| if sign.is_whitespace() { sign } else { 'x' });
        let mut outline = Vec::from_iter(signs);
        outline.dedup_by(|next, last| (*last, *next) == ('x', 'x'));
        outline
    };
    let (expected, got) = (outline(answer), outline(output));
    let same = expected.iter().zip(&got).take_while(|(a, b)| a == b);
    let line = 1 + same.filter(|(sign, _)| **sign == '\n').count();
    (expected != got).then(|| say::SPACES_DIFFER.with("line", line))
}

/// Words that stand before an answer that is otherwise right.
fn prompt(answer: &str, output: &str) -> Option<Message> {
    let answer = Some(answer.trim()).filter(|answer| !answer.is_empty())?;
    let before = output.trim_end().strip_suffix(answer)?;
    is_prompt(before, answer).then(|| say::PROMPT.with("found", before.trim()))
}

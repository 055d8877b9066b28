//! Follows an output along its answer, as it would be with some changes to what is printed.

use super::chunks::Chunk;
use super::literal::Shape;
use crate::problem::compare::Comparison;

/// An output and its answer.
pub struct Sample {
    pub chunks: Vec<Chunk>,
    pub answer: String,
}

/// Which differences count.
#[derive(Clone, Copy)]
pub struct Rules {
    comparison: Comparison,
    counts_spaces: bool,
    counts_case: bool,
}

#[derive(Clone, PartialEq)]
pub enum Change {
    /// A print is removed.
    Remove(usize),
    Text(usize, String),
    /// The print, and the place of the format in it.
    Shape((usize, usize), Shape),
}

/// How far an output agrees with its answer.
pub struct Match {
    /// Where each chunk starts in the answer, up to the first wrong one.
    pub starts: Vec<usize>,
    /// The bytes of the answer that were matched.
    pub length: usize,
    /// `None` if all are right. Some may still be missing.
    pub wrong: Option<usize>,
    pub is_whole: bool,
}

impl Rules {
    pub fn new(comparison: Comparison, is_layout_wrong: bool) -> Self {
        let differ = |one, other| comparison.difference(one, other).is_some();
        Self {
            comparison,
            counts_spaces: is_layout_wrong || differ("a b", "a\nb"),
            counts_case: differ("a", "A"),
        }
    }
}

impl Sample {
    pub fn new(chunks: Vec<Chunk>, answer: &str) -> Self {
        Self {
            chunks,
            answer: Vec::from_iter(answer.trim_end().lines().map(str::trim_end)).join("\n"),
        }
    }

    pub fn matched(&self, changes: &[Change], rules: Rules) -> Match {
        let (mut starts, mut at, mut last_value) = (Vec::new(), 0, None);
        for (place, chunk) in self.chunks.iter().enumerate() {
            starts.push(at);
            let printed = self.changed(chunk, changes, at, rules);
            for letter in printed.chars() {
                if let Some(next) = self.past(letter, at, rules) {
                    last_value = (chunk.text.is_none() && !letter.is_whitespace()).then_some(place);
                    at = next;
                    continue;
                }
                // The answer's number goes on where the printed one has ended.
                let wrong = last_value.filter(|_| self.is_within_word(at)).unwrap_or(place);
                return Match { starts, length: at, wrong: Some(wrong), is_whole: false };
            }
        }
        let wrong = last_value.filter(|_| self.is_within_word(at));
        Match { starts, length: at, wrong, is_whole: at == self.answer.len() }
    }

    /// What follows in the answer where the output stops agreeing with it.
    pub fn rest(&self, rules: Rules) -> &str {
        self.answer[self.matched(&[], rules).length..].trim()
    }

    fn is_within_word(&self, at: usize) -> bool {
        let (before, after) = self.answer.split_at(at);
        let is_digit = |letter: char| letter.is_ascii_digit();
        (before.ends_with(is_digit) && after.trim_start_matches('.').starts_with(is_digit))
            || (before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic))
    }

    /// Where the answer goes on after a printed character, if that is right.
    fn past(&self, letter: char, at: usize, rules: Rules) -> Option<usize> {
        let (before, rest) = self.answer.split_at(at);
        let spaces = rest.len() - rest.trim_start().len();
        if letter.is_whitespace() && !rules.counts_spaces {
            let is_between =
                spaces > 0 || at == 0 || rest.is_empty() || before.ends_with(char::is_whitespace);
            return is_between.then_some(at + spaces);
        }
        let skipped = if at == 0 && !rules.counts_spaces { spaces } else { 0 };
        match rest[skipped..].chars().next() {
            Some(own)
                if own == letter || (!rules.counts_case && own.eq_ignore_ascii_case(&letter)) =>
            {
                Some(at + skipped + own.len_utf8())
            }
            Some('\n') => " \t\r".contains(letter).then_some(at),
            Some(_) => None,
            None => letter.is_whitespace().then_some(at),
        }
    }

    /// What a chunk would print. Digits that were not printed are taken from the answer.
    fn changed(&self, chunk: &Chunk, changes: &[Change], at: usize, rules: Rules) -> String {
        let print = chunk.print.map(|(print, _)| print);
        let number = number_at(&self.answer[at..]).trim_start();
        for change in changes.iter().rev() {
            match change {
                Change::Remove(removed) if Some(*removed) == print => return String::new(),
                Change::Text(text, new) if Some(*text) == chunk.text => return new.clone(),
                Change::Shape(format, shape) if Some(*format) == print.zip(chunk.format) => {
                    return shaped(chunk.printed.trim(), *shape, number);
                }
                _ => {}
            }
        }
        let is_tolerated = chunk.text.is_none()
            && rules.comparison.has_tolerance()
            && rules.comparison.difference(number, &chunk.printed).is_none();
        if is_tolerated { number.into() } else { chunk.printed.clone() }
    }
}

/// The number that a text starts with, with the spaces before it.
pub fn number_at(text: &str) -> &str {
    let digits = |text| str::trim_start_matches(text, |letter: char| letter.is_ascii_digit());
    let unsigned = text.trim_start_matches(' ');
    let rest = digits(unsigned.strip_prefix('-').unwrap_or(unsigned));
    let fraction = rest.strip_prefix('.').map(digits).filter(|after| after.len() + 1 < rest.len());
    &text[..text.len() - fraction.unwrap_or(rest).len()]
}

pub fn decimals_of(number: &str) -> Option<usize> {
    number.split_once('.').map(|(_, fraction)| fraction.len())
}

fn shaped(printed: &str, Shape { width, has_zeros, decimals }: Shape, wanted: &str) -> String {
    let text = match (printed.parse::<f64>(), decimals) {
        (Ok(value), Some(count)) => {
            let error = decimals_of(printed)
                .map_or(0.0, |known| 0.501 / 10_f64.powi(known.min(count) as i32));
            let is_near = wanted.parse().is_ok_and(|other: f64| (other - value).abs() <= error);
            if is_near && decimals_of(wanted).unwrap_or(0) == count {
                wanted.into()
            } else {
                format!("{value:.count$}")
            }
        }
        _ => printed.parse::<i64>().map_or(printed.into(), |whole| whole.to_string()),
    };
    if has_zeros { format!("{text:0>width$}") } else { format!("{text:>width$}") }
}

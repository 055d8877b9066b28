//! The general path: one token at a time, whatever the characters.

use super::text::{self, char_at, is_line_end, is_separator, is_space, skip_while};
use super::{Diagnostic, Log, say};

/// In bytes. A token is cut here, so that refusing a huge one takes no time.
const LONGEST: usize = 4096;

/// A stretch of text between spaces or separators.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub start: usize,
    pub text: &'a [u8],
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether this is only a piece of a very long token.
    pub fn is_cut(&self) -> bool {
        self.text.len() >= LONGEST
    }

    /// The token without its sign, and the sign.
    pub fn unsigned(&self) -> (&[u8], Option<char>) {
        match char_at(self.text, 0) {
            Some((c, width)) if matches!(c, '-' | '+') || text::is_typeset_minus(c) => {
                (&self.text[width..], Some(c))
            }
            _ => (self.text, None),
        }
    }

    /// The whole number that the token spells. One too large to hold, or too long to read, saturates.
    pub fn number(&self) -> Option<i64> {
        let (digits, sign) = self.unsigned();
        let is_number = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
        let value = is_number.then(|| append_digits(i64::from(self.is_cut()), digits))?;
        Some(if matches!(sign, None | Some('+')) { value } else { -value })
    }

    fn starts_like_a_number(&self) -> bool {
        self.unsigned().0.first().is_some_and(u8::is_ascii_digit)
    }

    /// Whether this opens or closes a block of code in Markdown.
    pub fn is_fence(&self) -> bool {
        self.text.starts_with(b"```") || self.text.starts_with(b"~~~")
    }
}

pub fn append_digits(value: i64, digits: &[u8]) -> i64 {
    digits.iter().fold(value, |n, digit| n.saturating_mul(10).saturating_add(i64::from(digit & 15)))
}

fn is_gap(c: char) -> bool {
    is_space(c) || is_separator(c)
}

/// The first token from `at` on.
pub fn token(text: &[u8], at: usize) -> Option<Token<'_>> {
    let is_spread = text.get(at + 1).is_some_and(u8::is_ascii_whitespace);
    let at =
        if is_spread { text::skip_blocks(text, at, |byte| byte.is_ascii_whitespace()) } else { at };
    let start = skip_while(text, at, is_gap);
    let end = skip_while(&text[..text.len().min(start + LONGEST)], start, |c| !is_gap(c));
    (start < end).then(|| Token { start, text: &text[start..end] })
}

pub fn tokens(text: &[u8], at: usize) -> impl Iterator<Item = Token<'_>> {
    std::iter::successors(token(text, at), |last| token(text, last.end()))
}

/// Whether only gaps stand between an offset and the end of its line.
pub fn ends_line(text: &[u8], at: usize) -> bool {
    char_at(text, skip_while(text, at, |c| is_gap(c) && !is_line_end(c)))
        .is_none_or(|(c, _)| is_line_end(c))
}

/// Warns of each separator in a gap between tokens.
pub fn note_separators(text: &[u8], gap: std::ops::Range<usize>, log: &mut Log) {
    for at in gap.filter(|&at| is_separator(text[at] as char)) {
        let found = || say::SEPARATOR.with("found", &*text::quote(&text[at..=at]));
        log.warn(at, say::SEPARATOR, &found);
    }
}

/// Passes the lines above the numbers and gives the offset after them. A line that starts like a
/// number is not a title, so a typo in the data is never skipped. With no numbers at all, nothing is
/// skipped, and the first word is reported as the error.
pub fn skip_titles(text: &[u8], log: &mut Log) -> usize {
    let line_end = |at| text::line_end(text, at);
    let line_starts = || std::iter::successors(token(text, 0), |t| token(text, line_end(t.start)));
    let Some(titles) = line_starts().position(|first| first.starts_like_a_number()) else {
        return 0;
    };
    line_starts().take(titles).fold(0, |_, first| {
        let line = &text[first.start..line_end(first.start)];
        log.warn(first.start, say::TITLE, &|| say::TITLE.with("found", &*text::quote(line)));
        first.start + line.len()
    })
}

/// Adds to an error in the row of `width` values at offset `at` whether the row runs over a line
/// end and shares one of its lines, which is what a wrong count leads to.
#[cold]
pub fn with_alignment(error: Diagnostic, text: &[u8], at: usize, width: usize) -> Diagnostic {
    let has_line_end = |from: usize, to: usize| text::has_line_end(&text[from..to]);
    let end = tokens(text, at).take(width).last().map_or(at, |last| last.end());
    let before = text[..at].iter().rposition(u8::is_ascii_digit);
    let shares_a_line = before.is_some_and(|before| !has_line_end(before, at))
        || token(text, end).is_some_and(|next| !has_line_end(end, next.start));
    Diagnostic { is_misaligned: has_line_end(at, end) && shares_a_line, ..error }
}

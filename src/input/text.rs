//! Bytes as text: encodings, kinds of character, lines and columns.
//!
//! The input stays a byte slice, because nearly all of it is ASCII and a title in a legacy
//! encoding should not make the numbers below it unreadable.

use super::{Diagnostic, say};
use std::borrow::Cow;

/// The largest input accepted, in bytes.
pub const LIMIT: usize = 128 << 20;

/// Refuses an input by its size alone, before it is read.
pub fn check_size(bytes: u64) -> Result<(), Diagnostic> {
    if bytes > LIMIT as u64 {
        return Err(Diagnostic::new(1, 1, say::TOO_LARGE.with("limit", LIMIT >> 20)));
    }
    Ok(())
}

/// The text as UTF-8 without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Diagnostic> {
    check_size(bytes.len() as u64)?;
    let (pairs, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xff, 0xfe, pairs @ ..] => (pairs, u16::from_le_bytes),
        [0xfe, 0xff, pairs @ ..] => (pairs, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, text @ ..] | text => return Ok(Cow::Borrowed(text)),
    };
    let chars = char::decode_utf16(pairs.as_chunks().0.iter().map(|&pair| unit(pair)))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    let size = chars.clone().map(char::len_utf8).sum();
    check_size(size as u64)?;
    let mut text = String::with_capacity(size);
    text.extend(chars);
    Ok(Cow::Owned(text.into_bytes()))
}

/// The character at a byte offset and its width. A byte that is not UTF-8 stands alone.
#[inline]
pub fn char_at(text: &[u8], at: usize) -> Option<(char, usize)> {
    let &byte = text.get(at)?;
    Some(if byte.is_ascii() { (byte as char, 1) } else { wide_char(&text[at..]) })
}

fn wide_char(text: &[u8]) -> (char, usize) {
    const LEGACY_NO_BREAK_SPACE: u8 = 0xa0;
    let head = &text[..text.len().min(4)];
    match head.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some(c) => (c, c.len_utf8()),
        None if head[0] == LEGACY_NO_BREAK_SPACE => ('\u{a0}', 1),
        None => (char::REPLACEMENT_CHARACTER, 1),
    }
}

/// The offset of the first character from `at` on that fails the test, or of the end.
#[inline]
pub fn skip_while(text: &[u8], mut at: usize, test: impl Fn(char) -> bool) -> usize {
    while let Some((_, width)) = char_at(text, at).filter(|&(c, _)| test(c)) {
        at += width;
    }
    at
}

/// Passes whole blocks of bytes that all pass a test. That is many times quicker than going by characters.
#[inline]
pub fn skip_blocks(text: &[u8], at: usize, test: impl Fn(u8) -> bool) -> usize {
    const BLOCK: usize = 64;
    let passes = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, &byte| all & test(byte));
    at + BLOCK * text[at..].as_chunks().0.iter().take_while(passes).count()
}

/// The offset of the first line end from `at` on, or of the end.
pub fn line_end(text: &[u8], mut at: usize) -> usize {
    // Every line end starts with one of these bytes.
    let is_plain = |byte| !matches!(byte, b'\n' | b'\r' | 0xc2 | 0xe2);
    loop {
        at = skip_blocks(text, at, is_plain);
        at += text[at..].iter().take_while(|&&byte| is_plain(byte)).count();
        match char_at(text, at) {
            Some((c, width)) if !is_line_end(c) => at += width,
            _ => return at,
        }
    }
}

/// White space, and the invisible characters that web pages leave in copied text.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn has_line_end(text: &[u8]) -> bool {
    line_end(text, 0) < text.len()
}

/// Punctuation that people put between numbers.
pub fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '(' | ')')
}

/// What typesetting makes of a minus sign.
pub fn is_typeset_minus(c: char) -> bool {
    matches!(c, '\u{2212}' | '\u{2013}')
}

/// The lines of a text, whichever line ends it uses. A final line end opens an empty line.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let end = line_end(text, start);
        let is_pair = text[end..].starts_with(b"\r\n");
        next = char_at(text, end).map(|(_, width)| end + width + usize::from(is_pair));
        Some(&text[start..end])
    })
}

/// The line and column of a byte offset, both from 1. Columns count characters.
pub fn position(text: &[u8], at: usize) -> (u32, u32) {
    let (line, before) = lines(&text[..at]).fold((0, &text[..0]), |(n, _), line| (n + 1, line));
    let chars = before.utf8_chunks().map(|c| c.valid().chars().count() + c.invalid().len());
    (line, chars.sum::<usize>() as u32 + 1)
}

/// Enough of a stretch of text to quote in a message.
pub fn quote(text: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&text[..text.len().min(200)])
}

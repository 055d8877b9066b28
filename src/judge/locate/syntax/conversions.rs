//! The conversions in a format of `printf` or `scanf`, such as `%5.2lf`.

use super::tokens::{Span, Tokens};
use crate::lab::lexer::Kind;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conversion<'a> {
    /// The byte of its percent sign.
    pub start: usize,
    /// With the width and the precision: `5.2`.
    pub flags: &'a str,
    /// With the length: `lf`.
    pub letters: &'a str,
}

impl<'a> Conversion<'a> {
    /// The one that a text starts with, if that text stands at the byte `start`.
    pub fn first_of(text: &'a str, start: usize) -> Option<Self> {
        let rest = text.strip_prefix('%')?;
        let (flags, rest) = rest.split_at(rest.find(|one| !"-+ #.*0123456789".contains(one))?);
        let last = rest.find(|one| !"hlLzI64".contains(one))?;
        let letters = rest.get(..=last)?;
        let is_known = letters.ends_with(|one: char| one.is_ascii_alphabetic() || one == '[');
        is_known.then_some(Self { start, flags, letters })
    }

    pub fn bytes(&self) -> Range<usize> {
        self.start..self.letter_bytes().end
    }

    pub fn letter_bytes(&self) -> Range<usize> {
        let start = self.start + 1 + self.flags.len();
        start..start + self.letters.len()
    }
}

/// Those of a format that stands at the byte `start`, up to the first that is not understood.
pub fn of_format(format: &str, start: usize) -> Vec<Conversion<'_>> {
    let (mut all, mut signs) = (Vec::new(), format.match_indices('%'));
    while let Some((at, _)) = signs.next() {
        match Conversion::first_of(&format[at..], start + at) {
            Some(conversion) => all.push(conversion),
            None if format[at..].starts_with("%%") => _ = signs.next(),
            None => break,
        }
    }
    all
}

/// Those of a call, each with its argument. A `*` takes an argument more or less, so they end before one.
pub fn of_call<'a>(tokens: &Tokens<'a>, call: usize) -> Vec<(Conversion<'a>, Span)> {
    let all = tokens.split(&tokens.inside(call + 1), ",").into_iter();
    let mut arguments = all.skip_while(|one| tokens.kind(one.start) != Kind::Literal);
    let Some(format) = arguments.next() else { return Vec::new() };
    let conversions = of_format(tokens.text(format.start), tokens.bytes(&format).start);
    conversions.into_iter().take_while(|one| !one.flags.contains('*')).zip(arguments).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conversions_are_found_up_to_one_that_is_not_understood() {
        let format = "é 9%%d %-5.2lf%c %é %d";
        let found = of_format(format, 0).into_iter().map(|one| (&format[one.bytes()], one.letters));
        assert_eq!(Vec::from_iter(found), [("%-5.2lf", "lf"), ("%c", "c")]);
    }
}

//! What copying from a web page or a PDF does to a source. It is looked for only in one that does not compile.

use super::mend::Edits;
use crate::input::text::is_space;
use crate::lab::language::Language;
use crate::lab::lexer::{Kind, starts_with};
use crate::message::Message;
use crate::run::notes;

/// What typesetting puts in place of the last text.
const TYPESET: [(&str, &str); 9] = [
    ("“”„", "\""),
    ("‘’", "'"),
    ("–−‐", "-"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("ﬁ", "fi"),
    ("ﬂ", "fl"),
    ("∗×", "*"),
];

/// The first such thing, and the source without any.
pub fn find(source: &str, language: Language) -> Option<(Message, String)> {
    let (mut first, mut text) = (None, source.to_owned());
    for clean in [fences, line_numbers, characters] {
        if let Some((found, cleaned)) = clean(&text, language) {
            (first, text) = (first.or(Some(found)), cleaned);
        }
    }
    Some((first?, text))
}

fn fences(source: &str, language: Language) -> Option<(Message, String)> {
    let tokens = language.tokens(source);
    let starts = (0..tokens.len()).filter(|&place| starts_with(&tokens[place..], "` ` `"));
    let fences: Vec<_> = starts.map(|place| tokens[place].line).collect();
    let lines = (1..).zip(source.split_inclusive('\n')).filter(|(line, _)| !fences.contains(line));
    Some((notes::FENCE.with("line", *fences.first()?), lines.map(|(_, text)| text).collect()))
}

/// Numbers that count up, at the start of every line that is not blank.
fn line_numbers(source: &str, _: Language) -> Option<(Message, String)> {
    let (mut first, mut last, mut rests) = (None, None, Vec::new());
    for (line, whole) in (1_u32..).zip(source.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        let text = whole.trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        match text[..text.len() - rest.len()].parse::<u32>() {
            Ok(number) if last.is_none_or(|last| last < number) => last = Some(number),
            // Some pages put each number on a line of its own.
            Err(_) if rests.last() == Some(&"") => {
                rests.pop();
            }
            _ => return None,
        }
        first = first.or(Some(line));
        let is_numbered = rest.len() < text.len();
        rests.push(if is_numbered {
            rest.strip_prefix(['.', ':', '|', ')']).unwrap_or(rest)
        } else {
            whole
        });
    }
    // Python minds the indentation that all lines share.
    let margin = |rest: &&str| rest.chars().take_while(|&c| is_space(c)).count();
    let margin = rests.iter().filter(|rest| !rest.trim().is_empty()).map(margin).min()?;
    let lines = rests.iter().flat_map(|rest| rest.chars().skip(margin).chain(['\n']));
    (rests.len() > 1).then_some((notes::LINE_NUMBERS.with("line", first?), lines.collect()))
}

fn characters(source: &str, language: Language) -> Option<(Message, String)> {
    let (mut first, mut edits) = (None, Edits::default());
    for token in language.tokens(source).iter().filter(|token| token.kind != Kind::Literal) {
        for (at, odd) in token.text.char_indices().filter(|(_, c)| !c.is_ascii()) {
            let (found, plain) = match TYPESET.iter().find(|(all, _)| all.contains(odd)) {
                Some(&(_, plain)) => {
                    (notes::TYPESET.with("found", &*odd.to_string()).with("plain", plain), plain)
                }
                None if odd.is_whitespace() => (notes::ODD_SPACE.message(), " "),
                None if is_space(odd) => (notes::ODD_SPACE.message(), ""),
                None => continue,
            };
            first = first.or(Some(found.with("line", token.line)));
            edits.splice(token.at + at..token.at + at + odd.len_utf8(), plain);
        }
    }
    Some((first?, edits.apply(source)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_named_with_its_line_and_cleaned() {
        for (source, start, cleaned) in [
            (
                "a = 1\nif a:\n\u{a0} b(“x”)\n",
                "Line 3 has an unusual",
                "a = 1\nif a:\n  b(\"x\")\n",
            ),
            ("a = '“' # ’\nb = 2 – 1", "Line 2 has – instead of -", "a = '“' # ’\nb = 2 - 1"),
            ("\n```python\na = 1\n```\n", "Line 2 has ```", "\na = 1\n"),
            (" 9. if a:\n10.     b\n11.\n", "From line 1 on", "if a:\n    b\n\n"),
            ("1\nif a:\n2\n  b\n", "From line 1 on", "if a:\n  b\n"),
        ] {
            let (found, text) = find(source, Language::Python).unwrap();
            assert!(found.to_string().starts_with(start), "{found}");
            assert_eq!(text, cleaned);
        }
        assert_eq!(find("a = [\n1,\n2]\n'''\n```\n'''", Language::Python), None);
    }
}

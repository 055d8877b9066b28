//! Brings a statement in plain text or in LaTeX to one spelling, and finds the names in its part on the input.

use crate::propose::names::{is_fixed_index, is_short};
use std::collections::BTreeSet;

/// How much of a statement is read.
const MOST_LETTERS: usize = 20_000;
/// Names that are taken for no value of the input.
const INDICES: [&str; 2] = ["i", "j"];
/// How the part on the input starts, and how the next does, in the languages of the page.
const INPUT_HEADINGS: [&str; 3] = ["input", "date de intrare", "입력"];
const OUTPUT_HEADINGS: [&str; 3] = ["output", "date de ie", "출력"];
const CONSTRAINT_HEADINGS: [&str; 4] = ["constraint", "limits", "restric", "제한"];
const SUBTASK_HEADINGS: [&str; 2] = ["subtask", "서브태스크"];
/// In the order in which they are replaced. Bars go, since a word's limits are those of its length.
const SPELLINGS: [(&[&str], &str); 10] = [
    (&["\\left", "\\right", "\\lvert", "\\rvert", "\\|", "|", "$", "`"], ""),
    (&["\\ ", "\\,", "~", "\u{a0}"], " "),
    (&["\\ldots", "\\cdots", "\\dots", "..."], "…"),
    (&["&lt;", "\\lt"], "<"),
    (&["&gt;", "\\gt"], ">"),
    (&["\\leqslant", "\\leqq", "\\leq", "\\le", "<=", "≦"], "≤"),
    (&["\\geqslant", "\\geqq", "\\geq", "\\ge", ">=", "≧"], "≥"),
    (&["\\neq", "\\ne", "\\not=", "\\not =", "!="], "≠"),
    (&["\\times", "\\cdot", "×", "·"], "*"),
    (&["−"], "-"),
];

pub fn plain(statement: &str) -> String {
    let cells = |line: &str| match line.starts_with('|') {
        true => line.replace(" | ", "; "),
        false => line.into(),
    };
    let mut text = String::from_iter(start(statement).split_inclusive('\n').map(cells));
    for (spellings, sign) in SPELLINGS {
        text = spellings.iter().fold(text, |text, spelling| text.replace(spelling, sign));
    }
    without_indices(&text)
}

/// As much as is read. Packages in any language have the input and the output as their first two sections, so those
/// get English headings if the statement has none that is known.
fn start(statement: &str) -> String {
    let text = String::from_iter(statement.chars().take(MOST_LETTERS));
    let sections = text.lines().filter(|line| line.starts_with("## "));
    let is_known = text.lines().any(|line| is_heading(line, &INPUT_HEADINGS));
    match Vec::from_iter(sections.take(2))[..] {
        [input, output] if !is_known => {
            text.replacen(input, "## Input", 1).replacen(output, "## Output", 1)
        }
        _ => text,
    }
}

/// A name may have a Korean particle joined to it, so only ASCII letters make words.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// A statement's lines without indices, and where among them the part on the input starts.
pub struct Parts {
    lines: Vec<String>,
    input: Option<usize>,
}

impl Parts {
    pub fn of(statement: &str) -> Self {
        let text = without_indices(&start(statement));
        let lines = Vec::from_iter(text.lines().map(String::from));
        Self { input: lines.iter().position(|line| is_heading(line, &INPUT_HEADINGS)), lines }
    }

    /// The short names that the part on the input marks as formulas, in order.
    pub fn input_names(&self) -> Vec<String> {
        let lines = self.input.map_or(&[][..], |start| &self.lines[start..]);
        let end = lines.iter().position(|line| is_heading(line, &OUTPUT_HEADINGS));
        let text = lines[..end.unwrap_or(lines.len())].join("\n");
        first_mentions(marked(&text), is_short)
    }

    /// Some names, as the statement brings them up from its part on the input onwards.
    pub fn in_order(&self, names: &BTreeSet<&str>) -> Vec<String> {
        let (before, after) = self.lines.split_at(self.input.unwrap_or(0));
        let text = [after, before].concat().join("\n");
        // What is marked as a formula goes first, since `a` is a word too.
        first_mentions(marked(&text).chain([&*text]), |word| names.contains(word))
    }
}

/// Each with whether it is in the part on the input or on the constraints, where a formula is a promise.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.lines().scan(false, |promises, line| {
        let is_any = |all: [&[&str]; 2]| all.iter().any(|headings| is_heading(line, headings));
        let is_other = line.starts_with('#') || is_any([&OUTPUT_HEADINGS, &SUBTASK_HEADINGS]);
        *promises = is_any([&INPUT_HEADINGS, &CONSTRAINT_HEADINGS]) || (*promises && !is_other);
        Some((line, *promises))
    })
}

fn is_heading(line: &str, headings: &[&str]) -> bool {
    let line = line.trim_start_matches(['#', '*', ' ']).to_lowercase();
    headings.iter().any(|heading| line.starts_with(heading))
}

fn marked(text: &str) -> impl Iterator<Item = &str> {
    text.split(['$', '`']).skip(1).step_by(2)
}

fn first_mentions<'a>(
    texts: impl Iterator<Item = &'a str>,
    is_name: impl Fn(&str) -> bool,
) -> Vec<String> {
    let mut known = BTreeSet::from(INDICES);
    let names = texts.flat_map(words).filter(|word| is_name(word) && known.insert(word));
    names.map(String::from).collect()
}

/// `A_i`, `A_{i,j}` and `A[i]` become `A`. But `x_1` becomes `x1` if every index of `x` is a digit or an axis, since
/// those are single values.
fn without_indices(text: &str) -> String {
    let (mut pieces, mut kept, mut letters) = (Vec::new(), String::new(), text.chars());
    while let Some(letter) = letters.next() {
        let first = match letter {
            '_' => letters.find(|&next| next != ' '),
            '[' if kept.ends_with(char::is_alphanumeric) => Some('['),
            _ => {
                kept.push(letter);
                continue;
            }
        };
        let index = match first {
            Some('{' | '[') => {
                letters.by_ref().take_while(|next| !"}]\n".contains(*next)).collect()
            }
            _ => String::from_iter(first),
        };
        pieces.push((std::mem::take(&mut kept).trim_end_matches(' ').to_owned(), index));
    }
    let name = |before: &str| before.chars().next_back();
    let lists =
        pieces.iter().filter(|(_, index)| !is_fixed_index(index)).map(|(before, _)| name(before));
    let lists = BTreeSet::from_iter(lists);
    let joined = pieces.iter().flat_map(|(before, index)| {
        [before.as_str(), if lists.contains(&name(before)) { "" } else { index }]
    });
    joined.chain([&*kept]).collect()
}

//! What a solution's source tells of its input: the numbers and the words that it looks for.

use crate::lab::lexer::{Kind, Token};
use crate::problem::package::SourceFile;
use std::collections::BTreeSet;

const MOST: usize = 12;

#[derive(Clone)]
pub struct Constants {
    pub numbers: Vec<i128>,
    /// Its strings and characters that have no space, but for those that are in the answers.
    pub words: Vec<String>,
    /// How many variables it reads into, as far as that can be seen. A list is one.
    pub reads: usize,
    /// If it reads any decimal, how many of its reads are of whole numbers.
    pub whole_reads: Option<usize>,
    /// Whether it asks if something is below zero. One that does not has no branch that is meant for such values.
    pub tests_sign: bool,
}

impl Constants {
    pub fn of(solution: &SourceFile, answers: &str) -> Self {
        let tokens = solution.language.tokens(&solution.source);
        let numbers = (0..tokens.len()).filter_map(|at| number(&tokens[at..]));
        let numbers = BTreeSet::from_iter([0, 1].into_iter().chain(numbers));
        let is_wanted = |word: &&str| {
            let is_answer = word.len() > 1 && answers.split_whitespace().any(|one| one == *word);
            let is_format = word.len() > 1 && word.contains(['%', '{', '\\']);
            !(word.is_empty() || is_answer || is_format || word.contains(char::is_whitespace))
        };
        let words = tokens.iter().filter_map(literal).filter(is_wanted);
        Self {
            numbers: numbers.into_iter().take(MOST).collect(),
            words: BTreeSet::from_iter(words).into_iter().map(String::from).collect(),
            reads: tokens.chunk_by(|one, next| one.line == next.line).map(reads).sum(),
            whole_reads: whole_reads(&tokens),
            tests_sign: tests_sign(&tokens),
        }
    }
}

/// The whole number that the tokens start with, which may be a power in Python.
fn number(tokens: &[Token]) -> Option<i128> {
    let whole = |token: &Token| {
        let digits = token.text.trim_end_matches(['l', 'L', 'u', 'U']).trim_end_matches(".0");
        digits.parse::<u64>().ok().map(i128::from)
    };
    match tokens {
        [base, one, other, power, ..] if [one.text, other.text] == ["*", "*"] => {
            whole(base)?.checked_pow(whole(power)?.try_into().ok()?)
        }
        _ => whole(&tokens[0]),
    }
}

fn tests_sign(tokens: &[Token]) -> bool {
    let is_order = |token: &Token| ["<", ">"].contains(&token.text);
    (0..tokens.len()).filter(|&at| number(&tokens[at..]) == Some(0)).any(|at| {
        let mut before = tokens[..at].iter().rev().skip_while(|token| token.text == "=");
        before.next().is_some_and(is_order) || tokens.get(at + 1).is_some_and(is_order)
    })
}

fn literal<'a>(token: &Token<'a>) -> Option<&'a str> {
    (token.kind == Kind::Literal && !token.is_directive)
        .then(|| token.text.trim_matches(['"', '\'']))
}

/// On one line: the conversions of `scanf`, what follows `cin`, or the names that get a value from `input()`.
fn reads(line: &[Token]) -> usize {
    let find = |text: &str| line.iter().position(|token| token.text == text);
    let count = |tokens: &[Token], text| tokens.iter().filter(|token| token.text == text).count();
    if let Some(call) = find("scanf") {
        line[call..].iter().find_map(literal).map_or(0, |format| format.matches('%').count())
    } else if let Some(stream) = find("cin") {
        count(&line[stream..], ">") / 2
    } else if let (Some(sign), Some(call), None) = (find("="), find("input"), find("lambda")) {
        if sign < call { count(&line[..sign], ",") + 1 } else { 0 }
    } else {
        0
    }
}

/// It knows the formats of `scanf`, and `int` and `float` before `input` on a line.
fn whole_reads(tokens: &[Token]) -> Option<usize> {
    let (mut whole, mut has_decimal) = (0, false);
    for (at, token) in tokens.iter().enumerate() {
        let mut line = tokens[at..].iter().take_while(|other| other.line == token.line);
        if token.text.ends_with("scanf") {
            for conversion in line.find_map(literal).unwrap_or_default().split('%').skip(1) {
                let letter = conversion.chars().find(|c| c.is_alphabetic() && !"lhL".contains(*c));
                whole += usize::from(matches!(letter, Some('d' | 'i' | 'u')));
                has_decimal |= letter == Some('f');
            }
        } else if ["int", "float"].contains(&token.text) && line.any(|other| other.text == "input")
        {
            whole += usize::from(token.text == "int");
            has_decimal |= token.text == "float";
        }
    }
    has_decimal.then_some(whole)
}

//! Arrays that may be too small. No switch can change a size, so each is compiled by itself.

use super::edits::patch::Patch;
use super::mend::Fix;
use super::say;
use crate::lab::language::Language;
use crate::lab::lexer::{Kind, Token};
use std::collections::HashSet;

/// A smaller number is not taken for an array's size.
const LEAST: u64 = 4;
/// More than any list needs within the limits of a contest.
const AMPLE: u64 = 1_000_005;

/// A change that makes an array larger.
pub struct Growth {
    pub line: u32,
    pub patch: Patch,
    /// Whether the faulty line uses what grows.
    pub is_at_fault: bool,
}

impl Growth {
    pub fn fix(&self) -> Fix {
        Fix { sentence: say::MEND_SIZE, ..Fix::new(self.line, self.patch.clone()) }
    }
}

/// The likeliest first. `fault` is the line that went outside an array, and `limit` the value
/// from which the program fails.
pub fn growths(
    source: &str,
    language: Language,
    fault: Option<u32>,
    limit: Option<u64>,
) -> Vec<Growth> {
    let tokens = language.tokens(source);
    let on = |line: u32| tokens.iter().enumerate().filter(move |(_, token)| token.line == line);
    let used: Vec<_> =
        fault.into_iter().flat_map(on).filter(|(_, token)| token.kind == Kind::Name).collect();
    let mut all = Vec::new();
    for (_, array) in
        used.iter().filter(|(at, _)| tokens.get(at + 1).is_some_and(|next| next.text == "["))
    {
        let own = declarator(&tokens, array.text);
        let (sizes, is_flat) =
            (sizes(&tokens, own, 2), own.iter().filter(|token| token.text == "[").count() < 2);
        all.extend(grown(&sizes, is_flat, true));
    }
    let is_near = |token: &&Token| {
        size(token).zip(limit).is_some_and(|(size, limit)| size.abs_diff(limit) <= 2 + limit / 20)
    };
    all.extend(
        tokens.iter().find(is_near).into_iter().flat_map(|number| grown(&[number], true, false)),
    );
    // Every array gets a little more room before any gets much more.
    all.sort_by_key(|&(amount, _)| amount);
    let (all, mut seen) = (all.into_iter().map(|(_, growth)| growth), HashSet::new());
    all.filter(|growth| seen.insert(growth.patch.clone())).collect()
}

/// The tokens that declare a name, such as `a[N][5]`. A name is taken to be declared where it is first mentioned.
fn declarator<'a, 'b>(tokens: &'b [Token<'a>], name: &str) -> &'b [Token<'a>] {
    let start = tokens.iter().position(|token| token.text == name).unwrap_or(tokens.len());
    let mut depth = 0;
    let own = tokens[start..].iter().take_while(|token| {
        depth += i32::from("([{".contains(token.text)) - i32::from(")]}".contains(token.text));
        token.line == tokens[start].line
            && token.text != "{"
            && (depth > 0 || !",;".contains(token.text))
    });
    &tokens[start..start + own.count()]
}

/// The numbers in a declarator, or else those of the constants in it, which are followed `depth` deep.
fn sizes<'a, 'b>(tokens: &'b [Token<'a>], own: &'b [Token<'a>], depth: u32) -> Vec<&'b Token<'a>> {
    let numbers: Vec<_> = own.iter().filter(|token| size(token).is_some()).collect();
    let names = own.iter().skip(1).filter(|token| token.kind == Kind::Name && depth > 0);
    let mut indirect = names.map(|name| sizes(tokens, declarator(tokens, name.text), depth - 1));
    if numbers.is_empty() {
        indirect.find(|numbers| !numbers.is_empty()).unwrap_or_default()
    } else {
        numbers
    }
}

fn size(token: &Token) -> Option<u64> {
    token.text.parse().ok().filter(|size| (LEAST..AMPLE).contains(size))
}

/// By how much a size grows, in the order of trying.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Amount {
    Little,
    Tenfold,
    Ample,
}

/// An array with one index may grow more than a grid, which would fill the memory.
fn grown(numbers: &[&Token], is_flat: bool, is_at_fault: bool) -> Vec<(Amount, Growth)> {
    let growth = |amount| {
        let larger = |size| match amount {
            Amount::Little => size + 5,
            Amount::Tenfold => 10 * size + 5,
            Amount::Ample => AMPLE,
        };
        let patch = numbers
            .iter()
            .filter_map(|one| Some((one.at..one.end(), larger(size(one)?).to_string())));
        Some((amount, Growth { line: numbers.first()?.line, patch: patch.collect(), is_at_fault }))
    };
    [Amount::Little, if is_flat { Amount::Ample } else { Amount::Tenfold }]
        .into_iter()
        .filter_map(growth)
        .collect()
}

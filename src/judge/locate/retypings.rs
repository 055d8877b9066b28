//! Types that may be too narrow. No switch can change a type, so each change is compiled by itself.

use super::edits::patch::Patch;
use super::mend::Fix;
use super::say;
use super::syntax::numbers::{self, Variable};
use super::syntax::tokens::is_among;
use super::syntax::{Tree, conversions};
use crate::lab::lexer::{self, Kind, Token};

/// How many variables are tried with a type that can hold the answer.
const MOST_RETYPED: usize = 3;

/// A type, and the letters of its conversion.
type Type = (&'static str, &'static str);
const INT: Type = ("int", "d");
const LONG: Type = ("long long", "lld");
const DOUBLE: Type = ("double", "lf");

/// For a failure that comes with size: widens each `short`, then each `float` and each `char`, and then each `int`
/// where a name of the faulty line is first mentioned.
pub fn for_size(tree: &Tree, fault: Option<u32>) -> Vec<Fix> {
    let words = if tree.is_python() { Vec::new() } else { lexer::braced(tree.source) };
    let used = words.iter().filter(|word| Some(word.line) == fault && word.kind == Kind::Name);
    let first_line = |name: &Token| Some(words.iter().find(|word| word.text == name.text)?.line);
    let (lines, variables) = (Vec::from_iter(used.filter_map(first_line)), numbers::all(tree));
    let wider = |three: &[Token]| {
        let [before, own, after] = three else { return None };
        let (rank, new) = match own.text {
            _ if is_among(after.text, "* main") => return None,
            "short" | "int16_t" | "uint16_t" => (0, INT),
            "float" => (1, DOUBLE),
            "char" | "int8_t" | "uint8_t" => (2, INT),
            "int" if lines.contains(&own.line) && !is_among(before.text, "long short") => (3, LONG),
            _ => return None,
        };
        let end = if after.text == "int" { after.end() } else { own.end() };
        let is_declared = |one: &&Variable| tree.tokens.bytes(&one.type_words).contains(&own.at);
        let mut patch = vec![(own.at..end, new.0.into())];
        patch
            .extend(variables.iter().filter(is_declared).flat_map(|one| converted(tree, one, new)));
        Some((rank, Fix { sentence: say::MEND_SIZE, ..Fix::new(own.line, patch) }))
    };
    let mut all = Vec::from_iter(words.windows(3).filter_map(wider));
    all.sort_by_key(|&(rank, _)| rank);
    all.into_iter().map(|(_, fix)| fix).collect()
}

/// Gives each variable that made the wrong value a type that can hold the answer.
pub fn for_answer(tree: &Tree, names: &[String], answer: &str) -> Vec<Fix> {
    let (tokens, variables) = (&tree.tokens, numbers::all(tree));
    let values = || answer.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let has_fraction = values().any(|one| one.parse().is_ok_and(|value: f64| value.fract() != 0.0));
    let is_huge = values().any(|one| one.parse().is_ok_and(|value: u64| value > i32::MAX as u64));
    let wider = |name: &String| {
        let variable = variables.iter().find(|one| tokens.text(one.declarator.start) == name)?;
        let new = match &*tokens.joined(&variable.type_words) {
            "int" if is_huge => LONG,
            "int" | "float" if has_fraction || is_huge => DOUBLE,
            _ => return None,
        };
        let patch = [declared_apart(tree, variable, new), converted(tree, variable, new)].concat();
        Some(Fix { sentence: say::MEND_TYPE, ..Fix::new(tokens.line(variable.name), patch) })
    };
    let is_new = |&(place, name): &(usize, &String)| !names[..place].contains(name);
    let names = names.iter().enumerate().filter(is_new).map(|(_, name)| name);
    names.filter_map(wider).take(MOST_RETYPED).collect()
}

/// Its neighbours in the declaration keep their type, which is one word.
fn declared_apart(tree: &Tree, variable: &Variable, (new, _): Type) -> Patch {
    let (tokens, Variable { type_words, declarator, .. }) = (&tree.tokens, variable);
    let bytes = |at: usize| tokens.bytes(&(at..at + 1));
    let before = if declarator.start == type_words.end { new.into() } else { format!("; {new}") };
    let after = (tokens.text(declarator.end) == ",")
        .then(|| (bytes(declarator.end), format!("; {}", tokens.joined(type_words))));
    [(bytes(declarator.start - 1), before)].into_iter().chain(after).collect()
}

/// Changes the conversions that read or print a variable as a number.
fn converted(tree: &Tree, variable: &Variable, (_, letters): Type) -> Patch {
    let (tokens, name) = (&tree.tokens, tree.tokens.text(variable.name));
    let calls = tokens.all().filter(|&at| is_among(tokens.text(at), "scanf printf fscanf fprintf"));
    let own =
        calls.flat_map(|call| conversions::of_call(tokens, call)).filter(|(one, argument)| {
            one.letters.ends_with(['d', 'i', 'u', 'f'])
                && tokens.outermost(argument).any(|at| tokens.text(at) == name)
        });
    own.map(|(one, _)| (one.letter_bytes(), letters.into())).collect()
}

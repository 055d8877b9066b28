//! Whether a run read more or less than its input holds. It counts only plain reads: `scanf` of numbers and words,
//! and Python's `input`. If the program may read in any other way, nothing is counted.

use super::edits::Slot;
use super::say;
use super::syntax::tokens::is_among;
use super::syntax::{Kind, Tree, conversions};
use crate::judge::report::{Basis, NamedLine};
use crate::lab::lexer;

/// Each way to the input has one of these in a name.
const TRACES_OF_READING: &str = "scanf input stdin cin getc getw gets read open fstream mmap";

pub enum Reading {
    /// Nothing in the source looks as if it read.
    Absent,
    /// With the last line that read.
    TooMuch(NamedLine),
    TooLittle(NamedLine),
}

/// Of a run that ended by itself. `None` if it read just what there is, or if that is not known.
pub fn of(tree: &Tree, slots: &[Slot], trace: &[u32], input: &str) -> Option<Reading> {
    let calls = plain_calls(tree)?;
    if calls.is_empty() {
        return (!input.trim().is_empty()).then_some(Reading::Absent);
    }
    let ran = trace.iter().filter_map(|&slot| slots.get(slot as usize));
    let made = ran
        .filter(|slot| slot.part.is_none())
        .flat_map(|slot| calls.iter().filter(|call| call.node == slot.node));
    let (read, last) = made.fold((0, None), |(read, _), call| (read + call.count, Some(call.node)));
    let (held, phrase) = match tree.is_python() {
        true => (input.trim_end().lines().count(), say::READS_LINES),
        false => (values_in(input)?, say::READS_VALUES),
    };
    let sentence = phrase.with("read", read).with("held", held);
    let named = NamedLine::new(tree.line(last?), Basis::Suspect, sentence);
    (read != held).then_some(if read > held {
        Reading::TooMuch(named)
    } else {
        Reading::TooLittle(named)
    })
}

/// `None` if one word, such as `12:30`, may be several values.
fn values_in(input: &str) -> Option<usize> {
    let is_one = |word: &str| {
        word.parse::<f64>().is_ok() || !word.contains(|one: char| one.is_ascii_digit())
    };
    input.split_whitespace().map(|word| is_one(word).then_some(1)).sum()
}

/// A call that reads so many values or lines each time that its statement runs.
struct Call {
    node: usize,
    count: usize,
}

/// `None` if they may not be all that the program reads with.
fn plain_calls(tree: &Tree) -> Option<Vec<Call>> {
    let tokens = &tree.tokens;
    let reader = if tree.is_python() { "input" } else { "scanf" };
    let mut calls = Vec::new();
    for (node, own) in tree.nodes.iter().enumerate() {
        for at in own.head.clone().filter(|&at| tokens.text(at) == reader) {
            calls.push(Call { node, count: count_of(tree, node, at)? });
        }
    }
    // These are all the words, with those of macros. Python can run a string, and C can include a file.
    let words = tree.dialect.language.tokens(tree.source);
    let may_read = |word: &&lexer::Token| match word.kind {
        lexer::Kind::Literal if !tree.is_python() => word.is_directive,
        _ => TRACES_OF_READING.split(' ').any(|trace| word.text.contains(trace)),
    };
    (words.iter().filter(may_read).count() == calls.len()).then_some(calls)
}

fn count_of(tree: &Tree, node: usize, call: usize) -> Option<usize> {
    let (tokens, own) = (&tree.tokens, &tree.nodes[node]);
    let runs_once = own.kind == Kind::Simple
        && tree.is_statement(node)
        && !own.head.clone().any(|at| is_among(tokens.text(at), "for if lambda and or && || ? {"));
    if !runs_once || tokens.text(call + 1) != "(" {
        return None;
    } else if tree.is_python() {
        return Some(1);
    }
    let format = tokens.text(call + 2);
    let all = conversions::of_format(format, 0);
    let plain = String::from_iter(all.iter().map(|one| format!("%{}", one.letters)));
    let is_plain = all.iter().all(|one| one.letters.ends_with(['d', 'i', 'u', 'f', 's']))
        && format.replace("\\n", "").replace(' ', "") == format!("\"{plain}\"")
        && tokens.text(call + 3) == ",";
    is_plain.then_some(all.len())
}

//! Whether a run read more or less than its input holds. It counts only plain reads: `scanf` of numbers and words,
//! and Python's `input`.

use super::edits::Slot;
use super::say;
use super::syntax::tokens::is_among;
use super::syntax::{Kind, Tree};
use crate::judge::report::{Basis, NamedLine};

/// With any of these, the count is not known.
const OTHER_READS: &str =
    "cin ifstream fscanf getchar getc fgetc gets fgets getline fread read stdin open fileinput";

/// The last line that read, and whether that was beyond the input's end. A program that reads nothing is named by the
/// node `first`.
pub fn miscount(
    tree: &Tree,
    slots: &[Slot],
    trace: &[u32],
    input: &str,
    first: Option<usize>,
) -> Option<(NamedLine, bool)> {
    let tokens = &tree.tokens;
    if tree.source.contains("#define")
        && tree.source.matches("scanf").count()
            != tokens.all().filter(|&at| tokens.text(at) == "scanf").count()
        || tokens.all().any(|at| is_among(tokens.text(at), OTHER_READS))
    {
        return None;
    }
    let reads = Vec::from_iter((0..tree.nodes.len()).map(|node| reads_of(tree, node)));
    let reads: Vec<usize> = reads.into_iter().collect::<Option<_>>()?;
    let ran = trace
        .iter()
        .filter_map(|&slot| slots.get(slot as usize))
        .filter(|slot| slot.part.is_none());
    let reading = Vec::from_iter(ran.map(|slot| slot.node).filter(|&node| reads[node] > 0));
    let read: usize = reading.iter().map(|&node| reads[node]).sum();
    let (held, phrase) = match tree.is_python() {
        true => (input.trim_end().lines().count(), say::READS_LINES),
        false => (input.split_whitespace().count(), say::READS_VALUES),
    };
    let named = |node, sentence| NamedLine::new(tree.line(node), Basis::Suspect, sentence);
    match reading.last() {
        _ if read == held => None,
        Some(&last) => {
            Some((named(last, phrase.with("read", read).with("held", held)), read > held))
        }
        None => Some((named(first?, say::READS_NOTHING.message()), true)),
    }
}

/// How many values or lines one run of a node reads. `None` if that is not plain.
fn reads_of(tree: &Tree, node: usize) -> Option<usize> {
    let (tokens, own) = (&tree.tokens, &tree.nodes[node]);
    let calls = Vec::from_iter(
        own.head
            .clone()
            .filter(|&at| tokens.text(at) == if tree.is_python() { "input" } else { "scanf" }),
    );
    let may_vary = own.kind != Kind::Simple
        || own.head.clone().any(|at| is_among(tokens.text(at), "for if lambda and or && || ?"));
    let count = |&call: &usize| {
        let format = tokens.text(call + 2).trim_matches('"');
        let is_plain =
            |part: &str| is_among(part.trim().trim_end_matches("\\n"), "d i u f s ld lf lld llu");
        match tree.is_python() {
            _ if may_vary || tokens.text(call + 1) != "(" => None,
            true => Some(1),
            false => format
                .trim_start()
                .strip_prefix('%')?
                .split('%')
                .map(|part| is_plain(part).then_some(1))
                .sum(),
        }
    };
    calls.iter().map(count).sum()
}

//! Which of the lines that were found are named, and in what order.

use crate::judge::report::NamedLine;

const MOST_NAMED: usize = 3;

/// The first few different lines.
pub(super) fn best(in_order: impl Iterator<Item = NamedLine>) -> Vec<NamedLine> {
    let mut named = Vec::<NamedLine>::new();
    for candidate in in_order {
        if named.len() < MOST_NAMED && named.iter().all(|other| other.line != candidate.line) {
            named.push(candidate);
        }
    }
    named
}

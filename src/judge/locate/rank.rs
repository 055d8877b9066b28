//! Which of the lines that were found are named, and in what order.

use super::say;
use crate::judge::report::{Basis, NamedLine};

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

/// The lines of changes to the printed text, and of those with which the program then passes. Where there are
/// several, none is enough by itself.
pub(super) fn together(
    in_text: Vec<NamedLine>,
    mut enough: Vec<NamedLine>,
) -> impl Iterator<Item = NamedLine> {
    if in_text.len() + enough.len() > 1 {
        for named in &mut enough {
            let phrase = if named.basis == Basis::Mend { say::ONE_OF_SEVERAL } else { say::NEARER };
            (named.basis, named.sentence) = (Basis::Suspect, phrase.message());
        }
    }
    in_text.into_iter().chain(enough)
}

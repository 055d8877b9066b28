//! Which of the lines that were found are named, and in what order.

use crate::judge::report::{Basis, NamedLine, Report};
use crate::problem::Problem;
use crate::run::outcome::Grade;

const MOST_NAMED: usize = 3;
/// In bytes: a longer input is not stepped through.
const MOST_STEPPED: usize = 1500;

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

/// Whether a host that has a stepper should look for the line at which a variable departs from the true run.
pub fn wants_variable(problem: &Problem, report: &Report) -> bool {
    let Some(failure) = &report.failure else { return false };
    let has_mend = |named: &Vec<NamedLine>| named.iter().any(|one| one.basis == Basis::Mend);
    problem.game.is_some()
        && failure.places.as_ref().is_some_and(|named| !has_mend(named))
        && failure.grade != Grade::TooSlow
        && failure.input.len() <= MOST_STEPPED
}

/// As much of a named line as its place depends on.
#[derive(serde::Deserialize)]
pub struct Ranked {
    line: u32,
    basis: Basis,
}

/// The order once that line is known, as places in `named`. The variable's own place is the one after the last.
/// A new line comes second. On a line that is named already, the variable says more only than a suspicion does.
pub fn with_variable(named: &[Ranked], line: u32) -> Vec<usize> {
    let mut order = Vec::from_iter(0..named.len());
    match named.iter().position(|known| known.line == line) {
        None => order.insert(named.len().min(1), named.len()),
        Some(place) if named[place].basis == Basis::Suspect => order[place] = named.len(),
        Some(_) => {}
    }
    order.truncate(MOST_NAMED);
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variable_comes_second_or_takes_the_place_of_a_suspicion() {
        let named = [(4, Basis::Fault), (9, Basis::Suspect), (2, Basis::Suspect)]
            .map(|(line, basis)| Ranked { line, basis });
        assert_eq!(with_variable(&named, 7), [0, 3, 1]);
        assert_eq!(with_variable(&named, 2), [0, 1, 3]);
        assert_eq!(with_variable(&named, 4), [0, 1, 2]);
        assert_eq!(with_variable(&[], 7), [0]);
    }
}

//! Which of the lines that were found are named, and in what order.

use super::draft::Draft;
use super::observe::Observed;
use super::say;
use super::search::Suspects;
use super::start::Blame;
use crate::judge::report::{Basis, Failure, NamedLine};
use crate::message::Message;
use crate::problem::say::then;

const MOST_NAMED: usize = 3;

/// What is known of a draft's lines, apart from the changes that are enough.
pub(super) struct Clues<'a> {
    pub draft: &'a Draft,
    pub failure: &'a Failure,
    pub observed: &'a Observed,
    pub busy: Vec<NamedLine>,
    pub evident: Vec<NamedLine>,
    pub declaration: Option<NamedLine>,
    pub suspects: Suspects,
}

/// A change with which the program passes, alone or with others.
pub struct Enough {
    pub named: NamedLine,
    /// The slip that it mends, if that was evident.
    pub cause: Option<Message>,
}

impl Enough {
    pub fn new(named: NamedLine, evident: &[NamedLine]) -> Self {
        let slip = evident.iter().find(|slip| slip.line == named.line);
        Self { cause: slip.map(|slip| slip.sentence.clone()), named }
    }

    pub fn in_source_of(self, draft: &Draft) -> Self {
        Self { named: draft.as_written(self.named), ..self }
    }
}

impl Clues<'_> {
    /// As lines of the user's program. Beside a change that is enough, the vague ones are left out.
    pub fn in_order(self, is_mended: bool) -> Vec<NamedLine> {
        let Self { draft, failure, observed, busy, evident, declaration, suspects } = self;
        let vague = |lines: Vec<NamedLine>| if is_mended { Vec::new() } else { lines };
        let nearer = |line| NamedLine::new(line, Basis::Suspect, say::NEARER.message());
        let mut origin = Vec::from_iter(observed.origin.clone());
        origin.retain(|_| !is_mended || observed.blame != Blame::Unknown);
        let faulty_origin =
            if observed.blame == Blame::Faulty { origin.clone() } else { Vec::new() };
        let likely = [vague(faulty_origin), busy, evident, suspects.strong];
        let less_likely = [
            Vec::from_iter(declaration),
            vague(Vec::from_iter(observed.misreading.clone())),
            vague(Vec::from_iter(observed.repairs.unsure.map(nearer))),
            vague(suspects.weak),
            vague(observed.makers.clone()),
            origin,
            vague(observed.conditions.clone()),
        ];
        // It has its line in the user's program already.
        let fault = failure.fault.as_ref().and_then(|fault| {
            Some(NamedLine::new(fault.line?, Basis::Fault, fault.sentence.clone()))
        });
        let as_written = |lines: Vec<_>| lines.into_iter().map(|named| draft.as_written(named));
        as_written(likely.concat()).chain(fault).chain(as_written(less_likely.concat())).collect()
    }
}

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
    enough: Vec<Enough>,
) -> impl Iterator<Item = NamedLine> {
    let are_several = in_text.len() + enough.len() > 1;
    let told = move |Enough { mut named, cause }| {
        if are_several {
            let phrase = if named.basis == Basis::Mend { say::ONE_OF_SEVERAL } else { say::NEARER };
            (named.basis, named.sentence) = (Basis::Suspect, phrase.message());
        }
        match cause {
            Some(cause) => NamedLine { sentence: then(cause, named.sentence), ..named },
            None => named,
        }
    };
    in_text.into_iter().chain(enough.into_iter().map(told))
}

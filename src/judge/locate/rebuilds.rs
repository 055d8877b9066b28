//! The changes that no switch can make, in the order in which they are compiled and judged.

use super::draft::Draft;
use super::mend::Fix;
use super::observe::Observed;
use super::sizes::{self, Growth};
use super::syntax::Tree;
use super::{branches, retypings, say, slips};
use crate::judge::report::{Basis, Failure, NamedLine};
use crate::problem::answer::Size;

/// How many of each kind are tried.
const MOST: usize = 4;

/// Its changes are those of the draft's source.
pub struct Rebuilds {
    /// Those that the source or the failure points to. They are tried before any edit.
    pub first: Vec<Fix>,
    pub later: Vec<Fix>,
    /// The slips that are worth naming even if mending them is not enough.
    pub evident: Vec<NamedLine>,
    /// The change for the first of those.
    pub first_slip: Option<Fix>,
    /// That of an array which the program went outside on a large input.
    pub declaration: Option<NamedLine>,
}

impl Rebuilds {
    pub fn of(
        (draft, tree): (&Draft, &Tree),
        observed: &Observed,
        (failure, size): (&Failure, Size),
    ) -> Self {
        let carried = |fixes: Vec<Fix>| fixes.into_iter().filter_map(|fix| fix.carried(draft));
        let limit = failure.limit.map(|limit| limit.first_wrong);
        let stopped = failure.fault.as_ref().filter(|_| !draft.is_changed());
        let fault = stopped.and_then(|one| one.line);
        let growths = sizes::growths(&draft.source, draft.compiled.language, fault, limit);
        let at_fault = growths.iter().find(|growth| growth.is_at_fault);

        let (slips, told): (Vec<_>, Vec<_>) =
            slips::evident(tree, observed, &failure.expected, stopped).into_iter().unzip();
        let named = |(fix, told): (&Fix, _)| NamedLine::new(fix.line, Basis::Suspect, told);
        let evident = slips.iter().zip(told).map(named).collect();
        let mut first = Vec::from_iter(carried(slips).take(MOST));
        let first_slip = first.first().cloned();
        first.extend(carried(branches::missing(tree, observed)).take(MOST));
        let retyped = retypings::for_answer(tree, &observed.variables, &failure.expected);
        let mut later = Vec::from_iter(carried(retyped));
        later.extend(carried(branches::joined(tree, &observed.nodes)).take(MOST / 2));

        if size == Size::Small && limit.is_none() {
            later.extend(growths.iter().filter(|one| one.is_at_fault).map(Growth::fix).take(MOST));
            return Self { first, later, evident, first_slip, declaration: None };
        }
        let wider = carried(retypings::for_size(tree, fault));
        first.extend(growths.iter().map(Growth::fix).chain(wider).take(MOST));
        let declaration = at_fault.zip(fault).map(|(growth, line)| {
            NamedLine::new(growth.line, Basis::Suspect, say::DECLARES.with("line", line))
        });
        Self { first, later, evident, first_slip, declaration }
    }
}

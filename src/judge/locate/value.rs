//! Finds the lines of a mistake that is not in the printed text.

use super::draft::Draft;
use super::edits::{self, Edit};
use super::mend::{Fix, Mender, Proof};
use super::new_inputs::NewInputs;
use super::observe::Observed;
use super::obstacle::Obstacle;
use super::rank::{Clues, Enough};
use super::rebuilds::Rebuilds;
use super::search::{Search, Subject};
use super::syntax::{Kind, Tree};
use super::{combined, say};
use crate::judge::report::{Basis, Failure, NamedLine};
use crate::judge::runner::Runner;
use crate::problem::answer::Size;
use crate::run::outcome::Grade;
use std::collections::BTreeSet;

/// No more tokens than this get edits, since their number grows with the square of the length.
pub const MOST_TOKENS: usize = 2500;
/// From how many edits that help in part the search goes on.
const MOST_PARTIAL: usize = 2;

pub struct Locator<'a, Judge> {
    pub failure: &'a Failure,
    pub new_inputs: &'a NewInputs,
    pub size: Size,
    pub judge: &'a Judge,
}

/// Its lines are those of the user's program.
pub struct Found {
    /// The changes with which the draft passes, if any were found.
    pub enough: Vec<Enough>,
    /// The best first.
    pub others: Vec<NamedLine>,
    pub obstacle: Option<Obstacle>,
}

impl<Judge: AsyncFn(&str) -> Proof> Locator<'_, Judge> {
    pub async fn find(&self, runner: &mut Runner, draft: &Draft, observed: &Observed) -> Found {
        let &Self { failure, size, new_inputs, .. } = self;
        let tree = &Tree::of(&draft.compiled.source, draft.compiled.language);
        let Rebuilds { first, later, mut evident, first_slip, declaration } =
            Rebuilds::of((draft, tree), observed, (failure, size));
        let slots = &combined::slots(tree);
        let relevant = observed.nodes[..observed.relevant].iter().map(|&node| tree.line(node));
        let subject =
            Subject { draft, tree, slots, failure, relevant: &relevant.collect(), new_inputs };
        let mut search = Search::new(runner, subject);
        let searched = self.one_change(&mut search, observed, [first, later]).await;
        let obstacle = searched.as_ref().err().copied();
        // No change after the line that uses a variable with no value can cure that.
        let is_in_time = |mend: &NamedLine| {
            observed.unset.as_ref().is_none_or(|unset| mend.line <= unset.used_on)
        };
        let mend = searched.ok().flatten().filter(is_in_time);

        let (suspects, has_budget) = (search.suspects(mend.is_some()), !search.is_spent());
        let (busy, partial) = (std::mem::take(&mut search.busy), search.partial_fixes());
        let enough = match mend {
            Some(mend) => vec![explained(mend, &mut evident, observed).in_source_of(draft)],
            None if has_budget && obstacle != Some(Obstacle::OnlyPart) => {
                let partial = first_slip.into_iter().chain(partial).collect();
                self.two_changes(runner, draft, partial, &evident).await
            }
            None => Vec::new(),
        };
        let clues = Clues { draft, failure, observed, busy, evident, declaration, suspects };
        Found { others: clues.in_order(!enough.is_empty()), enough, obstacle }
    }

    /// Looks for one that is enough. The rebuilds are those to try before the edits, and among them.
    async fn one_change(
        &self,
        search: &mut Search<'_>,
        observed: &Observed,
        [first, later]: [Vec<Fix>; 2],
    ) -> Result<Option<NamedLine>, Obstacle> {
        let Subject { draft, tree, .. } = search.subject;
        let mender = Mender { draft, judge: self.judge };
        if self.failure.grade == Grade::TooSlow && self.size != Size::Small {
            // If the run cannot be timed, an edit may still be found.
            search.profile().await.ok();
        } else if let Some(mend) = mender.first(first).await {
            return Ok(Some(mend));
        }
        if !search.busy.is_empty() {
            return Ok(None);
        } else if self.size == Size::Heavy {
            return Err(Obstacle::LargeInput);
        }
        let (edits, is_part) = edits_of(tree, observed)?;
        match search.mend(&mender, (&edits, u32::MAX), later).await? {
            None if is_part => Err(Obstacle::OnlyPart),
            mend => Ok(mend),
        }
    }

    /// Keeps a change that helps in part, and looks for another with which it is enough.
    async fn two_changes(
        &self,
        runner: &mut Runner,
        draft: &Draft,
        partial: Vec<Fix>,
        evident: &[NamedLine],
    ) -> Vec<Enough> {
        for fix in partial.into_iter().take(MOST_PARTIAL) {
            let Some(next) = draft.patched(&fix.patch) else { continue };
            let tree = &Tree::of(&next.compiled.source, next.compiled.language);
            let (slots, relevant) = (&combined::slots(tree), &BTreeSet::new());
            let subject = Subject {
                draft: &next,
                tree,
                slots,
                failure: self.failure,
                relevant,
                new_inputs: self.new_inputs,
            };
            let mender = Mender { draft: &next, judge: self.judge };
            if let Ok(Some(second)) =
                Search::new(runner, subject).mend(&mender, (&edits::all(tree), 1), Vec::new()).await
            {
                let first =
                    NamedLine { help: fix.help(&draft.source), line: fix.line, ..second.clone() };
                return vec![
                    Enough::new(first, evident).in_source_of(draft),
                    Enough::new(second, &[]).in_source_of(&next),
                ];
            }
        }
        Vec::new()
    }
}

/// The slips that a change does not mend have done no harm, and are dropped.
fn explained(mend: NamedLine, evident: &mut Vec<NamedLine>, observed: &Observed) -> Enough {
    let mut enough = Enough::new(mend, evident);
    // A program that still uses a variable with no value passes only by luck.
    if enough.cause.is_none() && observed.unset.is_some() {
        (enough.named.basis, enough.named.sentence) = (Basis::Suspect, say::PASSES_TESTS.message());
    } else {
        evident.clear();
    }
    enough
}

/// Of a long program, only those of the statements that ran, the nearest to the wrong output first. The flag tells
/// that this leaves some out.
fn edits_of(tree: &Tree, observed: &Observed) -> Result<(Vec<Edit>, bool), Obstacle> {
    if tree.tokens.all().len() <= MOST_TOKENS {
        return Ok((edits::all(tree), false));
    }
    let mut tokens = 0;
    let has_room = |node: &&usize| {
        tokens += tree.nodes[**node].head.len() + usize::from(tree.nodes[**node].kind == Kind::End);
        tokens <= MOST_TOKENS
    };
    let nodes = BTreeSet::from_iter(observed.nodes.iter().take_while(has_room).copied());
    if nodes.is_empty() {
        Err(Obstacle::LongProgram)
    } else {
        Ok((edits::of_nodes(tree, nodes.into_iter()), tokens > MOST_TOKENS))
    }
}

//! Finds the lines of a mistake that is not in the printed text.

use super::draft::Draft;
use super::edits::{self, Edit};
use super::mend::{Fix, Mender, Proof};
use super::new_inputs::NewInputs;
use super::observe::Observed;
use super::obstacle::Obstacle;
use super::search::{Search, Subject};
use super::syntax::{Kind, Tree};
use super::{combined, say, sizes, slips};
use crate::judge::report::{Basis, Failure, NamedLine};
use crate::judge::runner::Runner;
use crate::problem::answer::Size;
use crate::problem::say::then;
use crate::run::outcome::Grade;
use std::collections::BTreeSet;

/// No more tokens than this get edits, since their number grows with the square of the length.
pub const MOST_TOKENS: usize = 2500;
/// How many changes of each kind are compiled singly and judged.
const MOST_REBUILDS: usize = 4;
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
    pub enough: Vec<NamedLine>,
    /// The best first.
    pub others: Vec<NamedLine>,
    pub obstacle: Option<Obstacle>,
}

impl<Judge: AsyncFn(&str, bool) -> Proof> Locator<'_, Judge> {
    pub async fn find(&self, runner: &mut Runner, draft: &Draft, observed: &Observed) -> Found {
        let (&Self { failure, size, judge, .. }, language) = (self, draft.compiled.language);
        let tree = &Tree::of(&draft.compiled.source, language);
        let (mender, slots) = (Mender { draft, judge }, &combined::slots(tree));
        let fault = failure.fault.as_ref();
        let fault = fault.and_then(|fault| {
            Some(NamedLine::new(fault.line?, Basis::Fault, fault.sentence.clone()))
        });
        let limit = failure.limit.map(|limit| limit.first_wrong);
        let faulty_line = fault.as_ref().map(|fault| fault.line).filter(|_| !draft.is_changed());
        let growths = sizes::growths(&draft.source, language, faulty_line, limit);
        let at_fault = growths.iter().find(|growth| growth.is_at_fault);
        let is_slow = failure.grade == Grade::TooSlow && size != Size::Small;
        let comes_with_size = size != Size::Small || limit.is_some();

        let evident = slips::evident(tree, observed.unset.as_ref());
        let carried = |fixes: Vec<Fix>| {
            fixes.into_iter().filter_map(|fix| fix.carried(draft)).take(MOST_REBUILDS)
        };
        let mut first =
            Vec::from_iter(carried(evident.iter().map(|(fix, _)| fix.clone()).collect()));
        first.extend(
            growths
                .iter()
                .take(if comes_with_size { MOST_REBUILDS } else { 0 })
                .map(sizes::Growth::fix),
        );
        let mut later =
            Vec::from_iter(carried(slips::retypings(tree, &observed.variables, &failure.expected)));
        later.extend(carried(slips::missing_elses(tree, &observed.nodes)).take(2));
        later.extend(at_fault.filter(|_| !comes_with_size).map(sizes::Growth::fix));

        let relevant = &BTreeSet::from_iter(
            observed.nodes[..observed.relevant].iter().map(|&node| tree.line(node)),
        );
        let subject =
            Subject { draft, tree, slots, failure, relevant, new_inputs: self.new_inputs };
        let rounds = runner.limits.edit_budget().rounds;
        let mut search = Search::new(runner, subject);
        let mut part = None;
        let searched = async {
            if is_slow {
                // If the run cannot be timed, an edit may still be found.
                search.profile().await.ok();
            } else if let Some(mend) = mender.first(first).await {
                return Ok(Some(mend));
            }
            match size {
                _ if !search.busy.is_empty() => Ok(None),
                Size::Heavy => Err(Obstacle::LargeInput),
                _ => {
                    search
                        .mend(&mender, (&edits_of(tree, observed, &mut part)?, rounds), later)
                        .await
                }
            }
        };
        let searched = searched.await;
        let obstacle = searched.as_ref().err().copied();
        let mut enough = Vec::from_iter(searched.ok().flatten());

        let mut evident = Vec::from_iter(
            evident.into_iter().map(|(fix, told)| NamedLine::new(fix.line, Basis::Suspect, told)),
        );
        if let Some(mend) = enough.first_mut() {
            let cause = evident.iter().find(|slip| slip.line == mend.line).cloned();
            // A program that still uses a variable with no value passes only by luck.
            if observed.unset.is_some() && cause.is_none() {
                (mend.basis, mend.sentence) = (Basis::Suspect, say::PASSES_TESTS.message());
            } else {
                evident.clear();
            }
            mend.sentence = cause
                .map_or(mend.sentence.clone(), |cause| then(cause.sentence, mend.sentence.clone()));
        }
        let declaration =
            at_fault.filter(|_| comes_with_size).zip(faulty_line).map(|(growth, line)| {
                NamedLine::new(growth.line, Basis::Suspect, say::DECLARES.with("line", line))
            });
        let (suspects, has_budget) = (search.suspects(!enough.is_empty()), !search.is_spent());
        let Search { busy, mut partial, .. } = search;
        enough = enough.into_iter().map(|named| draft.as_written(named)).collect();
        if enough.is_empty() && has_budget && part.is_none() {
            partial.sort_by(|(a, _), (b, _)| b.total_cmp(a));
            partial.dedup_by_key(|(_, fix)| fix.line);
            enough = self
                .two_changes(
                    runner,
                    draft,
                    carried(partial.into_iter().map(|(_, fix)| fix).collect()),
                )
                .await;
        }
        // Beside a change that is enough, the others are only alternatives.
        let unless_found =
            |lines: Vec<NamedLine>| if enough.is_empty() { lines } else { Vec::new() };
        let miscount = |is_sure| {
            Vec::from_iter(
                observed.miscount.clone().filter(|one| one.1 == is_sure).map(|one| one.0),
            )
        };
        let nearer = observed
            .repairs
            .unsure
            .map(|line| NamedLine::new(line, Basis::Suspect, say::NEARER.message()));
        let origin = Vec::from_iter(observed.origin.clone());
        let in_loop = if observed.is_origin_faulty { origin.clone() } else { Vec::new() };
        let likely = [unless_found(in_loop), busy, evident, suspects.strong];
        let others = [
            miscount(true),
            Vec::from_iter(nearer),
            suspects.weak,
            observed.suspects.clone(),
            miscount(false),
        ];
        let less_likely = [Vec::from_iter(declaration), unless_found(others.concat()), origin];
        let as_written =
            |lines: Vec<NamedLine>| lines.into_iter().map(|named| draft.as_written(named));
        let others = as_written(likely.concat())
            .chain(fault)
            .chain(as_written(less_likely.concat()))
            .collect();
        Found { obstacle: obstacle.or(part.filter(|_| enough.is_empty())), enough, others }
    }

    /// Keeps a change that helps in part, and looks for another with which it is enough.
    async fn two_changes(
        &self,
        runner: &mut Runner,
        draft: &Draft,
        partial: impl Iterator<Item = Fix>,
    ) -> Vec<NamedLine> {
        for fix in partial.take(MOST_PARTIAL) {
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
                return vec![draft.as_written(first), next.as_written(second)];
            }
        }
        Vec::new()
    }
}

/// Of a long program, only those of the statements that ran, the nearest to the wrong output first. `part` is set if
/// that leaves some out.
fn edits_of(
    tree: &Tree,
    observed: &Observed,
    part: &mut Option<Obstacle>,
) -> Result<Vec<Edit>, Obstacle> {
    if tree.tokens.all().len() <= MOST_TOKENS {
        return Ok(edits::all(tree));
    }
    let mut tokens = 0;
    let has_room = |node: &&usize| {
        tokens += tree.nodes[**node].head.len() + usize::from(tree.nodes[**node].kind == Kind::End);
        tokens <= MOST_TOKENS
    };
    let nodes = BTreeSet::from_iter(observed.nodes.iter().take_while(has_room).copied());
    *part = (tokens > MOST_TOKENS).then_some(Obstacle::OnlyPart);
    if nodes.is_empty() {
        Err(Obstacle::LongProgram)
    } else {
        Ok(edits::of_nodes(tree, nodes.into_iter()))
    }
}

//! Names the lines at which a wrong program's mistake may be. It needs only inputs and a way to grade
//! answers, and knows no problem.
//!
//! Thousands of small edits are tried on failing and passing inputs. A line is as good as its best edit, and an
//! edit that puts everything right is written into the source and judged like any other program.

mod busy;
mod combined;
mod edits;
mod mend;
pub mod say;
mod sizes;
mod syntax;
mod trials;

use super::oracle::Oracle;
use super::report::{Basis, Failure, NamedLine};
use super::runner::{Runner, Size};
use crate::run::outcome::Grade;
use crate::run::request::{Compile, Compiled, Request, Switches};
use edits::{Change, Cost, Edit, Slot};
use mend::Mender;
use std::collections::BTreeMap;
use std::rc::Rc;
use syntax::Tree;
use trials::Trials;

const NAMED: usize = 3;
/// In tokens. A longer program gets no hooks and no edits, since those grow with the square of its length.
const LONGEST: usize = 2500;
/// How often a combined program is compiled, each time without the edits that were refused.
const COMPILES: usize = 4;
/// How many edits of a round, and how many larger arrays and types, are judged as sources.
const JUDGED: (usize, usize) = (2, 4);
/// What an edit that is on for one pass counts for, beside one that is always on.
const ONCE: f64 = 0.6;
/// A line whose best edit scores less is not named, and one that scores more comes before a fault's.
const WEAK: f64 = 0.1;
const STRONG: f64 = 0.75;

pub struct Subject<'a> {
    /// As the user has it.
    pub source: &'a str,
    /// As it was compiled.
    pub compiled: &'a Compile,
    pub failure: &'a Failure,
    /// Small ones, some failing and some passing.
    pub inputs: &'a [Rc<str>],
}

/// The best first. `passes` compiles a source, and tells whether it passes every test.
pub async fn locate<O: Oracle>(
    runner: &mut Runner<O>,
    subject: &Subject<'_>,
    passes: impl AsyncFn(&str) -> bool,
) -> Vec<NamedLine> {
    let Subject { source, compiled, failure, .. } = *subject;
    let tree = &Tree::of(&compiled.source, compiled.language);
    let fault = failure
        .fault
        .as_ref()
        .and_then(|fault| Some(NamedLine::new(fault.line?, Basis::Fault, fault.sentence.clone())));
    let limit = failure.limit.map(|limit| limit.first_wrong);
    let growths =
        sizes::growths(source, compiled.language, fault.as_ref().map(|fault| fault.line), limit);
    let mender = Mender { source, passes };
    let slots = combined::slots(tree);
    let size = match runner.oracle.answer(&failure.input).await {
        Some(answer) => Runner::<O>::size(&failure.input, &answer),
        None => Size::Heavy,
    };
    let trials = Trials::new(runner, &slots);
    let mut search =
        Search { subject, tree, slots: &slots, trials, scores: BTreeMap::new(), busy: Vec::new() };

    let is_large = size != Size::Small || limit.is_some();
    let is_short = tree.tokens.all().len() <= LONGEST;
    let mut mend = None;
    if failure.grade == Grade::TooSlow && size != Size::Small && is_short {
        search.profile().await;
    } else if is_large {
        mend = mender.by_growing(&growths[..growths.len().min(JUDGED.1)]).await;
    }
    if mend.is_none() && size != Size::Heavy && search.busy.is_empty() && is_short {
        let at_fault: Vec<_> = growths
            .iter()
            .filter(|growth| growth.is_at_fault && !is_large)
            .take(1)
            .cloned()
            .collect();
        mend = search.rounds(&mender, &at_fault).await;
    }

    let declared = growths.iter().find(|growth| growth.is_at_fault && is_large).zip(fault.as_ref());
    let declared = declared.map(|(growth, fault)| {
        NamedLine::new(growth.line, Basis::Suspect, say::DECLARES.with("line", fault.line))
    });
    let (strong, weak) = search.suspects(mend.is_some());
    let mut all = Vec::<NamedLine>::new();
    for place in
        mend.into_iter().chain(search.busy).chain(strong).chain(fault).chain(declared).chain(weak)
    {
        if all.len() < NAMED && all.iter().all(|named| named.line != place.line) {
            all.push(place);
        }
    }
    all
}

struct Search<'a, O: Oracle> {
    subject: &'a Subject<'a>,
    tree: &'a Tree<'a>,
    slots: &'a [Slot],
    trials: Trials<'a, O>,
    /// Of each line's best edit.
    scores: BTreeMap<u32, f64>,
    busy: Vec<NamedLine>,
}

impl<O: Oracle> Search<'_, O> {
    /// Times the failing run, with no edit.
    async fn profile(&mut self) -> Option<()> {
        self.compile(Vec::new()).await?;
        let (runner, input) = (&mut *self.trials.runner, Rc::from(&*self.subject.failure.input));
        let switches = Switches {
            slots: self.slots.len(),
            fuel: u32::MAX,
            is_timed: true,
            ..Switches::default()
        };
        let answer = runner.oracle.answer(&input).await?;
        let (_, counted) = runner.run_switched(&input, &answer, switches).await.ok()?;
        self.busy = busy::places(self.tree, self.slots, &counted.counts, &counted.times);
        Some(())
    }

    /// The likely edits come first. What they show decides which of the others are tried.
    async fn rounds(
        &mut self,
        mender: &Mender<'_, impl AsyncFn(&str) -> bool>,
        growths: &[sizes::Growth],
    ) -> Option<NamedLine> {
        let (all, budget) = (edits::all(self.tree), self.trials.runner.limits.edit_budget());
        let mut left: Vec<_> = all.iter().collect();
        for round in 0..budget.rounds {
            let likely =
                left.iter().filter(|edit| round > 0 || edit.cost < Cost::Insertion).count();
            let mut edits = self.compile(left.drain(..likely.min(budget.edits)).collect()).await?;
            if round == 0 {
                self.begin().await?;
            }
            edits.retain(|(_, edit)| self.trials.passes(edit) > 0);
            edits.sort_by(|(_, a), (_, b)| self.promise(b).total_cmp(&self.promise(a)));
            let mut perfect = self.score(&edits).await;
            perfect.truncate(JUDGED.0);
            if let Some(mend) = mender.by_editing(self.tree, &perfect).await {
                return Some(mend);
            }
            if let Some(mend) = mender.by_growing(if round == 0 { growths } else { &[] }).await {
                return Some(mend);
            }
            left.retain(|edit| self.trials.passes(edit) > 0);
            left.sort_by_cached_key(|edit| (-1000.0 * self.promise(edit)) as i32);
            if left.is_empty() || self.trials.is_spent() {
                break;
            }
        }
        None
    }

    /// `None` if the program, compiled this way, fails on no input.
    async fn begin(&mut self) -> Option<()> {
        let Subject { failure, inputs, .. } = self.subject;
        let others = inputs.iter().filter(|input| ***input != failure.input).cloned();
        self.trials
            .begin(&[Rc::from(&*failure.input)].into_iter().chain(others).collect::<Vec<_>>())
            .await;
        let counts = self.trials.counts()?;
        if failure.grade == Grade::TooSlow {
            let weights: Vec<_> = counts.iter().copied().map(f64::from).collect();
            self.busy = busy::places(self.tree, self.slots, counts, &weights);
        }
        Some(())
    }

    /// Gives those that put everything right, the likeliest first.
    async fn score<'e>(&mut self, edits: &[(u32, &'e Edit)]) -> Vec<&'e Edit> {
        let (tallies, mut perfect) = (self.trials.score(edits).await, Vec::new());
        for (&(_, edit), tally) in edits.iter().zip(tallies) {
            self.note(edit, tally.score());
            perfect.extend(tally.is_perfect().then_some(edit));
        }
        let has_perfect = !perfect.is_empty();
        for &edit in edits.iter().filter(|(_, edit)| edit.is_negation(self.tree) && !has_perfect) {
            let score = self.trials.score_once(edit).await;
            self.note(edit.1, ONCE * score);
        }
        perfect.sort_by(|a, b| self.likelihood(b).total_cmp(&self.likelihood(a)));
        perfect
    }

    fn note(&mut self, edit: &Edit, score: f64) {
        let score = score * self.likelihood(edit);
        let best = self.scores.entry(edit.line).or_default();
        *best = best.max(score);
    }

    /// A little less than 1. It settles ties.
    fn likelihood(&self, edit: &Edit) -> f64 {
        0.95 + 0.05 * self.trials.suspicion(edit.variants[0].slot)
            - 0.012 * f64::from(edit.cost as u8)
    }

    /// How soon an edit should be tried.
    fn promise(&self, edit: &Edit) -> f64 {
        let evidence = self.scores.get(&edit.line).copied().unwrap_or(0.0);
        let is_new = matches!(edit.change, Change::Insert { .. });
        self.trials.suspicion(edit.variants[0].slot)
            + if is_new { 0.5 } else { evidence + 0.9 - 0.05 * f64::from(edit.cost as u8) }
    }

    /// The edits that compile, each with its number.
    async fn compile<'e>(&mut self, edits: Vec<&'e Edit>) -> Option<Vec<(u32, &'e Edit)>> {
        let (mut edits, own): (Vec<_>, _) = ((1..).zip(edits).collect(), self.subject.compiled);
        for _ in 0..COMPILES {
            let source = combined::source(self.tree, self.slots, edits.iter().copied());
            let prelude = own.prelude.clone() + combined::PRELUDE;
            let order =
                Compile { source: source.clone(), prelude, is_combined: true, ..own.clone() };
            let refused = match self.trials.runner.host().ask(Request::Compile, order).await.ok()? {
                Compiled::Built(_) => return Some(edits),
                Compiled::Refused(said) => {
                    Some(combined::refused(&source, &said)).filter(|all| !all.is_empty())?
                }
                Compiled::GivenUp => return None,
            };
            edits.retain(|(number, _)| !refused.contains(number));
        }
        None
    }

    /// The strong ones and the weak ones. If there is a mend, only the strong ones are named.
    fn suspects(&self, has_mend: bool) -> (Vec<NamedLine>, Vec<NamedLine>) {
        let mut lines: Vec<_> = self.scores.iter().filter(|(_, score)| **score > WEAK).collect();
        lines.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let strong = lines.iter().filter(|(_, score)| **score > STRONG).count();
        let sentence = if has_mend { say::INSTEAD } else { say::SUSPECT };
        let mut all: Vec<_> = lines
            .iter()
            .map(|&(&line, _)| NamedLine::new(line, Basis::Suspect, sentence.message()))
            .collect();
        let only_failing =
            self.slots.iter().skip(1).filter(|&&slot| self.trials.is_only_failing(slot));
        all.extend(only_failing.map(|slot| {
            NamedLine::new(self.tree.line(slot.node), Basis::Suspect, say::ONLY_FAILING.message())
        }));
        let weak = all.split_off(strong);
        (all, if has_mend { Vec::new() } else { weak })
    }
}

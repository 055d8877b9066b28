//! Tries a program's edits in rounds, the likeliest first, and keeps a score for each line.

use super::combined::{self, Numbered};
use super::draft::Draft;
use super::edits::{Change, Cost, Edit, Slot};
use super::mend::{Fix, Mender, Proof};
use super::new_inputs::NewInputs;
use super::obstacle::Obstacle;
use super::syntax::Tree;
use super::trials::Trials;
use super::{busy, effects, say};
use crate::judge::report::{Basis, Failure, NamedLine};
use crate::judge::runner::Runner;
use crate::run::outcome::Grade;
use crate::run::request::Switches;
use std::collections::{BTreeMap, BTreeSet};

/// How many edits of a round are written into the source and judged.
const JUDGED: usize = 2;
/// What an edit that is on for one pass counts for, beside one that is always on.
const ONE_PASS_WEIGHT: f64 = 0.6;
/// The same for one that changes what is read and is not enough. It gives the program another input, on which that may
/// be right by chance.
const READING_WEIGHT: f64 = 0.5;
/// A line whose best edit scores no more than this is not named.
const WEAK: f64 = 0.05;
/// From an edit that scores more than this, and spoils nothing, the search may go on.
const PROGRESS: f64 = 0.1;
/// A line that scores more than this comes before the line of a fault.
const STRONG: f64 = 0.75;

/// What is searched.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub draft: &'a Draft,
    pub tree: &'a Tree<'a>,
    pub slots: &'a [Slot],
    pub failure: &'a Failure,
    /// The lines that had a part in the wrong value.
    pub relevant: &'a BTreeSet<u32>,
    pub new_inputs: &'a NewInputs,
}

pub struct Search<'a> {
    pub subject: Subject<'a>,
    trials: Trials<'a>,
    /// The score of each line's best edit.
    scores: BTreeMap<u32, f64>,
    /// Where a slow or endless run spends its time.
    pub busy: Vec<NamedLine>,
    /// The edits that bring outputs nearer and spoil none, each with its score.
    partial: Vec<(f64, Fix)>,
}

pub struct Suspects {
    pub strong: Vec<NamedLine>,
    pub weak: Vec<NamedLine>,
}

impl<'a> Search<'a> {
    pub fn new(runner: &'a mut Runner, subject: Subject<'a>) -> Self {
        let trials = Trials::new(runner, subject.slots);
        Self { subject, trials, scores: BTreeMap::new(), busy: Vec::new(), partial: Vec::new() }
    }

    /// Times the failing run, with no edit.
    pub async fn profile(&mut self) -> Result<(), Obstacle> {
        self.compile(Vec::new()).await?;
        let runner = &mut *self.trials.runner;
        let switches = Switches {
            slots: self.subject.slots.len(),
            fuel: u32::MAX,
            is_timed: true,
            ..Switches::default()
        };
        let answer =
            runner.problem.answer(&self.subject.failure.input).await.ok_or(Obstacle::CutShort)?;
        let (_, counted) =
            runner.run_switched(&answer.input, switches).await.or(Err(Obstacle::CutShort))?;
        self.busy =
            busy::lines(self.subject.tree, self.subject.slots, &counted.counts, &counted.times);
        Ok(())
    }

    /// Looks for an edit that is enough. What the likely edits show decides which of the others are tried, in at
    /// most so many rounds. `rebuilds` are tried once the likely ones have failed.
    pub async fn mend(
        &mut self,
        mender: &Mender<'_, impl AsyncFn(&str) -> Proof>,
        (all, rounds): (&[Edit], u32),
        mut rebuilds: Vec<Fix>,
    ) -> Result<Option<NamedLine>, Obstacle> {
        let (Subject { draft, tree, .. }, budget) =
            (self.subject, self.trials.runner.limits.edit_budget());
        let mut left: Vec<_> = all.iter().collect();
        for round in 0..rounds.min(budget.rounds) {
            let likely =
                left.iter().filter(|edit| round > 0 || edit.cost < Cost::Insertion).count();
            let mut edits = self.compile(left.drain(..likely.min(budget.edits)).collect()).await?;
            // A larger array needs no combined program, in which an overflow may do other harm.
            if round == 0
                && let Err(obstacle) = self.run_unedited().await
            {
                return mender.first(rebuilds).await.map(Some).ok_or(obstacle);
            }
            edits.retain(|one| self.trials.is_reached(one.edit));
            edits.sort_by(|a, b| self.promise(b.edit).total_cmp(&self.promise(a.edit)));
            let perfect = self.score(&edits).await;
            let fix = |edit: &Edit| Some((edit.cost, Fix::of(edit, tree).carried(draft)?));
            let mut fixes = Vec::from_iter(perfect.into_iter().filter_map(fix).take(JUDGED));
            fixes.extend(rebuilds.drain(..).map(|rebuild| (Cost::Slip, rebuild)));
            // A missing `else` or another type is a likelier mistake than a statement too many or out of place.
            fixes.sort_by_key(|(cost, _)| *cost > Cost::Slip);
            if let Some(mend) = mender.first(fixes.into_iter().map(|(_, fix)| fix)).await {
                return Ok(Some(mend));
            }
            left.retain(|edit| self.trials.is_reached(edit));
            left.sort_by_cached_key(|edit| (-1000.0 * self.promise(edit)) as i32);
            if left.is_empty() || self.trials.is_spent() {
                break;
            }
        }
        self.trials.runner.interruption().map_or(Ok(None), |_| Err(Obstacle::CutShort))
    }

    async fn run_unedited(&mut self) -> Result<(), Obstacle> {
        let failure = self.subject.failure;
        let counts = self.trials.begin(&failure.input, self.subject.new_inputs).await?;
        if failure.grade == Grade::TooSlow {
            let weights: Vec<_> = counts.iter().copied().map(f64::from).collect();
            self.busy = busy::lines(self.subject.tree, self.subject.slots, counts, &weights);
        }
        Ok(())
    }

    /// Gives the edits that put everything right, the likeliest first.
    async fn score<'e>(&mut self, edits: &[Numbered<'e>]) -> Vec<&'e Edit> {
        let (tree, mut perfect) = (self.subject.tree, Vec::new());
        for (&Numbered { edit, .. }, tally) in edits.iter().zip(self.trials.score(edits).await) {
            self.note(edit, tally.evidence(), tally.is_perfect());
            if edit.is_only_a_probe(tree) {
                continue;
            } else if tally.is_perfect() {
                perfect.push(edit);
            } else if tally.is_harmless() && tally.score() > PROGRESS {
                self.partial.push((tally.score() * self.likelihood(edit), Fix::of(edit, tree)));
            }
        }
        for &one in edits.iter().filter(|one| perfect.is_empty() && one.edit.is_negation(tree)) {
            let score = self.trials.score_for_one_pass(one).await;
            self.note(one.edit, ONE_PASS_WEIGHT * score, false);
        }
        perfect.sort_by(|a, b| self.likelihood(b).total_cmp(&self.likelihood(a)));
        perfect
    }

    fn note(&mut self, edit: &Edit, score: f64, is_perfect: bool) {
        let tree = self.subject.tree;
        let is_of_reading = effects::reads(tree, &tree.nodes[edit.variants[0].slot.node].head);
        let weight = if is_of_reading && !is_perfect { READING_WEIGHT } else { 1.0 };
        let score = weight * score * self.likelihood(edit);
        let best = self.scores.entry(edit.line).or_default();
        *best = best.max(score);
    }

    /// A factor a little under 1, which settles ties in favour of a cheap edit where the wrong value was made, and
    /// where mostly failing inputs go.
    fn likelihood(&self, edit: &Edit) -> f64 {
        0.93 + 0.02 * self.relevance(edit) + 0.05 * self.trials.suspicion(edit.variants[0].slot)
            - 0.012 * f64::from(edit.cost as u8)
    }

    fn relevance(&self, edit: &Edit) -> f64 {
        u8::from(self.subject.relevant.contains(&edit.line)).into()
    }

    /// The higher it is, the sooner an edit is tried. A line's score so far says nothing of a new statement there.
    fn promise(&self, edit: &Edit) -> f64 {
        let so_far = self.scores.get(&edit.line).copied().unwrap_or(0.0);
        let own = match edit.change {
            Change::Insert { .. } => 0.5,
            _ => so_far + 0.9 - 0.05 * f64::from(edit.cost as u8),
        };
        self.trials.suspicion(edit.variants[0].slot) + own + 0.3 * self.relevance(edit)
    }

    async fn compile<'e>(&self, edits: Vec<&'e Edit>) -> Result<Vec<Numbered<'e>>, Obstacle> {
        let host = self.trials.runner.host();
        combined::compile(
            host,
            &self.subject.draft.compiled,
            self.subject.tree,
            self.subject.slots,
            edits,
        )
        .await
    }

    pub fn is_spent(&self) -> bool {
        self.trials.is_spent()
    }

    /// The best of each line among the edits that help in part, the best first.
    pub fn partial_fixes(mut self) -> Vec<Fix> {
        self.partial.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        self.partial.dedup_by_key(|(_, fix)| fix.line);
        self.partial.into_iter().filter_map(|(_, fix)| fix.carried(self.subject.draft)).collect()
    }

    /// Beside a mend, only strong ones are worth naming.
    pub fn suspects(&self, has_mend: bool) -> Suspects {
        let mut lines: Vec<_> = self.scores.iter().filter(|(_, score)| **score > WEAK).collect();
        lines.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let sentence = if has_mend { say::INSTEAD } else { say::SUSPECT };
        let suspect =
            |&(&line, _): &(&u32, _)| NamedLine::new(line, Basis::Suspect, sentence.message());
        let (strong, weak) = lines.split_at(lines.partition_point(|(_, score)| **score > STRONG));
        let only_failing = self.subject.slots.iter().skip(1).filter(|&&slot| {
            !self.subject.tree.whole(slot.node).is_empty() && self.trials.is_only_failing(slot)
        });
        let only_failing = only_failing.map(|slot| {
            NamedLine::new(
                self.subject.tree.line(slot.node),
                Basis::Suspect,
                say::ONLY_FAILING.message(),
            )
        });
        let weak = weak.iter().map(suspect).chain(only_failing).filter(|_| !has_mend);
        Suspects { strong: strong.iter().map(suspect).collect(), weak: weak.collect() }
    }
}

//! Tries the edits of a combined program on inputs, and scores each by what it puts right and what it spoils.

use super::edits::{Edit, Slot};
use crate::judge::oracle::Oracle;
use crate::judge::runner::Runner;
use crate::run::budget::EditBudget;
use crate::run::outcome::Grade;
use crate::run::request::{Counted, Switches};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::rc::Rc;

/// An edited run may take so many times the steps of an unedited one, and so many more.
const LEEWAY: (u32, u32) = (3, 1500);
/// The most edits of one line that are followed to the end once they have put everything right.
const FINISHED: usize = 2;
/// An edit is switched on for one pass alone at so many of the last passes, on so many failing inputs.
const ONCE: (u32, usize) = (8, 8);

/// An input, and what the unedited program does on it.
struct Case<Answer> {
    input: Rc<str>,
    answer: Answer,
    fails: bool,
    /// By slot.
    counts: Vec<u32>,
    steps: Option<u32>,
}

/// How an edit has done so far.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    failing: u32,
    put_right: u32,
    passing: u32,
    kept: u32,
    is_finished: bool,
}

impl Tally {
    pub fn is_perfect(self) -> bool {
        self.is_finished && !self.has_missed()
    }

    fn has_missed(self) -> bool {
        self.put_right < self.failing || self.kept < self.passing
    }

    /// From 0 to 1. What has not been tried counts against it.
    pub fn score(self) -> f64 {
        let kept = if self.is_finished {
            share(self.kept + 1, self.passing)
        } else {
            share(self.kept, self.passing)
        };
        share(self.put_right, self.failing) * kept * kept
    }

    /// The same in thousandths, with what has not been tried counting for it.
    fn hope(self) -> u32 {
        (1000.0
            * share(self.put_right + 1, self.failing)
            * share(self.kept + 1, self.passing).powi(2)) as u32
    }
}

fn share(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole + 1)
}

pub struct Trials<'a, O: Oracle> {
    pub runner: &'a mut Runner<O>,
    slots: &'a [Slot],
    /// Failing and passing ones in turn, from the failing one that is shown.
    cases: Vec<Case<O::Answer>>,
    left: EditBudget,
}

impl<'a, O: Oracle> Trials<'a, O> {
    pub fn new(runner: &'a mut Runner<O>, slots: &'a [Slot]) -> Self {
        Self { left: runner.limits.edit_budget(), runner, slots, cases: Vec::new() }
    }

    /// Runs the unedited program, which may not do what it did when it was compiled otherwise.
    pub async fn begin(&mut self, inputs: &[Rc<str>]) {
        let (mut failing, mut passing, most) = (Vec::new(), Vec::new(), self.left.steps / 60);
        // Most of the budget must be left for the edits.
        let reserve = self.left.steps / 4 * 3;
        for input in inputs {
            let Some(answer) = self.runner.oracle.answer(input).await else { continue };
            let hangs = self.runner.known(input).is_some_and(|trial| trial.grade == Grade::TooSlow);
            let fuel = if hangs { most / 8 } else { most };
            let unedited = self.unedited(fuel);
            let ran = spend(self.runner, &mut self.left, input, &answer, unedited).await;
            let Some((passes, Counted { counts, steps, .. })) = ran else { break };
            let steps = Some(steps).filter(|&steps| steps < fuel);
            let case = Case { input: input.clone(), answer, fails: !passes, counts, steps };
            if passes {
                passing.push(case);
            } else if !case.counts.is_empty() && (hangs || steps.is_some()) {
                failing.push(case);
            }
            if self.left.steps < reserve {
                break;
            }
        }
        let mut passing = passing.into_iter();
        for case in failing {
            self.cases.extend([Some(case), passing.next()].into_iter().flatten());
        }
        self.cases.extend(passing);
    }

    /// Of the first failing input, by slot.
    pub fn counts(&self) -> Option<&[u32]> {
        self.cases.first().filter(|case| case.fails).map(|case| &case.counts[..])
    }

    pub fn is_spent(&self) -> bool {
        self.left.runs == 0 || self.left.steps == 0 || self.runner.interruption().is_some()
    }

    /// How often the first failing input comes to an edit.
    pub fn passes(&self, edit: &Edit) -> u32 {
        self.cases.first().map_or(0, |case| self.passes_in(case, edit))
    }

    /// From 0 to 1: how far the inputs that reach a slot are the failing ones (Ochiai's measure).
    pub fn suspicion(&self, slot: Slot) -> f64 {
        let place = self.place(slot);
        let reaching = || {
            self.cases.iter().filter(|case| case.counts.get(place).is_some_and(|&count| count > 0))
        };
        let failing = self.cases.iter().filter(|case| case.fails).count();
        reaching().filter(|case| case.fails).count() as f64
            / ((failing * reaching().count()).max(1) as f64).sqrt()
    }

    /// Whether there are enough passing inputs for it to mean something that none reaches a slot.
    pub fn is_only_failing(&self, slot: Slot) -> bool {
        self.cases.iter().filter(|case| !case.fails).count() > 3 && self.suspicion(slot) > 0.999
    }

    /// Each edit is followed until its first miss. Unless one has none, those that look best then get further runs.
    pub async fn score(&mut self, edits: &[(u32, &Edit)]) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); edits.len()];
        let mut perfect = BTreeMap::<u32, usize>::new();
        for (&edit, tally) in edits.iter().zip(&mut tallies) {
            let found = perfect.entry(edit.1.line).or_default();
            while *found < FINISHED && !tally.has_missed() && self.advance(edit, tally).await {}
            *found += usize::from(tally.is_perfect());
        }
        let hopeful = (0..edits.len()).filter(|&place| tallies[place].put_right > 0);
        let mut queue: BinaryHeap<_> =
            hopeful.map(|place| (tallies[place].hope(), Reverse(place))).collect();
        let has_perfect = perfect.values().any(|&count| count > 0);
        for _ in 0..if has_perfect { 0 } else { self.left.further_runs } {
            let Some((_, Reverse(place))) = queue.pop() else { break };
            if self.advance(edits[place], &mut tallies[place]).await {
                queue.push((tallies[place].hope(), Reverse(place)));
            }
        }
        tallies
    }

    /// The share of failing inputs that an edit puts right if it is on for just one pass. That shows a
    /// statement that lacks a test, or a test that lacks a case.
    pub async fn score_once(&mut self, (number, edit): (u32, &Edit)) -> f64 {
        let failing: Vec<_> =
            (0..self.cases.len()).filter(|&case| self.cases[case].fails).take(ONCE.1).collect();
        let mut put_right = 0;
        for &case in &failing {
            let last = self.passes_in(&self.cases[case], edit);
            for pass in (1..=last).rev().take(ONCE.0 as usize) {
                if self.is_right(case, (number, edit), pass).await == Some(true) {
                    put_right += 1;
                    break;
                }
            }
            if put_right == 0 {
                break;
            }
        }
        share(put_right, failing.len() as u32)
    }

    /// On its next input. Tells whether that could be done.
    async fn advance(&mut self, edit: (u32, &Edit), tally: &mut Tally) -> bool {
        let case = (tally.failing + tally.passing) as usize;
        let Some(is_right) = self.is_right(case, edit, 0).await.map(u32::from) else {
            return false;
        };
        if self.cases[case].fails {
            (tally.failing, tally.put_right) = (tally.failing + 1, tally.put_right + is_right);
        } else {
            (tally.passing, tally.kept) = (tally.passing + 1, tally.kept + is_right);
        }
        tally.is_finished = case + 1 == self.cases.len();
        true
    }

    async fn is_right(
        &mut self,
        place: usize,
        (number, edit): (u32, &Edit),
        pass: u32,
    ) -> Option<bool> {
        let case = self.cases.get(place)?;
        if self.passes_in(case, edit) == 0 {
            return Some(!case.fails);
        }
        // A run that crashed or hung says little of how long the right one is.
        let mut ended: Vec<_> = self.cases.iter().filter_map(|case| case.steps).collect();
        ended.sort_unstable();
        // The first is the smallest, and gets most of the runs.
        let usual =
            ended.get(if place == 0 { ended.len() / 2 } else { ended.len().saturating_sub(1) });
        let steps = case.steps.max(usual.copied().filter(|_| case.fails)).unwrap_or(0);
        let fuel = steps.saturating_mul(LEEWAY.0).saturating_add(LEEWAY.1);
        let on = edit.variants.iter().map(|variant| self.place(variant.slot) as u32).collect();
        let switches = Switches { edit: number, on, pass, ..self.unedited(fuel) };
        Some(spend(self.runner, &mut self.left, &case.input, &case.answer, switches).await?.0)
    }

    fn unedited(&self, fuel: u32) -> Switches {
        Switches { slots: self.slots.len(), fuel, ..Switches::default() }
    }

    fn place(&self, slot: Slot) -> usize {
        self.slots.iter().position(|&one| one == slot).unwrap_or(0)
    }

    fn passes_in(&self, case: &Case<O::Answer>, edit: &Edit) -> u32 {
        edit.variants
            .iter()
            .filter_map(|variant| case.counts.get(self.place(variant.slot)).copied())
            .max()
            .unwrap_or(0)
    }
}

async fn spend<O: Oracle>(
    runner: &mut Runner<O>,
    left: &mut EditBudget,
    input: &Rc<str>,
    answer: &O::Answer,
    switches: Switches,
) -> Option<(bool, Counted)> {
    left.runs = left.runs.checked_sub(1).filter(|_| left.steps > 0)?;
    let fuel = switches.fuel;
    let (passes, counted) = runner.run_switched(input, answer, switches).await.ok()?;
    left.steps = left.steps.saturating_sub(counted.steps);
    // It was stuck where no steps are counted, as in the library, and cost the whole wait.
    if counted.has_timed_out() && counted.steps < fuel {
        left.runs = left.runs.saturating_sub(left.runs_for_a_wait);
    }
    Some((passes, counted))
}

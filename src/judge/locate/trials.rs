//! Tries the edits of a combined program on inputs, and scores each by what it puts right and what it spoils.

use super::combined::Numbered;
use super::edits::{Edit, Slot};
use super::new_inputs::NewInputs;
use super::obstacle::Obstacle;
use crate::judge::runner::Runner;
use crate::problem::Answer;
use crate::run::budget::EditBudget;
use crate::run::outcome::Grade;
use crate::run::request::{Counted, Switches};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

const MOST_FAILING_INPUTS: usize = 50;
const MOST_PASSING_INPUTS: usize = 70;
/// An edited run may take so many times the steps of an unedited one, and so many more.
const STEP_FACTOR: u32 = 3;
const EXTRA_STEPS: u32 = 1500;
/// Once so many edits of a line have put everything right, its others are not tried.
const PERFECT_FOR_A_LINE: usize = 2;
/// With fewer inputs than this, many edits help by luck, so new ones are added.
const FEW_INPUTS: usize = 20;
/// What an output that becomes almost right counts for, beside one that becomes right.
const NEARER_WEIGHT: f64 = 0.6;
/// The least that an edit which passes the tests counts for.
const TELLING: f64 = 0.6;
/// An edit is switched on for one pass alone at so many of the last passes, on so many failing inputs.
const LAST_PASSES: usize = 8;
const ONE_PASS_INPUTS: usize = 8;
/// The nearness of an output that is accepted.
const RIGHT: f64 = 1.0;

/// An input, and what the unedited program does on it.
struct Case {
    answer: Answer,
    /// Whether the program was not judged on it. It may then be illegal, or show another mistake.
    is_new: bool,
    fails: bool,
    nearness: f64,
    /// How often it reaches each slot.
    counts: Vec<u32>,
    /// `None` if it did not end.
    steps: Option<u32>,
}

/// How an edit has done so far: of the failing inputs, how many it put right, and of the passing ones, how many it kept.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    failing: u32,
    put_right: u32,
    /// On the others, how much nearer it brought the outputs, in all.
    gain: f64,
    passing: u32,
    kept: u32,
    /// Whether it was right on all but the new inputs.
    passes_tests: bool,
    is_finished: bool,
}

impl Tally {
    pub fn is_perfect(self) -> bool {
        self.is_finished && !self.has_missed()
    }

    /// Whether it spoils nothing, and so may mend one of several mistakes.
    pub fn is_harmless(self) -> bool {
        self.is_finished && self.kept == self.passing
    }

    fn progress(self) -> f64 {
        f64::from(self.put_right) + NEARER_WEIGHT * self.gain.max(0.0)
    }

    fn has_missed(self) -> bool {
        self.put_right < self.failing || self.kept < self.passing
    }

    /// From 0 to 1. What has not been tried counts against it.
    pub fn score(self) -> f64 {
        let kept = share((self.kept + u32::from(self.is_finished)).into(), self.passing);
        share(self.progress(), self.failing) * kept * kept
    }

    /// How much it says of its line. New inputs may show other mistakes, or be illegal, so that an edit which is right
    /// on the tests, or spoils nothing, may have a low score although it is in the right place.
    pub fn evidence(self) -> f64 {
        let score = self.score();
        score.max(match () {
            () if self.passes_tests => TELLING + 0.1 * score,
            () if self.is_harmless() => TELLING.min(2.0 * score),
            () => 0.0,
        })
    }

    /// The score in thousandths, with what has not been tried counting for it.
    fn hope(self) -> u32 {
        let kept = share((self.kept + 1).into(), self.passing);
        (1000.0 * share(self.progress() + 1.0, self.failing) * kept.powi(2)) as u32
    }
}

/// As if there had been one more try, so that few tries give a low share.
fn share(part: f64, tries: u32) -> f64 {
    part / f64::from(tries + 1)
}

pub struct Trials<'a> {
    pub runner: &'a mut Runner,
    slots: &'a [Slot],
    /// Failing and passing ones in turn, from the failing one that is shown to the user. The new ones come last.
    cases: Vec<Case>,
    left: EditBudget,
}

impl<'a> Trials<'a> {
    pub fn new(runner: &'a mut Runner, slots: &'a [Slot]) -> Self {
        Self { left: runner.limits.edit_budget(), runner, slots, cases: Vec::new() }
    }

    /// Runs the program with no edit, since compiled in this way it may not do what it did before. Gives how often
    /// the first input that fails reaches each slot.
    pub async fn begin(&mut self, shown: &str, new: &NewInputs) -> Result<&[u32], Obstacle> {
        let mut cases = Vec::<Case>::new();
        // Most of the budget must be left for the edits.
        let (most_steps, reserve) = (self.left.steps / 60, self.left.steps / 4 * 3);
        let mut answers = Vec::new();
        for input in inputs(self.runner, shown) {
            answers.extend(self.runner.problem.answer(&input).await);
        }
        let legal = answers.len();
        if legal < FEW_INPUTS {
            let copy =
                |one: &Answer| Answer::new(one.input.clone(), one.text.clone(), one.name.clone());
            answers.extend(new.get().await.iter().map(copy));
        }
        for (place, answer) in answers.into_iter().enumerate() {
            // An input that may be illegal is no failure to explain.
            if place == legal && !cases.iter().any(|case| case.fails) {
                break;
            }
            let known = self.runner.known(&answer.input);
            let hangs = known.is_some_and(|trial| trial.grade == Grade::TooSlow);
            let fuel = if hangs { most_steps / 8 } else { most_steps };
            let unedited = self.unedited(fuel);
            let ran = spend(self.runner, &mut self.left, &answer, unedited).await;
            let Some((nearness, Counted { counts, steps, .. })) = ran else { break };
            let passes = nearness == RIGHT;
            let case = Case {
                answer,
                is_new: place >= legal,
                fails: !passes,
                nearness,
                counts,
                steps: (steps < fuel).then_some(steps),
            };
            if passes || (!case.counts.is_empty() && (hangs || case.steps.is_some())) {
                cases.push(case);
            }
            if self.left.steps < reserve {
                break;
            }
        }
        let (failing, passing) = cases.into_iter().partition(|case| case.fails);
        self.cases = in_turn(failing, passing);
        self.cases.sort_by_key(|case| case.is_new);
        match self.cases.first() {
            Some(first) if first.fails => Ok(&first.counts),
            _ if self.runner.interruption().is_some() => Err(Obstacle::CutShort),
            _ => Err(Obstacle::NotRepeated),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.left.runs == 0 || self.left.steps == 0 || self.runner.interruption().is_some()
    }

    /// Whether the first failing input comes to an edit.
    pub fn is_reached(&self, edit: &Edit) -> bool {
        self.cases.first().is_some_and(|case| self.passes(case, edit) > 0)
    }

    /// From 0 to 1: how far the inputs that reach a slot are the failing ones (Ochiai's measure).
    pub fn suspicion(&self, slot: Slot) -> f64 {
        let place = self.place(slot);
        let reaching = self.cases.iter().filter(|case| case.counts.get(place) > Some(&0));
        let failing = self.cases.iter().filter(|case| case.fails).count();
        let both = reaching.clone().filter(|case| case.fails).count();
        both as f64 / ((failing * reaching.count()).max(1) as f64).sqrt()
    }

    /// Whether just the failing inputs reach a slot, and enough others pass for that to mean something.
    pub fn is_only_failing(&self, slot: Slot) -> bool {
        self.cases.iter().filter(|case| !case.fails).count() > 3 && self.suspicion(slot) > 0.999
    }

    /// Each edit is run until its first miss. If every one misses, those that look best get further runs.
    pub async fn score(&mut self, edits: &[Numbered<'_>]) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); edits.len()];
        let mut perfect = BTreeMap::<u32, usize>::new();
        for (&one, tally) in edits.iter().zip(&mut tallies) {
            let found = perfect.entry(one.edit.line).or_default();
            while *found < PERFECT_FOR_A_LINE
                && !tally.has_missed()
                && self.advance(one, tally).await
            {}
            *found += usize::from(tally.is_perfect());
        }
        if tallies.iter().any(|tally| tally.is_perfect()) {
            return tallies;
        }
        let hopeful = (0..edits.len()).filter(|&place| tallies[place].progress() > 0.0);
        let mut queue: BinaryHeap<_> =
            hopeful.map(|place| (tallies[place].hope(), Reverse(place))).collect();
        for _ in 0..self.left.further_runs {
            let Some((_, Reverse(place))) = queue.pop() else { break };
            if self.advance(edits[place], &mut tallies[place]).await {
                queue.push((tallies[place].hope(), Reverse(place)));
            }
        }
        tallies
    }

    /// The share of failing inputs that an edit puts right if it is on for just one pass. That shows a
    /// statement that lacks a test, or a test that lacks a case.
    pub async fn score_for_one_pass(&mut self, one: Numbered<'_>) -> f64 {
        let failing = (0..self.cases.len()).filter(|&case| self.cases[case].fails);
        let (failing, mut put_right) = (Vec::from_iter(failing.take(ONE_PASS_INPUTS)), 0);
        for &case in &failing {
            for pass in (1..=self.passes(&self.cases[case], one.edit)).rev().take(LAST_PASSES) {
                if self.nearness(case, one, Some(pass)).await == Some(RIGHT) {
                    put_right += 1;
                    break;
                }
            }
            if put_right == 0 {
                break;
            }
        }
        share(put_right.into(), failing.len() as u32)
    }

    /// Runs an edit on its next input. Returns false if there is none, or no budget.
    async fn advance(&mut self, one: Numbered<'_>, tally: &mut Tally) -> bool {
        let case = (tally.failing + tally.passing) as usize;
        let Some(nearness) = self.nearness(case, one, None).await else { return false };
        let (is_right, before) = (nearness == RIGHT, self.cases[case].nearness);
        if self.cases[case].fails {
            tally.gain +=
                if is_right { 0.0 } else { ((nearness - before) / (RIGHT - before)).max(-1.0) };
            tally.failing += 1;
            tally.put_right += u32::from(is_right);
        } else {
            tally.passing += 1;
            tally.kept += u32::from(is_right);
        }
        tally.passes_tests |=
            !tally.has_missed() && self.cases.get(case + 1).is_none_or(|next| next.is_new);
        tally.is_finished = case + 1 == self.cases.len();
        true
    }

    async fn nearness(
        &mut self,
        place: usize,
        one: Numbered<'_>,
        only_pass: Option<u32>,
    ) -> Option<f64> {
        let case = self.cases.get(place)?;
        if self.passes(case, one.edit) == 0 {
            return Some(case.nearness);
        }
        let switches = Switches {
            edit: one.number,
            on: one.edit.places(self.slots),
            pass: only_pass.unwrap_or(0),
            ..self.unedited(self.fuel(place))
        };
        Some(spend(self.runner, &mut self.left, &case.answer, switches).await?.0)
    }

    /// The steps that an edited run may take. A failing run may have ended early or never, so it is given as many as
    /// the longest run. The first input is the smallest and gets most of the runs, so it is given the median.
    fn fuel(&self, place: usize) -> u32 {
        let mut ended: Vec<_> = self.cases.iter().filter_map(|case| case.steps).collect();
        ended.sort_unstable();
        let usual = if place == 0 { ended.get(ended.len() / 2) } else { ended.last() };
        let case = &self.cases[place];
        let steps = case.steps.max(usual.copied().filter(|_| case.fails)).unwrap_or(0);
        steps.saturating_mul(STEP_FACTOR).saturating_add(EXTRA_STEPS)
    }

    fn unedited(&self, fuel: u32) -> Switches {
        Switches { slots: self.slots.len(), fuel, ..Switches::default() }
    }

    fn place(&self, slot: Slot) -> usize {
        self.slots.iter().position(|&one| one == slot).unwrap_or(0)
    }

    /// How often an input comes to an edit.
    fn passes(&self, case: &Case, edit: &Edit) -> u32 {
        let counts =
            edit.variants.iter().filter_map(|variant| case.counts.get(self.place(variant.slot)));
        counts.copied().max().unwrap_or(0)
    }
}

/// Small ones that have been run. The earliest are taken: they are the tests, which differ most from each other.
pub fn inputs(runner: &Runner, shown: &str) -> Vec<String> {
    let evidence = runner.evidence();
    let some = |fails: bool, most: usize| {
        let trials = evidence.iter().filter(|trial| trial.fails() == fails).take(most);
        trials.map(|trial| trial.input.to_string()).collect()
    };
    let others = in_turn(some(false, MOST_PASSING_INPUTS), some(true, MOST_FAILING_INPUTS));
    [shown.into()].into_iter().chain(others.into_iter().filter(|input| input != shown)).collect()
}

/// One of the first, one of the second, and so on.
fn in_turn<T>(first: Vec<T>, second: Vec<T>) -> Vec<T> {
    let mut second = second.into_iter();
    let mut all =
        Vec::from_iter(first.into_iter().flat_map(|one| [Some(one), second.next()]).flatten());
    all.extend(second);
    all
}

/// Under [`RIGHT`]: the share of the answer's words and signs that a wrong output has in their places.
fn nearness(output: &str, answer: &str) -> f64 {
    let words = |text| {
        let is_sign = |letter: char| letter.is_whitespace() || ":,;()=".contains(letter);
        Vec::from_iter(str::split(text, is_sign).filter(|word| !word.is_empty()))
    };
    let (own, wanted) = (words(output), words(answer));
    let same = own.iter().zip(&wanted).filter(|(one, other)| one == other).count();
    0.95 * same as f64 / own.len().max(wanted.len()).max(1) as f64
}

/// One run, and how near its output is to the answer. `None` if the budget is spent.
async fn spend(
    runner: &mut Runner,
    left: &mut EditBudget,
    answer: &Answer,
    switches: Switches,
) -> Option<(f64, Counted)> {
    left.runs = left.runs.checked_sub(1).filter(|_| left.steps > 0)?;
    let fuel = switches.fuel;
    let (outcome, counted) = runner.run_switched(&answer.input, switches).await.ok()?;
    left.steps = left.steps.saturating_sub(counted.steps);
    // It was stuck where no steps are counted, as in the library, and cost the whole wait.
    if counted.has_timed_out() && counted.steps < fuel {
        left.runs = left.runs.saturating_sub(left.runs_for_a_wait);
    }
    let is_right = runner.is_right(answer, &outcome).await;
    Some((if is_right { RIGHT } else { nearness(&outcome.output, &answer.text) }, counted))
}

//! Runs the solution on an input that may be illegal, and sees which of its statements that reaches.

use crate::judge::locate::mutants::{Mutant, Mutants};
use crate::problem::patience::Patience;
use crate::problem::{Answer, Problem, say};
use crate::run::outcome::Ending;
use std::rc::Rc;

/// In bytes: a longer input is only run once it is chosen.
pub const LONGEST_PROBED: usize = 3000;
/// A run may take so many times the steps of the longest test.
const STEP_FACTOR: u32 = 30;

pub struct Probe {
    problem: Problem,
    /// `None` for a solution that cannot be edited, or that takes too many steps on every test. Its runs then show
    /// only their outputs.
    mutants: Option<Mutants>,
    fuel: u32,
    patience: Patience,
    /// The short ones among the problem's tests.
    pub tests: Vec<Probed>,
}

/// An input on which the solution ended normally.
pub struct Probed {
    pub answer: Answer,
    /// How often it reached each slot.
    pub counts: Vec<u32>,
    steps: u32,
}

impl Probe {
    /// `edits` is how many mutants are wanted.
    pub async fn new(problem: &Problem, edits: usize) -> Self {
        let counting = Self::with(problem, Mutants::of(problem, edits).await).await;
        // Such as one that fills a large table first. It would seem to be stuck on every input.
        let is_too_long = counting.tests.is_empty() && short_tests(problem).next().is_some();
        if is_too_long { Self::with(problem, None).await } else { counting }
    }

    async fn with(problem: &Problem, mutants: Option<Mutants>) -> Self {
        let most = mutants.as_ref().map_or(0, Mutants::most_steps);
        let mut probe = Self {
            problem: problem.clone(),
            mutants,
            fuel: most,
            patience: Patience::default(),
            tests: Vec::new(),
        };
        let mut tests = Vec::new();
        for input in short_tests(problem) {
            tests.extend(probe.run(input).await);
        }
        let longest = tests.iter().map(|test| test.steps).max().unwrap_or(most);
        Self { fuel: longest.saturating_mul(STEP_FACTOR).clamp(most / 10, most), tests, ..probe }
    }

    pub fn mutants(&self) -> Vec<Mutant> {
        self.mutants.iter().flat_map(|mutants| mutants.all.clone()).collect()
    }

    /// `None` if the solution crashes, goes on for long, or prints what no test's answer is like.
    pub async fn run(&mut self, input: &Rc<str>) -> Option<Probed> {
        let (outcome, counts, steps) = match &mut self.mutants {
            Some(_) if !self.patience.allows(input) => return None,
            Some(mutants) => {
                let (outcome, counted) = mutants.run(input, None, self.fuel).await?;
                // It was stuck where no steps are counted, as in the library.
                if outcome.ending.is_runaway() && counted.steps < self.fuel {
                    self.patience.note_wait(input);
                }
                (outcome, counted.counts, counted.steps)
            }
            None => {
                (self.problem.try_solution_with(&mut self.patience, input).await?, Vec::new(), 0)
            }
        };
        let is_sound = outcome.ending == Ending::Normal && self.is_usual(&outcome.output);
        let answer = Answer::new(input.clone(), outcome.output.into(), say::THIS_INPUT.message());
        is_sound.then_some(Probed { answer, counts, steps })
    }

    pub fn is_usual(&self, output: &str) -> bool {
        let is_odd = |text: &str| {
            let mut words = text.split(|letter: char| !letter.is_alphanumeric());
            text.trim().is_empty() || words.any(|word| ["nan", "inf", "None"].contains(&word))
        };
        !is_odd(output)
            || self.tests.is_empty()
            || self.tests.iter().any(|test| is_odd(&test.answer.text))
    }

    /// Takes out the mutants that are wrong on an input. Each run is taken from `runs`.
    pub async fn catch(
        &mut self,
        probed: &Probed,
        alive: &mut Vec<Mutant>,
        runs: &mut u32,
    ) -> Vec<Mutant> {
        let (mut caught, fuel) = (Vec::new(), probed.steps.saturating_mul(3).saturating_add(1500));
        let Some(mutants) = &mut self.mutants else { return caught };
        for mutant in std::mem::take(alive) {
            let mut is_caught = false;
            if *runs > 0 && mutant.is_reached(&probed.counts) {
                *runs -= 1;
                is_caught = mutants.is_wrong(&mutant, &probed.answer, fuel).await;
            }
            if is_caught { caught.push(mutant) } else { alive.push(mutant) }
        }
        caught
    }
}

fn short_tests(problem: &Problem) -> impl Iterator<Item = &Rc<str>> {
    let tests = problem.given_tests().iter().flat_map(|group| &group.tests);
    tests.map(|test| &test.input).filter(|input| input.len() <= LONGEST_PROBED)
}

impl Probed {
    pub fn reached(&self) -> impl Iterator<Item = usize> {
        (0..self.counts.len()).filter(|&slot| self.counts[slot] > 0)
    }
}

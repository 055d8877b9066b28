//! A problem's solution with small mistakes in it, each behind a switch. Tests are strong if they catch those.

use super::combined;
use super::edits::patch::applied;
use super::edits::{self, Cost};
use super::mend::differing_lines;
use super::syntax::Tree;
use super::value::MOST_TOKENS;
use crate::judge::runner::Runner;
use crate::lab::language::Language;
use crate::problem::{Answer, Problem};
use crate::rules::shape::Rng;
use crate::run::budget::Limits;
use crate::run::outcome::Outcome;
use crate::run::request::{Counted, Role, Switches};
use std::rc::Rc;
use std::time::Duration;

pub struct Mutants {
    runner: Runner,
    slots: usize,
    pub all: Vec<Mutant>,
}

#[derive(Clone)]
pub struct Mutant {
    number: u32,
    slots: Vec<u32>,
    pub line: u32,
    /// The lines that differ.
    pub old: String,
    pub new: String,
}

impl Mutant {
    /// `counts` are those of a run with no mistake.
    pub fn is_reached(&self, counts: &[u32]) -> bool {
        self.slots.iter().any(|&slot| counts.get(slot as usize) > Some(&0))
    }
}

impl Mutants {
    /// It takes the place of the judged program. `None` for a solution that cannot be edited.
    pub async fn of(problem: &Problem, most: usize) -> Option<Self> {
        let built = problem.programs.compile(Role::Solution).await.ok()?;
        let compiled = built.compiled.as_ref().filter(|one| one.language != Language::Java)?;
        let tree = &Some(Tree::of(&compiled.source, compiled.language))
            .filter(|tree| tree.tokens.all().len() <= MOST_TOKENS)?;
        let mut all = if most > 0 { edits::all(tree) } else { Vec::new() };
        all.retain(|edit| {
            matches!(edit.cost, Cost::Operator | Cost::Constant | Cost::OffByOne | Cost::Removal)
        });
        let mut some = Rng::new(0).sample(Vec::from_iter(&all), most as u32);
        some.sort_by_key(|edit| (edit.cost, edit.line));
        let slots = combined::slots(tree);
        let kept = combined::compile(problem.host(), compiled, tree, &slots, some).await.ok()?;
        let mutant = |combined::Numbered { number, edit }| {
            let (old, new) =
                differing_lines(tree.source, &applied(&edit.change.patch(tree), tree.source));
            Mutant { number, slots: edit.places(&slots), line: edit.line, old, new }
        };
        let limits = Limits { backstop: Duration::MAX, ..problem.limits(compiled.language) };
        let runner = Runner::new(problem.clone(), limits, built.facts.clone());
        Some(Self { runner, slots: slots.len(), all: kept.into_iter().map(mutant).collect() })
    }

    /// What one run may take, so that thousands are quick.
    pub fn most_steps(&self) -> u32 {
        self.runner.limits.edit_budget().steps / 200
    }

    /// `None` after Stop.
    pub async fn run(
        &mut self,
        input: &Rc<str>,
        mutant: Option<&Mutant>,
        fuel: u32,
    ) -> Option<(Outcome, Counted)> {
        let (edit, on) = mutant.map_or((0, Vec::new()), |one| (one.number, one.slots.clone()));
        let switches = Switches { slots: self.slots, edit, on, fuel, ..Switches::default() };
        self.runner.run_switched(input, switches).await.ok()
    }

    pub async fn is_wrong(&mut self, mutant: &Mutant, answer: &Answer, fuel: u32) -> bool {
        match self.run(&answer.input, Some(mutant), fuel).await {
            Some((outcome, _)) => !self.runner.is_right(answer, &outcome).await,
            None => false,
        }
    }
}

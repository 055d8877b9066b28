//! Inputs that a program was not judged on. A change that fails on one has passed the tests by luck.

use crate::problem::package::SMALL;
use crate::problem::patience::Patience;
use crate::problem::{Answer, Problem, say};
use crate::propose::Proposal;
use crate::propose::draw::{Drawer, small};
use std::cell::OnceCell;
use std::collections::HashSet;

const COUNT: u64 = 50;
/// Of proposed ones, so many may have larger numbers.
const LARGER: u64 = 15;
/// No other search uses these seeds.
const FIRST_SEED: u64 = 9000;
/// With fewer, passing them says little.
const ENOUGH: usize = 5;

/// They are made when first needed, since that may take seconds.
pub struct NewInputs {
    problem: Problem,
    made: OnceCell<Vec<Answer>>,
}

impl NewInputs {
    pub fn new(problem: &Problem) -> Self {
        Self { problem: problem.clone(), made: OnceCell::new() }
    }

    /// Empty if the problem can give too few.
    pub async fn get(&self) -> &[Answer] {
        if self.made.get().is_none() {
            let made = self.make().await;
            self.made.get_or_init(|| if made.len() < ENOUGH { Vec::new() } else { made });
        }
        self.made.get().map_or(&[], Vec::as_slice)
    }

    async fn make(&self) -> Vec<Answer> {
        let (problem, calls) = (&self.problem, small(FIRST_SEED, COUNT));
        // A pupil's copy has some of the generator's inputs in its place.
        let kept = problem
            .given_tests()
            .iter()
            .filter(|group| group.name == SMALL)
            .flat_map(|group| &group.tests);
        let mut legal =
            Vec::from_iter(kept.rev().take(COUNT as usize).map(|test| test.input.clone()));
        for &(seed, size) in &calls {
            legal.extend(problem.fresh(seed, size).await);
        }
        let mut answers = Vec::new();
        for input in &legal {
            answers.extend(problem.answer(input).await);
        }
        if !legal.is_empty() {
            return answers;
        }
        // These may be illegal, so they only ever count against a change.
        let Ok(proposal) = Proposal::of(problem) else { return answers };
        let (drawer, mut drawn) = (Drawer::new(problem.host()), Vec::new());
        // A change may be right only on numbers as small as those of the examples.
        for (proposal, count) in
            [(proposal.clone(), COUNT - LARGER), (proposal.with_larger_numbers(), LARGER)]
        {
            drawn.extend(
                drawer.draw_one(&proposal, &small(FIRST_SEED, count)).await.unwrap_or_default(),
            );
        }
        let (mut known, mut patience) = (HashSet::new(), Patience::default());
        for input in drawn.into_iter().filter(|input| known.insert(input.clone())) {
            if let Some(solved) = problem.try_solution_with(&mut patience, &input).await
                && !solved.output.trim().is_empty()
            {
                answers.push(Answer::new(input, solved.output.into(), say::THIS_INPUT.message()));
            }
        }
        answers
    }
}

//! How many small mistakes a problem's tests catch, by making those mistakes in the solution.

use super::probe::{LONGEST_PROBED, Probe, Probed};
use crate::judge::locate::mutants::Mutant;
use crate::message::Message;
use crate::problem::{Problem, quoted};
use crate::propose::draw::small;
use crate::propose::say;
use serde::Serialize;
use std::collections::HashSet;
use std::rc::Rc;

pub const MUTANTS: usize = 120;
/// Of mutants on generated inputs, in all.
const RUNS: u32 = 1500;
const INPUTS: u64 = 40;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Strength {
    pub sentence: Message,
    /// A mistake that the tests miss, and an input that shows it.
    pub missed: Option<(Message, Rc<str>)>,
}

/// Only a change that some input shows to be wrong is counted as a mistake.
pub async fn strength(problem: &Problem) -> Result<Strength, Message> {
    let mut probe = Probe::new(problem, MUTANTS).await;
    let mut alive = survivors(&mut probe).await;
    let caught = probe.mutants().len() - alive.len();
    let pool = pool(problem, &mut probe, small(7000, INPUTS)).await?;
    let (mut missed, mut runs) = (Vec::new(), RUNS);
    for probed in &pool {
        let found = probe.catch(probed, &mut alive, &mut runs).await;
        if !found.is_empty() && problem.is_sound(&probed.answer.input).await {
            missed.extend(found.into_iter().map(|mutant| (mutant, probed.answer.input.clone())));
        }
    }
    let sentence = match caught + missed.len() {
        0 => say::STRENGTH_UNKNOWN.message(),
        count => say::STRENGTH.with("caught", caught).with("count", count),
    };
    let told = |(Mutant { line, old, new, .. }, input): (Mutant, _)| {
        (say::MISSED.with("line", line).with("old", quoted(&old)).with("new", quoted(&new)), input)
    };
    Ok(Strength { sentence, missed: missed.into_iter().next().map(told) })
}

/// The mutants that pass the problem's short tests.
pub async fn survivors(probe: &mut Probe) -> Vec<Mutant> {
    let (mut alive, tests) = (probe.mutants(), std::mem::take(&mut probe.tests));
    for test in &tests {
        probe.catch(test, &mut alive, &mut { u32::MAX }).await;
    }
    probe.tests = tests;
    alive
}

/// The generator's short inputs on which the solution is sound, and that are no tests yet.
pub async fn pool(
    problem: &Problem,
    probe: &mut Probe,
    calls: Vec<(u64, u8)>,
) -> Result<Vec<Probed>, Message> {
    let words = |input: &str| Vec::from_iter(input.split_whitespace()).join(" ");
    let mut known =
        HashSet::<_>::from_iter(probe.tests.iter().map(|test| words(&test.answer.input)));
    let mut pool = Vec::new();
    for (seed, size) in calls {
        let input = problem.generate(seed, size).await?;
        if input.len() <= LONGEST_PROBED && known.insert(words(&input)) {
            pool.extend(probe.run(&input).await);
        }
    }
    Ok(pool)
}

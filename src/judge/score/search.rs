//! Looks for a failure that the tests have missed.

use crate::judge::runner::{NotRun, Runner, Trial};
use crate::problem::SMALL_SIZE;
use crate::run::budget::Work;
use std::rc::Rc;

/// A user's tests may all be small, so the search then ends with inputs of these sizes.
const LARGE_SIZES: [u8; 6] = [20, 35, 50, 75, 100, 100];

/// Tries fresh inputs of growing sizes.
pub async fn search(runner: &mut Runner) -> Option<Rc<Trial>> {
    let count = runner.begin(Work::Search).limits.budget(Work::Search).runs;
    let small = (0..count).map(|seed| (1 + seed * u32::from(SMALL_SIZE) / count) as u8);
    let large = if runner.problem.has_users_tests() { &LARGE_SIZES[..] } else { &[] };
    for (seed, size) in (0_u32..).zip(small.chain(large.iter().copied())) {
        if seed == count {
            runner.begin(Work::Tests);
        }
        let Some(input) = runner.problem.fresh(seed.into(), size).await else { continue };
        match runner.run(&input).await {
            // It may have had only the short wait.
            Ok(trial) if trial.fails() && runner.repeat(&input).await.ok()?.fails() => {
                return Some(trial);
            }
            Err(NotRun::OutOfBudget) if runner.interruption().is_some() => break,
            _ => {}
        }
    }
    None
}

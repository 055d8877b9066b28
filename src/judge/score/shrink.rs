//! Makes a failing input as simple as it can be while it stays legal and still fails.

use crate::judge::runner::{NotRun, Runner, Trial};
use std::rc::Rc;

/// Takes simpler inputs that fail in the same way, greedily, round after round, until a whole
/// round finds none or the budget is spent.
pub async fn shrink(runner: &mut Runner, mut failed: Rc<Trial>) -> Rc<Trial> {
    // After a success the round goes on from the same place: those before it have just passed.
    let mut skipped = 0;
    loop {
        match first_simpler(runner, &failed, skipped).await {
            Some(better) => (skipped, failed) = better,
            None if skipped > 0 => skipped = 0,
            None => return failed,
        }
    }
}

/// With its place among the simpler inputs.
async fn first_simpler(
    runner: &mut Runner,
    failed: &Trial,
    skipped: usize,
) -> Option<(usize, Rc<Trial>)> {
    for (place, input) in failed.answer.simpler().enumerate().skip(skipped) {
        match runner.run(&input).await {
            Ok(trial) if trial.grade == failed.grade => return Some((place, trial)),
            Err(NotRun::OutOfBudget) => break,
            _ => {}
        }
    }
    None
}

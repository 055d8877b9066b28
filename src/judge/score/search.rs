//! Looks for a failure that the tests have missed.

use crate::judge::oracle::Oracle;
use crate::judge::runner::{NotRun, Runner, Trial};
use crate::run::budget::Work;
use std::rc::Rc;

/// The sizes of the first and the last small input.
const SIZES: [u32; 2] = [1, 10];

/// Tries fresh inputs of growing sizes.
pub async fn search<O: Oracle>(runner: &mut Runner<O>) -> Option<Rc<Trial<O::Answer>>> {
    let count = runner.begin(Work::Search).limits.budget(Work::Search).runs;
    let small = (0..count).map(|seed| (SIZES[0] + seed * SIZES[1] / count) as u8);
    for (seed, size) in (0_u32..).zip(small.chain(O::LARGE_SIZES.iter().copied())) {
        if seed == count {
            runner.begin(Work::Tests);
        }
        let Some(input) = runner.oracle.fresh(seed.into(), size).await else { continue };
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

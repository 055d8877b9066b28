//! Finds a small failure by generating inputs, for a problem that cannot shrink one.

use crate::judge::runner::{NotRun, Runner, Trial};
use crate::problem::SMALL_SIZE;
use crate::run::budget::Work;
use crate::run::outcome::Grade;
use std::rc::Rc;

/// The sizes that are tried, and the percentage of the runs that each gets.
const SIZES: [u8; 12] = [1, 2, 3, 4, 5, 7, 10, 15, 22, 33, 50, 75];
const SHARES: [u32; 12] = [8, 12, 14, 14, 14, 12, 12, 4, 4, 2, 2, 2];

/// Every small size is tried, since finding the lines needs many small inputs. Larger ones are tried until one
/// fails, but not for a slow program: only a wrong answer on a small input tells more than its time-out does.
pub async fn by_generating(runner: &mut Runner, mut best: Rc<Trial>) -> Rc<Trial> {
    let runs = runner.begin(Work::Search).limits.budget(Work::Search).runs;
    let (mut seeds, mut is_found) = (0.., false);
    for (size, share) in SIZES.into_iter().zip(SHARES) {
        if size > SMALL_SIZE && (is_found || best.is_small() || best.grade == Grade::TooSlow) {
            break;
        }
        for seed in seeds.by_ref().take((runs * share).div_ceil(100) as usize) {
            let Some(input) = runner.problem.fresh(seed, size).await else { continue };
            let is_shorter = input.len() < best.input.len();
            if size > SMALL_SIZE && !is_shorter {
                continue;
            }
            match runner.run(&input).await {
                Ok(trial) if trial.fails() && is_shorter => (best, is_found) = (trial, true),
                Err(NotRun::OutOfBudget) => return best,
                _ => {}
            }
        }
    }
    best
}

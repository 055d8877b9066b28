//! The real judge's limits on memory, stack and time that cost no points here.

use super::runner::{Runner, Trial};
use crate::message::Message;
use crate::run::notes;
use std::rc::Rc;

/// A time near a limit is believed only if so many more runs take as long.
const REPEATS: usize = 2;

/// From the tests that it passed.
pub async fn overruns(runner: &mut Runner, passed: &[Rc<Trial>]) -> Vec<Message> {
    let plan = runner.problem.game.map(|game| game.plan());
    let is_compiled = runner.limits.language.is_compiled();
    let exceeds = |megabytes: u64, used: fn(&Trial) -> u64| {
        passed.iter().any(|one| used(one) > megabytes << 20)
    };
    // Judges give Python and Java about twice the memory.
    let memory = u64::from(runner.problem.settings().megabytes) * if is_compiled { 1 } else { 2 };
    let stack = plan
        .and_then(|plan| plan.stack_megabytes)
        .filter(|&most| is_compiled && exceeds(most, |one| one.outcome.stack));
    let mut found = Vec::new();
    found.extend(
        exceeds(memory, |one| one.outcome.memory).then(|| notes::MEMORY.with("limit", memory)),
    );
    found.extend(stack.map(|most| notes::STACK.with("limit", most)));
    if let Some(stricter) = plan.and_then(|plan| plan.stricter_time_limit).filter(|_| is_compiled)
        && let Some(slowest) = passed.iter().max_by_key(|trial| trial.outcome.time)
    {
        let mut is_slow = slowest.outcome.time > stricter;
        for _ in 0..REPEATS {
            is_slow = is_slow
                && runner
                    .repeat(&slowest.input)
                    .await
                    .is_ok_and(|again| again.outcome.time > stricter);
        }
        let note = notes::STRICTER_TIME.with("stricter", stricter);
        found.extend(is_slow.then(|| note.with("limit", runner.problem.settings().time_limit())));
    }
    found
}

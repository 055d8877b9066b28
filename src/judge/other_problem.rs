//! Whether a program was written for another problem.

use super::runner::Runner;
use super::say;
use crate::message::Message;
use crate::problem::Problem;
use crate::problems::Kind;

/// A sample takes no time, so a program that is not meant for it is not waited for long.
const WAITS: u32 = 3;

/// Only the games are offered side by side, and so can be taken for each other.
pub async fn note(runner: &Runner) -> Option<Message> {
    let own = runner.problem.game.filter(|_| runner.interruption().is_none())?.setup.kind;
    let limits = runner.limits.with_time(runner.limits.short_wait() * WAITS);
    for &kind in Kind::ALL.iter().filter(|&&kind| kind != own) {
        let other = Problem::built_in(kind.into(), runner.host());
        let sample = other.sample().await?;
        let trial = Runner::new(other, limits, runner.facts.clone()).repeat(&sample).await;
        if trial.is_ok_and(|trial| !trial.fails()) {
            return Some(say::OTHER_PROBLEM.with("problem", kind.info().title));
        }
    }
    None
}

//! Whether a program was written for another problem.

use super::oracle::Runner;
use super::suite;
use crate::judge::say;
use crate::message::Message;
use crate::problems::Kind;

/// A sample takes no time, so a program that is not meant for it is not waited for long.
const WAITS: u32 = 3;

pub async fn note(runner: &Runner) -> Option<Message> {
    let limits = runner.limits.with_time(runner.limits.short_wait() * WAITS);
    for &kind in Kind::ALL.iter().filter(|&&kind| kind != runner.oracle.setup.kind) {
        let mut other =
            Runner::builtin(runner.host().clone(), kind.into(), limits, runner.facts.clone());
        if other.repeat(&suite::sample(kind.plan())).await.is_ok_and(|trial| !trial.fails()) {
            return Some(say::OTHER_PROBLEM.with("problem", kind.info().title));
        }
    }
    None
}

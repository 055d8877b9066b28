//! What runs with checks add. A fault may do no harm on a real judge, so it explains a failure or makes a
//! note, and is never a failure itself.

use crate::judge::report::Failure;
use crate::judge::runner::{Runner, Trial};
use crate::message::Message;
use crate::run::fault::say;
use std::cmp::Reverse;
use std::rc::Rc;

/// How many right answers are checked for the fault that a wrong one has.
const COMPARED: usize = 12;

pub async fn tell_fault(runner: &mut Runner, failed: &Trial, failure: &mut Failure) {
    let Ok(Some(fault)) = runner.check(failed).await else { return };
    let mut shown = 0;
    for trial in runner.evidence().iter().filter(|trial| !trial.fails()).take(COMPARED) {
        let own = runner.check(trial).await.ok().flatten();
        shown += usize::from(own.is_some_and(|own| own.line == fault.line));
    }
    failure.causes.push(fault.sentence.clone());
    // Memory that is overwritten only sometimes matters, so a few prove nothing.
    if 2 * shown > COMPARED {
        failure.causes.push(say::HARMLESS.message());
    } else {
        failure.fault = Some(fault);
    }
}

/// A note on a fault of a program that is right. Only a compiled one can survive a fault.
pub async fn harmless_fault(runner: &mut Runner, mut passed: Vec<Rc<Trial>>) -> Option<Message> {
    passed.retain(|_| runner.limits.language.is_compiled());
    // Arrays and types run out on the largest inputs.
    passed.sort_by_cached_key(|trial| Reverse(trial.answer.bulk()));
    for trial in passed {
        if let Ok(Some(fault)) = runner.check(&trial).await {
            return Some(say::LURKING.with("fault", fault.sentence));
        }
    }
    None
}

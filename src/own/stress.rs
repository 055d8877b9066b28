//! A search for a failure on a user's own problem, with no score.

use super::oracle::Own;
use super::{OwnProblem, say};
use crate::compile::build::Built;
use crate::judge::habits::settle_files;
use crate::judge::judged::Judged;
use crate::judge::oracle::Oracle;
use crate::judge::report::{Progress, Stage};
use crate::judge::runner::Runner;
use crate::judge::stress::{Found, Stress};
use crate::message::Message;
use crate::run::budget::{Limits, Work};
use crate::run::request::Host;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// Tries generated inputs of growing sizes, and then the tests.
pub async fn search(
    problem: OwnProblem,
    Stress { seed, runs, limits }: Stress,
    host: Host,
    program: Built,
    progress: Rc<RefCell<Progress>>,
) -> Result<Found, Message> {
    let own = Own::new(problem, host.clone());
    let limits = Limits { backstop: Duration::MAX, ..limits };
    let runner = &mut Runner::new(host, own.clone(), limits, own.files(), program.facts);
    let mut notes = [program.notes, settle_files(runner).await].concat();
    let mut tests: Vec<_> = own.tests().await.into_iter().flat_map(|group| group.inputs).collect();
    tests.sort_by_key(|input| input.len());
    let generated = if own.can_generate() { runs as usize } else { 0 };
    let (total, mut tried, mut failures) = (generated + tests.len(), 0, Vec::new());
    runner.begin(Work::Stress);
    for index in 0..total {
        own.trouble()?;
        if !failures.is_empty() || runner.interruption().is_some() {
            break;
        }
        progress.borrow_mut().stage = Stage::Testing { number: index + 1, total };
        // Half of them have a size under 8, and the last has 100.
        let size = 1.0 + 99.0 * ((index + 1) as f64 / generated as f64).powi(4);
        let input = match index.checked_sub(generated) {
            Some(place) => Some(tests[place].to_string()),
            None => own.fresh(seed.wrapping_add(index as u64), size as u8).await,
        };
        if let Some(input) = input
            && let Ok(trial) = runner.run(&input).await
        {
            tried += 1;
            failures.extend(trial.fails().then_some(trial));
        }
    }
    let failure = Own::explain(runner, failures, &progress).await;
    notes.extend(
        own.trouble()?.into_iter().chain((generated == 0).then(|| say::NO_GENERATOR.message())),
    );
    Ok(Found { failure, notes, tried })
}

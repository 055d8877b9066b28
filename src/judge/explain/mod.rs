//! From a program's failures to an explanation. Each strategy makes a guess, and reports it only if runs
//! on new inputs bear it out.

pub mod checks;
mod circumstances;
pub mod describe;
mod finding;
mod growth;
mod limit;
mod mistakes;
pub mod overlay;
mod smaller;
mod step;

use super::report::Failure;
use super::runner::{Runner, Trial};
use super::say;
use super::score::shrink::shrink;
use crate::run::budget::Work;
use crate::run::outcome::Grade;
use crate::run::progress::Stage;
use circumstances::Pattern;
use describe::describe;
use finding::Unconfirmed::{OutOfBudget, Refuted};
use limit::Threshold;
use std::rc::Rc;

/// Shrinking is greedy and can get stuck, so several failures are shrunk.
const SHRUNK: usize = 6;
/// On so many failed inputs the problem's solution is run too, before a program is blamed.
const CONFIRMED: usize = 10;

/// Explains the failure that is least open to doubt, if there is any.
pub async fn explain(runner: &mut Runner, mut failures: Vec<Rc<Trial>>) -> Option<Failure> {
    failures.sort_by_cached_key(|trial| {
        let Trial { answer, grade, .. } = &**trial;
        (answer.doubts(), !answer.is_quick(), *grade == Grade::TooSlow, answer.bulk())
    });
    let first = failures.first()?.clone();
    runner.host().progress().stage = Stage::Explaining;
    runner.allow(first.answer.doubts());
    failures.retain(|trial| first.answer.doubts().allow(trial.answer.doubts()));
    let wrong =
        failures.iter().filter(|one| matches!(one.grade, Grade::WrongAnswer | Grade::WrongLayout));
    runner.problem.confirm(wrong.take(CONFIRMED).map(|trial| &trial.answer)).await;
    let mut failure = if !runner.problem.can_shrink() {
        let smallest = smaller::by_generating(runner, first).await;
        by_strategies(runner, &[smallest]).await
    } else if first.grade == Grade::TooSlow && !first.is_small() {
        // The input is left as it is, so that it is as clearly too slow as it can be.
        let growth = growth::find(runner.begin(Work::Growth), &first).await.unwrap_or_default();
        let (grows_with, causes) = growth.into_iter().unzip();
        Failure { grows_with, causes, ..describe(runner, &first) }
    } else {
        by_strategies(runner, &failures).await
    };
    if failure.causes.is_empty() && failure.fault.is_none() {
        failure.causes.push(say::UNKNOWN.message());
    }
    Some(failure)
}

/// The strategies, in order.
async fn by_strategies(runner: &mut Runner, failures: &[Rc<Trial>]) -> Failure {
    let (failed, threshold, pattern) = what_sets_apart(runner, failures).await;
    let mistakes = mistakes::find(runner.begin(Work::Mistakes), &failed).await.unwrap_or_default();
    let (failed, wrong_step) = match step::find(runner.begin(Work::WrongStep), &failed).await {
        Ok((shown, wrong_step)) => (shown, Some(wrong_step)),
        Err(_) => (failed, None),
    };
    let mut failure = describe(runner, &failed);
    match runner.repeat(&failed.input).await {
        // It had only the short wait, and that was too little.
        Ok(again) if failed.grade == Grade::TooSlow && !again.fails() => {
            return describe(runner, &failures[0]);
        }
        // A program that goes on taking memory may run out of that in one run, and out of time in another.
        Ok(again)
            if again.grade != failed.grade
                && !(again.outcome.ending.is_runaway() && failed.outcome.ending.is_runaway()) =>
        {
            failure.causes.push(say::UNSTEADY.message());
        }
        _ => {
            wrong_step.into_iter().for_each(|found| step::tell(found, &mut failure));
            (failure.mistakes, failure.causes) = mistakes.into_iter().unzip();
            threshold.inspect(|found| found.tell(&mut failure, &runner.facts));
            pattern.inspect(|found| found.tell(&mut failure));
        }
    }
    checks::tell_fault(runner.begin(Work::Checks), &failed, &mut failure).await;
    let small = runner.evidence();
    // A user's few small tests say little of other small inputs.
    let has_passed_small = runner.problem.can_shrink() && small.iter().all(|trial| !trial.fails());
    if failure.causes.is_empty() && has_passed_small {
        failure.causes = vec![say::UNKNOWN.message(), say::ONLY_LARGE.with("count", small.len())];
    }
    failure
}

/// The smallest failure, and a size or circumstances, never both, that part the failures from the passes.
async fn what_sets_apart(
    runner: &mut Runner,
    failures: &[Rc<Trial>],
) -> (Rc<Trial>, Option<Threshold>, Option<Pattern>) {
    let mut threshold = Err(Refuted);
    if !failures[0].is_small() {
        threshold = limit::find(runner.begin(Work::Limit), failures).await;
        if let Ok(found) = threshold {
            return (found.failed.clone(), Some(found), None);
        }
    }
    let failed = smallest(runner.begin(Work::Shrinking), failures).await;
    let pattern = circumstances::find(runner.begin(Work::Circumstances), &failed).await;
    if failures[0].is_small() && !pattern.as_ref().is_ok_and(Pattern::is_decisive) {
        let failures = [failures, std::slice::from_ref(&failed)].concat();
        threshold = limit::find(runner.begin(Work::Limit), &failures).await;
    }
    // The strategies have seen more failures, and one of those may shrink further.
    let mut seen = runner.evidence();
    seen.retain(|trial| {
        trial.grade == failed.grade
            && size(trial).0 <= size(&failed).0 + 2
            && trial.input != failed.input
    });
    seen.sort_by_key(size);
    let other =
        smallest(runner.begin(Work::Shrinking), &[seen, vec![failed.clone()]].concat()).await;
    let is_better =
        size(&other) < size(&failed) && pattern.iter().all(|found| found.shows_in(&other));
    let failed = if is_better { other } else { failed };
    // A weak finding stands only where its rival was refuted, not where that ran out of budget.
    match (threshold, pattern) {
        (Ok(found), rival) if found.is_decisive() || matches!(rival, Err(Refuted)) => {
            (std::cmp::min_by_key(failed, found.failed.clone(), size), Some(found), None)
        }
        (Err(OutOfBudget), Ok(found)) if !found.is_decisive() => (failed, None, None),
        (_, pattern) => (failed, None, pattern.ok()),
    }
}

async fn smallest(runner: &mut Runner, failures: &[Rc<Trial>]) -> Rc<Trial> {
    let mut cuts = Vec::new();
    for failed in failures.iter().filter(|trial| trial.grade == failures[0].grade).take(SHRUNK) {
        let cut = step::cut_at_wrong_step(runner, failed).await.ok();
        let cut = cut.filter(|cut| cut.grade == failed.grade).unwrap_or(failed.clone());
        cuts.push(shrink(runner, cut).await);
    }
    cuts.into_iter().min_by_key(size).unwrap_or(failures[0].clone())
}

fn size(trial: &Rc<Trial>) -> (usize, usize) {
    (trial.input.lines().count(), trial.input.len())
}

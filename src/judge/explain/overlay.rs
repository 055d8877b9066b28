//! Probes a program enough to draw what it does around its failure.

use crate::judge::builtin::answer::Doubts;
use crate::judge::builtin::oracle::Runner;
use crate::judge::report::Failure;
use crate::lab::numbers::values;
use crate::rules::Circumstances;
use crate::rules::judgeable::OverlayMark;
use crate::run::outcome::Ending;

pub async fn marks(runner: &mut Runner, failing_input: &str) -> Vec<OverlayMark> {
    runner.oracle.allowed = Doubts::ALL;
    let mut marks = Vec::new();
    for input in runner.oracle.solve(failing_input).iter().flat_map(|own| own.game().probes()) {
        if let Ok(trial) = runner.run(&input).await
            && trial.outcome.ending == Ending::Normal
        {
            let numbers = values(&trial.outcome.output).unwrap_or_default();
            marks.extend(trial.answer.game().overlay(&numbers));
        }
    }
    marks
}

/// Where the board best shows a failure.
pub fn moment(runner: &Runner, failure: &Failure) -> Option<(u64, u8)> {
    let names = failure.when.as_deref().unwrap_or_default();
    let phrases = runner.oracle.plan().circumstances.iter().enumerate();
    let named = phrases.filter(|(_, phrase)| names.contains(&phrase.name()));
    let when = Circumstances::all(named.map(|(place, _)| Circumstances::one(place)));
    runner.oracle.solve(&failure.input)?.game().moment(when, failure.step)
}

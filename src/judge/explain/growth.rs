//! Finds what a slow program's time grows with, by taking most of one quantity away at a time.

use super::finding::{Finding, game, true_run};
use crate::judge::runner::{Runner, Trial};
use crate::judge::say;
use crate::message::{Message, Phrase};

/// A quantity or a time has fallen if it is less than this share of what it was.
const SHARE: u32 = 3;

/// Each quantity's name, and a sentence on it.
pub async fn find(runner: &mut Runner, slow: &Trial) -> Finding<Vec<(&'static str, Message)>> {
    let mut found = Vec::<(&Phrase, Message)>::new();
    for (quantity, input) in true_run(slow)?.lighter() {
        let Some(light) = game(runner)?.answer(&input) else { continue };
        let falls = |some| u64::from(SHARE) * light.measure(some) < slow.answer.measure(some);
        // If a quantity already found falls with this one, less time would say nothing new.
        if !falls(quantity) || found.iter().any(|&(known, _)| falls(known)) {
            continue;
        }
        let trial = match runner.run(&input).await {
            Err(_) if !found.is_empty() => break,
            trial => trial?,
        };
        if !trial.fails() && trial.outcome.time * SHARE < runner.limits.time {
            let [less, more] = [&light, &slow.answer].map(|answer| answer.measure(quantity));
            let sentence = say::GROWS.with("quantity", quantity).with("less", less);
            found.push((quantity, sentence.with("more", more)));
        }
    }
    Ok(found.into_iter().map(|(quantity, sentence)| (quantity.name(), sentence)).collect())
}

//! Names a known mistake only if it predicts every answer seen, and then answers on new inputs.

use super::finding::{Finding, Unconfirmed, game, require};
use crate::judge::runner::{Runner, Trial};
use crate::judge::say;
use crate::lab::diagnose::{MistakenRules, mistaken_games};
use crate::lab::numbers::same_numbers;
use crate::message::Message;
use crate::problem::Answer;
use crate::problem::game::pool::Purpose;
use crate::rules::shape::Rng;
use crate::run::outcome::Ending;

/// How many new inputs on which the mistake matters are tried, and among how many they are sought.
const TRIES: usize = 10;
const POOL: usize = 5000;

/// Each mistake's code, and a sentence on it.
pub async fn find(runner: &mut Runner, failed: &Trial) -> Finding<Vec<(&'static str, Message)>> {
    require(failed.is_small())?;
    let mut found = Vec::new();
    for (phrase, rules) in mistaken_games(game(runner)?.setup) {
        if found.iter().all(|&(known, _)| known != phrase.code)
            && let Ok(count) = predictions(runner, rules).await
        {
            found.push((phrase.code, say::MISTAKE.with("mistake", phrase).with("count", count)));
        }
    }
    Ok(found)
}

/// How many answers the rules predicted, if they predicted all.
async fn predictions(runner: &mut Runner, rules: MistakenRules) -> Finding<usize> {
    let output = |answer: &Answer| rules.output(answer.session()?);
    let predicts = |Trial { outcome, answer, .. }: &Trial| {
        let is_same = |own: String| same_numbers(outcome.output.as_bytes(), own.as_bytes());
        outcome.ending == Ending::Normal && output(answer).is_some_and(is_same)
    };
    require(runner.evidence().iter().all(|trial| predicts(trial)))?;
    let (game, mut rng) = (game(runner)?, Rng::new(Purpose::Mistakes as u64));
    let answers = (0..POOL).filter_map(|_| game.answer(&(game.plan().small_input)(&mut rng)));
    let mut fresh = answers.filter(|answer| output(answer).as_deref() != Some(&answer.text));
    for _ in 0..TRIES {
        let trial = runner.run(&fresh.next().ok_or(Unconfirmed::Refuted)?.input).await?;
        require(trial.fails() && predicts(&trial))?;
    }
    Ok(runner.evidence().len())
}

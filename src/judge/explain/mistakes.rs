//! Names a known mistake only if it predicts every answer seen, and then answers on new inputs.

use super::finding::{Finding, Unconfirmed, require};
use crate::judge::builtin::oracle::{Runner, Trial};
use crate::judge::builtin::pool::Purpose;
use crate::judge::say;
use crate::lab::diagnose::MistakenRules;
use crate::lab::numbers::same_numbers;
use crate::message::Message;
use crate::rules::Reading;
use crate::rules::shape::Rng;
use crate::run::outcome::Ending;

/// How many new inputs on which the mistake matters are tried, and among how many they are sought.
const TRIES: usize = 10;
const POOL: usize = 5000;

/// Each mistake's code, and a sentence on it.
pub async fn find(runner: &mut Runner, failed: &Trial) -> Finding<Vec<(&'static str, Message)>> {
    require(failed.is_small())?;
    let mut found = Vec::new();
    for (phrase, mistake) in runner.oracle.setup.kind.mistakes() {
        for reading in Reading::BOTH {
            if found.iter().all(|&(known, _)| known != phrase.code)
                && let Ok(count) = predictions(runner, MistakenRules { mistake, reading }).await
            {
                let sentence = say::MISTAKE.with("mistake", phrase).with("count", count);
                found.push((phrase.code, sentence));
            }
        }
    }
    Ok(found)
}

/// How many answers the rules predicted, if they predicted all.
async fn predictions(runner: &mut Runner, rules: MistakenRules) -> Finding<usize> {
    let predicts = |Trial { outcome, answer, .. }: &Trial| {
        let is_same = |own: String| same_numbers(outcome.output.as_bytes(), own.as_bytes());
        outcome.ending == Ending::Normal && rules.output(&answer.session).is_some_and(is_same)
    };
    require(runner.evidence().iter().all(|trial| predicts(trial)))?;
    let (oracle, mut rng) = (runner.oracle, Rng::new(Purpose::Mistakes as u64));
    let mut fresh = (0..POOL).map(|_| (oracle.plan().small_input)(&mut rng)).filter(|input| {
        let answer = oracle.solve(input);
        answer.is_some_and(|one| rules.output(&one.session) != Some(one.session.run().output()))
    });
    for _ in 0..TRIES {
        let trial = runner.run(&fresh.next().ok_or(Unconfirmed::Refuted)?).await?;
        require(trial.fails() && predicts(&trial))?;
    }
    Ok(runner.evidence().len())
}

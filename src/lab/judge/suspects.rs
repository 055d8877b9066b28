//! Names a listed mistake only if it predicts every answer seen, and then answers on new inputs.

use super::examiner::{Examiner, Trial};
use super::say;
use super::specimens::{Purpose, specimens};
use crate::lab::diagnose::BentRules;
use crate::lab::inquiry::Behaviour;
use crate::lab::numbers::same_numbers;
use crate::message::{Message, Phrase};
use crate::problem::Reading;
use crate::session::Session;

/// How many new inputs on which the mistake matters are tried, and among how many they are sought.
const TRIES: usize = 10;
const POOL: usize = 5000;

pub async fn confirmed(examiner: &mut Examiner) -> Vec<(&'static Phrase, Message)> {
    let mut found = Vec::<(&Phrase, Message)>::new();
    for (phrase, mistake) in examiner.setup.kind.mistakes() {
        for reading in Reading::BOTH {
            let rules = BentRules { mistake, reading };
            if found.iter().all(|&(known, _)| known != phrase)
                && let Some(count) = predictions(examiner, rules).await
            {
                found.push((
                    phrase,
                    say::MISTAKE.with("mistake", phrase).with("count", count).with("fresh", TRIES),
                ));
            }
        }
    }
    found
}

/// How many answers the rules predicted, if they predicted all.
async fn predictions(examiner: &mut Examiner, rules: BentRules) -> Option<usize> {
    let predicts = |trial: &Trial| match (&trial.behaviour, rules.output(&trial.session)) {
        (Behaviour::Answer(answer), Some(output)) => same_numbers(answer, output.as_bytes()),
        _ => false,
    };
    let seen = examiner.evidence();
    if !seen.iter().all(|trial| predicts(trial)) {
        return None;
    }
    let (setup, doubts) = (examiner.setup, examiner.doubts);
    let matters = |text: &str| {
        Session::legal(text, setup)
            .is_some_and(|session| rules.output(&session) != Some(session.run().output()))
    };
    let pool = specimens(setup, Purpose::Mistakes.rng()).take(POOL);
    let mut fresh =
        pool.filter(|specimen| doubts.allow(specimen.doubts) && matters(&specimen.text));
    for _ in 0..TRIES {
        examiner.ask(&fresh.next()?.text).await.filter(|trial| trial.fails() && predicts(trial))?;
    }
    Some(examiner.evidence().len())
}

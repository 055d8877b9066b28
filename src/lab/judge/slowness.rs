//! Finds what a slow program's time grows with, by taking most of one quantity away at a time.

use super::examiner::{Examiner, Trial};
use super::limit::measure;
use super::report::seconds;
use super::say;
use crate::message::{Message, Phrase};

pub async fn growth(examiner: &mut Examiner, slow: &Trial) -> Vec<(&'static Phrase, Message)> {
    let mut found = Vec::<(&Phrase, Message)>::new();
    for (quantity, text) in slow.session.solved.judgeable().lighter() {
        let Some(session) = examiner.admit(&text) else { continue };
        let falls = |quantity| 3 * measure(&session, quantity) < measure(&slow.session, quantity);
        // If a quantity already found falls with this one, less time would say nothing new.
        if !falls(quantity) || found.iter().any(|&(known, _)| falls(known)) {
            continue;
        }
        let Some(trial) = examiner.ask_about(text.into(), session).await else { break };
        if !trial.fails() && trial.time * 3 < slow.time {
            let [less, more] =
                [&trial.session, &slow.session].map(|session| measure(session, quantity));
            let sentence =
                say::GROWS.with("quantity", quantity).with("less", less).with("more", more);
            found.push((quantity, sentence.with("time", seconds(trial.time))));
        }
    }
    found
}

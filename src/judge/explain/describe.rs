//! What one trial shows by itself.

use crate::judge::builtin::oracle::Trial;
use crate::judge::report::Failure;
use crate::judge::run::budget::Limits;
use crate::judge::run::outcome::{Ending, Grade, Outcome};
use crate::judge::say;
use crate::lab::review;

pub fn describe(trial: &Trial, limits: Limits) -> Failure {
    let (session, Outcome { ending, output, errors, .. }) = (&trial.answer.session, &trial.outcome);
    let symptoms = match ending {
        Ending::Normal => review::symptoms(session, output.as_bytes()),
        Ending::Crash(status) if review::passes(session, output.as_bytes()) => {
            vec![say::ONLY_STATUS.with("status", status.clone())]
        }
        Ending::TimeOut if trial.is_small() => vec![say::ENDLESS.with("limit", limits.time)],
        Ending::TimeOut => vec![say::TIME_OUT.with("limit", limits.time)],
        _ => Vec::from_iter(ending.sentence()),
    };
    Failure {
        grade: trial.grade,
        input: trial.input.to_string(),
        expected: session.run().output(),
        got: output.clone(),
        option: session.setup.option().filter(|_| trial.answer.doubts().reading),
        last_words: if trial.grade == Grade::Crash { errors.clone() } else { String::new() },
        step: None,
        when: None,
        fails_otherwise: false,
        limit: None,
        grows_with: Vec::new(),
        mistakes: Vec::new(),
        fault: None,
        picture: trial.answer.game().picture(),
        overlay: Vec::new(),
        symptoms,
        causes: Vec::new(),
        moment: None,
        places: None,
    }
}

//! What one trial shows by itself.

use crate::judge::builtin::oracle::Trial;
use crate::judge::report::Failure;
use crate::judge::runner;
use crate::judge::say;
use crate::lab::review;
use crate::message::Message;
use crate::run::budget::Limits;
use crate::run::outcome::{Ending, Grade, Outcome};

pub fn describe(trial: &Trial, limits: Limits) -> Failure {
    let (session, Outcome { ending, output, .. }) = (&trial.answer.session, &trial.outcome);
    let symptoms = match ending {
        Ending::Normal => review::symptoms(session, output.as_bytes()),
        Ending::Crash(status) if review::passes(session, output.as_bytes()) => {
            vec![say::ONLY_STATUS.with("status", status.clone())]
        }
        Ending::TimeOut if trial.is_small() => vec![say::ENDLESS.with("limit", limits.time)],
        _ => Vec::from_iter(ending_of(trial, limits)),
    };
    Failure {
        option: session.setup.option().filter(|_| trial.answer.doubts().reading),
        picture: trial.answer.game().picture(),
        ..plain(trial, session.run().output(), symptoms)
    }
}

/// `None` if it ended normally.
pub fn ending_of<Answer>(trial: &runner::Trial<Answer>, limits: Limits) -> Option<Message> {
    match &trial.outcome.ending {
        Ending::TimeOut => Some(crate::run::say::TIME_OUT.with("limit", limits.time)),
        ending => ending.sentence(),
    }
}

/// With nothing that needs a knowledge of the problem.
pub fn plain<Answer>(
    trial: &runner::Trial<Answer>,
    expected: String,
    symptoms: Vec<Message>,
) -> Failure {
    let Outcome { output, errors, .. } = &trial.outcome;
    Failure {
        grade: trial.grade,
        input: trial.input.to_string(),
        expected,
        got: output.clone(),
        option: None,
        last_words: if trial.grade == Grade::Crash { errors.clone() } else { String::new() },
        step: None,
        when: None,
        fails_otherwise: false,
        limit: None,
        grows_with: Vec::new(),
        mistakes: Vec::new(),
        fault: None,
        picture: None,
        overlay: Vec::new(),
        symptoms,
        causes: Vec::new(),
        moment: None,
        places: None,
    }
}

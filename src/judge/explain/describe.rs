//! What one trial shows by itself.

use crate::judge::report::Failure;
use crate::judge::runner::{Runner, Trial};
use crate::judge::say;
use crate::lab::review;
use crate::run::outcome::{Ending, Grade, Outcome};
use crate::run::say::TIME_OUT;

pub fn describe(runner: &Runner, trial: &Trial) -> Failure {
    let (answer, Outcome { ending, output, errors, .. }) = (&trial.answer, &trial.outcome);
    let is_right =
        || answer.session().is_some_and(|session| review::passes(session, output.as_bytes()));
    let symptoms = match ending {
        Ending::Normal => runner.problem.symptoms(answer, output),
        Ending::Crash(status) if is_right() => {
            vec![say::ONLY_STATUS.with("status", status.clone())]
        }
        Ending::TimeOut if answer.is_quick() => {
            vec![say::ENDLESS.with("limit", runner.limits.time)]
        }
        Ending::TimeOut => vec![TIME_OUT.with("limit", runner.limits.time)],
        _ => Vec::from_iter(ending.sentence()),
    };
    let option = answer.session().and_then(|session| session.setup.option());
    Failure {
        grade: trial.grade,
        input: trial.input.to_string(),
        expected: answer.text.to_string(),
        got: output.clone(),
        option: option.filter(|_| answer.doubts().reading),
        last_words: if trial.grade == Grade::Crash { errors.clone() } else { String::new() },
        picture: answer.run().and_then(|run| run.picture()),
        symptoms,
        ..Failure::default()
    }
}

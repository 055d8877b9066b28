//! What the lab has found, as text for a terminal.

use super::args::Stress;
use super::program::OUTPUT_CAP;
use super::{Exit, files, link};
use std::path::PathBuf;
use stepjudge::lab::inquiry::Behaviour;
use stepjudge::lab::review::Review;
use stepjudge::lab::search::Counterexample;
use stepjudge::lab::shrink::Failure;
use stepjudge::message::excerpt;
use stepjudge::session::Session;

/// Prints the input, explains it, saves it, and gives a link.
pub fn tell(found: &Counterexample, options: &Stress) -> Result<(), Exit> {
    let Failure { text, session, behaviour } = &found.failure;
    files::print(text)?;
    let (mut step, mut answer) = (0, None);
    match behaviour {
        Behaviour::Answer(bytes) => {
            step = tell_answer(found, answer.insert(String::from_utf8_lossy(bytes)))
        }
        Behaviour::Crash { status, last_words } => {
            tell!("Crash: the program ended with {status}.");
            for line in last_words.lines() {
                tell!("  | {}", line.replace(char::is_control, " "));
            }
        }
        Behaviour::TimeOut => {
            tell!("Time-out: the program was still running after {:?}.", options.timeout)
        }
        Behaviour::Flood => {
            tell!("Too much output: the program wrote more than {} MiB.", OUTPUT_CAP >> 20)
        }
    }
    let path = options.save.clone().unwrap_or_else(|| unused_name(session.setup.kind.info().name));
    files::replace(&path, text)?;
    tell!("Saved the input as {}.", path.display());
    match link::link(&options.playground, session.setup, text, step, answer.as_deref()) {
        Some(link) => tell!("Watch it in the playground: {link}"),
        None => tell!("It is too large for a link; open the file in the playground."),
    }
    Ok(())
}

/// Returns the step that is most worth watching.
fn tell_answer(found: &Counterexample, answer: &str) -> u64 {
    let session = &found.failure.session;
    tell!("Your answer:  {}\nJudge output: {}", excerpt(answer), excerpt(&session.run().output()));
    let Some(review) = found.review() else { return 0 };
    tell!("{}", describe(&review, session).trim_end());
    review.causes.first().map_or(0, |cause| cause.step.min(session.run().steps()))
}

pub fn describe(review: &Review, session: &Session) -> String {
    let mut lines = vec![review.headline.to_string()];
    lines.extend(review.differences.iter().map(|difference| format!("  {difference}")));
    lines.extend(review.causes.iter().map(|cause| {
        format!(
            "{} It first matters at step {}.",
            cause.message,
            cause.step.min(session.run().steps())
        )
    }));
    lines.extend(review.remarks.iter().map(ToString::to_string));
    lines.join("\n") + "\n"
}

fn unused_name(problem: &str) -> PathBuf {
    let mut path = PathBuf::from(format!("{problem}-failure.in"));
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path = format!("{problem}-failure-{number}.in").into();
    }
    path
}

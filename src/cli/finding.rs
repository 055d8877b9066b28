//! What `stress` has found, and how it is told to the user.

use super::args::Stress;
use super::program::{OUTPUT_CAP, Outcome};
use super::{Failure, describe, files, link};
use std::path::PathBuf;
use stepjudge::lab::answer::{self, Report};
use stepjudge::lab::shrink::Case;
use stepjudge::message::excerpt;
use stepjudge::pace::{self, Pace};

/// Failures of one kind.
pub struct Finding {
    pub smallest: Case<Outcome>,
    pub count: usize,
    /// The mistakes that explain every failure before it was shrunk. Many mistakes agree on a tiny
    /// input, and these tell them apart.
    suspects: Vec<&'static str>,
}

impl Finding {
    /// Adds a failure to what has been found so far.
    pub fn add(
        so_far: Option<Self>,
        case: Case<Outcome>,
        shrink: impl FnOnce(Case<Outcome>) -> Case<Outcome>,
    ) -> Self {
        let causes = report(&case).into_iter().flat_map(|report| report.causes);
        let mut suspects: Vec<_> = causes.map(|cause| cause.mistake).collect();
        let shrunk = shrink(case);
        let Some(old) = so_far else { return Self { smallest: shrunk, count: 1, suspects } };
        suspects.retain(|mistake| old.suspects.contains(mistake));
        let size = |case: &Case<Outcome>| (case.text.lines().count(), case.text.len());
        Self {
            smallest: std::cmp::min_by_key(old.smallest, shrunk, size),
            count: old.count + 1,
            suspects,
        }
    }

    /// Prints the input, explains it, saves it, and gives a link.
    pub fn tell(&self, options: &Stress) -> Result<(), Failure> {
        let Case { text, session, failure } = &self.smallest;
        files::print(text)?;
        let (mut step, mut answer) = (0, None);
        match failure {
            Outcome::Answer(bytes) => {
                step = self.tell_answer(answer.insert(String::from_utf8_lossy(bytes)))
            }
            Outcome::Crash(status, last_words) => {
                tell!("Crash: the program ended with {status}.");
                for line in last_words.lines() {
                    tell!("  | {}", line.replace(char::is_control, " "));
                }
            }
            Outcome::TimeOut => {
                tell!("Time-out: the program was still running after {:?}.", options.timeout)
            }
            Outcome::Flood => {
                tell!("Too much output: the program wrote more than {} MiB.", OUTPUT_CAP >> 20)
            }
        }
        let path =
            options.save.clone().unwrap_or_else(|| unused_name(session.setup.kind.info().name));
        files::replace(&path, text)?;
        tell!("Saved the input as {}.", path.display());
        match link::link(&options.playground, session.setup, text, step, answer.as_deref()) {
            Some(link) => tell!("Watch it in the playground: {link}"),
            None => tell!("It is too large for a link; open the file in the playground."),
        }
        Ok(())
    }

    /// Returns the step that is most worth watching.
    fn tell_answer(&self, answer: &str) -> u64 {
        let session = &self.smallest.session;
        tell!(
            "Your answer:  {}\nJudge output: {}",
            excerpt(answer),
            excerpt(&session.run().output())
        );
        let Some(mut report) = report(&self.smallest) else { return 0 };
        if report.causes.iter().any(|cause| self.suspects.contains(&cause.mistake)) {
            report.causes.retain(|cause| self.suspects.contains(&cause.mistake));
        }
        tell!("{}", describe(&report, session).trim_end());
        report.causes.first().map_or(0, |cause| cause.step.min(session.run().steps()))
    }
}

fn report(case: &Case<Outcome>) -> Option<Report> {
    let Outcome::Answer(answer) = &case.failure else { return None };
    pace::finish(answer::check(&case.session, answer, Pace::default())).ok()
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

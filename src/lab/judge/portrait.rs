//! Asks a program enough to draw what it does around its failure.

use super::examiner::{Doubts, Examiner};
use super::report::{Failure, Grade};
use crate::problem::judgeable::Sighting;
use crate::session::Session;
use std::time::Duration;

pub async fn sightings(examiner: &mut Examiner, failure: &Failure) -> Vec<Sighting> {
    let Some(failed) = Session::legal(&failure.input, examiner.setup) else { return Vec::new() };
    (examiner.doubts, examiner.budget) = (Doubts::ALL, Duration::MAX);
    examiner.allow(Duration::from_secs(2));
    let mut seen = Vec::new();
    for text in failed.solved.judgeable().probes() {
        let Some(trial) = examiner.ask(&text).await else { continue };
        match trial.grade {
            Grade::Accepted | Grade::WrongAnswer => {
                let answer = trial.numbers().unwrap_or_default();
                seen.extend(trial.session.solved.judgeable().sightings(&answer));
            }
            // Once it gives no answer on another input too, more tries would cost much and show little.
            _ if trial.text.as_ref() != failure.input => break,
            _ => {}
        }
    }
    seen
}

//! Notices a made test that most of a class fails. Its input may break a rule that the proposal lacks.

use super::say;
use crate::message::Message;
use crate::problem::groups::MADE;
use crate::problem::package::{Test, TestGroup};
use crate::problem::quoted;
use serde::{Deserialize, Serialize};

/// In a smaller class, a shared mistake is as likely.
const LEAST_PUPILS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MadeTest {
    pub name: String,
    /// The start of its input.
    pub start: String,
}

/// The made tests among those that a program fails, if it fails no other.
pub fn failed_made(groups: &[TestGroup], fails: impl Fn(&Test) -> bool) -> Vec<MadeTest> {
    let failed = |is_made: bool| {
        let groups = groups.iter().filter(move |group| (group.name == MADE) == is_made);
        groups.flat_map(|group| &group.tests).filter(|test| fails(test))
    };
    let told = |test: &Test| MadeTest {
        name: test.name.clone(),
        start: test.input.trim_end().chars().take(100).collect(),
    };
    if failed(false).next().is_some() { Vec::new() } else { failed(true).map(told).collect() }
}

/// `class` has what [`failed_made`] gave for each pupil who has a score.
pub fn question(class: &[Vec<MadeTest>]) -> Option<Message> {
    let failing = |test: &MadeTest| class.iter().filter(|failed| failed.contains(test)).count();
    let test = class
        .iter()
        .flatten()
        .min_by_key(|test| (class.len() - failing(test), test.start.len()))?;
    (2 * failing(test) > class.len() && failing(test) >= LEAST_PUPILS).then(|| {
        let told = say::MOST_FAIL.with("failed", failing(test)).with("count", class.len());
        told.with("test", quoted(&test.name)).with("input", quoted(&test.start))
    })
}

//! Groups of tests, and their points.

use super::examples::set_apart;
use super::package::{SAMPLES, SMALL, Test, TestGroup};
use super::say;
use crate::message::Message;
use std::collections::BTreeSet;
use std::rc::Rc;

/// The name of the group of made tests, and so of their folder. No teacher gives it to tests of their own.
pub const MADE: &str = "made-by-stepjudge";

/// A group as the judge runs it.
#[derive(Clone)]
pub struct Group {
    pub name: Message,
    pub points: f64,
    pub scoring: Scoring,
    /// The places of the groups whose tests must all pass too, for this one to score.
    pub requires: BTreeSet<usize>,
    pub inputs: Vec<Rc<str>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    AllOrNothing,
    /// Each test earns an equal share of the points.
    Shares,
    /// The same, rounded down to a whole number for the group.
    WholeShares,
}

impl Group {
    pub fn score(&self, passed: usize) -> f64 {
        let share = self.points * passed as f64 / self.inputs.len().max(1) as f64;
        match self.scoring {
            Scoring::AllOrNothing if passed < self.inputs.len() => 0.0,
            Scoring::WholeShares => share.floor(),
            _ => share,
        }
    }
}

/// With 100 points in all. No group may be empty.
pub fn scored(groups: &[TestGroup]) -> Vec<Group> {
    let has_points = groups.iter().any(|group| group.points > 0.0);
    let weight = |one: &TestGroup| if has_points { one.points } else { one.tests.len() as f64 };
    let whole: f64 = groups.iter().map(weight).sum();
    let scored = |group: &TestGroup| Group {
        name: match &*group.name {
            "" => say::TESTS.message(),
            SAMPLES => say::SAMPLES.message(),
            MADE => say::MADE.message(),
            SMALL => say::SMALL.message(),
            name => say::NAMED.with("name", name),
        },
        points: 100.0 * weight(group) / whole,
        scoring: if group.is_all_or_nothing { Scoring::AllOrNothing } else { Scoring::Shares },
        requires: required_by(group, groups),
        inputs: group.tests.iter().map(|test| test.input.clone()).collect(),
    };
    groups.iter().map(scored).collect()
}

/// Those that it names, and those that they require in turn.
fn required_by(group: &TestGroup, all: &[TestGroup]) -> BTreeSet<usize> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![group]);
    while let Some(TestGroup { requires, .. }) = waiting.pop() {
        for (place, other) in all.iter().enumerate() {
            if requires.contains(&other.name) && found.insert(place) {
                waiting.push(other);
            }
        }
    }
    found
}

/// Adds an input to the last group that is scored, unless it is a test already.
pub fn add(groups: &mut Vec<TestGroup>, input: &str) {
    let input = Rc::<str>::from(format!("{}\n", input.trim_end()));
    let known: Vec<_> = groups.iter().flat_map(|group| &group.tests).collect();
    if known.iter().any(|test| test.input.trim_end() == input.trim_end()) {
        return;
    }
    let test = Test::new(format!("added-{}.in", known.len() + 1), input);
    // Made tests are replaced as a whole, so it stays apart from those, and is worth as much as one of them.
    let made = groups.iter().find(|group| group.name == MADE);
    let each = made.map(|group| group.points / group.tests.len() as f64);
    match groups.iter_mut().rfind(|group| ![SAMPLES, SMALL, MADE].contains(&&*group.name)) {
        Some(group) => {
            group.tests.push(test);
            group.points += each.unwrap_or(0.0);
        }
        None => groups.push(TestGroup::new("", each.unwrap_or(100.0), vec![test])),
    }
}

pub fn without_made(groups: &[TestGroup]) -> Vec<TestGroup> {
    groups.iter().filter(|group| group.name != MADE).cloned().collect()
}

/// With a group of made tests, each of which is worth as much as a scored test is on average. The solution gives
/// their answers, so they stay right when it is corrected.
pub fn with_made(mut groups: Vec<TestGroup>, inputs: Vec<Rc<str>>) -> Vec<TestGroup> {
    set_apart(&mut groups);
    if groups.iter().all(|group| group.points == 0.0) {
        let hidden = groups.iter_mut().filter(|group| group.name != SAMPLES);
        hidden.for_each(|group| group.points = group.tests.len() as f64);
    }
    let scored = groups.iter().filter(|group| group.points > 0.0);
    let (points, count) = scored.fold((0.0, 0), |(points, count), group| {
        (points + group.points, count + group.tests.len())
    });
    let each = if count == 0 { 1.0 } else { points / count as f64 };
    let tests = Vec::from_iter(
        (1..).zip(inputs).map(|(number, input)| Test::new(format!("made-{number:02}.in"), input)),
    );
    groups.push(TestGroup::new(MADE, each * tests.len() as f64, tests));
    groups
}

/// By its place among all the tests.
pub fn remove(groups: &mut Vec<TestGroup>, place: usize) {
    let mut places = 0..;
    groups.iter_mut().for_each(|group| group.tests.retain(|_| places.next() != Some(place)));
    groups.retain(|group| !group.tests.is_empty());
}

/// Whole numbers that make a total, in proportion to some weights. Each is less than 1 from its exact share.
pub fn share_out(total: u32, weights: &[f64]) -> Vec<u32> {
    let whole = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    let exact = Vec::from_iter(weights.iter().map(|weight| f64::from(total) * weight / whole));
    let mut shares = Vec::from_iter(exact.iter().map(|&share| share as u32));
    let mut places = Vec::from_iter(0..shares.len());
    places.sort_by(|&one, &other| exact[one].fract().total_cmp(&exact[other].fract()));
    let left = total.saturating_sub(shares.iter().sum());
    places.into_iter().rev().take(left as usize).for_each(|place| shares[place] += 1);
    shares
}

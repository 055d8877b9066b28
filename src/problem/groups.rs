//! Groups of tests, and their points.

use super::package::{SAMPLES, SMALL, Test, TestGroup};
use super::say;
use crate::message::Message;
use std::rc::Rc;

/// A group as the judge runs it.
#[derive(Clone)]
pub struct Group {
    pub name: Message,
    pub points: u32,
    /// Whether it gives its points only if every test passes, and not a share for each.
    pub is_all_or_nothing: bool,
    pub inputs: Vec<Rc<str>>,
}

/// With 100 points in all.
pub fn scored(groups: &[TestGroup]) -> Vec<Group> {
    let groups = groups.iter().filter(|group| !group.tests.is_empty());
    let has_points = groups.clone().any(|group| group.points > 0);
    let scored = |group: &TestGroup| Group {
        name: match &*group.name {
            "" => say::TESTS.message(),
            SAMPLES => say::SAMPLES.message(),
            SMALL => say::SMALL.message(),
            name => say::NAMED.with("name", name),
        },
        points: if has_points { group.points } else { group.tests.len() as u32 },
        is_all_or_nothing: group.is_all_or_nothing,
        inputs: group.tests.iter().map(|test| test.input.clone()).collect(),
    };
    let mut all: Vec<_> = groups.map(scored).collect();
    share_out(all.iter_mut().map(|group| &mut group.points).collect());
    all
}

/// Adds an input to the last group that is scored, unless it is a test already.
pub fn add(groups: &mut Vec<TestGroup>, input: &str) {
    let input = Rc::<str>::from(format!("{}\n", input.trim_end()));
    let known: Vec<_> = groups.iter().flat_map(|group| &group.tests).collect();
    if known.iter().any(|test| test.input.trim_end() == input.trim_end()) {
        return;
    }
    let test = Test::new(format!("added-{}.in", known.len() + 1), input);
    match groups.iter_mut().rfind(|group| ![SAMPLES, SMALL].contains(&&*group.name)) {
        Some(group) => group.tests.push(test),
        None => groups.push(TestGroup { tests: vec![test], ..TestGroup::new("", 100) }),
    }
}

/// Scales some points to 100 in all. What rounding leaves over, or takes too much, is the largest one's.
pub fn share_out(mut all: Vec<&mut u32>) {
    let weight = all.iter().map(|points| u64::from(**points)).sum::<u64>().max(1);
    for points in &mut all {
        **points = ((100 * u64::from(**points) + weight / 2) / weight) as u32;
    }
    while let sum = all.iter().map(|points| **points).sum::<u32>()
        && sum != 100
        && let Some(largest) = all.iter_mut().max()
    {
        **largest = (**largest + 100).saturating_sub(sum);
    }
}

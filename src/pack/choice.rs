//! Picks the few tests that together catch the most: again and again, the one that adds the most merit.

use super::played::Played;
use crate::message::Message;
use crate::rules::Circumstances;
use std::collections::BTreeSet;

/// A longer input is not played with every listed mistake, which would be slow and find little more.
const PLAYED: usize = 5000;

pub struct Group {
    pub name: Message,
    pub points: f64,
    pub tests: Vec<Played>,
}

/// A reason to have a test.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// It is the first of its group, which of large tests is the slowest.
    Group(usize),
    /// It has a quantity, by its place, at the limit: arrays that are too short, and types that are too narrow.
    Greatest(usize),
    Least(usize),
    Mistake(usize),
    /// It is small, and so a slip in these circumstances is likely to change the answer.
    Alone(Circumstances),
    Together(Circumstances),
}

impl Merit {
    fn weight(self) -> usize {
        match self {
            Self::Group(_) => 1_000_000,
            Self::Greatest(_) => 400,
            Self::Mistake(_) => 200,
            Self::Least(_) | Self::Alone(_) => 30,
            Self::Together(_) => 1,
        }
    }
}

fn merits(test: &Played) -> BTreeSet<Merit> {
    let (kind, mut merits) = (test.session.setup.kind, BTreeSet::new());
    let measures = test.session.solved.judgeable().measures();
    for (place, quantity) in kind.plan().quantities.iter().enumerate() {
        for &(_, value) in measures.iter().filter(|(name, _)| *name == quantity.name) {
            merits.extend((value == *quantity.range.start()).then_some(Merit::Least(place)));
            merits.extend((value == *quantity.range.end()).then_some(Merit::Greatest(place)));
        }
    }
    let is_small = test.input.len() <= PLAYED && test.session.run().steps() <= PLAYED as u64;
    for &step in &test.combinations {
        for one in step.places().map(Circumstances::one) {
            merits.extend(is_small.then_some(Merit::Alone(one)));
            merits.extend(
                step.places().map(|other| Merit::Together(one | Circumstances::one(other))),
            );
        }
    }
    let mistakes = kind.mistakes().into_iter().enumerate().filter(|_| is_small);
    let caught = mistakes.filter(|&(_, (_, mistake))| test.catches(mistake) == Some(true));
    merits.extend(caught.map(|(place, _)| Merit::Mistake(place)));
    merits
}

/// Leaves `count` tests in the groups, with at least one in each. They go well with those that are `given`.
pub fn keep_best(groups: &mut [Group], given: &[Played], count: usize) {
    let mut waiting = Vec::new();
    for (number, group) in groups.iter().enumerate() {
        for (place, test) in group.tests.iter().enumerate() {
            let mut merits = merits(test);
            let is_large = |test: &Played| test.input.len() > PLAYED;
            let must_be_first = is_large(&group.tests[0]);
            merits.extend((place == 0 || !must_be_first).then_some(Merit::Group(number)));
            waiting.push(((number, place), merits));
        }
    }
    let (mut covered, mut kept) =
        (given.iter().flat_map(merits).collect::<BTreeSet<_>>(), BTreeSet::new());
    while kept.len() < count && !waiting.is_empty() {
        let gain = |merits: &BTreeSet<Merit>| {
            merits.difference(&covered).map(|merit| merit.weight()).sum::<usize>()
        };
        let best =
            (0..waiting.len()).rev().max_by_key(|&place| gain(&waiting[place].1)).unwrap_or(0);
        if gain(&waiting[best].1) == 0
            && !covered.iter().all(|merit| matches!(merit, Merit::Group(_)))
        {
            // All is shown once. A second showing is the next best thing.
            covered.retain(|merit| matches!(merit, Merit::Group(_)));
            continue;
        }
        let (id, merits) = waiting.remove(best);
        covered.extend(merits);
        kept.insert(id);
    }
    for (number, group) in groups.iter_mut().enumerate() {
        let mut places = 0..;
        group.tests.retain(|_| places.next().is_some_and(|place| kept.contains(&(number, place))));
    }
}

//! A problem's tests: the same everywhere, since they come from fixed seeds.

use super::Doubts;
use super::pool::{Candidate, Purpose, eventful};
use crate::problem::groups::{Group, Scoring};
use crate::problems::Kind;
use crate::rules::Circumstances;
use crate::rules::judgeable::{TestPlan, Tests};
use crate::rules::shape::Rng;
use crate::setup::Setup;
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

/// How many small inputs the tests are chosen from.
const POOL: usize = 12_000;

/// The judge's own tests. They are made once.
pub fn of(kind: Kind) -> Vec<Group> {
    thread_local!(static MADE: RefCell<HashMap<&'static str, Vec<Group>>> = RefCell::default());
    let make = || drawn(kind.into(), 0, Doubts::ALL);
    MADE.with_borrow_mut(|made| made.entry(kind.info().name).or_insert_with(make).clone())
}

/// The first of the statement's samples.
pub fn sample(plan: &TestPlan) -> String {
    let Tests::Listed(samples) = plan.groups[0].tests else { return String::new() };
    samples(0).into_iter().next().unwrap_or_default()
}

/// The same groups from any seed, whose small tests have no doubts but these.
pub fn drawn(setup: Setup, seed: u64, doubts: Doubts) -> Vec<Group> {
    let (plan, rng) = (setup.kind.plan(), || Rng::stream(Purpose::Suite as u8, seed));
    let pool = eventful(setup, rng()).take(POOL);
    let pool: Vec<_> = pool.filter(|candidate| doubts.allow(candidate.doubts)).collect();
    let groups = plan.groups.iter().map(|group| {
        let inputs = match group.tests {
            Tests::Listed(list) => list(seed),
            Tests::Covering { with, most } => covering(plan, &pool, with, most),
            Tests::Limits => limits(plan, &mut rng()),
        };
        let inputs = inputs.into_iter().map(Rc::from).collect();
        let (points, scoring) = (group.points.into(), Scoring::WholeShares);
        Group { name: group.name.message(), points, scoring, requires: BTreeSet::new(), inputs }
    });
    groups.collect()
}

fn limits(plan: &TestPlan, rng: &mut Rng) -> Vec<String> {
    let ends = plan
        .quantities
        .iter()
        .flat_map(|one| [one.range.start(), one.range.end()].map(|&end| (one, end)));
    ends.map(|(quantity, value)| (quantity.build)(rng, value)).collect()
}

/// Takes the candidate with the most combinations not yet shown, again and again. Those that are part
/// of no other go first, in case there is no room for all. The doubtful circumstance is kept to the group that asks for it, which shows only that.
fn covering(plan: &TestPlan, pool: &[Candidate], with: Circumstances, most: usize) -> Vec<String> {
    let is_doubtful = plan.doubt.as_ref().is_some_and(|doubt| with.has(doubt.circumstance));
    let combinations = |candidate: &Candidate| {
        let steps = candidate.circumstances.iter().filter(|step| step.has(with));
        steps
            .map(|&step| step & plan.combined)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect::<Vec<_>>()
    };
    let fitting = pool.iter().filter(|candidate| candidate.doubts.circumstance == is_doubtful);
    let mut candidates: Vec<_> =
        fitting.map(|candidate| (candidate, combinations(candidate))).collect();
    let all: BTreeSet<_> = candidates.iter().flat_map(|(_, shown)| shown.iter().copied()).collect();
    let fullest: BTreeSet<_> = all
        .iter()
        .copied()
        .filter(|&one| !all.iter().any(|&other| other != one && other.has(one)))
        .collect();
    let worth =
        |new: &[Circumstances]| (new.iter().filter(|one| fullest.contains(one)).count(), new.len());
    let mut chosen = Vec::new();
    while chosen.len() < most {
        candidates.retain(|(_, new)| !new.is_empty());
        let Some((best, shown)) = candidates.iter().max_by_key(|(_, new)| worth(new)).cloned()
        else {
            break;
        };
        for (_, new) in &mut candidates {
            new.retain(|combination| !shown.contains(combination));
        }
        chosen.push(best.input.clone());
    }
    chosen
}

//! A problem's tests: the same everywhere, since they come from fixed seeds.

use super::examiner::Doubts;
use super::specimens::{POOL, Purpose, Specimen, specimens};
use crate::problem::Circumstances;
use crate::problem::judgeable::{Exam, Group, Tests};
use crate::problem::shape::Rng;
use crate::problems::Kind;
use crate::setup::Setup;
use std::collections::BTreeSet;
use std::rc::Rc;

pub struct Suite {
    pub groups: Vec<(&'static Group, Vec<Rc<str>>)>,
}

impl Suite {
    pub fn of(kind: Kind) -> Self {
        Self::drawn(kind.into(), 0, Doubts::ALL)
    }

    /// The same groups from a seed, whose small tests have no doubts but these. Seed 0 is the judge's own.
    pub fn drawn(setup: Setup, seed: u64, doubts: Doubts) -> Self {
        let (exam, rng) = (setup.kind.exam(), || Rng::stream(Purpose::Suite as u8, seed));
        let pool = specimens(setup, rng()).take(POOL);
        let pool: Vec<_> = pool.filter(|specimen| doubts.allow(specimen.doubts)).collect();
        let tests = |group: &Group| match group.tests {
            Tests::Listed(list) => list(seed),
            Tests::Covering { with, most } => covering(exam, &pool, with, most),
            Tests::Limits => limits(exam, &mut rng()),
        };
        let groups = exam
            .groups
            .iter()
            .map(|group| (group, tests(group).into_iter().map(Rc::from).collect()));
        Self { groups: groups.collect() }
    }
}

fn limits(exam: &Exam, rng: &mut Rng) -> Vec<String> {
    let ends = exam
        .quantities
        .iter()
        .flat_map(|one| [one.range.start(), one.range.end()].map(|&end| (one, end)));
    ends.map(|(quantity, value)| (quantity.build)(rng, value)).collect()
}

/// Takes the specimen with the most combinations not yet shown, again and again. Those that are part
/// of no other go first, in case there is no room for all. The doubtful circumstance is kept to the group that asks for it, which shows only that.
fn covering(exam: &Exam, pool: &[Specimen], with: Circumstances, most: usize) -> Vec<String> {
    let is_doubtful = exam.doubt.as_ref().is_some_and(|doubt| with.has(doubt.circumstance));
    let combinations = |specimen: &Specimen| {
        let steps = specimen.circumstances.iter().filter(|step| step.has(with));
        steps
            .map(|&step| step & exam.combined)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect::<Vec<_>>()
    };
    let fitting = pool.iter().filter(|specimen| specimen.doubts.circumstance == is_doubtful);
    let mut candidates: Vec<_> =
        fitting.map(|specimen| (specimen, combinations(specimen))).collect();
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
        chosen.push(best.text.clone());
    }
    chosen
}

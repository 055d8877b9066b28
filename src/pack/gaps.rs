//! What a set of tests would let a wrong program get away with.

use super::played::Played;
use super::say;
use crate::message::{Message, Phrase};
use crate::rules::{Circumstances, Reading};
use crate::setup::Setup;

/// What only an open rule can show is not missed.
pub fn gaps(setup: Setup, tests: &[&Played]) -> Vec<Message> {
    let (plan, mut tests, mut gaps) = (setup.kind.plan(), tests.to_vec(), Vec::new());
    tests.sort_by_key(|test| (test.session.run().steps(), test.input.len()));
    let mut named = Vec::<&Phrase>::from_iter(plan.doubt.as_ref().map(|doubt| doubt.mistake));
    for (phrase, mistake) in setup.kind.mistakes() {
        let mut is_certain = true;
        let mut catches = |test: &&Played| {
            test.catches(mistake).unwrap_or_else(|| {
                is_certain = false;
                false
            })
        };
        if !named.contains(&phrase) && !tests.iter().any(&mut catches) {
            named.push(phrase);
            gaps.push(
                if is_certain { say::UNCAUGHT } else { say::UNTRIED }.with("mistake", phrase),
            );
        }
    }

    let excused = plan.doubt.iter().map(|doubt| {
        doubt.circumstance | doubt.disputed.when(setup.chosen != Some(Reading::Usual))
    });
    let seen = Circumstances::all(
        tests.iter().flat_map(|test| &test.combinations).copied().chain(excused),
    );
    let unshown = plan
        .circumstances
        .iter()
        .enumerate()
        .filter(|&(place, _)| !seen.has(Circumstances::one(place)));
    gaps.extend(unshown.map(|(_, &when)| say::UNSHOWN.with("when", when)));

    let measures: Vec<_> =
        tests.iter().flat_map(|test| test.session.solved.judgeable().measures()).collect();
    for quantity in plan.quantities {
        let values =
            measures.iter().filter(|(name, _)| *name == quantity.name).map(|&(_, value)| value);
        let (greatest, most) = (values.max().unwrap_or(0), *quantity.range.end());
        let unreached = say::UNREACHED.with("quantity", quantity.name).with("greatest", greatest);
        gaps.extend((2 * greatest < most).then(|| unreached.with("most", most)));
    }
    gaps
}

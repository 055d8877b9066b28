//! Chooses tests among a generator's inputs, for what they catch.

use super::probe::{Probe, Probed};
use super::strength::{MUTANTS, pool, survivors};
use crate::message::Message;
use crate::problem::Problem;
use crate::problem::groups::{with_made, without_made};
use crate::problem::package::TestGroup;
use crate::propose::draw::small;
use crate::propose::say;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

const TESTS: usize = 20;
const SMALL_INPUTS: u64 = 120;
/// So many tests may be chosen for the mutants that they catch, with so many runs of mutants.
const FOR_MUTANTS: usize = 10;
const RUNS: u32 = 2000;
/// The sizes of the tests that catch slow programs and overflow.
const LARGE_SIZES: [u8; 4] = [40, 75, 100, 100];
/// Of so many inputs of each of those sizes, the one with the longest text is taken.
const LARGE_TRIES: usize = 2;

/// Something that sets an input apart. Tests are chosen so that each is in some of them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Feature {
    /// A statement of the solution, and whether it is reached never, once, twice or more often.
    Reaches(usize, u32),
    /// How the answer starts, and how many words it has, up to three.
    Answer(Option<char>, usize),
    /// The first or the last number is the least, or the greatest.
    Extreme {
        is_first: bool,
        is_least: bool,
    },
    Tie,
    AllEqual,
    Zero,
    Negative,
}

/// All the problem's tests, with newly chosen ones in the place of any that were made before.
pub async fn with_chosen_tests(problem: &Problem) -> Result<Vec<TestGroup>, Message> {
    let given = without_made(problem.given_tests());
    let problem = &problem.anew_with(&given);
    let mut probe = Probe::new(problem, MUTANTS).await;
    let mut left = pool(problem, &mut probe, small(5000, SMALL_INPUTS)).await?;
    let mut chosen = Vec::new();
    let large = large(problem, &probe).await?;

    let (mut alive, mut runs) = (survivors(&mut probe).await, RUNS);
    let least = left
        .iter()
        .map(|probed| probed.answer.input.clone())
        .min_by_key(|input| (input.len(), input.clone()));
    for probed in std::mem::take(&mut left) {
        let (input, mut survivors) = (&probed.answer.input, alive.clone());
        let is_wanted = Some(input) == least.as_ref()
            || (chosen.len() < FOR_MUTANTS
                && !probe.catch(&probed, &mut survivors, &mut runs).await.is_empty());
        if !is_wanted {
            left.push(probed);
        } else if problem.is_sound(input).await {
            alive = survivors;
            chosen.push(probed);
        }
    }
    let mut covered = BTreeSet::from_iter(chosen.iter().chain(&probe.tests).flat_map(features));
    while chosen.len() + large.len() < TESTS {
        let news = |probed: &Probed| features(probed).difference(&covered).count();
        let Some(best) = (0..left.len()).min_by_key(|&place| Reverse(news(&left[place]))) else {
            break;
        };
        if news(&left[best]) == 0 {
            // Each is then wanted once more, and larger inputs get their turn.
            covered.clear();
            left.reverse();
            continue;
        }
        let probed = left.remove(best);
        if problem.is_sound(&probed.answer.input).await {
            covered.extend(features(&probed));
            chosen.push(probed);
        }
    }
    let mut inputs =
        Vec::from_iter(chosen.into_iter().map(|probed| probed.answer.input).chain(large));
    inputs.sort_by_key(|input| (input.len(), input.clone()));
    inputs.dedup();
    inputs.retain(|input| {
        given.iter().flat_map(|group| &group.tests).all(|test| test.input != *input)
    });
    if inputs.is_empty() { Err(say::NO_NEW_TESTS.message()) } else { Ok(with_made(given, inputs)) }
}

async fn large(problem: &Problem, probe: &Probe) -> Result<Vec<Rc<str>>, Message> {
    let (mut all, mut seeds) = (Vec::new(), 6000..);
    for size in LARGE_SIZES {
        let mut inputs = Vec::new();
        for seed in seeds.by_ref().take(LARGE_TRIES) {
            inputs.push(problem.generate(seed, size).await?);
        }
        let Some(input) = inputs.into_iter().max_by_key(|input| input.len()) else { continue };
        let is_usual =
            problem.try_solution(&input).await.is_some_and(|solved| probe.is_usual(&solved.output));
        if is_usual && !problem.fails_check(&input).await {
            all.push(input);
        }
    }
    Ok(all)
}

fn features(Probed { answer, counts, .. }: &Probed) -> BTreeSet<Feature> {
    let mut all = BTreeSet::from_iter(
        (0..).zip(counts).map(|(slot, &count)| Feature::Reaches(slot, count.min(3))),
    );
    let start = answer
        .text
        .chars()
        .next()
        .map(|first| if ('1'..='9').contains(&first) { '1' } else { first });
    all.insert(Feature::Answer(start, answer.text.split_whitespace().take(3).count()));
    for line in answer.input.lines() {
        let words = Vec::from_iter(line.split_whitespace());
        let numbers = Vec::from_iter(words.iter().filter_map(|word| word.parse::<f64>().ok()));
        let different = BTreeSet::from_iter(&words).len();
        all.extend((different < words.len()).then_some(Feature::Tie));
        all.extend((different == 1 && words.len() > 1).then_some(Feature::AllEqual));
        all.extend(numbers.contains(&0.0).then_some(Feature::Zero));
        all.extend(
            (numbers.iter().all(|&one| one < 0.0) && !numbers.is_empty())
                .then_some(Feature::Negative),
        );
        for (is_first, end) in [(true, numbers.first()), (false, numbers.last())] {
            for (is_least, is_beyond) in
                [(true, f64::lt as fn(&f64, &f64) -> bool), (false, f64::gt)]
            {
                let is_extreme = |end| {
                    numbers.iter().filter(|one| is_beyond(end, one)).count() + 1 == numbers.len()
                };
                all.extend(
                    (numbers.len() > 1 && end.is_some_and(is_extreme))
                        .then_some(Feature::Extreme { is_first, is_least }),
                );
            }
        }
    }
    all
}

//! The tests of Darts, and inputs built to a size.

use super::circumstances::{self, LATER_TEST};
use super::generate::{anywhere, mixed};
use super::target::{self, RINGS};
use super::throws::{Dart, MOST_IN_A_TEST, X, text};
use crate::rules::judgeable::{Group, Quantity, Tests};
use crate::rules::shape::Rng;
use crate::rules::{Circumstances, TestPlan};
use std::time::Duration;

pub mod say {
    crate::message::phrases! {
        SAMPLES = "darts.group.samples": "Sample",
        SMALL = "darts.group.small": "Small inputs",
        RINGS = "darts.group.rings": "Around each circle",
        LIMITS = "darts.group.limits": "Smallest and largest numbers",
        LARGE = "darts.group.large": "Large inputs (up to a million darts)",

        COORDINATE = "darts.quantity.coordinate": "coordinate",
        TESTS = "darts.quantity.tests": "test count",
        TOTAL = "darts.quantity.total": "total",
        DARTS = "darts.quantity.darts": "dart count",

        STEPS = "darts.steps": "{count} {count|dart|darts}",
        DART = "darts.misstep":
            "Dart {number} of test {test} is at ({x}, {y}) and should score {points}. After it the program's total \
             is {yours}; it should be {total}.",
    }
}

const EDGE: i32 = X.most() as i32;
const MISS: Dart = [150, 150];
const MOST_DARTS: u64 = MOST_IN_A_TEST as u64;
/// The statement gives T no upper limit, so only a modest one is asked of a program.
const MOST_TESTS: u64 = 50;

pub const PLAN: TestPlan = TestPlan {
    circumstances: circumstances::ALL,
    combined: LATER_TEST.and_earlier(),
    doubt: None,
    groups: &[
        Group { name: say::SAMPLES, points: 10, tests: Tests::Listed(|_| sample()) },
        Group {
            name: say::SMALL,
            points: 30,
            tests: Tests::Covering { with: Circumstances::NONE, most: 20 },
        },
        Group { name: say::RINGS, points: 20, tests: Tests::Listed(|_| rings()) },
        Group { name: say::LIMITS, points: 20, tests: Tests::Limits },
        Group { name: say::LARGE, points: 20, tests: Tests::Listed(large) },
    ],
    small_input: |rng| {
        let size = rng.between(1..=4);
        mixed(rng, size)
    },
    can_cut: true,
    quantities: &[
        Quantity { name: say::COORDINATE, range: 0..=EDGE as u64, build: of_coordinate },
        Quantity { name: say::TESTS, range: 1..=MOST_TESTS, build: of_tests },
        Quantity { name: say::TOTAL, range: 0..=RINGS as u64 * MOST_DARTS, build: of_total },
        Quantity { name: say::DARTS, range: 1..=MOST_DARTS, build: of_darts },
    ],
    time_limit: Duration::from_secs(2),
    stricter_time_limit: None,
    megabytes: 256,
    stack_megabytes: Some(1),
    wants_files: false,
    steps: say::STEPS,
    phrases: say::PHRASES,
};

fn sample() -> Vec<String> {
    vec![text(&[vec![[80, -14], [117, 12], [98, -69], [-86, 21], [-121, 99]]])]
}

/// For each circle, the points on it and the nearest on either side, each in a test of its own.
fn rings() -> Vec<String> {
    let around = |points| {
        let radius = target::radius(points) as i32;
        let slanted = [radius / 5 * 3, -radius / 5 * 4];
        let darts = [[radius - 1, 0], [0, radius], slanted, [-radius, 1], [radius, -radius]];
        text(&darts.map(|dart| vec![dart]))
    };
    (1..=RINGS).map(around).collect()
}

/// Every point of the board, in bands so that errors do not cancel; and the most darts.
fn large(seed: u64) -> Vec<String> {
    let rng = &mut Rng::stream(1, seed);
    let mut bands = vec![Vec::new(); MOST_TESTS as usize];
    for dart in (-EDGE..=EDGE).flat_map(|x| (-EDGE..=EDGE).map(move |y| [x, y])) {
        bands[target::squared_distance(dart).isqrt() as usize / 6].push(dart);
    }
    bands.retain(|band| !band.is_empty());
    vec![text(&bands), text(&[(0..MOST_DARTS).map(|_| anywhere(rng)).collect()])]
}

/// Darts all over the board, each in a test of its own: those on and just outside the circles, and a grid.
pub fn survey() -> Vec<String> {
    let square = |gap| {
        let side = move || (-EDGE..=EDGE).step_by(gap);
        side().flat_map(move |x| side().map(move |y| [x, y]))
    };
    let is_close = |&dart: &Dart| {
        let squared = target::squared_distance(dart);
        (1..=RINGS).any(|points| {
            let line = u64::from(target::radius(points)).pow(2);
            (line..=line + 25).contains(&squared)
        })
    };
    let darts = square(1).filter(is_close).chain(square(10).filter(|dart| !is_close(dart)));
    let tests: Vec<_> = darts.map(|dart| vec![dart]).collect();
    // Each input is spread over the whole board, in case there is no time for all.
    let count = tests.len().div_ceil(MOST_TESTS as usize);
    let share = |first| tests.iter().skip(first).step_by(count).cloned().collect::<Vec<_>>();
    (0..count).map(|first| text(&share(first))).collect()
}

/// A dart that scores so many points, clear of the lines.
fn scoring(rng: &mut Rng, points: u32) -> Dart {
    [(target::radius(points) - rng.between(12..=17)) as i32, rng.between(1..=3) as i32]
}

fn of_coordinate(_: &mut Rng, value: u64) -> String {
    // Along each side, since a slightly wrong coordinate shows only near a circle.
    let (value, others) = (value as i32, || 0..=value as i32);
    text(&[
        others().map(|other| [value, other]).collect(),
        others().map(|other| [other, value]).collect(),
        others().map(|other| [-other, -value]).collect(),
        others().map(|other| [-value, other]).collect(),
    ])
}

fn of_tests(rng: &mut Rng, count: u64) -> String {
    text(&(0..count).map(|_| vec![scoring(rng, 9)]).collect::<Vec<_>>())
}

fn of_total(rng: &mut Rng, total: u64) -> String {
    let (tens, rest) = (total / u64::from(RINGS), (total % u64::from(RINGS)) as u32);
    let mut darts = vec![scoring(rng, RINGS); tens as usize];
    if rest > 0 {
        darts.push(scoring(rng, rest));
    }
    text(&[if darts.is_empty() { vec![MISS] } else { darts }])
}

/// Only the last few score, so that the total stays small.
fn of_darts(rng: &mut Rng, count: u64) -> String {
    let darts = (0..count).rev().map(|left| if left < 3 { scoring(rng, 7) } else { MISS });
    text(&[darts.collect()])
}

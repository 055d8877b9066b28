//! Legal Darts inputs of several shapes.

use super::say;
use super::target::{self, RINGS};
use super::throws::{Dart, MOST_IN_A_TEST, X, text};
use crate::message::{Message, Phrase};
use crate::rules::shape::{Control, Controls, Rng, Shape};
use std::ops::RangeInclusive;

const LARGEST: u32 = MOST_IN_A_TEST as u32;
const EDGE: u32 = X.most() as u32;
const ANY: RangeInclusive<u32> = 1..=LARGEST;
const SMALL: RangeInclusive<u32> = 3..=12;
const HUGE: RangeInclusive<u32> = LARGEST..=LARGEST;

pub const SHAPES: &[Shape] = &[
    Shape::new(&Phrase::new("darts.shape.random", "random"), ANY, SMALL, |rng, size| {
        tests(rng, size, anywhere)
    }),
    Shape::new(&Phrase::new("darts.shape.lines", "on the circles"), ANY, SMALL, |rng, size| {
        tests(rng, size, on_a_line)
    }),
    Shape::new(&Phrase::new("darts.shape.misses", "misses"), ANY, SMALL, |rng, size| {
        tests(rng, size, in_a_corner)
    }),
    Shape::new(
        &Phrase::new("darts.shape.aimed", "aimed at the centre"),
        ANY,
        SMALL,
        |rng, size| tests(rng, size, aimed),
    ),
    Shape::new(&Phrase::new("darts.shape.mixed", "every kind of dart"), ANY, SMALL, mixed),
    Shape::new(&Phrase::new("darts.shape.largest", "largest"), HUGE, HUGE, |rng, size| {
        tests(rng, size, anywhere)
    }),
];

pub const CONTROLS: Controls = Controls {
    all: &[Control::new(&Phrase::new("darts.control.tests", "Tests"), 1..=1000)],
    make: to_order,
};

fn to_order(rng: &mut Rng, size: Option<u32>, wishes: &[Option<u32>]) -> Result<String, Message> {
    const MOST: u32 = 5 * LARGEST;
    let (count, size) = (wishes[0].unwrap_or(1), size.unwrap_or_else(|| rng.between(SMALL)));
    if count * size > MOST {
        return Err(say::TOO_MANY_TO_MAKE.with("most", MOST));
    }
    Ok(thrown(rng, [count, size], anywhere))
}

/// Up to three tests of `size` darts; only one if they are large.
fn tests(rng: &mut Rng, size: u32, throw: fn(&mut Rng) -> Dart) -> String {
    let count = rng.between(1..=if size <= 1000 { 3 } else { 1 });
    thrown(rng, [count, size], throw)
}

fn thrown(rng: &mut Rng, [count, size]: [u32; 2], throw: fn(&mut Rng) -> Dart) -> String {
    let tests: Vec<Vec<Dart>> =
        (0..count).map(|_| (0..size).map(|_| throw(rng)).collect()).collect();
    text(&tests)
}

pub fn mixed(rng: &mut Rng, size: u32) -> String {
    const THROWS: [fn(&mut Rng) -> Dart; 6] =
        [anywhere, aimed, on_a_line, on_a_line, beside_a_line, beside_a_line];
    tests(rng, size, |rng| rng.pick(&THROWS)(rng))
}

/// One of the points nearest to a circle in some column, inside it or outside.
fn beside_a_line(rng: &mut Rng) -> Dart {
    let radius = target::radius(rng.between(1..=RINGS));
    let x = if rng.one_in(3) { 1 } else { rng.between(0..=radius) };
    let y = ((radius.pow(2) - x.pow(2)).isqrt() + rng.between(0..=1)).min(EDGE);
    rng.pick(&[[x, y], [y, x]]).map(|value| value as i32 * rng.pick(&[-1, 1]))
}

fn signed(rng: &mut Rng, most: u32) -> i32 {
    rng.between(0..=2 * most) as i32 - most as i32
}

pub fn anywhere(rng: &mut Rng) -> Dart {
    [signed(rng, EDGE), signed(rng, EDGE)]
}

fn aimed(rng: &mut Rng) -> Dart {
    [(); 2].map(|()| (0..4).map(|_| signed(rng, EDGE / 4)).sum())
}

fn in_a_corner(rng: &mut Rng) -> Dart {
    [(); 2].map(|()| rng.between(EDGE / 2..=EDGE) as i32 * rng.pick(&[-1, 1]))
}

/// The centre, or a point on a circle or next to one. Each radius is the long side of a 3-4-5 triangle.
fn on_a_line(rng: &mut Rng) -> Dart {
    if rng.one_in(6) {
        return [0, 0];
    }
    let fifth = target::radius(rng.between(1..=RINGS)) as i32 / 5;
    let [x, y] =
        rng.pick(&[[5, 0], [0, 5], [3, 4], [4, 3]]).map(|side| side * fifth * rng.pick(&[-1, 1]));
    [(x + rng.pick(&[0, 0, 0, -1, 1])).clamp(-(EDGE as i32), EDGE as i32), y]
}

//! Legal Fishing King inputs of several shapes.

use super::say;
use super::sea::{COLS, DIRECTIONS, SIZE, SPEED, Sea, Shark};
use crate::grid::{Cell, Direction};
use crate::message::{Message, Phrase};
use crate::rules::shape::{Control, Controls, Rng, Shape};
use std::ops::RangeInclusive;

const LARGEST: u32 = COLS.most() as u32;
const ANY: RangeInclusive<u32> = *COLS.statement.start() as u32..=LARGEST;
const SMALL: RangeInclusive<u32> = 3..=8;
const HUGE: RangeInclusive<u32> = LARGEST..=LARGEST;

pub const SHAPES: &[Shape] = &[
    Shape::new(&Phrase::new("fishing.shape.random", "random"), ANY, SMALL, random),
    Shape::new(&Phrase::new("fishing.shape.dense", "a shark in every cell"), ANY, SMALL, dense),
    Shape::new(&Phrase::new("fishing.shape.fast", "fast sharks"), ANY, SMALL, fast),
    Shape::new(&Phrase::new("fishing.shape.pile-up", "pile-up"), ANY, SMALL, pile_up),
    Shape::new(&Phrase::new("fishing.shape.tall", "more rows than columns"), ANY, SMALL, tall),
    Shape::new(&Phrase::new("fishing.shape.few", "a few sharks"), ANY, SMALL, few),
    Shape::new(
        &Phrase::new("fishing.shape.slowest", "fast sharks that never meet"),
        ANY,
        HUGE,
        slowest,
    ),
    Shape::new(&Phrase::new("fishing.shape.largest", "largest"), HUGE, HUGE, largest),
];

pub const CONTROLS: Controls = Controls {
    all: &[
        Control::new(&Phrase::new("fishing.control.rows", "Rows"), ANY),
        Control::new(&Phrase::new("fishing.control.cols", "Columns"), ANY),
        Control::new(&Phrase::new("fishing.control.sharks", "Sharks"), 0..=LARGEST * LARGEST),
        Control::new(&Phrase::new("fishing.control.speed", "Top speed"), 0..=SPEED.most() as u32),
    ],
    make: to_order,
};

fn to_order(rng: &mut Rng, size: Option<u32>, wishes: &[Option<u32>]) -> Result<String, Message> {
    let [rows, cols, sharks, speed] = std::array::from_fn(|place| wishes[place]);
    let (rows, cols, least) = (rows.or(size), cols.or(size), sharks.unwrap_or(0));
    let mut side = |needed: u32| rng.between(SMALL).max(needed).min(LARGEST);
    let rows =
        rows.unwrap_or_else(|| side(cols.map_or(least.isqrt() + 1, |cols| least.div_ceil(cols))));
    let cols = cols.unwrap_or_else(|| side(least.div_ceil(rows)));
    if least > rows * cols {
        return Err(say::TOO_MANY_SHARKS
            .with("sharks", least)
            .with("rows", rows)
            .with("cols", cols));
    }
    let count = sharks.unwrap_or_else(|| rng.between(1..=rows * cols / 2));
    Ok(stocked(rng, [rows, cols], count, speed.unwrap_or(2 * rows.max(cols))).to_string())
}

fn random(rng: &mut Rng, size: u32) -> String {
    let rows = rng.between(2..=size);
    let count = rng.between(0..=rows * size / 2);
    stocked(rng, [rows, size], count, 2 * size).to_string()
}

fn dense(rng: &mut Rng, size: u32) -> String {
    stocked(rng, [size, size], size * size, size).to_string()
}

fn fast(rng: &mut Rng, size: u32) -> String {
    let rows = rng.between(2..=size);
    stocked(rng, [rows, size], rows * size / 3 + 1, SPEED.most() as u32).to_string()
}

/// The sharks in the row and the column of one cell all head for it, and arrive together.
pub fn pile_up(rng: &mut Rng, size: u32) -> String {
    let mut sea = stocked(rng, [size, size], size * size / 2, size);
    let spot = Cell::new(rng.between(1..=size) as u16, rng.between(2..=size) as u16);
    for shark in sea
        .sharks
        .iter_mut()
        .filter(|shark| shark.cell.row == spot.row || shark.cell.col == spot.col)
    {
        let Cell { row, col } = shark.cell;
        shark.speed = (row.abs_diff(spot.row) + col.abs_diff(spot.col)).into();
        shark.direction = match (row == spot.row, shark.cell < spot) {
            (true, true) => Direction::Right,
            (true, false) => Direction::Left,
            (false, true) => Direction::Down,
            (false, false) => Direction::Up,
        };
    }
    sea.to_string()
}

fn tall(rng: &mut Rng, size: u32) -> String {
    let cols = rng.between(2..=(size - 1).max(2));
    let count = rng.between(1..=size * cols / 2);
    stocked(rng, [size, cols], count, 2 * size).to_string()
}

/// So few sharks that little happens at once, and mostly slow ones.
pub fn few(rng: &mut Rng, size: u32) -> String {
    let sides = [(); 2].map(|()| rng.between(2..=size));
    let (most, top_speed) = (rng.pick(&[1, 2, 3, 3, 5, 9]), rng.pick(&[1, 2, size, 4 * size]));
    let count = if rng.one_in(40) { 0 } else { rng.between(most.min(2)..=most) };
    stocked(rng, sides, count, top_speed).to_string()
}

/// A full sea in which every shark swims as many whole laps as it may, so that none is ever eaten.
pub fn slowest(rng: &mut Rng, size: u32) -> String {
    let (mut sea, lap) = (stocked(rng, [size, size], size * size, 0), 2 * (size - 1));
    for shark in &mut sea.sharks {
        shark.speed = SPEED.most() as u32 / lap * lap;
    }
    sea.to_string()
}

pub fn largest(rng: &mut Rng, size: u32) -> String {
    stocked(rng, [size, size], size * size, SPEED.most() as u32).to_string()
}

/// Sharks in different cells and of different sizes.
pub fn stocked(rng: &mut Rng, [rows, cols]: [u32; 2], count: u32, top_speed: u32) -> Sea {
    let (rows, cols) = (rows as u16, cols as u16);
    let cells = (1..=rows).flat_map(|row| (1..=cols).map(move |col| Cell::new(row, col)));
    let cells = rng.sample(cells.collect(), count);
    let sizes = rng.sample((1..=(3 * count).min(SIZE.most() as u32)).collect(), count);
    let shark = |(cell, size)| Shark {
        cell,
        size,
        direction: rng.pick(&DIRECTIONS),
        speed: rng.between(0..=top_speed),
    };
    Sea { rows, cols, sharks: cells.into_iter().zip(sizes).map(shark).collect() }
}

//! Fishing King's tests, and seas built to a size.

use super::circumstances::{self, LAST_COLUMN};
use super::generate::{few, largest, pile_up, stocked};
use super::sea::{COLS, DIRECTIONS, SIZE, SPEED, Sea, Shark};
use crate::grid::{Cell, Direction};
use crate::rules::judgeable::{Group, Quantity, Tests};
use crate::rules::shape::Rng;
use crate::rules::{Circumstances, TestPlan};
use std::time::Duration;

pub mod say {
    crate::message::phrases! {
        SAMPLES = "fishing.group.samples": "Samples",
        SMALL = "fishing.group.small": "Small seas",
        LIMITS = "fishing.group.limits": "Smallest and largest numbers",
        LARGE = "fishing.group.large": "Large seas (speed test)",

        ROWS = "fishing.quantity.rows": "row count",
        COLS = "fishing.quantity.cols": "column count",
        SPEED = "fishing.quantity.speed": "speed",
        SIZE = "fishing.quantity.size": "shark size",
        TOTAL = "fishing.quantity.total": "total",
        SHARKS = "fishing.quantity.sharks": "shark count",

        STEPS = "fishing.steps": "{count} {count|second|seconds} of fishing",
        MISSED = "fishing.misstep.missed":
            "The shark from ({row}, {col}) should be caught at step {second}, but the program does not catch it.",
        EATEN = "fishing.misstep.eaten":
            "The program catches the shark from ({row}, {col}), but that shark should be eaten at step {second}.",
        ALIVE = "fishing.misstep.alive":
            "The shark from ({row}, {col}) should never be caught, but the program catches it.",
        KEY = "fishing.picture": "The sea at the start: each shark's size, direction and speed.",
    }
}

const SIDE: u64 = COLS.most() as u64;
const HEAVIEST: u64 = SIZE.most() as u64;

pub const PLAN: TestPlan = TestPlan {
    circumstances: circumstances::ALL,
    combined: LAST_COLUMN.and_earlier(),
    doubt: None,
    groups: &[
        Group { name: say::SAMPLES, points: 10, tests: Tests::Listed(|_| samples()) },
        Group {
            name: say::SMALL,
            points: 50,
            tests: Tests::Covering { with: Circumstances::NONE, most: 80 },
        },
        Group { name: say::LIMITS, points: 20, tests: Tests::Limits },
        Group { name: say::LARGE, points: 20, tests: Tests::Listed(large) },
    ],
    small_input,
    can_cut: false,
    quantities: &[
        Quantity { name: say::ROWS, range: 2..=SIDE, build: of_rows },
        Quantity { name: say::COLS, range: 2..=SIDE, build: of_cols },
        Quantity { name: say::SPEED, range: 0..=SPEED.most() as u64, build: of_speed },
        Quantity { name: say::SIZE, range: 1..=HEAVIEST, build: of_size },
        Quantity {
            name: say::TOTAL,
            range: 1..=SIDE * HEAVIEST - SIDE * (SIDE - 1) / 2,
            build: of_total,
        },
        Quantity { name: say::SHARKS, range: 0..=SIDE * SIDE, build: of_sharks },
    ],
    time_limit: Duration::from_secs(1),
    stricter_time_limit: None,
    megabytes: 512,
    stack_megabytes: None,
    wants_files: false,
    steps: say::STEPS,
    phrases: say::PHRASES,
};

fn small_input(rng: &mut Rng) -> String {
    let size = rng.between(3..=7);
    match rng.between(1..=8) {
        1 => pile_up(rng, size.min(4)),
        2..=4 => few(rng, size),
        5 | 6 => lone(rng, size),
        _ => rivals(rng, size),
    }
}

/// A shark that swims along a row and is caught, so that the answer shows if it is elsewhere then.
fn lone(rng: &mut Rng, size: u32) -> String {
    let (rows, cols) = (rng.between(2..=size), rng.between(2..=size + 5));
    let top_speed = rng.pick(&[2, cols, 6 * cols]);
    let mut sea = stocked(rng, [rows, cols], 1, top_speed);
    let second = rng.between(1..=cols);
    let starts = (1..=cols as u16).map(|col| Shark {
        cell: Cell { col, ..sea.sharks[0].cell },
        direction: rng.pick(&[Direction::Left, Direction::Right]),
        ..sea.sharks[0]
    });
    let is_met = |shark: &Shark| u32::from(shark.at((second - 1).into(), &sea).cell.col) == second;
    sea.sharks = vec![{ starts }.find(is_met).unwrap_or(sea.sharks[0])];
    sea.to_string()
}

/// Sharks that swim up and down one column, so that the answer shows which is on top.
fn rivals(rng: &mut Rng, size: u32) -> String {
    let (rows, cols) = (rng.between(3..=size + 3), rng.between(2..=size) as u16);
    let (count, top_speed) = (rng.between(2..=3), rng.pick(&[2, rows, 6 * rows]));
    let mut sea = Sea { cols, ..stocked(rng, [rows, 1], count, top_speed) };
    for shark in &mut sea.sharks {
        (shark.cell.col, shark.direction) = (cols, rng.pick(&[Direction::Up, Direction::Down]));
    }
    sea.to_string()
}

fn samples() -> Vec<String> {
    let first = "4 6 8\n4 1 3 3 8\n1 3 5 2 9\n2 4 8 4 1\n4 5 0 1 4\n3 3 1 2 7\n1 5 8 4 3\n3 6 2 1 2\n2 2 2 3 5\n";
    let third = "4 5 4\n4 1 3 3 8\n1 3 5 2 9\n2 4 8 4 1\n4 5 0 1 4\n";
    let fourth = "2 2 4\n1 1 1 1 1\n2 2 2 2 2\n1 2 1 2 3\n2 1 2 1 4\n";
    [first, "100 100 0\n", third, fourth].map(String::from).into()
}

fn large(seed: u64) -> Vec<String> {
    let (rng, side, fastest) = (&mut Rng::stream(1, seed), SIDE as u32, SPEED.most() as u32);
    let narrow = [[side, 7], [3, side]].map(|sides| stocked(rng, sides, 200, fastest).to_string());
    [crossing(rng, side), largest(rng, side)].into_iter().chain(narrow).collect()
}

/// A full sea in which every shark swims some laps and a half along its row, so that none is ever eaten. Moving cell
/// by cell is too slow for it, even after the laps are taken off.
fn crossing(rng: &mut Rng, side: u32) -> String {
    let mut sea = stocked(rng, [side, side], side * side, 0);
    let half = side - 1;
    let speed = half + (SPEED.most() as u32 - half) / (2 * half) * (2 * half);
    for shark in &mut sea.sharks {
        (shark.speed, shark.direction) = (speed, rng.pick(&[Direction::Left, Direction::Right]));
    }
    sea.to_string()
}

fn still(row: u64, col: u64, size: u64, rng: &mut Rng) -> Shark {
    let cell = Cell::new(row as u16, col as u16);
    Shark { cell, direction: rng.pick(&DIRECTIONS), speed: 0, size: size as u32 }
}

fn sea(rows: u64, cols: u64, sharks: Vec<Shark>) -> String {
    Sea { rows: rows as u16, cols: cols as u16, sharks }.to_string()
}

fn of_rows(rng: &mut Rng, rows: u64) -> String {
    let sharks = vec![still(rows, 1, 1, rng), still(rows, 2, 2, rng)];
    sea(rows, rng.between(2..=9).into(), sharks)
}

fn of_cols(rng: &mut Rng, cols: u64) -> String {
    let sharks = vec![still(1, cols - 1, 1, rng), still(2, cols, 2, rng)];
    sea(rng.between(2..=9).into(), cols, sharks)
}

/// In each of the first columns a shark is just above a larger one when the angler comes, so any other
/// speed changes the catch. A few more swim along the rows.
fn of_speed(rng: &mut Rng, speed: u64) -> String {
    let side = rng.pick(&[12, 14, 18]);
    let mut sea = Sea { rows: side, cols: side, sharks: Vec::new() };
    let swimmer = |row, col, direction, size| Shark {
        cell: Cell::new(row, col),
        direction,
        speed: speed as u32,
        size,
    };
    for col in 2..=7 {
        let starts =
            (1..=side).flat_map(|row| [Direction::Up, Direction::Down].map(|way| (row, way)));
        let mut timed = starts.map(|(row, way)| swimmer(row, col, way, 1 << col));
        let on_top = timed
            .find(|shark| shark.cell.row != 2 && shark.at((col - 1).into(), &sea).cell.row == 1);
        sea.sharks.extend(on_top.into_iter().chain([still(
            2,
            col.into(),
            1000 * u64::from(col),
            rng,
        )]));
    }
    for row in 8..=side {
        sea.sharks.push(swimmer(
            row,
            rng.between(8..=side.into()) as u16,
            Direction::Right,
            20 * u32::from(row) + 1,
        ));
    }
    sea.to_string()
}

fn of_size(rng: &mut Rng, size: u64) -> String {
    let shark = still(rng.between(1..=2).into(), 2, size, rng);
    sea(2, 2, vec![shark])
}

/// As many sharks as can be, and so as small, all caught.
fn of_total(rng: &mut Rng, total: u64) -> String {
    let count = (1..=SIDE).take_while(|count| count * (count + 1) / 2 <= total).count() as u64;
    let spare = total - count * (count + 1) / 2;
    let size = |col: u64| col + spare / count + u64::from(col > count - spare % count);
    let sharks = (1..=count).map(|col| still(1, col, size(col), rng)).collect();
    sea(2, count.max(2), sharks)
}

/// The sharks listed last are the smallest, and lie on top, where they are caught.
fn of_sharks(rng: &mut Rng, count: u64) -> String {
    let side = (count.isqrt() + u64::from(rng.between(2..=3))).min(SIDE);
    let sharks =
        (0..count).rev().map(|place| still(place / side + 1, place % side + 1, place + 1, rng));
    sea(side, side, sharks.collect())
}

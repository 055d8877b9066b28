//! Snake's tests, and boards built to a size.

use super::board::Board;
use super::circumstances::{self, CHASED_CELL, LEVEL_1, LEVEL_2, LEVEL_3, TAIL_CELL, TWO_TURNS};
use super::generate::{bare_spiral, crowded, fed_spiral, winding};
use super::mistakes::ONE_TURN;
use super::plot::{MOST_APPLES, MOST_MOVES, MOST_WALLS, Plot};
use crate::grid::Cell;
use crate::rules::TestPlan;
use crate::rules::judgeable::{Doubt, Group, Quantity, Tests};
use crate::rules::shape::Rng;
use std::time::Duration;

pub mod say {
    crate::message::phrases! {
        SAMPLES = "snake.group.samples": "Samples",
        SMALL_1 = "snake.group.level-1": "Level 1",
        LARGE_1 = "snake.group.level-1-limits": "Level 1 (smallest and largest numbers)",
        SMALL_2 = "snake.group.level-2": "Level 2",
        LARGE_2 = "snake.group.level-2-limits": "Level 2 (smallest and largest numbers)",
        SMALL_3 = "snake.group.level-3": "Level 3",
        LARGE_3 = "snake.group.level-3-limits": "Level 3 (smallest and largest numbers)",
        TOUCHING = "snake.group.touching": "Two turns at the edge (extra)",
        CAVEAT = "snake.caveat":
            "Here the snake must turn twice in one move, because of walls on opposite sides of the board. The problem statement does not say whether that is allowed, so the official tests may not have such a board.",

        SIZE = "snake.quantity.size": "board size",
        MOVES = "snake.quantity.moves": "move count",
        WALLS = "snake.quantity.walls": "wall count",
        APPLES = "snake.quantity.apples": "apple count",
        LENGTH = "snake.quantity.length": "length",

        STEPS = "snake.steps": "{count} {count|move|moves}",
        REFUSED = "snake.misstep.refused": "Move {step} runs into the snake's own body, so it is not made.",
        HEAD = "snake.misstep.head":
            "At move {step} the program's head is at ({yourRow}, {yourCol}); it should be at ({row}, {col}).",
        GROWTH = "snake.misstep.length": "At move {step} the program's length is {yours}; it should be {length}.",
        TAIL = "snake.misstep.tail":
            "At move {step} the program's tail is at ({yourRow}, {yourCol}); it should be at ({row}, {col}).",
        KEY = "snake.picture":
            "This is how the board should look at the end. S is the head, o the body, # a wall and @ an apple. The arrows are the snake's path.",
    }
}

const LARGEST: u32 = super::board::SIZE.most() as u32;

pub const PLAN: TestPlan = TestPlan {
    circumstances: circumstances::ALL,
    combined: CHASED_CELL.and_earlier(),
    doubt: Some(Doubt {
        circumstance: TWO_TURNS,
        mistake: ONE_TURN,
        disputed: TAIL_CELL.and(CHASED_CELL),
        caveat: say::CAVEAT,
    }),
    groups: &[
        Group { name: say::SAMPLES, points: 5, tests: Tests::Listed(|_| samples()) },
        Group {
            name: say::SMALL_1,
            points: 20,
            tests: Tests::Covering { with: LEVEL_1, most: 10 },
        },
        Group { name: say::LARGE_1, points: 10, tests: Tests::Listed(|seed| extremes(seed, 1)) },
        Group {
            name: say::SMALL_2,
            points: 20,
            tests: Tests::Covering { with: LEVEL_2, most: 12 },
        },
        Group { name: say::LARGE_2, points: 10, tests: Tests::Listed(|seed| extremes(seed, 2)) },
        Group {
            name: say::SMALL_3,
            points: 25,
            tests: Tests::Covering { with: LEVEL_3, most: 52 },
        },
        Group { name: say::LARGE_3, points: 10, tests: Tests::Listed(|seed| extremes(seed, 3)) },
        Group {
            name: say::TOUCHING,
            points: 0,
            tests: Tests::Covering { with: TWO_TURNS, most: 20 },
        },
    ],
    small_input: |rng| {
        let size = rng.between(8..=12);
        winding(rng, size)
    },
    can_cut: true,
    quantities: &[
        Quantity {
            name: say::SIZE,
            range: 8..=LARGEST as u64,
            build: |rng, n| of_size(rng, n).to_string(),
        },
        Quantity {
            name: say::MOVES,
            range: 1..=MOST_MOVES as u64,
            build: |rng, n| of_moves(rng, n).to_string(),
        },
        Quantity {
            name: say::WALLS,
            range: 0..=MOST_WALLS as u64,
            build: |rng, n| of_walls(rng, n).to_string(),
        },
        Quantity {
            name: say::LENGTH,
            range: 1..=MOST_APPLES as u64 + 1,
            build: |rng, n| of_length(rng, n).to_string(),
        },
        Quantity {
            name: say::APPLES,
            range: 0..=MOST_APPLES as u64,
            build: |rng, n| of_apples(rng, n).to_string(),
        },
    ],
    time_limit: Duration::from_secs(1),
    stricter_time_limit: Some(Duration::from_millis(100)),
    megabytes: 256,
    stack_megabytes: None,
    wants_files: true,
    steps: say::STEPS,
    phrases: say::PHRASES,
};

fn samples() -> Vec<String> {
    const WALLS: &str = "8 24\n8\n1 6\n2 3\n3 7\n4 5\n5 2\n6 8\n7 4\n8 1\n";
    vec![format!("1\n{WALLS}0\n"), format!("2\n{WALLS}7\n1 2\n1 3\n2 5\n3 1\n3 3\n3 4\n3 5\n")]
}

/// Each limit at its least and its greatest, and the slowest boards.
fn extremes(seed: u64, level: u8) -> Vec<String> {
    let rng = &mut Rng::stream(level, seed);
    // The slowest come first, since the first time-out is the one that is shown.
    let mut boards = match level {
        1 => Vec::new(),
        2 => vec![fed_spiral(rng, LARGEST).board],
        _ => vec![Board { moves: MOST_MOVES.into(), ..fed_spiral(rng, LARGEST).board }],
    };
    boards.extend([
        crowded(rng, LARGEST).board,
        Plot::new(8, 1).board,
        of_size(rng, LARGEST.into()),
    ]);
    if level != 2 {
        boards.extend([of_moves(rng, MOST_MOVES.into()), of_walls(rng, MOST_WALLS.into())]);
    }
    if level > 1 {
        boards.push(of_apples(rng, MOST_APPLES.into()));
    }
    let at_level = |board: Board| {
        let apples = if level == 1 { Vec::new() } else { board.apples };
        Board { level, apples, ..board }.to_string()
    };
    boards.into_iter().map(at_level).collect()
}

/// In a few moves the snake is in the far corner, where it eats and turns.
fn of_size(rng: &mut Rng, size: u64) -> Board {
    let (last, mut board) = (size as u16, Plot::new(size as u32, rng.between(7..=9)).board);
    board.walls = [(1, 2), (3, 1), (2, last - 1), (last - 2, last)]
        .map(|(row, col)| Cell::new(row, col))
        .into();
    board.apples = vec![Cell::new(last, last)];
    board
}

/// Laps of the first row. Their length is odd, so that a count which wraps round shows.
fn of_moves(rng: &mut Rng, moves: u64) -> Board {
    let mut plot = Plot::new(rng.pick(&[11, 13, 17, 19]), moves as u32);
    plot.feed(rng.between(1..=3));
    plot.board
}

fn of_walls(rng: &mut Rng, count: u64) -> Board {
    let size = 2 * count.isqrt() as u16 + 10;
    Board { walls: spaced(rng, count, size, 2), ..Plot::new(size.into(), 6).board }
}

fn of_apples(rng: &mut Rng, count: u64) -> Board {
    let size = count.isqrt() as u16 + 10;
    Board { apples: spaced(rng, count, size, 1), ..Plot::new(size.into(), 6).board }
}

/// Cells of which the snake meets only the one listed last. It cannot reach the others in six moves.
fn spaced(rng: &mut Rng, count: u64, size: u16, gap: usize) -> Vec<Cell> {
    let line = |row| (5..size).step_by(gap).map(move |col| Cell::new(row, col));
    let far = (3..size).step_by(gap).flat_map(line).take((count as usize).saturating_sub(1));
    far.chain((count > 0).then(|| Cell::new(1, rng.between(2..=4) as u16))).collect()
}

/// The snake eats all at once, and goes on until its tail has passed where it grew.
fn of_length(rng: &mut Rng, length: u64) -> Board {
    let mut plot = bare_spiral(3 * length.isqrt() as u32 + rng.between(12..=16));
    plot.feed(length as u32 - 1);
    Board { moves: 2 * length + u64::from(rng.between(1..=3)), ..plot.board }
}

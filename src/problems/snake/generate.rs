//! Legal Snake inputs of several shapes.

use super::board::{APPLE_COUNT, Board, MOVES, SIZE, START, WALL_COUNT, touching};
use super::route::Leg;
use super::{Snake, SnakeEnd};
use crate::grid::{Cell, CellSet};
use crate::message::Phrase;
use crate::pace::{self, Pace};
use crate::problem::shape::{Rng, Shape};
use crate::problem::{Problem, Reading, Run};
use std::ops::RangeInclusive;

const LARGEST: u32 = SIZE.most() as u32;
const MOST_WALLS: u32 = WALL_COUNT.most() as u32;
const MOST_APPLES: u32 = APPLE_COUNT.most() as u32;
const MOST_MOVES: u32 = MOVES.most() as u32;
const ANY: RangeInclusive<u32> = *SIZE.statement.start() as u32..=LARGEST;
const SMALL: RangeInclusive<u32> = 8..=12;
const HUGE: RangeInclusive<u32> = LARGEST..=LARGEST;

pub const SHAPES: &[Shape] = &[
    Shape::new(&Phrase::new("snake.shape.random", "random"), ANY, SMALL, random),
    Shape::new(&Phrase::new("snake.shape.dense", "dense"), ANY, SMALL, dense),
    Shape::new(&Phrase::new("snake.shape.collision", "collision"), ANY, SMALL, collision),
    Shape::new(&Phrase::new("snake.shape.tail-chase", "tail chase"), ANY, SMALL, tail_chase),
    Shape::new(
        &Phrase::new("snake.shape.two-turns", "two turns across the edge"),
        ANY,
        SMALL,
        two_turns,
    ),
    Shape::new(&Phrase::new("snake.shape.spiral", "spiral"), ANY, HUGE, spiral),
    Shape::new(&Phrase::new("snake.shape.largest", "largest"), HUGE, HUGE, largest),
];

fn random(rng: &mut Rng, size: u32) -> String {
    let mut plot = Plot::new(size, rng.between(1..=2 * size * size));
    plot.board.level = rng.between(1..=3) as u8;
    let (walls, apples) = (rng.between(0..=3 * size / 2), rng.between(0..=size * size / 6));
    plot.scatter_walls(rng, walls);
    plot.scatter_apples(rng, if plot.board.level == 1 { 0 } else { apples });
    if plot.solved().ending(Reading::Other).1 == SnakeEnd::Collision {
        plot.board.level = 3;
    }
    plot.board.to_string()
}

fn dense(rng: &mut Rng, size: u32) -> String {
    let mut plot = Plot::new(size, rng.between(size..=3 * size * size));
    let apples = rng.between(1..=size * size / 3);
    plot.scatter_walls(rng, size * size / 4);
    plot.scatter_apples(rng, apples);
    plot.board.to_string()
}

fn collision(rng: &mut Rng, size: u32) -> String {
    loop {
        let mut plot = Plot::new(size, 3 * size * size);
        plot.scatter_walls(rng, size * size / 8);
        let apples = rng.between(4..=size * size / 2);
        plot.feed(apples);
        if plot.solved().ending(Reading::Usual).1 == SnakeEnd::Collision {
            return plot.board.to_string();
        }
    }
}

/// The snake grows exactly as long as the loop that it ends in.
fn tail_chase(rng: &mut Rng, size: u32) -> String {
    loop {
        let mut plot = Plot::new(size, MOST_MOVES);
        let walls = rng.between(0..=size);
        plot.scatter_walls(rng, walls);
        let route = plot.solved().route;
        let (end, lap) = (route.end() as u32, route.lap() as u32);
        plot.feed(lap.saturating_sub(1));
        plot.board.moves = (end + lap + rng.between(1..=size)).min(MOST_MOVES).into();
        let snake = plot.solved();
        if snake.dispute().is_some() && snake.steps() == plot.board.moves {
            return plot.board.to_string();
        }
    }
}

/// Two walls steer the snake to the left edge, where one across the edge and one above turn it back.
fn two_turns(rng: &mut Rng, size: u32) -> String {
    let (row, col) = (rng.between(3..=size - 1), rng.between(3..=size - 2));
    let arrival = (col - 1) + (row - 1) + (col - 1);
    let mut plot = Plot::new(size, arrival + rng.between(1..=2 * size));
    for (row, col) in [(1, col + 1), (row + 1, col), (row, size), (row - 1, 1)] {
        plot.add_wall(Cell::new(row as u16, col as u16));
    }
    let way_in = plot.route_cells(arrival);
    let (walls, apples) = (rng.between(0..=size / 2), rng.between(0..=size / 2));
    for cell in &way_in {
        plot.taken.insert(cell.index(plot.board.size));
    }
    plot.scatter_walls(rng, walls);
    plot.scatter_apples(rng, apples);
    plot.board.to_string()
}

/// Rings two cells apart, so that the route covers half of the board.
fn spiral(rng: &mut Rng, size: u32) -> String {
    let mut plot = Plot::new(size, 1);
    let (mut head, mut direction, mut moves) = (START, super::START_DIRECTION, 0);
    let shorter = (2..=size - 3).rev().step_by(2).flat_map(|length| [length, length - 1]);
    for length in [size - 2; 2].into_iter().chain(shorter) {
        head = (0..length).fold(head, |cell, _| plot.board.ahead(cell, direction));
        moves += length;
        if !plot.add_wall(plot.board.ahead(head, direction)) {
            break;
        }
        direction = direction.turned(1);
    }
    plot.board.moves = moves.into();
    plot.board.apples = rng.sample(plot.route_cells(moves), (moves / 8).min(MOST_APPLES));
    plot.board.to_string()
}

/// Every count at its limit, and a snake that survives.
fn largest(rng: &mut Rng, size: u32) -> String {
    loop {
        let mut plot = Plot::new(size, MOST_MOVES);
        plot.scatter_walls(rng, MOST_WALLS);
        plot.scatter_apples(rng, MOST_APPLES);
        if plot.solved().ending(Reading::Other).1 == SnakeEnd::Moves {
            return plot.board.to_string();
        }
    }
}

/// A level 3 board being filled without breaking the statement.
struct Plot {
    board: Board,
    walls: CellSet,
    /// The cells that can take nothing more.
    taken: CellSet,
}

impl Plot {
    fn new(size: u32, moves: u32) -> Self {
        let (size, moves) = (size as u16, moves.min(MOST_MOVES).into());
        let board = Board { level: 3, size, moves, walls: Vec::new(), apples: Vec::new() };
        Self { board, walls: CellSet::of(&[], size), taken: CellSet::of(&[START], size) }
    }

    fn solved(&self) -> Snake {
        pace::finish(Snake::solve(self.board.clone(), Reading::Usual, Pace::default()))
    }

    fn add_wall(&mut self, cell: Cell) -> bool {
        let (size, index) = (self.board.size, cell.index(self.board.size));
        let fits = touching(cell, &self.walls, size).is_none() && self.taken.insert(index);
        if fits {
            self.walls.insert(index);
            self.board.walls.push(cell);
        }
        fits
    }

    /// Random cells: enough for `count` of them to be free, unless the board is crowded.
    fn candidates(&self, rng: &mut Rng, count: u32) -> Vec<Cell> {
        let mut any = || rng.between(1..=self.board.size.into()) as u16;
        (0..4 * count).map(|_| Cell::new(any(), any())).collect()
    }

    fn scatter_walls(&mut self, rng: &mut Rng, count: u32) {
        let goal = (self.board.walls.len() as u32 + count).min(MOST_WALLS);
        for cell in self.candidates(rng, count.min(MOST_WALLS)) {
            if self.board.walls.len() < goal as usize {
                self.add_wall(cell);
            }
        }
    }

    fn scatter_apples(&mut self, rng: &mut Rng, count: u32) {
        let (count, size) = (count.min(MOST_APPLES), self.board.size);
        let free = self
            .candidates(rng, count)
            .into_iter()
            .filter(|cell| self.taken.insert(cell.index(size)));
        self.board.apples.extend(free.take(count as usize));
    }

    /// Puts apples on the first `count` cells that the snake reaches.
    fn feed(&mut self, count: u32) {
        self.board.apples = self.route_cells(MOST_MOVES);
        self.board.apples.truncate(count.min(MOST_APPLES) as usize);
    }

    /// The cells other than the start that the head enters within `moves`, each once, in order.
    fn route_cells(&self, moves: u32) -> Vec<Cell> {
        let (route, size) = (self.solved().route, self.board.size);
        let mut seen = CellSet::of(&[START], size);
        let cells = route.between(0, route.end().min(moves.into())).flat_map(Leg::cells);
        cells.filter(|cell| seen.insert(cell.index(size))).collect()
    }
}

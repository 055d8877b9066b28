//! A board being filled without breaking the statement.

use super::Snake;
use super::board::{APPLE_COUNT, Board, MOVES, START, WALL_COUNT, touching};
use super::route::Leg;
use crate::grid::{Cell, CellSet};
use crate::pace::{self, Pace};
use crate::rules::shape::Rng;
use crate::rules::{Reading, Rules};

pub const MOST_WALLS: u32 = WALL_COUNT.most() as u32;
pub const MOST_APPLES: u32 = APPLE_COUNT.most() as u32;
pub const MOST_MOVES: u32 = MOVES.most() as u32;

/// The board is at level 3 until that is changed.
pub struct Plot {
    pub board: Board,
    walls: CellSet,
    /// The cells that can take nothing more.
    pub taken: CellSet,
}

impl Plot {
    pub fn new(size: u32, moves: u32) -> Self {
        let (size, moves) = (size as u16, moves.min(MOST_MOVES).into());
        let board = Board { level: 3, size, moves, walls: Vec::new(), apples: Vec::new() };
        Self { board, walls: CellSet::of(&[], size), taken: CellSet::of(&[START], size) }
    }

    pub fn solved(&self) -> Snake {
        pace::finish(Snake::solve(self.board.clone(), Reading::Usual, Pace::default()))
    }

    pub fn has_wall(&self, cell: Cell) -> bool {
        self.walls.contains(cell.index(self.board.size))
    }

    pub fn add_wall(&mut self, cell: Cell) -> bool {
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

    pub fn scatter_walls(&mut self, rng: &mut Rng, count: u32) {
        let goal = (self.board.walls.len() as u32 + count).min(MOST_WALLS);
        for cell in self.candidates(rng, count.min(MOST_WALLS)) {
            if self.board.walls.len() < goal as usize {
                self.add_wall(cell);
            }
        }
    }

    pub fn scatter_apples(&mut self, rng: &mut Rng, count: u32) {
        let (count, size) = (count.min(MOST_APPLES), self.board.size);
        let free = self
            .candidates(rng, count)
            .into_iter()
            .filter(|cell| self.taken.insert(cell.index(size)));
        self.board.apples.extend(free.take(count as usize));
    }

    /// Puts apples on the first `count` cells that the snake reaches.
    pub fn feed(&mut self, count: u32) {
        self.board.apples = self.route_cells(MOST_MOVES);
        self.board.apples.truncate(count.min(MOST_APPLES) as usize);
    }

    /// The cells other than the start that the head enters within `moves`, each once, in order.
    pub fn route_cells(&self, moves: u32) -> Vec<Cell> {
        let (route, size) = (self.solved().route, self.board.size);
        let mut seen = CellSet::of(&[START], size);
        let cells = route.between(0, route.end().min(moves.into())).flat_map(Leg::cells);
        cells.filter(|cell| seen.insert(cell.index(size))).collect()
    }
}

//! Snake as it is often misprogrammed: a literal simulation with one rule bent.

use super::Snake;
use super::board::{START, START_DIRECTION};
use crate::grid::{Cell, CellSet, Direction};
use crate::message::Phrase;
use crate::rules::{Fallible, Reading, Simulation};
use serde::Serialize;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnakeMistake {
    TurnCostsMove,
    TurnsLeft,
    /// A program with one grid for everything also `erases` the wall that it walks into.
    OneTurn {
        erases: bool,
    },
    NoWallAcrossEdge {
        erases: bool,
    },
    AppleStays,
    ExtraMove,
    MissingMove,
    RefusedMoveMade {
        tail_follows: bool,
    },
    CollisionIgnored,
    SwappedOutput,
    SwappedInput,
    FromZero,
}
use SnakeMistake::*;

pub const ONE_TURN: &Phrase = &Phrase::new(
    "snake.mistake.one-turn",
    "the snake turns only once, without looking ahead again",
);
const EDGE: &Phrase =
    &Phrase::new("snake.mistake.wall-across-edge", "a wall across the edge is not checked");
const REFUSED: &Phrase = &Phrase::new(
    "snake.mistake.refused-move-made",
    "the snake moves into its body before it stops",
);
const SWAPPED: &Phrase = &Phrase::new("snake.mistake.swapped", "row and column are swapped");

const CATALOGUE: &[(&Phrase, SnakeMistake)] = &[
    (&Phrase::new("snake.mistake.turn-costs-move", "a turn counts as a move"), TurnCostsMove),
    (&Phrase::new("snake.mistake.turns-left", "the snake turns left at a wall"), TurnsLeft),
    (ONE_TURN, OneTurn { erases: false }),
    (ONE_TURN, OneTurn { erases: true }),
    (EDGE, NoWallAcrossEdge { erases: false }),
    (EDGE, NoWallAcrossEdge { erases: true }),
    (&Phrase::new("snake.mistake.apple-stays", "an eaten apple is not removed"), AppleStays),
    (&Phrase::new("snake.mistake.extra-move", "the snake makes one move too many"), ExtraMove),
    (&Phrase::new("snake.mistake.missing-move", "the snake stops one move early"), MissingMove),
    (REFUSED, RefusedMoveMade { tail_follows: true }),
    (REFUSED, RefusedMoveMade { tail_follows: false }),
    (
        &Phrase::new("snake.mistake.collision-ignored", "a collision does not stop the game"),
        CollisionIgnored,
    ),
    (SWAPPED, SwappedOutput),
    (SWAPPED, SwappedInput),
    (
        &Phrase::new("snake.mistake.from-zero", "rows and columns are printed counting from 0"),
        FromZero,
    ),
];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SnakeGhost {
    pub head: Cell,
    /// The cells behind the head, the nearest first; of a long body, only as many as are drawn.
    pub body: Vec<Cell>,
}

const GHOST_CELLS: usize = 2000;

impl Fallible for Snake {
    type Mistake = SnakeMistake;
    type Ghost = SnakeGhost;
    const MISTAKES: &[(&Phrase, SnakeMistake)] = CATALOGUE;

    fn simulate<G: From<SnakeGhost>>(
        &self,
        mistake: SnakeMistake,
        reading: Reading,
    ) -> impl Simulation<G> {
        Misplay::new(self, mistake, reading)
    }

    fn traced(line: &[i64]) -> SnakeGhost {
        let [row, col] = [line[0], line[1]].map(|value| value.clamp(0, u16::MAX.into()) as u16);
        SnakeGhost { head: Cell::new(row, col), body: Vec::new() }
    }
}

struct Misplay<'a> {
    truth: &'a Snake,
    mistake: SnakeMistake,
    reading: Reading,
    walls: CellSet,
    apples: CellSet,
    /// From the tail to the head; never empty.
    body: VecDeque<Cell>,
    occupied: CellSet,
    direction: Direction,
    moves_left: u64,
}

fn swapped(cell: Cell) -> Cell {
    Cell::new(cell.col, cell.row)
}

impl<'a> Misplay<'a> {
    fn new(truth: &'a Snake, mistake: SnakeMistake, reading: Reading) -> Self {
        let board = &truth.board;
        let set = |cells: &[Cell]| match mistake {
            SwappedInput => {
                CellSet::of(&cells.iter().copied().map(swapped).collect::<Vec<_>>(), board.size)
            }
            _ => CellSet::of(cells, board.size),
        };
        let moves_left = match mistake {
            ExtraMove => board.moves + 1,
            MissingMove => board.moves.saturating_sub(1),
            _ => board.moves,
        };
        let (walls, apples, occupied) = (set(&board.walls), set(&board.apples), set(&[START]));
        let (body, direction) = (VecDeque::from([START]), START_DIRECTION);
        Self { truth, mistake, reading, walls, apples, body, occupied, direction, moves_left }
    }

    fn head(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    fn sees_wall(&self) -> bool {
        let board = &self.truth.board;
        let is_blind = matches!(self.mistake, NoWallAcrossEdge { .. })
            && board.room(self.head(), self.direction) == 0;
        !is_blind && self.walls.contains(board.ahead(self.head(), self.direction).index(board.size))
    }

    fn turn(&mut self) {
        self.direction = self.direction.turned(if self.mistake == TurnsLeft { 3 } else { 1 });
    }

    /// Moves into the cell ahead, unless the body refuses it.
    fn go_ahead(&mut self) -> Option<()> {
        let size = self.truth.board.size;
        let to = self.truth.board.ahead(self.head(), self.direction);
        let index = to.index(size);
        let mut grows = self.apples.contains(index);
        let is_vacated = !grows && to == self.body[0] && self.reading == Reading::Usual;
        if self.occupied.contains(index) && !is_vacated && self.mistake != CollisionIgnored {
            self.moves_left = 0;
            let RefusedMoveMade { tail_follows } = self.mistake else { return None };
            grows = !tail_follows;
        }
        if !grows && let Some(tail) = self.body.pop_front() {
            self.occupied.remove(tail.index(size));
        }
        if self.mistake != AppleStays {
            self.apples.remove(index);
        }
        if matches!(self.mistake, OneTurn { erases: true } | NoWallAcrossEdge { erases: true }) {
            self.walls.remove(index);
        }
        self.occupied.insert(index);
        self.body.push_back(to);
        Some(())
    }

    /// A cell as this program would print it.
    fn printed(&self, cell: Cell) -> Cell {
        match self.mistake {
            SwappedOutput => swapped(cell),
            FromZero => Cell::new(cell.row - 1, cell.col - 1),
            _ => cell,
        }
    }

    /// A head pushed onto the body without the tail following has eaten nothing.
    fn length(&self) -> u32 {
        let is_stretched = self.mistake == RefusedMoveMade { tail_follows: false }
            && self.moves_left == 0
            && self.body.iter().filter(|&&cell| cell == self.head()).count() > 1;
        self.body.len() as u32 - u32::from(is_stretched)
    }
}

impl<G: From<SnakeGhost>> Simulation<G> for Misplay<'_> {
    fn advance(&mut self) -> Option<u64> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        let mut turns = 0;
        while self.sees_wall() {
            self.turn();
            turns += 1;
            match self.mistake {
                TurnCostsMove => return Some(1),
                OneTurn { .. } => break,
                _ if turns == 4 => return None,
                _ => {}
            }
        }
        self.go_ahead().map(|()| 1)
    }

    fn agrees(&self, step: u64) -> bool {
        self.head() == self.truth.head(step) && self.length() == self.truth.length(step)
    }

    fn output(&self) -> String {
        self.truth.board.output(
            self.printed(self.head()),
            self.length(),
            self.printed(self.body[0]),
        )
    }

    fn ghost(&self) -> G {
        let body = self.body.iter().rev().skip(1).take(GHOST_CELLS);
        let body = body.map(|&cell| self.printed(cell)).collect();
        SnakeGhost { head: self.printed(self.head()), body }.into()
    }
}

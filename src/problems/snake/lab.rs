//! Snake in the lab: its guide, and how an input is simplified and edited.

use super::board::{Board, LEVEL, MOVES, SIZE};
use super::mistakes::{CATALOGUE, Misplay};
use super::{Snake, generate, say};
use crate::grid::Cell;
use crate::lab::shrink::{lower, without_line, without_parts};
use crate::lab::{Edited, Guide, Imitation, Lab, Setting, Teachable};
use crate::problem::Reading;

impl Teachable for Snake {
    const GUIDE: Guide = Guide {
        mistakes: || CATALOGUE.iter().map(|&(phrase, _)| phrase).collect(),
        shapes: generate::SHAPES,
        trace: (&[say::HEAD_ROW, say::HEAD_COL, say::LENGTH], 2),
        blank: "3\n10 20\n0\n0\n",
    };
}

impl Lab for Snake {
    fn imitate(&self, form: usize, reading: Reading) -> Option<Box<dyn Imitation + '_>> {
        Some(Box::new(Misplay::new(self, CATALOGUE.get(form)?.1, reading)))
    }

    fn trace_line(&self, step: u64) -> Vec<i64> {
        let head = self.head(step);
        vec![head.row.into(), head.col.into(), self.length(step).into()]
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let board = &self.board;
        let moves = lower(board.moves, 1).map(|moves| Board { moves, ..board.clone() });
        let apples =
            without_parts(board.apples.clone()).map(|apples| Board { apples, ..board.clone() });
        let walls =
            without_parts(board.walls.clone()).map(|walls| Board { walls, ..board.clone() });
        let sizes = lower(board.size.into(), 8).map(|size| board.resized(size as u16));
        let lines = (2..board.size).filter(|_| board.size > 8).map(|line| board.without_line(line));
        let levels = (1..board.level).map(|level| Board { level, ..board.clone() });
        let all = moves.chain(apples).chain(walls).chain(sizes).chain(lines).chain(levels);
        Box::new(all.map(|board| board.to_string()))
    }

    fn settings(&self) -> Vec<Setting> {
        vec![
            Setting::new("size", self.board.size, &SIZE),
            Setting::new("moves", self.board.moves as i64, &MOVES),
            Setting::new("level", self.board.level, &LEVEL),
        ]
    }

    fn edit(&self, tool: &str, values: &[i64]) -> Option<Edited> {
        let mut board = self.board.clone();
        match (tool, values) {
            ("size", &[size]) => board = board.resized(SIZE.clamp(size) as u16),
            ("moves", &[moves]) => board.moves = MOVES.clamp(moves) as u64,
            ("level", &[level]) => board.level = LEVEL.clamp(level) as u8,
            ("wall" | "apple" | "erase", &[row, col]) => {
                let cell = Cell::within(row, col, board.size, board.size)?;
                for (kind, cells) in [("wall", &mut board.walls), ("apple", &mut board.apples)] {
                    cells.retain(|&other| other != cell || kind == tool);
                    cells.extend((kind == tool && !cells.contains(&cell)).then_some(cell));
                }
            }
            _ => return None,
        }
        (board != self.board).then(|| Edited { text: board.to_string(), step: 0 })
    }
}

impl Board {
    /// Pieces beyond the new size are dropped.
    fn resized(&self, size: u16) -> Self {
        self.remapped(size, |number| (number <= size).then_some(number))
    }

    /// The board without one row and the column of the same number.
    fn without_line(&self, line: u16) -> Self {
        self.remapped(self.size - 1, |number| without_line(number, line))
    }

    fn remapped(&self, size: u16, map: impl Fn(u16) -> Option<u16>) -> Self {
        let moved = |cell: &Cell| Some(Cell::new(map(cell.row)?, map(cell.col)?));
        let [walls, apples] =
            [&self.walls, &self.apples].map(|cells| cells.iter().filter_map(moved).collect());
        Self { size, walls, apples, ..*self }
    }
}

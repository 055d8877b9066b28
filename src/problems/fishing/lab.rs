//! Fishing King in the lab: its guide, and how an input is simplified and edited.

use super::mistakes::{CATALOGUE, Misplay};
use super::sea::{COLS, DIRECTION, ROWS, SIZE, SPEED, Sea, Shark};
use super::{Fishing, generate, say};
use crate::grid::Cell;
use crate::lab::shrink::{lower, without_line, without_parts};
use crate::lab::{Edited, Guide, Imitation, Lab, Setting, Teachable};
use crate::problem::Reading;

impl Teachable for Fishing {
    const GUIDE: Guide = Guide {
        mistakes: || CATALOGUE.iter().map(|&(phrase, _)| phrase).collect(),
        shapes: generate::SHAPES,
        trace: (&[say::CAUGHT, say::ALIVE], 1),
        blank: "4 6 0\n",
    };
}

impl Lab for Fishing {
    fn imitate(&self, form: usize, _: Reading) -> Option<Box<dyn Imitation + '_>> {
        Some(Box::new(Misplay::new(self, CATALOGUE.get(form)?.1)))
    }

    fn trace_line(&self, step: u64) -> Vec<i64> {
        let now = self.hunt.seconds[step as usize];
        vec![now.total as i64, now.alive.into()]
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let sea = &self.sea;
        let fewer = without_parts(sea.sharks.clone()).map(|sharks| Sea { sharks, ..*sea });
        let rows = (1..=sea.rows).rev().map(|line| {
            sea.remapped(sea.rows - 1, sea.cols, |cell| {
                Some(Cell { row: without_line(cell.row, line)?, ..cell })
            })
        });
        let cols = (1..=sea.cols).rev().map(|line| {
            sea.remapped(sea.rows, sea.cols - 1, |cell| {
                Some(Cell { col: without_line(cell.col, line)?, ..cell })
            })
        });
        let milder = sea.sharks.iter().enumerate().flat_map(move |(id, &shark)| {
            let speeds = (0..shark.speed.min(8))
                .chain(lower(shark.speed.into(), 8).map(|speed| speed as u32));
            let slower = speeds.map(move |speed| Shark { speed, ..shark });
            let smaller = (1..shark.size.min(10)).map(move |size| Shark { size, ..shark });
            slower.chain(smaller).map(move |shark| {
                let mut sea = sea.clone();
                sea.sharks[id] = shark;
                sea
            })
        });
        Box::new(fewer.chain(rows).chain(cols).chain(milder).map(|sea| sea.to_string()))
    }

    fn settings(&self) -> Vec<Setting> {
        vec![Setting::new("rows", self.sea.rows, &ROWS), Setting::new("cols", self.sea.cols, &COLS)]
    }

    fn edit(&self, tool: &str, values: &[i64]) -> Option<Edited> {
        let Sea { rows, cols, .. } = self.sea;
        let resized = |rows, cols| {
            self.sea
                .remapped(rows, cols, |cell| (cell.row <= rows && cell.col <= cols).then_some(cell))
        };
        let sea = match (tool, values) {
            ("rows", &[rows]) => resized(ROWS.clamp(rows) as u16, cols),
            ("cols", &[cols]) => resized(rows, COLS.clamp(cols) as u16),
            ("erase", &[row, col, ..]) => {
                let erased = Cell::within(row, col, rows, cols)?;
                self.sea.remapped(rows, cols, |cell| (cell != erased).then_some(cell))
            }
            ("shark", &[row, col, direction, speed, size]) => {
                let cell = Cell::within(row, col, rows, cols)?;
                let shark = Shark::new([
                    row,
                    col,
                    SPEED.clamp(speed),
                    DIRECTION.clamp(direction),
                    SIZE.clamp(size),
                ]);
                let mut sea = self.sea.clone();
                match sea.sharks.iter_mut().find(|old| old.cell == cell) {
                    Some(old) => *old = shark,
                    None => sea.sharks.push(shark),
                }
                sea
            }
            _ => return None,
        };
        (sea != self.sea).then(|| Edited { text: sea.to_string(), step: 0 })
    }
}

impl Sea {
    /// A sea of another size, with each shark moved to a new cell or dropped.
    fn remapped(&self, rows: u16, cols: u16, map: impl Fn(Cell) -> Option<Cell>) -> Self {
        let moved = |&shark: &Shark| Some(Shark { cell: map(shark.cell)?, ..shark });
        Self { rows, cols, sharks: self.sharks.iter().filter_map(moved).collect() }
    }
}

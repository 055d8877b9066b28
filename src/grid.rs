//! Cells, directions and sets of cells, for the problems that have a board.

use crate::message::{Message, Phrase};
use serde::Serialize;

/// Rows and columns count from 1, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    pub row: u16,
    pub col: u16,
}

impl Cell {
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The cell at a row and column that may lie off a board of the given size.
    pub fn within(row: i64, col: i64, rows: u16, cols: u16) -> Option<Self> {
        let is_on_board = (1..=rows.into()).contains(&row) && (1..=cols.into()).contains(&col);
        is_on_board.then_some(Self::new(row as u16, col as u16))
    }

    /// The cell's place, from 0, when a board is laid out row after row.
    #[inline]
    pub fn index(self, cols: u16) -> usize {
        usize::from(self.row - 1) * usize::from(cols) + usize::from(self.col - 1)
    }

    /// The middle of the cell in drawing units, as `[x, y]`. A cell is one unit wide.
    #[inline]
    pub fn centre(self) -> [f64; 2] {
        [f64::from(self.col) - 0.5, f64::from(self.row) - 0.5]
    }

    /// A message about this cell, which it mentions as `({row}, {col})`.
    pub fn says(self, phrase: &'static Phrase) -> Message {
        phrase.with("row", self.row).with("col", self.col)
    }
}

/// In clockwise order. Layers give a direction as its place in this order, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// The direction after some quarter turns to the right.
    #[inline]
    pub fn turned(self, quarters: usize) -> Self {
        [Self::Up, Self::Right, Self::Down, Self::Left][(self as usize + quarters) % 4]
    }

    pub fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    /// The change in row and in column for one move.
    #[inline]
    pub fn delta(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    #[inline]
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The change in [`Cell::index`] for one move that stays on the board.
    #[inline]
    pub fn stride(self, cols: u16) -> isize {
        let (rows_down, cols_right) = self.delta();
        rows_down as isize * cols as isize + cols_right as isize
    }
}

/// A board in text, with its rows and columns numbered.
pub fn picture(rows: u16, cols: u16, cell: impl Fn(Cell) -> String) -> String {
    let cells = |row| {
        (1..=cols)
            .map(|col| if row == 0 { col.to_string() } else { cell(Cell::new(row, col)) })
            .collect()
    };
    let table: Vec<Vec<String>> = (0..=rows).map(cells).collect();
    let width = table.iter().flatten().map(|text| text.chars().count() + 1).max().unwrap_or(0);
    let line = |(row, cells): (usize, &Vec<String>)| {
        let number = if row == 0 { String::new() } else { row.to_string() };
        cells.iter().fold(format!("{number:>2}"), |line, text| format!("{line}{text:>width$}"))
            + "\n"
    };
    table.iter().enumerate().map(line).collect()
}

/// A set of cell indexes, one bit each: the largest legal board fits in the processor's cache.
#[derive(Clone)]
pub struct CellSet(Vec<u64>);

impl CellSet {
    pub fn new(capacity: usize) -> Self {
        // Zeroed by writing: a fresh page that is read first and written later faults twice.
        Self(std::iter::repeat_n(std::hint::black_box(0), capacity.div_ceil(64)).collect())
    }

    /// The given cells of a square board.
    pub fn of(cells: &[Cell], size: u16) -> Self {
        let mut set = Self::new(usize::from(size).pow(2));
        set.extend(cells, size);
        set
    }

    pub fn extend(&mut self, cells: &[Cell], cols: u16) {
        for cell in cells {
            self.insert(cell.index(cols));
        }
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] & 1 << (index % 64) != 0
    }

    /// Returns whether the index is new to the set.
    #[inline]
    pub fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        self.0[index / 64] |= 1 << (index % 64);
        is_new
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }
}

//! A Snake input: its limits, how it is read and how it is written.

use super::say;
use crate::grid::{Cell, CellSet, Direction};
use crate::input::{Block, Diagnostic, Field, Layout, List, Log, Reader, Record};
use crate::message::Phrase;
use std::fmt;

pub const START: Cell = Cell::new(1, 1);
pub const START_DIRECTION: Direction = Direction::Right;

pub const LEVEL: Field = Field::strict(say::LEVEL, 1, 3);
pub const SIZE: Field = Field::new(say::SIZE, 8..=1000, 1..=4000);
pub const MOVES: Field = Field::new(say::MOVES, 1..=1_000_000, 0..=1_000_000_000_000_000);
pub const WALL_COUNT: Field = Field::new(say::WALL_COUNT, 0..=4500, 0..=1_000_000);
pub const APPLE_COUNT: Field = Field::new(say::APPLE_COUNT, 0..=50_000, 0..=1_000_000);

/// What an output or a line of a trace may hold.
pub const FIELDS: &[&Phrase] =
    &[say::HEAD_ROW, say::HEAD_COL, say::LENGTH, say::TAIL_ROW, say::TAIL_COL];

pub const LAYOUT: Layout = Layout {
    head: &[Record { width: 1, name: say::LEVEL }, Record { width: 2, name: say::SIZES }],
    blocks: &[
        Block {
            header: Record { width: 1, name: say::WALL_COUNT },
            row: Record { width: 2, name: say::A_WALL },
            items: say::WALLS,
        },
        Block {
            header: Record { width: 1, name: say::APPLE_COUNT },
            row: Record { width: 2, name: say::AN_APPLE },
            items: say::APPLES,
        },
    ],
    rounds: None,
};

/// No cell is listed twice or lies on the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub level: u8,
    pub size: u16,
    pub moves: u64,
    pub walls: Vec<Cell>,
    pub apples: Vec<Cell>,
}

impl Board {
    pub async fn read(reader: &mut Reader<'_>) -> Result<Self, Diagnostic> {
        let level = reader.value(&LEVEL)? as u8;
        let size = reader.value(&SIZE)? as u16;
        let moves = reader.value(&MOVES)? as u64;
        let mut board = Self { level, size, moves, walls: Vec::new(), apples: Vec::new() };
        let walls = board.read_walls(reader).await?;
        if level > 1 || !reader.forgives_end(say::NO_APPLE_COUNT) {
            board.read_apples(reader, &walls).await?;
        }
        Ok(board)
    }

    async fn read_walls(&mut self, reader: &mut Reader<'_>) -> Result<ReadWalls, Diagnostic> {
        let size = self.size;
        let count = reader.value(&WALL_COUNT)? as usize;
        let mut read = ReadWalls { cells: CellSet::of(&[], size), offsets: Vec::new() };
        let list = self.list(say::WALLS, [say::WALL_ROW, say::WALL_COL]);
        let take = |row, at, log: &mut Log| {
            let wall = off_the_start(row, at, log)?;
            if !read.cells.insert(wall.index(size)) {
                log.warn(at, say::WALL_TWICE, &|| wall.says(say::WALL_TWICE));
                return Ok(());
            }
            if let Some(other) = touching(wall, &read.cells, size) {
                let cause = || wall.says(say::WALLS_TOUCH).with("otherRow", other.row);
                log.warn(at, say::WALLS_TOUCH, &|| cause().with("otherCol", other.col));
            }
            self.walls.push(wall);
            read.offsets.push(at);
            Ok(())
        };
        reader.rows(&list, count, take).await?;
        Ok(read)
    }

    async fn read_apples(
        &mut self,
        reader: &mut Reader<'_>,
        walls: &ReadWalls,
    ) -> Result<(), Diagnostic> {
        let (size, at) = (self.size, reader.upcoming());
        let count = reader.value(&APPLE_COUNT)? as usize;
        if self.level == 1 && count > 0 {
            let cause = || say::EARLY_APPLES.with("apples", say::APPLES.with("count", count));
            reader.log.warn(at, say::EARLY_APPLES, &cause);
        }
        self.apples.reserve(reader.room_for(count, 2));
        let mut seen = CellSet::of(&[], size);
        let list = self.list(say::APPLES, [say::APPLE_ROW, say::APPLE_COL]);
        let take = |row, at, log: &mut Log| {
            let apple = off_the_start(row, at, log)?;
            if walls.cells.contains(apple.index(size)) {
                let wall = self.walls.iter().zip(&walls.offsets).find(|&(&wall, _)| wall == apple);
                let line = log.line(wall.map_or(at, |(_, &offset)| offset));
                return Err(log.error(at, apple.says(say::APPLE_ON_WALL).with("line", line)));
            }
            if seen.insert(apple.index(size)) {
                self.apples.push(apple);
            } else {
                log.warn(at, say::APPLE_TWICE, &|| apple.says(say::APPLE_TWICE));
            }
            Ok(())
        };
        reader.rows(&list, count, take).await
    }

    fn list(&self, items: &'static Phrase, names: [&'static Phrase; 2]) -> List<2> {
        List { items, fields: names.map(|name| Field::coordinate(name, self.size)) }
    }

    /// The next cell in a direction, across the edge if need be.
    #[inline]
    pub fn ahead(&self, cell: Cell, direction: Direction) -> Cell {
        let wrap = |from: u16, by: i32| match i32::from(from) + by {
            0 => self.size,
            to if to > i32::from(self.size) => 1,
            to => to as u16,
        };
        let (down, right) = direction.delta();
        Cell::new(wrap(cell.row, down), wrap(cell.col, right))
    }

    /// Whether the move that enters a cell in a direction comes across the edge.
    #[inline]
    pub fn enters_across(&self, cell: Cell, direction: Direction) -> bool {
        self.room(cell, direction.turned(2)) == 0
    }

    /// How many moves can be made in a direction without crossing the edge.
    #[inline]
    pub fn room(&self, cell: Cell, direction: Direction) -> u16 {
        [cell.row - 1, self.size - cell.col, self.size - cell.row, cell.col - 1][direction as usize]
    }

    /// Pieces beyond the new size are dropped.
    pub fn resized(&self, size: u16) -> Self {
        self.remapped(size, |number| (number <= size).then_some(number))
    }

    /// A board of another size, with each row and column renumbered or dropped.
    pub fn remapped(&self, size: u16, map: impl Fn(u16) -> Option<u16>) -> Self {
        let moved = |cell: &Cell| Some(Cell::new(map(cell.row)?, map(cell.col)?));
        let [walls, apples] =
            [&self.walls, &self.apples].map(|cells| cells.iter().filter_map(moved).collect());
        Self { size, walls, apples, ..*self }
    }

    /// The output line for a final position: the level chooses how much of it is printed.
    pub fn output(&self, head: Cell, length: u32, tail: Cell) -> String {
        let values = values(head, length, tail);
        let shown: Vec<_> = values[..self.columns().len()].iter().map(u32::to_string).collect();
        shown.join(" ") + "\n"
    }

    pub fn columns(&self) -> &'static [&'static Phrase] {
        &FIELDS[..[2, 3, 5][usize::from(self.level - 1)]]
    }
}

/// The values of [`FIELDS`].
pub fn values(head: Cell, length: u32, tail: Cell) -> [u32; 5] {
    [head.row.into(), head.col.into(), length, tail.row.into(), tail.col.into()]
}

/// The walls as a set, and where in the text each one stands.
struct ReadWalls {
    cells: CellSet,
    offsets: Vec<usize>,
}

#[inline]
fn off_the_start([row, col]: [i64; 2], at: usize, log: &Log) -> Result<Cell, Diagnostic> {
    match Cell::new(row as u16, col as u16) {
        START => Err(log.error(at, say::START_TAKEN.message())),
        cell => Ok(cell),
    }
}

/// A wall among the eight neighbours of a cell. Neighbours across the edge do not count.
pub fn touching(cell: Cell, walls: &CellSet, size: u16) -> Option<Cell> {
    let near = |middle: u16| (middle - 1).max(1)..(middle + 1).min(size) + 1;
    let mut around =
        near(cell.row).flat_map(|row| near(cell.col).map(move |col| Cell::new(row, col)));
    around.find(|&other| other != cell && walls.contains(other.index(size)))
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{} {}", self.level, self.size, self.moves)?;
        for cells in [&self.walls, &self.apples] {
            writeln!(out, "{}", cells.len())?;
            cells.iter().try_for_each(|cell| writeln!(out, "{} {}", cell.row, cell.col))?;
        }
        Ok(())
    }
}

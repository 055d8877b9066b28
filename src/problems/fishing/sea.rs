//! A Fishing King input: its limits, how it is read and how it is written.

use super::say;
use crate::grid::{Cell, CellSet, Direction};
use crate::input::{Block, Diagnostic, Field, Layout, List, Log, Reader, Record};
use std::fmt;

pub const ROWS: Field = Field::new(say::ROWS, 2..=100, 1..=1000);
pub const COLS: Field = Field::new(say::COLS, 2..=100, 1..=1000);
pub const SPEED: Field = Field::new(say::SPEED, 0..=1000, 0..=1_000_000_000);
pub const DIRECTION: Field = Field::strict(say::DIRECTION, 1, 4);
pub const SIZE: Field = Field::new(say::SIZE, 1..=10_000, 0..=1_000_000_000);
pub const MOST_SHARKS: i64 = 100_000;

pub const LAYOUT: Layout = Layout {
    head: &[],
    blocks: &[Block {
        header: Record { width: 3, name: say::SIZES },
        row: Record { width: 5, name: say::A_SHARK },
        items: say::SHARKS,
    }],
    rounds: None,
};

/// The directions in the order in which the input numbers them, from 1.
pub const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Right, Direction::Left];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shark {
    pub cell: Cell,
    pub direction: Direction,
    pub speed: u32,
    pub size: u32,
}

impl Shark {
    /// From a line of the input whose values are within their limits.
    pub fn new([row, col, speed, direction, size]: [i64; 5]) -> Self {
        let (cell, direction) =
            (Cell::new(row as u16, col as u16), DIRECTIONS[direction as usize - 1]);
        Self { cell, direction, speed: speed as u32, size: size as u32 }
    }
}

/// No two sharks start in one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sea {
    pub rows: u16,
    pub cols: u16,
    pub sharks: Vec<Shark>,
}

/// A sea as it was read, with its sharks ranked.
pub struct RankedSea {
    pub sea: Sea,
    /// Places in the list of sharks, such that each shark would eat all that follow it.
    pub ranking: Vec<u32>,
}

impl Sea {
    pub async fn read(reader: &mut Reader<'_>) -> Result<RankedSea, Diagnostic> {
        let (rows, cols) = (reader.value(&ROWS)? as u16, reader.value(&COLS)? as u16);
        let cells = i64::from(rows) * i64::from(cols);
        let count = Field::new(say::SHARK_COUNT, 0..=cells.min(MOST_SHARKS), 0..=MOST_SHARKS);
        let count = reader.value(&count)? as usize;
        let mut sharks = Vec::<Shark>::with_capacity(reader.room_for(count, 5));
        let mut offsets = Vec::<u32>::with_capacity(sharks.capacity());
        let mut taken = CellSet::new(cells as usize);
        let [row, col] = [Field::coordinate(say::ROW, rows), Field::coordinate(say::COL, cols)];
        let list = List { items: say::SHARKS, fields: [row, col, SPEED, DIRECTION, SIZE] };
        let take = |values, at, log: &mut Log| {
            let shark = Shark::new(values);
            if !taken.insert(shark.cell.index(cols)) {
                let other = sharks.iter().take_while(|other| other.cell != shark.cell).count();
                let cause = shark.cell.says(say::SAME_CELL).with("shark", sharks.len() + 1);
                let line = log.line(offsets[other] as usize);
                return Err(log.error(at, cause.with("other", other + 1).with("line", line)));
            }
            sharks.push(shark);
            offsets.push(at as u32);
            Ok(())
        };
        reader.rows(&list, count, take).await?;

        let ranked = Self { rows, cols, sharks }.ranked();
        let mut ties: Vec<_> = ranked.ties().map(|(first, second)| pack(second, first)).collect();
        ties.sort_unstable();
        for (second, first) in ties.into_iter().map(unpack) {
            let size = ranked.sea.sharks[first as usize].size;
            let cause = || {
                say::SAME_SIZE.with("shark", second + 1).with("other", first + 1).with("size", size)
            };
            reader.log.warn(offsets[second as usize] as usize, say::SAME_SIZE, &cause);
        }
        Ok(ranked)
    }

    /// Of some sharks, the one that would eat the others: the largest, and of equal ones the first listed.
    pub fn highest(&self, ids: impl Iterator<Item = u32>) -> Option<u32> {
        ids.min_by_key(|&id| pack(!self.sharks[id as usize].size, id))
    }

    /// Sorts by one byte of the size at a time, from the lowest. That keeps equal sharks in their order.
    fn ranked(self) -> RankedSea {
        let mut ranking: Vec<_> = (0..self.sharks.len() as u32).collect();
        let mut sorted = vec![0; ranking.len()];
        let largest = self.sharks.iter().fold(1, |most, shark| shark.size.max(most));
        for shift in (0..=largest.ilog2()).step_by(8) {
            let bin = |shark: &Shark| usize::from(!(shark.size >> shift) as u8);
            let mut starts = [0; 257];
            self.sharks.iter().for_each(|shark| starts[bin(shark) + 1] += 1);
            (1..starts.len()).for_each(|bin| starts[bin] += starts[bin - 1]);
            for &id in &ranking {
                let start = &mut starts[bin(&self.sharks[id as usize])];
                sorted[*start] = id;
                *start += 1;
            }
            std::mem::swap(&mut ranking, &mut sorted);
        }
        RankedSea { ranking, sea: self }
    }

    /// A sea of another size, with each shark moved to a new cell or dropped.
    pub fn remapped(&self, rows: u16, cols: u16, map: impl Fn(Cell) -> Option<Cell>) -> Self {
        let moved = |&shark: &Shark| Some(Shark { cell: map(shark.cell)?, ..shark });
        Self { rows, cols, sharks: self.sharks.iter().filter_map(moved).collect() }
    }

    pub fn cells(&self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }
}

impl RankedSea {
    /// Pairs of sharks of one size, the one listed first on the left.
    pub fn ties(&self) -> impl Iterator<Item = (u32, u32)> {
        let size = |id: u32| self.sea.sharks[id as usize].size;
        let pairs = self.ranking.windows(2).map(|pair| (pair[0], pair[1]));
        pairs.filter(move |&(first, second)| size(first) == size(second))
    }
}

/// A pair as one number that sorts as the pair does, and much faster.
fn pack(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn unpack(key: u64) -> (u32, u32) {
    ((key >> 32) as u32, key as u32)
}

impl fmt::Display for Sea {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} {} {}", self.rows, self.cols, self.sharks.len())?;
        self.sharks.iter().try_for_each(|&Shark { cell, direction, speed, size }| {
            let number = 1 + DIRECTIONS.iter().take_while(|&&other| other != direction).count();
            writeln!(out, "{} {} {speed} {number} {size}", cell.row, cell.col)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sharks_rank_by_every_byte_of_their_size_and_then_as_listed() {
        let sizes = [255, 256, 0, 1_000_000_000, 65_536, 256, 65_535, 16_777_216];
        let sharks = (1..).zip(sizes).map(|(col, size)| Shark::new([1, col, 0, 1, size])).collect();
        let RankedSea { sea, ranking } = Sea { rows: 1, cols: 8, sharks }.ranked();
        assert_eq!(ranking, [3, 7, 4, 6, 1, 5, 0, 2]);
        for first in 0..ranking.len() {
            assert_eq!(sea.highest(ranking[first..].iter().rev().copied()), Some(ranking[first]));
        }
    }
}

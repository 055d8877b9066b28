//! How a shark swims. Going to and fro along n cells is going round a circle of 2(n − 1), so a
//! place after any distance takes one addition and one remainder.

use super::sea::{Sea, Shark};
use crate::grid::{Cell, Direction};
use std::hint::select_unpredictable;

/// The row or column in which a shark swims, unfolded into a circle.
#[derive(Clone, Copy)]
pub struct Lane {
    /// The offset of the lane's far end from its first cell.
    pub last: u16,
    /// The shark's place on the circle. Up to `last` it is on its way out; beyond, on its way back.
    pub phase: u16,
}

impl Lane {
    #[inline]
    pub fn of(shark: &Shark, sea: &Sea) -> Self {
        // A sea's sharks face any way, so a branch here would often be foreseen wrongly.
        let (down, across) = ((shark.cell.row, sea.rows), (shark.cell.col, sea.cols));
        let (place, cells) = select_unpredictable(shark.direction.is_vertical(), down, across);
        let (offset, last) = (place - 1, cells - 1);
        let is_outbound = matches!(shark.direction, Direction::Down | Direction::Right);
        let phase = select_unpredictable(is_outbound | (offset == 0), offset, 2 * last - offset);
        Self { last, phase }
    }

    /// The length of the circle. In a lane of one cell, a shark stays put.
    #[inline]
    pub fn period(self) -> u16 {
        (2 * self.last).max(1)
    }

    /// The lane after a distance shorter than its period.
    #[inline]
    pub fn after(self, distance: u16) -> Self {
        let phase = self.phase + distance;
        Self { phase: phase.min(phase.wrapping_sub(self.period())), ..self }
    }

    /// The shark's offset from the lane's first cell.
    #[inline]
    pub fn offset(self) -> u16 {
        self.phase.min(2 * self.last - self.phase)
    }
}

impl Shark {
    /// The shark after it has swum a number of cells. If it stops on an edge it still faces it.
    pub fn after(&self, distance: u64, sea: &Sea) -> Self {
        let lane = Lane::of(self, sea);
        if distance == 0 || lane.last == 0 {
            return *self;
        }
        let lane = lane.after((distance % u64::from(lane.period())) as u16);
        let (cell, outbound) = if self.direction.is_vertical() {
            (Cell { row: lane.offset() + 1, ..self.cell }, Direction::Down)
        } else {
            (Cell { col: lane.offset() + 1, ..self.cell }, Direction::Right)
        };
        let is_outbound = (1..=lane.last).contains(&lane.phase);
        Self { cell, direction: if is_outbound { outbound } else { outbound.turned(2) }, ..*self }
    }

    /// The shark after a number of seconds, if it lives that long.
    pub fn at(&self, second: u64, sea: &Sea) -> Self {
        self.after(second * u64::from(self.speed), sea)
    }
}

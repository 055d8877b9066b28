//! Where the head goes. That depends on the walls alone, so the route is a lead-in and then a loop.
//!
//! It is kept as straight legs, cut at each turn and each edge crossing. A leg that starts in the
//! same cell and direction as an earlier one closes the loop.

use super::board::{Board, START, START_DIRECTION};
use crate::grid::{Cell, CellSet, Direction};
use crate::pace::Pace;

/// How many moves are traced or played between pauses.
pub const SLICE: u64 = 1 << 17;

/// Moves in one direction. Only the first can cross the edge.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// The cell that the first move enters.
    pub cell: Cell,
    pub direction: Direction,
    pub moves: u16,
    /// The step that the first move makes. A repeat is found within 12N² steps, so this fits.
    step: u32,
}

impl Leg {
    /// The cell `further` moves after the first.
    #[inline]
    pub fn cell_after(&self, further: u16) -> Cell {
        let (down, right) = self.direction.delta();
        let along = |from: u16, by: i32| (i32::from(from) + by * i32::from(further)) as u16;
        Cell::new(along(self.cell.row, down), along(self.cell.col, right))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.moves).map(move |further| self.cell_after(further))
    }

    /// The [`Cell::index`] of each cell entered.
    #[inline]
    pub fn indexes(self, size: u16) -> impl Iterator<Item = usize> {
        let (first, stride) = (self.cell.index(size), self.direction.stride(size));
        (0..self.moves as isize).map(move |further| first.wrapping_add_signed(further * stride))
    }

    fn repeats(&self, other: &Self) -> bool {
        (self.cell, self.direction) == (other.cell, other.direction)
    }

    #[inline]
    pub fn last_cell(&self) -> Cell {
        self.cell_after(self.moves - 1)
    }
}

pub struct Route {
    /// Empty when the snake is trapped, or has no move to make.
    legs: Vec<Leg>,
    /// The leg that follows the last one. `None` when the game ends before the loop closes.
    loop_leg: Option<usize>,
    /// The last step that the legs cover.
    end: u64,
}

impl Route {
    pub async fn trace(board: &Board, pace: &Pace) -> Self {
        let walls = CellSet::of(&board.walls, board.size);
        let mut route = Self { legs: Vec::new(), loop_leg: None, end: 0 };
        let (mut head, mut heading, mut paused_at) = (START, START_DIRECTION, 0);
        while route.end < board.moves
            && let Some(leg) = next_leg(board, &walls, head, heading, route.end as u32 + 1)
        {
            // Brent's search for a cycle: compare with the leg at the last power of two.
            let landmark = route.legs.len().checked_ilog2().map(|power| (1 << power) - 1);
            route.legs.push(leg);
            if let Some(landmark) = landmark.filter(|&old| route.legs[old].repeats(&leg)) {
                route.close_loop(route.legs.len() - 1 - landmark);
                break;
            }
            (head, heading) = (leg.last_cell(), leg.direction);
            route.end += u64::from(leg.moves);
            if route.end - paused_at >= SLICE {
                paused_at = route.end;
                pace.pause(route.end, board.moves.min(u64::from(board.size).pow(2))).await;
            }
        }
        route
    }

    /// Cuts the route where it first repeats, given the number of legs in a lap.
    fn close_loop(&mut self, lap: usize) {
        let pairs = self.legs.iter().zip(&self.legs[lap..]);
        let lead_in = pairs.take_while(|(leg, a_lap_later)| !leg.repeats(a_lap_later)).count();
        (self.loop_leg, self.end) = (Some(lead_in), u64::from(self.legs[lead_in + lap].step) - 1);
        self.legs.truncate(lead_in + lap);
    }

    /// The step by which every cell of the route has been entered.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// The number of moves in one lap of the loop, or 0 if there is none.
    pub fn lap(&self) -> u64 {
        self.loop_leg.map_or(0, |leg| self.end + 1 - u64::from(self.legs[leg].step))
    }

    /// The head's cell and direction after a step.
    pub fn at(&self, step: u64) -> (Cell, Direction) {
        if step == 0 {
            return (START, START_DIRECTION);
        }
        let (leg, further) = self.locate(step);
        (self.legs[leg].cell_after(further), self.legs[leg].direction)
    }

    /// The cells that some steps enter, found in one pass. The steps rise, from 1 to [`Self::end`].
    pub fn cells_at(&self, steps: &[u32]) -> impl Iterator<Item = Cell> {
        let mut legs = &self.legs[..];
        steps.iter().map(move |&step| {
            while legs.get(1).is_some_and(|next| next.step <= step) {
                legs = &legs[1..];
            }
            legs[0].cell_after((step - legs[0].step) as u16)
        })
    }

    /// The step with which the leg after that of `step` starts.
    pub fn next_leg_step(&self, step: u64) -> u64 {
        let (leg, further) = self.locate(step);
        step + u64::from(self.legs[leg].moves - further)
    }

    /// The moves after step `from`, up to step `to`, as legs.
    pub fn between(&self, from: u64, to: u64) -> impl Iterator<Item = Leg> {
        let mut left = to.saturating_sub(from);
        let (mut index, mut skipped) = if left > 0 { self.locate(from + 1) } else { (0, 0) };
        std::iter::from_fn(move || {
            let leg = self.legs.get(index).filter(|_| left > 0)?;
            let moves = u64::from(leg.moves - skipped).min(left) as u16;
            let part = Leg { cell: leg.cell_after(skipped), moves, ..*leg };
            (index, skipped, left) = (self.following(index), 0, left - u64::from(moves));
            Some(part)
        })
    }

    #[inline]
    fn following(&self, leg: usize) -> usize {
        self.loop_leg.filter(|_| leg + 1 == self.legs.len()).unwrap_or(leg + 1)
    }

    /// The leg that makes a step (from 1), and how many of its moves come before that one.
    fn locate(&self, step: u64) -> (usize, u16) {
        let laps = if step > self.end { (step - self.end).div_ceil(self.lap()) } else { 0 };
        let step = (step - laps * self.lap()) as u32;
        let leg = self.legs.partition_point(|leg| leg.step <= step) - 1;
        (leg, (step - self.legs[leg].step) as u16)
    }
}

/// Turns right until the way is free, then runs to the next wall or edge.
fn next_leg(
    board: &Board,
    walls: &CellSet,
    head: Cell,
    heading: Direction,
    step: u32,
) -> Option<Leg> {
    let ways = (0..4).map(|turns| heading.turned(turns));
    let mut ways = ways.map(|direction| (board.ahead(head, direction), direction));
    let (cell, direction) = ways.find(|(cell, _)| !walls.contains(cell.index(board.size)))?;
    let to_the_edge = Leg { cell, direction, moves: board.room(cell, direction) + 1, step };
    let wall = to_the_edge.indexes(board.size).position(|index| walls.contains(index));
    Some(wall.map_or(to_the_edge, |moves| Leg { moves: moves as u16, ..to_the_edge }))
}

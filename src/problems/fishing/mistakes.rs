//! Fishing King as it is often misprogrammed: a literal simulation with one rule bent.

use super::Fishing;
use super::sea::Shark;
use crate::lab::Imitation;
use crate::message::Phrase;
use std::cmp::Reverse;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    PeriodN,
    PeriodNMinusOne,
    PeriodOfOtherAxis,
    DirectionLost,
    /// Sharks move one by one on a single grid, in the order of the grid or of the input.
    EatsUnmoved {
        by_cell: bool,
    },
    SmallerSurvives,
    MovesFirst,
    CatchesDeepest,
    LeftRightSwapped,
}
use Mistake::*;

const UNMOVED: &Phrase =
    &Phrase::new("fishing.mistake.eats-unmoved", "a shark meets one that has not moved yet");

pub const CATALOGUE: &[(&Phrase, Mistake)] = &[
    (
        &Phrase::new("fishing.mistake.period-n", "speed is taken modulo n instead of 2(n − 1)"),
        PeriodN,
    ),
    (
        &Phrase::new(
            "fishing.mistake.period-n-1",
            "speed is taken modulo n − 1 instead of 2(n − 1)",
        ),
        PeriodNMinusOne,
    ),
    (
        &Phrase::new(
            "fishing.mistake.period-axis",
            "speed is reduced by the period of the other axis",
        ),
        PeriodOfOtherAxis,
    ),
    (
        &Phrase::new(
            "fishing.mistake.direction-lost",
            "the new direction is not kept after a bounce",
        ),
        DirectionLost,
    ),
    (UNMOVED, EatsUnmoved { by_cell: true }),
    (UNMOVED, EatsUnmoved { by_cell: false }),
    (
        &Phrase::new("fishing.mistake.smaller-survives", "the smaller shark survives a meeting"),
        SmallerSurvives,
    ),
    (&Phrase::new("fishing.mistake.moves-first", "the sharks move before the catch"), MovesFirst),
    (
        &Phrase::new(
            "fishing.mistake.catches-deepest",
            "the deepest shark of the column is caught",
        ),
        CatchesDeepest,
    ),
    (
        &Phrase::new("fishing.mistake.left-right", "directions 3 (right) and 4 (left) are swapped"),
        LeftRightSwapped,
    ),
];

pub struct Misplay<'a> {
    truth: &'a Fishing,
    mistake: Mistake,
    /// By place in the input; `None` once a shark has left.
    sharks: Vec<Option<Shark>>,
    /// Which shark is in each cell, while sharks are being moved.
    grid: Vec<Option<u32>>,
    angler: u16,
    total: u64,
}

impl<'a> Misplay<'a> {
    pub fn new(truth: &'a Fishing, mistake: Mistake) -> Self {
        let sea = &truth.sea;
        let as_read = |&shark: &Shark| {
            let is_vertical = shark.direction.is_vertical();
            let (along, across) =
                if is_vertical { (sea.rows, sea.cols) } else { (sea.cols, sea.rows) };
            let modulo =
                |period: u16| Shark { speed: shark.speed % u32::from(period.max(1)), ..shark };
            Some(match mistake {
                PeriodN => modulo(along),
                PeriodNMinusOne => modulo(along - 1),
                PeriodOfOtherAxis => modulo(2 * (across - 1)),
                LeftRightSwapped if !is_vertical => {
                    Shark { direction: shark.direction.turned(2), ..shark }
                }
                _ => shark,
            })
        };
        let (sharks, grid) = (sea.sharks.iter().map(as_read).collect(), vec![None; sea.cells()]);
        Self { truth, mistake, sharks, grid, angler: 0, total: 0 }
    }

    fn living(&self) -> impl Iterator<Item = (u32, Shark)> {
        (0..).zip(&self.sharks).filter_map(|(id, shark)| Some((id, (*shark)?)))
    }

    fn catch(&mut self) {
        let column = self.living().filter(|(_, shark)| shark.cell.col == self.angler);
        let depth = |(_, shark): &(u32, Shark)| shark.cell.row;
        let catch = if self.mistake == CatchesDeepest {
            column.max_by_key(depth)
        } else {
            column.min_by_key(depth)
        };
        if let Some((id, shark)) = catch {
            self.sharks[id as usize] = None;
            self.total += u64::from(shark.size);
        }
    }

    fn swim(&mut self) {
        let sea = &self.truth.sea;
        let mut order: Vec<_> = self.living().collect();
        if let EatsUnmoved { by_cell } = self.mistake {
            for &(id, shark) in &order {
                self.grid[shark.cell.index(sea.cols)] = Some(id);
            }
            if by_cell {
                order.sort_unstable_by_key(|(_, shark)| shark.cell);
            }
        }
        for (id, shark) in order {
            if self.sharks[id as usize].is_some() {
                self.grid[shark.cell.index(sea.cols)].take_if(|owner| *owner == id);
                let moved = shark.at(1, sea);
                let direction =
                    if self.mistake == DirectionLost { shark.direction } else { moved.direction };
                self.arrive(id, Shark { direction, ..moved });
            }
        }
        for shark in self.sharks.iter().flatten() {
            self.grid[shark.cell.index(sea.cols)] = None;
        }
    }

    fn arrive(&mut self, id: u32, shark: Shark) {
        let sea = &self.truth.sea;
        let rank = |id: u32| (sea.sharks[id as usize].size, Reverse(id));
        self.sharks[id as usize] = Some(shark);
        let owner = self.grid[shark.cell.index(sea.cols)].get_or_insert(id);
        if *owner != id {
            let wins = (rank(id) > rank(*owner)) != (self.mistake == SmallerSurvives);
            let loser = if wins { std::mem::replace(owner, id) } else { id };
            self.sharks[loser as usize] = None;
        }
    }
}

impl Imitation for Misplay<'_> {
    fn advance(&mut self) -> Option<u64> {
        self.angler = Some(self.angler + 1).filter(|&col| col <= self.truth.sea.cols)?;
        if self.mistake == MovesFirst {
            self.swim();
            self.catch();
        } else {
            self.catch();
            self.swim();
        }
        Some(self.sharks.len() as u64)
    }

    fn agrees(&self, step: u64) -> bool {
        let is_alive = |id: u32| self.truth.hunt.fates[id as usize].second() > step;
        let true_cell = |id| is_alive(id).then(|| self.truth.shark(id, step).cell);
        self.total == self.truth.hunt.seconds[step as usize].total
            && (0..)
                .zip(&self.sharks)
                .all(|(id, shark)| shark.map(|shark| shark.cell) == true_cell(id))
    }

    fn output(&self) -> String {
        format!("{}\n", self.total)
    }

    /// The total caught, then `row col direction size` of each shark that the true run has not there.
    fn ghost(&self) -> Vec<f64> {
        let step = u64::from(self.angler);
        let is_astray = |&(id, shark): &(u32, Shark)| {
            self.truth.hunt.fates[id as usize].second() <= step
                || self.truth.shark(id, step).cell != shark.cell
        };
        let row = |(_, Shark { cell, direction, size, .. })| {
            [cell.row.into(), cell.col.into(), direction as u32, size].map(f64::from)
        };
        [self.total as f64]
            .into_iter()
            .chain(self.living().filter(is_astray).flat_map(row))
            .collect()
    }
}

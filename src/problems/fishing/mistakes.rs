//! Fishing King as it is often misprogrammed: a literal simulation with one rule bent.

use super::Fishing;
use super::sea::Shark;
use crate::grid::{Cell, Direction};
use crate::message::Phrase;
use crate::rules::{Fallible, Reading, Simulation};
use serde::Serialize;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FishingMistake {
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
use FishingMistake::*;

const UNMOVED: &Phrase =
    &Phrase::new("fishing.mistake.eats-unmoved", "a shark meets one that has not moved yet");

const CATALOGUE: &[(&Phrase, FishingMistake)] = &[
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
            "rows and columns are swapped when the speed is reduced with %",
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
        &Phrase::new(
            "fishing.mistake.smaller-survives",
            "the smaller shark stays when two are in one cell",
        ),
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

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FishingGhost {
    pub total: i64,
    /// The sharks that the true run has not there; of a crowd, only as many as are drawn.
    pub strays: Vec<Stray>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stray {
    pub cell: Cell,
    pub direction: Direction,
    pub size: u32,
}

const GHOST_SHARKS: usize = 500;

impl Fallible for Fishing {
    type Mistake = FishingMistake;
    type Ghost = FishingGhost;
    const MISTAKES: &[(&Phrase, FishingMistake)] = CATALOGUE;

    fn simulate<G: From<FishingGhost>>(
        &self,
        mistake: FishingMistake,
        _: Reading,
    ) -> impl Simulation<G> {
        Misplay::new(self, mistake)
    }

    fn traced(line: &[i64]) -> FishingGhost {
        FishingGhost { total: line[0], strays: Vec::new() }
    }
}

struct Misplay<'a> {
    truth: &'a Fishing,
    mistake: FishingMistake,
    /// By place in the input; `None` once a shark has left.
    sharks: Vec<Option<Shark>>,
    /// Which shark is in each cell, while sharks are being moved.
    grid: Vec<Option<u32>>,
    angler: u16,
    total: u64,
}

impl<'a> Misplay<'a> {
    fn new(truth: &'a Fishing, mistake: FishingMistake) -> Self {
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

impl<G: From<FishingGhost>> Simulation<G> for Misplay<'_> {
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

    fn ghost(&self) -> G {
        let step = u64::from(self.angler);
        let is_astray = |&(id, shark): &(u32, Shark)| {
            self.truth.hunt.fates[id as usize].second() <= step
                || self.truth.shark(id, step).cell != shark.cell
        };
        let stray = |(_, Shark { cell, direction, size, .. })| Stray { cell, direction, size };
        let strays = self.living().filter(is_astray).take(GHOST_SHARKS).map(stray).collect();
        FishingGhost { total: self.total as i64, strays }.into()
    }
}

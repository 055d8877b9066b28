//! Fishing King (낚시왕), Baekjoon 17143.
//!
//! A shark's place at any second has a closed form, so the record of a run is only when and how
//! each shark left.

pub mod circumstances;
mod edit;
mod generate;
mod hunt;
mod judgeable;
mod lane;
mod layers;
mod mistakes;
mod phase;
mod plan;
mod say;
mod sea;
mod teachable;
mod testable;

pub use edit::FishingEdit;
pub use layers::FishingLayers;
pub use mistakes::{FishingGhost, FishingMistake};

use crate::grid::Cell;
use crate::input::{Diagnostic, Reader};
use crate::message::Phrase;
use crate::pace::Pace;
use crate::rules::shape::{Controls, Shape};
use crate::rules::{Info, Reading, Rules, Run, TestPlan};
use hunt::{Fate, Hunt};
use phase::FishingPhase;
use sea::{RankedSea, Sea, Shark};
use serde::Serialize;

pub struct Fishing {
    sea: Sea,
    hunt: Hunt,
    /// The sharks that share their size with another.
    tied: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FishingState {
    pub rows: u16,
    pub cols: u16,
    /// The angler's column; 0 at the start.
    pub angler: u16,
    /// The total size caught so far.
    pub caught: u64,
    pub alive: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct FishingEvent {
    pub angler: u16,
    pub catch: Option<SharkSighting>,
    pub caught: u64,
    /// How many sharks swim in this second, and how many of them are eaten.
    pub swimmers: u32,
    pub eaten: u32,
    /// The largest shark eaten in this second, and the one that eats it.
    pub meal: Option<SharkMeal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SharkSighting {
    /// The shark's place in the input, from 1.
    pub shark: u32,
    pub size: u32,
    pub cell: Cell,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SharkMeal {
    pub eater: SharkSighting,
    pub prey: SharkSighting,
}

impl Fishing {
    fn shark(&self, id: u32, second: u64) -> Shark {
        self.sea.sharks[id as usize].at(second, &self.sea)
    }

    fn sighting(&self, id: u32, second: u64) -> SharkSighting {
        let Shark { size, cell, .. } = self.shark(id, second);
        SharkSighting { shark: id + 1, size, cell }
    }
}

impl Rules for Fishing {
    const INFO: Info = Info {
        name: "fishing",
        title: say::TITLE,
        layout: sea::LAYOUT,
        open_rule: None,
        phases: FishingPhase::NAMES,
    };
    const PHRASES: &[&Phrase] = say::PHRASES;
    const SHAPES: &[Shape] = generate::SHAPES;
    const CONTROLS: Controls = generate::CONTROLS;
    const PLAN: TestPlan = plan::PLAN;
    type Input = RankedSea;
    type State = FishingState;
    type Event = FishingEvent;

    async fn read(reader: &mut Reader<'_>) -> Result<RankedSea, Diagnostic> {
        Sea::read(reader).await
    }

    async fn solve(input: RankedSea, _: Reading, pace: Pace) -> Self {
        let hunt = Hunt::play(&input, &pace).await;
        let mut tied = Vec::new();
        for (first, second) in input.ties() {
            tied.extend((tied.last() != Some(&first)).then_some(first));
            tied.push(second);
        }
        Self { sea: input.sea, hunt, tied }
    }

    fn state(&self, step: u64) -> FishingState {
        let Sea { rows, cols, .. } = self.sea;
        let now = self.hunt.seconds[step as usize];
        FishingState { rows, cols, angler: step as u16, caught: now.total, alive: now.alive }
    }

    fn event(&self, step: u64) -> FishingEvent {
        let now = self.hunt.seconds[step as usize];
        let meal = now.largest_eaten.and_then(|prey| match self.hunt.fates[prey as usize] {
            Fate::Eaten { by, .. } => {
                Some(SharkMeal { eater: self.sighting(by, step), prey: self.sighting(prey, step) })
            }
            _ => None,
        });
        FishingEvent {
            angler: step as u16,
            catch: now.catch.map(|id| self.sighting(id, step - 1)),
            caught: now.total,
            swimmers: now.alive + now.eaten,
            eaten: now.eaten,
            meal,
        }
    }
}

impl Run for Fishing {
    fn steps(&self) -> u64 {
        self.sea.cols.into()
    }

    fn output(&self) -> String {
        format!("{}\n", self.state(self.steps()).caught)
    }

    fn columns(&self) -> &'static [&'static Phrase] {
        &[say::CAUGHT]
    }

    /// Catches and meals.
    fn next_event(&self, step: u64) -> Option<u64> {
        let mut later = (0..).zip(&self.hunt.seconds).skip(step as usize + 1);
        later.find(|(_, second)| second.catch.is_some() || second.eaten > 0).map(|(step, _)| step)
    }
}

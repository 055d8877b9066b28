//! The registry: the one place in Rust that names every problem. Each has a Cargo feature, so that
//! an engine can be built with some of them.

use crate::input::{Diagnostic, Reader};
use crate::message::Phrase;
use crate::pace::Pace;
use crate::rules::shape::{Controls, Shape};
use crate::rules::teachable::{Handouts, PackageTexts, StatementLimits, VariableTable};
use crate::rules::{
    Editable, Edited, Fallible, Info, Judgeable, Query, Reading, Rules, Run, Setting, Simulation,
    Teachable, TestPlan, Testable,
};
use serde::Serialize;

mod registry;

#[cfg(feature = "darts")]
pub mod darts;
#[cfg(feature = "fishing")]
pub mod fishing;
#[cfg(feature = "snake")]
pub mod snake;

registry::registry! {
    "snake" => snake::{Snake, SnakeState, SnakeEvent, SnakeLayers, SnakeMistake, SnakeGhost, SnakeEdit},
    "fishing" => fishing::{
        Fishing, FishingState, FishingEvent, FishingLayers, FishingMistake, FishingGhost, FishingEdit
    },
    "darts" => darts::{Darts, DartsState, DartsEvent, DartsLayers, DartsMistake, DartsGhost, DartsEdit},
}

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.info().name == name)
    }
}

/// One problem's simulation, with the variant of [`Ghost`] that holds its ghosts.
struct AnySimulation<I, G>(I, fn(G) -> Ghost);

impl<I: Simulation<G>, G> Simulation<Ghost> for AnySimulation<I, G> {
    fn advance(&mut self) -> Option<u64> {
        self.0.advance()
    }

    fn agrees(&self, step: u64) -> bool {
        self.0.agrees(step)
    }

    fn output(&self) -> String {
        self.0.output()
    }

    fn ghost(&self) -> Ghost {
        self.1(self.0.ghost())
    }
}

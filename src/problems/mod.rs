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

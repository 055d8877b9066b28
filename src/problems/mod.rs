//! The registry: the one place that names every problem.

use crate::input::{Diagnostic, Reader};
use crate::lab::{Guide, Lab, Teachable};
use crate::pace::Pace;
use crate::problem::{Info, Problem, Reading, Run};
use serde::Serialize;

pub mod darts;
pub mod fishing;
pub mod snake;

/// Turns a list of problems into enums that hold any of them, and the dispatch on those enums.
macro_rules! registry {
    ($($module:ident::{$problem:ident, $state:ident, $event:ident},)*) => {
        $(use $module::{$problem, $state, $event};)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($problem),* }

        pub enum Input { $($problem(<$problem as Problem>::Input)),* }

        pub enum Solved { $($problem(Box<$problem>)),* }

        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(tag = "problem", rename_all = "lowercase")]
        pub enum ProblemState { $($problem($state)),* }

        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(tag = "problem", rename_all = "lowercase")]
        pub enum StepEvent { $($problem($event)),* }

        impl Kind {
            /// The first is the default.
            pub const ALL: &[Self] = &[$(Self::$problem),*];

            pub fn info(self) -> &'static Info {
                match self { $(Self::$problem => &$problem::INFO),* }
            }

            pub fn guide(self) -> &'static Guide {
                match self { $(Self::$problem => &$problem::GUIDE),* }
            }

            pub async fn read(self, reader: &mut Reader<'_>) -> Result<Input, Diagnostic> {
                match self { $(Self::$problem => $problem::read(reader).await.map(Input::$problem)),* }
            }
        }

        impl Input {
            pub async fn solve(self, reading: Reading, pace: Pace) -> Solved {
                match self {
                    $(Self::$problem(input) => {
                        Solved::$problem(Box::new($problem::solve(input, reading, pace).await))
                    })*
                }
            }
        }

        impl Solved {
            pub fn run(&self) -> &dyn Run {
                match self { $(Self::$problem(run) => &**run),* }
            }

            pub fn lab(&self) -> &dyn Lab {
                match self { $(Self::$problem(run) => &**run),* }
            }

            pub fn state(&self, step: u64) -> ProblemState {
                match self { $(Self::$problem(run) => ProblemState::$problem(run.state(step))),* }
            }

            pub fn event(&self, step: u64) -> StepEvent {
                match self { $(Self::$problem(run) => StepEvent::$problem(run.event(step))),* }
            }
        }
    };
}

registry! {
    snake::{Snake, SnakeState, SnakeEvent},
    fishing::{Fishing, FishingState, FishingEvent},
    darts::{Darts, DartsState, DartsEvent},
}

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.info().name == name)
    }
}

//! What a problem must provide. A run is solved once and kept as a compact record; the state at
//! any step is computed from that record, so going back costs what going forward does.
//!
//! [`Rules`] and [`Run`] are all that watching needs. The lab asks for [`Testable`],
//! [`Judgeable`] and [`Fallible`], drawing a test for [`Editable`], and a lesson for [`Teachable`].

mod editable;
mod fallible;
pub mod judgeable;
pub mod layer;
pub mod shape;
pub mod simplify;
pub mod teachable;
mod testable;

pub use editable::{Editable, Edited, Setting};
pub use fallible::{Fallible, Simulation};
pub use judgeable::{Circumstances, Judgeable, TestPlan};
pub use layer::{Drawable, Query, Table};
pub use teachable::Teachable;
pub use testable::{Testable, TraceFormat};

use crate::input::{Diagnostic, Layout, Reader};
use crate::message::{Message, Phrase};
use crate::pace::Pace;
use shape::{Controls, Shape};

/// The facts about a problem that hold for every input.
pub struct Info {
    /// As typed in commands and options.
    pub name: &'static str,
    pub title: &'static Phrase,
    pub layout: Layout,
    pub open_rule: Option<OpenRule>,
    /// The names of the phases of a step, in order; none if a step is one motion.
    pub phases: &'static [&'static str],
}

/// A rule on which the statement is silent, offered as an option with two readings.
pub struct OpenRule {
    pub option: &'static str,
    pub title: &'static Phrase,
    /// The option's values, the usual one first.
    pub readings: [&'static str; 2],
    /// What each reading is called in a message.
    pub names: [&'static Phrase; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    Usual,
    Other,
}

impl Reading {
    pub const BOTH: [Self; 2] = [Self::Usual, Self::Other];

    pub fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// Reading and solving. The implementing type is the solved run.
#[expect(async_fn_in_trait, reason = "the futures never leave their thread")]
pub trait Rules: Run + Sized {
    const INFO: Info;
    // The next four are no part of `INFO`, so that an engine holds only those that it uses.
    /// Every phrase that the problem's reader and run can emit.
    const PHRASES: &[&Phrase];
    /// The kinds of input that can be generated. The first is the default.
    const SHAPES: &[Shape];
    const CONTROLS: Controls;
    const PLAN: TestPlan;
    type Input;
    /// The problem's own fields of `state()`: small, whatever the input.
    type State;
    /// What happened in one step, as data for the page to word.
    type Event;

    async fn read(reader: &mut Reader<'_>) -> Result<Self::Input, Diagnostic>;
    async fn solve(input: Self::Input, reading: Reading, pace: Pace) -> Self;
    fn state(&self, step: u64) -> Self::State;
    fn event(&self, step: u64) -> Self::Event;
}

/// What any solved run answers in the same terms. A `step` is never beyond [`Run::steps`].
pub trait Run: Drawable {
    /// The step at which the game really ends.
    fn steps(&self) -> u64;

    /// The same under a given reading of the open rule.
    fn steps_under(&self, _: Reading) -> u64 {
        self.steps()
    }

    /// The judge output, with its final newline.
    fn output(&self) -> String;

    /// What each value in a line of the output means.
    fn columns(&self) -> &'static [&'static Phrase];

    /// What the open rule changes, if it changes this output.
    fn dispute(&self) -> Option<Dispute> {
        None
    }

    /// A breach of the statement that shows only once the game is played.
    fn breach(&self) -> Option<Message> {
        None
    }

    /// The first step after `step` in which something notable happens. It may lie past the end.
    fn next_event(&self, step: u64) -> Option<u64>;
}

pub struct Dispute {
    /// The output under the reading that was not chosen.
    pub other_output: String,
    pub notice: Message,
}

/// For the problems' own unit tests.
#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::pace::finish;

    pub fn solved<P: Rules>(text: &str) -> P {
        let input = finish(P::read(&mut Reader::new(text.as_bytes(), Pace::default()))).unwrap();
        finish(P::solve(input, Reading::Usual, Pace::default()))
    }

    /// Each row of a table, with what is idle in brackets and a star after what has changed.
    pub fn drawn(table: &teachable::VariableTable) -> Vec<String> {
        let slot = |&teachable::Slot { value, is_changed, is_idle }: &_| {
            let text = if is_idle { format!("({value})") } else { value.to_string() };
            if is_changed { text + "*" } else { text }
        };
        table
            .rows
            .iter()
            .map(|(_, slots)| slots.iter().map(slot).collect::<Vec<_>>().join(" "))
            .collect()
    }

    /// The text after an edit, with a slash for each line end.
    pub fn edited<P: Rules + Editable>(text: &str, edit: P::Edit) -> Option<String> {
        solved::<P>(text).edit(edit).map(|edited| edited.text.replace('\n', "/"))
    }
}

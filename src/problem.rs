//! What a problem must provide. A run is solved once and kept as a compact record; the state at
//! any step is computed from that record, so going back costs what going forward does.

use crate::input::{Diagnostic, Reader};
use crate::message::{Message, Phrase};
use crate::pace::Pace;
use crate::raster::{Raster, Window};

/// The facts about a problem that hold for every input.
pub struct Info {
    /// As typed in commands and options.
    pub name: &'static str,
    pub title: &'static Phrase,
    pub open_rule: Option<OpenRule>,
    /// Every phrase that the problem's reader and run can emit.
    pub phrases: &'static [&'static Phrase],
}

/// A rule on which the statement is silent, offered as an option with two readings.
pub struct OpenRule {
    pub option: &'static str,
    pub title: &'static Phrase,
    /// The option's values, the usual one first.
    pub readings: [&'static str; 2],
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
pub trait Problem: Run + Sized {
    const INFO: Info;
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
pub trait Run {
    /// The step at which the game really ends.
    fn steps(&self) -> u64;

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

    /// Bulk data as rows of numbers, one after another; `None` for an unknown name.
    fn layer(&self, name: &str, query: &Query) -> Option<Vec<f64>>;

    /// Draws the step's many small pieces.
    fn paint(&self, query: &Query, raster: &mut Raster);
}

pub struct Dispute {
    /// The output under the reading that was not chosen.
    pub other_output: String,
    pub notice: Message,
}

/// The part of a run that a view wants to see.
#[derive(Clone, Copy, Debug)]
pub struct Query {
    pub step: u64,
    /// Where a step has phases, which one is under way, from 1. 0 means that the step is over.
    pub phase: u8,
    /// How much of the phase's motion is done, from 0 to 1.
    pub part: f64,
    /// Pieces outside it may be left out.
    pub window: Window,
    /// The piece that the layer is about, from 1, where it is about one.
    pub index: usize,
    /// Whether a picture should keep the future to itself.
    pub conceal: bool,
}

impl Query {
    pub fn at(step: u64) -> Self {
        Self { step, phase: 0, part: 1.0, window: Window::EVERYTHING, index: 0, conceal: false }
    }
}

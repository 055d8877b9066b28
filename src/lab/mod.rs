//! Tools for finding out why an answer is wrong, and for making tests. They are generic over
//! [`Lab`], and the true engine never calls them.

pub mod answer;
pub mod diagnose;
pub mod generate;
mod numbers;
pub mod say;
pub mod shrink;
pub mod trace;

use crate::input::Field;
use crate::message::Phrase;
use crate::problem::Reading;
use crate::problems::Kind;
use generate::Shape;
use serde::Serialize;

/// What the tools know of a problem before any input is read.
pub struct Guide {
    /// Each phrase completes "You get … if". A mistake can be made in more than one way, and then
    /// stands here once for each. The place in this list is the mistake's *form*.
    pub mistakes: fn() -> Vec<&'static Phrase>,
    /// The first is the default.
    pub shapes: &'static [Shape],
    /// What each number in a line of a trace means, and how many of them must be there.
    pub trace: (&'static [&'static Phrase], usize),
    /// An input with nothing on its board.
    pub blank: &'static str,
}

pub trait Teachable: Lab {
    const GUIDE: Guide;
}

/// What the tools ask of a solved run.
pub trait Lab {
    /// The same input at its start, to be played by a mistaken set of rules.
    fn imitate(&self, form: usize, reading: Reading) -> Option<Box<dyn Imitation + '_>>;

    /// The numbers that a correct program would print after a step.
    fn trace_line(&self, step: u64) -> Vec<i64>;

    /// Inputs simpler than this one, the boldest first. They need not be legal.
    fn simpler(&self) -> Box<dyn Iterator<Item = String> + '_>;

    /// The values that an editor offers to change by number.
    fn settings(&self) -> Vec<Setting>;

    /// This input after a tool or a setting is applied; `None` if that changes nothing.
    fn edit(&self, tool: &str, values: &[i64]) -> Option<Edited>;
}

/// A literal, step-by-step game under mistaken rules.
pub trait Imitation {
    /// Makes a step and returns the work that it took, or `None` if this game is over.
    fn advance(&mut self) -> Option<u64>;

    /// Whether things stand as in the true run after that run's `step`.
    fn agrees(&self, step: u64) -> bool;

    fn output(&self) -> String;

    /// How things stand, as rows of numbers for the problem's view to draw.
    fn ghost(&self) -> Vec<f64>;
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Setting {
    pub name: &'static str,
    pub value: i64,
    pub min: i64,
    pub max: i64,
}

impl Setting {
    pub fn new(name: &'static str, value: impl Into<i64>, field: &Field) -> Self {
        Self { name, value: value.into(), min: *field.accepted.start(), max: *field.accepted.end() }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Edited {
    pub text: String,
    /// The step at which the change can be seen.
    pub step: u64,
}

/// Every phrase that the engine can emit.
pub fn catalogue() -> Vec<&'static Phrase> {
    let mut all = [crate::input::say::PHRASES, say::PHRASES].concat();
    for kind in Kind::ALL {
        all.extend(kind.info().phrases);
        all.extend((kind.guide().mistakes)());
        all.extend(kind.guide().shapes.iter().map(|shape| shape.name));
    }
    all.dedup();
    all
}

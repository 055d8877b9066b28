//! What a problem provides so that a program can be scored on it, and its failure explained.

use super::shape::Rng;
use crate::message::{Message, Phrase};
use std::ops::{BitAnd, BitOr, RangeInclusive};
use std::time::Duration;

/// The facts about judging that hold for every input.
pub struct TestPlan {
    /// Each completes "Wrong where …". The earlier ones are preferred in an explanation.
    pub circumstances: &'static [&'static Phrase],
    /// Those whose every combination the suite shows.
    pub combined: Circumstances,
    /// A circumstance that the official tests may lack, so that failing in it costs no points.
    pub doubt: Option<Doubt>,
    /// The first is the samples. Their points add up to 100.
    pub groups: &'static [Group],
    /// A small legal input, in which rare circumstances are common.
    pub small_input: fn(&mut Rng) -> String,
    /// Whether [`Judgeable::cut`] gives inputs.
    pub can_cut: bool,
    pub quantities: &'static [Quantity],
    /// Of CPU time, for a compiled program.
    pub time_limit: Duration,
    /// Where the real judge states a lower one as well.
    pub stricter_time_limit: Option<Duration>,
    /// The real judge's memory, and its stack if that is less.
    pub megabytes: u64,
    pub stack_megabytes: Option<u64>,
    /// Whether the problem's own judge wants `PROBLEM.in` and `PROBLEM.out`, not the standard streams.
    pub wants_files: bool,
    /// Names `{count}` steps: "7 moves".
    pub steps: &'static Phrase,
    /// Every phrase of the problem's judging, besides the circumstances.
    pub phrases: &'static [&'static Phrase],
}

pub struct Doubt {
    pub circumstance: Circumstances,
    /// The listed mistake that shows only in it.
    pub mistake: &'static Phrase,
    /// The circumstances that come about only where the open rule matters.
    pub disputed: Circumstances,
    /// Why it is in doubt.
    pub caveat: &'static Phrase,
}

pub struct Group {
    pub name: &'static Phrase,
    pub points: u32,
    pub tests: Tests,
}

pub enum Tests {
    /// From a seed.
    Listed(fn(u64) -> Vec<String>),
    /// Few small inputs that show every combination of circumstances between them.
    Covering { with: Circumstances, most: usize },
    /// Each quantity at its least and at its greatest.
    Limits,
}

/// A size with which a program may start to fail.
pub struct Quantity {
    pub name: &'static Phrase,
    pub range: RangeInclusive<u64>,
    /// A legal input in which it has this value and matters, and the others are as modest as that allows.
    pub build: fn(&mut Rng, u64) -> String,
}

/// What an answer shows of where its program went wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongStep {
    /// `None` if the answer does not show it.
    pub step: Option<u64>,
    pub sentences: Vec<Message>,
}

/// Something that an answer shows of its program, and that can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum OverlayMark {
    /// Where it has an end of what moves, after a step. That may be off the board.
    Head {
        step: u64,
        spot: [i32; 2],
    },
    Tail {
        step: u64,
        spot: [i32; 2],
    },
    Length {
        step: u64,
        length: i32,
    },
    /// A piece, from 1, that it counts and should not, or the other way round.
    Piece {
        id: u32,
        is_counted: bool,
    },
    /// How it scores a spot.
    Spot {
        spot: [i32; 2],
        is_right: bool,
    },
}

pub trait Judgeable {
    /// Those of each step from 1, including a last step that is refused.
    fn circumstances(&self) -> Vec<Circumstances>;

    /// The input that ends after a step, so that the answer to it is the state at that step. `None`
    /// if the problem has no such input.
    fn cut(&self, step: u64) -> Option<String>;

    /// For a problem that cannot be cut: the same run with sizes that let an answer show more.
    /// A wrong step counts only if the answers to all of them show the same.
    fn resized(&self) -> Vec<String> {
        Vec::new()
    }

    /// What the numbers of a wrong answer show. The program is right when this input is cut shorter.
    fn wrong_step(&self, answer: &[i64]) -> Option<WrongStep>;

    /// The step and the phase that best show a failure in these circumstances, if that is not its wrong step.
    fn moment(&self, _when: Circumstances, _wrong_step: Option<u64>) -> Option<(u64, u8)> {
        None
    }

    /// Inputs whose answers show what a program that fails on this one does, the most telling first.
    fn probes(&self) -> Vec<String>;

    /// What the numbers of an answer show, if this input is a probe.
    fn overlay(&self, answer: &[i64]) -> Vec<OverlayMark>;

    /// The value of each quantity.
    fn measures(&self) -> Vec<(&'static Phrase, u64)>;

    /// For each quantity that time may grow with, much the same input with far less of it.
    fn lighter(&self) -> Vec<(&'static Phrase, String)>;

    /// The board in text with its key, if it is small.
    fn picture(&self) -> Option<(String, Message)>;
}

/// A set of places in a problem's list of circumstances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Circumstances(u32);

impl Circumstances {
    pub const NONE: Self = Self(0);

    pub const fn one(place: usize) -> Self {
        Self(1 << place)
    }

    /// This one and all that are listed before it.
    pub const fn and_earlier(self) -> Self {
        Self(self.0 | (self.0 - 1))
    }

    pub const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::NONE }
    }

    pub fn has(self, others: Self) -> bool {
        self & others == others
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn places(self) -> impl Iterator<Item = usize> + Clone {
        (0..32).filter(move |&place| self.has(Self::one(place)))
    }

    pub fn all(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl BitOr for Circumstances {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.and(other)
    }
}

impl BitAnd for Circumstances {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Declares a problem's circumstances as constants, and their phrases as `ALL`.
macro_rules! circumstances {
    ($($name:ident = $code:literal: $english:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Place { $($name),* }
        $(pub const $name: $crate::rules::Circumstances =
            $crate::rules::Circumstances::one(Place::$name as usize);)*
        pub const ALL: &[&$crate::message::Phrase] = &[$(&$crate::message::Phrase::new($code, $english)),*];
    };
}
pub(crate) use circumstances;

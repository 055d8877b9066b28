//! Each value is read with a name and its limits, so that messages write themselves.

use super::say;
use crate::message::{Message, Phrase};
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Field {
    /// May mention `{index}`, the number of the row that the value belongs to.
    pub name: &'static Phrase,
    /// The judge's limits. A value beyond them gives a warning.
    pub statement: RangeInclusive<i64>,
    /// Our limits, which include the judge's. A value beyond them is an error.
    pub accepted: RangeInclusive<i64>,
    /// That warning.
    pub beyond: &'static Phrase,
    pub(super) is_coordinate: bool,
}

impl Field {
    pub const fn new(
        name: &'static Phrase,
        statement: RangeInclusive<i64>,
        accepted: RangeInclusive<i64>,
    ) -> Self {
        Self { name, statement, accepted, beyond: say::BEYOND_STATEMENT, is_coordinate: false }
    }

    /// A field with no leeway beyond the statement.
    pub const fn strict(name: &'static Phrase, min: i64, max: i64) -> Self {
        Self::new(name, min..=max, min..=max)
    }

    /// A row or a column, from 1 to `last`.
    pub const fn coordinate(name: &'static Phrase, last: u16) -> Self {
        Self { is_coordinate: true, ..Self::strict(name, 1, last as i64) }
    }

    /// For limits that the statement implies and does not give.
    pub const fn warning(self, beyond: &'static Phrase) -> Self {
        Self { beyond, ..self }
    }

    /// The largest value that the statement allows.
    pub const fn most(&self) -> i64 {
        *self.statement.end()
    }

    /// The nearest accepted value.
    pub fn clamp(&self, value: i64) -> i64 {
        value.min(*self.accepted.end()).max(*self.accepted.start())
    }

    pub(super) fn label(&self, index: usize) -> Message {
        self.name.with("index", index)
    }
}

/// A run of rows with the same `K` fields.
pub struct List<const K: usize> {
    /// Names `{count}` of the rows: "3 walls".
    pub items: &'static Phrase,
    pub fields: [Field; K],
}

//! What a problem provides so that it can be set to a class, and its solution taught.

use super::{Query, Reading, TestPlan};
use crate::grid::Cell;
use crate::input::Field;
use crate::message::{Message, Phrase};
use crate::raster::Window;
use serde::Serialize;

/// The texts themselves are the files in the problem's `handouts` folder.
pub trait Teachable {
    /// Who made the problem.
    const SOURCE: &str;
    /// The statement's numbers, each with the name that the handouts have for it.
    const LIMITS: &[(&str, Field)];

    /// A handout, which is written for the usual reading, as it is under the given one.
    fn handout(text: &str, _: Reading) -> String {
        text.into()
    }

    /// What the model solution's variables hold at a moment. It tells nothing of what is to come.
    fn memory(&self, query: &Query) -> Vec<VariableTable>;
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Handouts {
    /// The model solutions. They use the standard streams.
    pub cpp: String,
    pub python: String,
}

/// What a judge's package needs. In the first two, a limit's `{name}` stands for its range.
pub struct PackageTexts {
    /// In Markdown.
    pub statement: String,
    /// The part of an input validator that reads and checks the lines, in Python.
    pub rules: &'static str,
    /// Who made the problem.
    pub source: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StatementLimits {
    pub numbers: Vec<NumberLimit>,
    pub seconds: u32,
    pub megabytes: u32,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NumberLimit {
    pub name: &'static str,
    pub least: i64,
    pub most: i64,
}

impl StatementLimits {
    /// Inlined, so that the page's engine does not hold the whole plan.
    #[inline(always)]
    pub fn new(plan: &TestPlan, fields: &[(&'static str, Field)]) -> Self {
        let limit = |&(name, ref field): &(&'static str, Field)| NumberLimit {
            name,
            least: *field.statement.start(),
            most: field.most(),
        };
        let (seconds, megabytes) = (plan.time_limit.as_secs() as u32, plan.megabytes as u32);
        Self { numbers: fields.iter().map(limit).collect(), seconds, megabytes }
    }
}

/// Some variables, or a part of an array, as a table.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct VariableTable {
    pub caption: Message,
    /// Indexes, or the names in the model solution.
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Slot>)>,
    /// Each is a column's place, and the variable that holds its index.
    pub pointers: Vec<(usize, &'static str)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Slot {
    pub value: i64,
    pub is_changed: bool,
    /// Whether it is empty or left over, and so of no interest.
    pub is_idle: bool,
}

impl Slot {
    pub fn new(before: i64, value: i64) -> Self {
        Self { value, is_changed: value != before, is_idle: false }
    }

    pub fn fixed(value: i64) -> Self {
        Self::new(value, value)
    }
}

/// The most rows or columns of an array that are shown.
pub const SHOWN: u64 = 10;

impl VariableTable {
    /// Single variables, each with what it held a step ago and what it holds.
    pub fn of_values<const N: usize>(
        caption: &'static Phrase,
        names: [&str; N],
        [before, now]: [[i64; N]; 2],
    ) -> Self {
        let slots = before.into_iter().zip(now).map(|(before, now)| Slot::new(before, now));
        let (columns, rows) =
            (names.map(String::from).into(), vec![(String::new(), slots.collect())]);
        Self { caption: caption.message(), columns, rows, pointers: Vec::new() }
    }

    /// Arrays that share their indexes.
    pub fn of_arrays(
        caption: Message,
        indexes: &[u64],
        arrays: &[(&str, &dyn Fn(u64) -> Slot)],
        pointers: &[(u64, &'static str)],
    ) -> Self {
        let row = |&(name, slot): &(&str, &dyn Fn(u64) -> Slot)| {
            (name.to_owned(), indexes.iter().map(|&index| slot(index)).collect())
        };
        let placed = |&(index, name): &(u64, &'static str)| {
            Some((indexes.iter().position(|&shown| shown == index)?, name))
        };
        Self {
            caption,
            columns: indexes.iter().map(u64::to_string).collect(),
            rows: arrays.iter().map(row).collect(),
            pointers: pointers.iter().filter_map(placed).collect(),
        }
    }

    /// Some rows and columns of a matrix, from the cells that held a value a step ago and those that hold one now.
    pub fn of_matrix(
        caption: &'static Phrase,
        [rows, cols]: &[Vec<u64>; 2],
        contents: [&[(Cell, i64)]; 2],
    ) -> Self {
        let slot = |row: u64, col: u64| {
            let is_here = |(cell, _): &&(Cell, i64)| *cell == Cell::new(row as u16, col as u16);
            let [before, now] = contents.map(|all| all.iter().find(is_here).map_or(0, |own| own.1));
            Slot { is_idle: now == 0, ..Slot::new(before, now) }
        };
        let line = |&row: &u64| (row.to_string(), cols.iter().map(|&col| slot(row, col)).collect());
        Self {
            caption: caption.message(),
            columns: cols.iter().map(u64::to_string).collect(),
            rows: rows.iter().map(line).collect(),
            pointers: Vec::new(),
        }
    }
}

/// At most `count` indexes from `first` to `last`, with one among them. They move a page at a time,
/// so that a table stands still while play goes on within it.
pub fn page_of(index: u64, [first, last]: [u64; 2], count: u64) -> Vec<u64> {
    let start = first + (index.max(first) - first) / count * count;
    (start.min((last + 1).saturating_sub(count)).max(first)..=last).take(count as usize).collect()
}

/// The window that holds some rows and columns of a board.
pub fn window_of([rows, cols]: &[Vec<u64>; 2]) -> Window {
    let [top, left] = [rows[0], cols[0]].map(|first| first as f64 - 1.0);
    Window { left, top, right: left + cols.len() as f64, bottom: top + rows.len() as f64 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_full_and_holds_its_index() {
        let pages = [1, 3, 4, 7].map(|index| page_of(index, [1, 7], 3));
        assert_eq!(pages, [[1, 2, 3], [1, 2, 3], [4, 5, 6], [5, 6, 7]]);
        assert_eq!(page_of(0, [0, 1], 3), [0, 1]);
    }
}

//! Finds the rules that all the examples follow. One that they may well follow by chance is listed, but is off.

mod grids;
mod lists;
mod numbers;
mod tables;
mod words;

use super::condition::{Condition, Sign};
use super::fields::Field;
use super::formula::Formula;
use super::layout::{Item, Layout, Place, Seen};
use super::rule::{Relation, Rule};

/// So many lines, or cells of a matrix, must follow a rule about each of them.
const ENOUGH_ROWS: usize = 4;
/// Values are taken to be all different if chance would have given so many equal pairs.
const ENOUGH_TIES: f64 = 2.5;

pub fn all(layout: &Layout, fields: &[Field], seen: &[Vec<Seen>]) -> Vec<Rule> {
    let mut finder = Finder { fields, seen, rules: Vec::new() };
    for field in (0..fields.len()).filter(|&field| fields[field].place != Place::Unwritten) {
        for &other in fields[field].known.iter().rev() {
            finder.pair(field, other);
        }
        finder.product(field);
        finder.parity(field);
        finder.letters(field);
        finder.spelling(field);
        let is_square = |item: &&Item| item.square() == Some(field);
        if layout.all_items().iter().any(is_square) {
            finder.matrix(field);
        }
        // Rows that mirror each other cannot be drawn one by one.
        if !finder.has(field, Relation::Symmetric) {
            finder.group(field);
        }
    }
    for row in layout.all_items().into_iter().filter_map(|item| item.row()) {
        if row.fields.len() > 1 && row.list.is_none() {
            finder.lines(row.fields.start, row.fields.end - 1);
        }
    }
    finder.rules
}

struct Finder<'a> {
    fields: &'a [Field],
    seen: &'a [Vec<Seen>],
    rules: Vec<Rule>,
}

fn number(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

impl Finder<'_> {
    fn add(&mut self, field: usize, relation: Relation, is_on: bool) {
        self.rules.push(Rule { field, relation, is_on, is_stated: false });
    }

    fn add_at_most(&mut self, field: usize, bound: Formula, is_on: bool) {
        let condition = Condition::new(Formula::Value(field), Sign::AtMost, bound);
        self.add(field, Relation::Meets(condition), is_on);
    }

    /// For a rule about each value by itself.
    fn add_if_followed(&mut self, field: usize, relation: Relation, is_on: bool) {
        if relation.holds(self.fields, field, &self.seen[field]) {
            self.add(field, relation, is_on);
        }
    }

    fn has(&self, field: usize, relation: Relation) -> bool {
        self.rules.iter().any(|rule| rule.is_on && rule.is(field, &relation))
    }

    /// The values of each list or block.
    fn groups(&self, field: usize) -> Vec<&[Seen]> {
        self.seen[field].chunk_by(|one, other| one.group == other.group).collect()
    }
}

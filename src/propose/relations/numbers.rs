//! The rules of one value: how it compares with earlier ones, and whether it is even.

use super::{ENOUGH_ROWS, Finder, number};
use crate::propose::fields::{FEW, Kind};
use crate::propose::formula::Formula;
use crate::propose::layout::{Place, Seen};
use crate::propose::rule::Relation;
use std::collections::BTreeSet;

/// Among more single numbers than this, many pairs are in order by chance.
const FEW_NUMBERS: usize = 5;
/// With so many different values, all even or all odd, that rule is listed; and with so many, it is on.
const ENOUGH_FOR_PARITY: [usize; 2] = [3, 8];

impl Finder<'_> {
    pub fn pair(&mut self, field: usize, other: usize) {
        let (own, earlier, values) = (&self.fields[field], &self.fields[other], &self.seen[field]);
        if own.is_number() && earlier.is_number() {
            return self.order(field, other);
        }
        let before = |one: &Seen| earlier.measure(&one.earlier[other]);
        if own.kind == Kind::Whole && matches!(earlier.kind, Kind::Word { .. }) {
            let is_within = |one: &Seen| (0.0..=before(one)).contains(&number(&one.text));
            let is_counted = (0..other).any(|one| self.has(other, Relation::Length(one)));
            if values.iter().all(is_within)
                && earlier.place == Place::Single
                && !own.is_count
                && !is_counted
            {
                // It may as well be a shift, which can be longer. Only the solution can tell.
                self.add_at_most(field, Formula::Length(other), false);
            }
            return;
        }
        let fits = values.iter().all(|one| own.measure(&one.text) == before(one));
        let is_telling =
            own.seen[0] < own.seen[1] || (earlier.kind == Kind::Whole && own.seen[0] > 1);
        let has_one = (0..field).any(|one| self.has(field, Relation::Length(one)));
        if matches!(own.kind, Kind::Word { .. }) && fits && is_telling && !has_one {
            self.add(field, Relation::Length(other), true);
        }
    }

    fn order(&mut self, field: usize, other: usize) {
        let (own, earlier) = (&self.fields[field], &self.fields[other]);
        let pairs =
            self.seen[field].iter().map(|one| (number(&one.text), number(&one.earlier[other])));
        let pairs = Vec::from_iter(pairs);
        let all =
            |holds: fn(&f64, &f64) -> bool| pairs.iter().all(|(one, other)| holds(one, other));
        let (is_at_most, is_at_least, differs) = (all(f64::le), all(f64::ge), all(f64::ne));
        // Many values against one, as with the vertices of a graph.
        if own.place != earlier.place {
            let is_near = pairs.iter().any(|(one, other)| 2.0 * one >= *other);
            let is_bit = own.seen == [0, 1];
            // Such as the kind of a query, which stays small where the other is large.
            let is_choice = own.seen[1] <= FEW && earlier.seen[1] > 2 * FEW && pairs.len() > 6;
            if is_at_most && !is_bit && own.kind == Kind::Whole && earlier.kind == Kind::Whole {
                self.add(
                    field,
                    Relation::AtMost(other),
                    !is_choice && (is_near || earlier.is_count),
                );
                if differs && own.seen[0] == 0 && is_near {
                    self.add(field, Relation::Differs(other), true);
                }
            }
            return;
        }
        let is_row = own.place != Place::Single;
        let singles =
            self.fields.iter().filter(|one| one.place == Place::Single && one.is_number());
        let is_believed = match is_row {
            true => pairs.len() >= ENOUGH_ROWS,
            // Such as the second of two intervals.
            false
                if other >= 2
                    && self.has(field - 2, Relation::AtLeast(other - 2))
                    && is_at_least =>
            {
                true
            }
            // Statements seldom order numbers that may be negative.
            false if own.seen[0].min(earlier.seen[0]) < 0 => false,
            false => pairs.len() > 1 && (singles.count() <= FEW_NUMBERS || earlier.is_count),
        };
        let is_implied = |finder: &Self, relation: fn(usize) -> Relation| {
            (other..field)
                .any(|via| finder.has(field, relation(via)) && finder.has(via, relation(other)))
        };
        if is_at_most && !is_implied(self, Relation::AtMost) {
            self.add(field, Relation::AtMost(other), is_believed);
        }
        if is_at_least && !is_implied(self, Relation::AtLeast) {
            // Values are mostly greater than counts with no rule, and the ends of a range stand side by side.
            let is_likely = is_at_most || (!earlier.is_count && (is_row || field == other + 1));
            self.add(field, Relation::AtLeast(other), is_believed && is_likely);
        }
        let is_edge = is_row && self.vertices(other, field).is_some();
        if differs && (is_at_most || is_at_least || is_edge || field == other + 1) {
            // An example with the shortest range would have equal ends, if that were allowed.
            let is_range = self.has(field, Relation::AtLeast(other))
                && pairs.iter().any(|(one, other)| one - other == 1.0);
            let is_strict = is_range || (is_row && is_believed && (is_at_most || is_at_least));
            self.add(field, Relation::Differs(other), is_edge || is_strict);
        }
    }

    /// A number that goes past each earlier one may be a cell of the grid whose sides are the first two.
    pub fn product(&mut self, field: usize) {
        let (fields, values) = (self.fields, &self.seen[field]);
        let is_side = |side: usize| {
            side < field
                && (fields[side].kind == Kind::Whole && fields[side].place == Place::Single)
                && (!fields[side].is_count && fields[side].seen[0] > 0)
        };
        let is_bounded = (0..field).any(|other| self.has(field, Relation::AtMost(other)));
        let fits = |&(one, other): &(usize, usize)| {
            let share = |value: &Seen| {
                number(&value.text) / number(&value.earlier[one]) / number(&value.earlier[other])
            };
            let are_near = |example: &[Seen]| example.iter().any(|value| share(value) >= 0.4);
            is_side(one)
                && is_side(other)
                && values.iter().all(|value| share(value) <= 1.0)
                && values.chunk_by(|a, b| a.group.0 == b.group.0).all(are_near)
        };
        if let Some((one, other)) = [(0, 0), (0, 1)].into_iter().find(fits)
            && fields[field].kind == Kind::Whole
            && !is_bounded
        {
            let product = Formula::Value(one).with('*', Formula::Value(other));
            self.add_at_most(field, product, values.len() > 2);
        }
    }

    pub fn parity(&mut self, field: usize) {
        let values = self.seen[field].iter().filter_map(|one| one.text.parse::<i128>().ok());
        let values = BTreeSet::from_iter(values);
        // People choose round numbers for examples, with no rule.
        let telling = values.iter().filter(|&value| value % 10 != 0).count();
        if self.fields[field].kind == Kind::Whole && telling >= ENOUGH_FOR_PARITY[0] {
            for relation in [Relation::EVEN, Relation::ODD] {
                self.add_if_followed(field, relation, telling >= ENOUGH_FOR_PARITY[1]);
            }
        }
    }
}

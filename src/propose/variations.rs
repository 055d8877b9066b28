//! Proposals that differ from one in a single respect. The solution's runs decide between them.

use super::Proposal;
use super::fields::{Field, Kind};
use super::layout::Place;
use super::rule::{Relation, Rule};
use std::collections::BTreeSet;

/// A solution's larger constants are seldom values of its input.
const LARGEST_BOUNDARY: i128 = 100_000;

impl Proposal {
    /// Each allows fewer inputs, and all allow the examples.
    pub fn narrower(&self) -> Vec<Self> {
        let limits = |_, field: &Field| {
            let ([least, most], seen) = (field.limits, field.seen);
            let raised =
                [least + 1, 0, 1, seen[0]].into_iter().filter(|&new| least < new && new <= seen[0]);
            let lowered = (most > seen[1]).then_some([least, seen[1]]);
            let all = raised.map(|new| [new, most]).chain(lowered);
            all.map(|limits| Field { limits, ..field.clone() }).collect()
        };
        let letters = |place: usize, field: &Field| {
            let seen =
                BTreeSet::from_iter(self.seen[place].iter().flat_map(|one| one.text.chars()));
            let kind = Kind::Word { letters: seen.into_iter().collect() };
            let is_narrower = matches!(field.kind, Kind::Word { .. }) && field.kind != kind;
            Vec::from_iter(is_narrower.then(|| Field { kind, ..field.clone() }))
        };
        [self.with_fields(letters), self.with_fields(limits), self.with_rules(true)].concat()
    }

    /// Each allows more, but nothing that the statement forbids.
    pub fn wider(&self) -> Vec<Self> {
        let wider = |_, field: &Field| {
            let [least, most] = field.limits;
            let with = |limits| Field { limits, ..field.clone() };
            match &field.kind {
                Kind::Whole | Kind::Decimal { .. } if !field.is_count => {
                    let beyond = self
                        .constants
                        .numbers
                        .iter()
                        .filter(|&&one| one >= most && one <= LARGEST_BOUNDARY);
                    let raised = beyond.flat_map(|&one| [[least, one], [least, 2 * one]]);
                    let negative = self.constants.tests_sign.then_some(-most);
                    let lowered = [i128::from(least > 1)].into_iter().chain(negative);
                    let lowered = lowered.filter(|&new| new < least).map(|new| [new, most]);
                    lowered.chain(raised).filter(|&new| new != field.limits).map(with).collect()
                }
                Kind::Whole if least > 1 => vec![with([1, most])],
                Kind::Word { letters } if field.place != Place::Unwritten => {
                    let is_new =
                        |word: &&String| word.chars().count() == 1 && !letters.contains(&**word);
                    let kind = |new: &String| Kind::Word { letters: format!("{letters}{new}") };
                    let new = self.constants.words.iter().filter(is_new);
                    new.map(|new| Field { kind: kind(new), ..field.clone() }).collect()
                }
                _ => Vec::new(),
            }
        };
        self.with_rules(false).into_iter().chain(self.with_fields(wider)).collect()
    }

    /// Its numbers may be ten times as large, but for counts and for what may be a few choices.
    pub fn with_larger_numbers(mut self) -> Self {
        for field in self.fields.iter_mut().filter(|one| one.is_number() && !one.is_count) {
            if (9..LARGEST_BOUNDARY).contains(&field.limits[1]) {
                field.limits = [field.limits[0].min(10 * field.limits[0]), 10 * field.limits[1]];
            }
        }
        self
    }

    /// It also corrects the rules that were on or off only because this one was on.
    pub(super) fn turn_off(&mut self, place: usize) {
        self.rules[place].is_on = false;
        let Rule { field, relation, .. } = self.rules[place].clone();
        let (field, relation, is_on) = match (relation, self.fields[field].place) {
            (Relation::AtLeast(other), Place::Single) => (field, Relation::Differs(other), false),
            (Relation::Distinct, Place::Row(first)) => (first, Relation::DistinctLines, true),
            _ => return,
        };
        let is_it = |rule: &&mut Rule| rule.is(field, &relation);
        self.rules.iter_mut().filter(is_it).for_each(|rule| rule.is_on = is_on);
    }

    fn with_fields(&self, others: impl Fn(usize, &Field) -> Vec<Field>) -> Vec<Self> {
        let mut all = Vec::new();
        for (place, field) in self.fields.iter().enumerate() {
            let is_allowed =
                |new: &Field| field.stated[0] <= new.limits[0] && new.limits[1] <= field.stated[1];
            for other in others(place, field).into_iter().filter(is_allowed) {
                let mut changed = self.clone();
                changed.fields[place] = other;
                all.push(changed);
            }
        }
        all
    }

    fn with_rules(&self, is_on: bool) -> Vec<Self> {
        let with = |place: usize| {
            let mut changed = self.clone();
            match is_on {
                true => changed.rules[place].is_on = true,
                false => changed.turn_off(place),
            }
            changed
        };
        let is_open =
            |&place: &usize| self.rules[place].is_on != is_on && !self.rules[place].is_stated;
        (0..self.rules.len()).filter(is_open).map(with).collect()
    }
}

//! The rules of a list, or of a column of a block.

use super::{ENOUGH_TIES, Finder, grids, number};
use crate::propose::fields::Kind;
use crate::propose::layout::{Place, Seen};
use crate::propose::rule::Relation;
use std::collections::{BTreeMap, BTreeSet};

/// Lists are taken to be sorted if their values could have had so many orders.
const ENOUGH_ORDERS: f64 = 50.0;
/// So many values must come equally often for that to be a rule.
const ENOUGH_REPEATED: usize = 5;

impl Finder<'_> {
    pub fn group(&mut self, field: usize) {
        let (own, groups) = (&self.fields[field], self.groups(field));
        if own.place == Place::Single || groups.iter().all(|group| group.len() < 2) {
            return;
        }
        let different =
            |group: &[Seen]| BTreeSet::from_iter(group.iter().map(|one| &one.text)).len();
        let is_distinct = groups.iter().all(|group| different(group) == group.len());
        let mut found = Vec::new();
        if let Kind::Word { letters } = &own.kind {
            let is_even =
                |group: &&[Seen]| group.iter().all(|one| one.text.len() == group[0].text.len());
            let is_grid = letters.len() <= 6 && own.seen[1] > 1 && groups.iter().all(is_even);
            if is_grid && own.place == Place::Row(field) {
                found = grids::rules(letters, &groups);
            }
            // Such as names, one on each line.
            let is_name =
                (letters.len() >= 26 || own.seen[0] < own.seen[1]) && own.place != Place::List;
            found.extend((is_distinct && !is_grid).then_some((Relation::Distinct, is_name)));
        } else if own.is_number() {
            let lists = groups
                .iter()
                .map(|group| Vec::from_iter(group.iter().map(|one| number(&one.text))));
            let lists = Vec::from_iter(lists);
            let orders = groups.iter().flat_map(|group| 1..=different(group)).map(|one| one as f64);
            let is_believed = orders.product::<f64>() >= ENOUGH_ORDERS;
            let is_first = own.place == Place::List || own.place == Place::Row(field);
            if is_first && lists.iter().all(|list| list.is_sorted()) {
                found.push((Relation::Rising, is_believed));
            } else if is_first && lists.iter().all(|list| list.iter().rev().is_sorted()) {
                found.push((Relation::Falling, is_believed));
            }
            let is_sorted = found.iter().any(|&(_, is_on)| is_on);
            let ties = lists.iter().map(|list| expected_ties(list)).sum::<f64>();
            found.extend(
                is_distinct.then_some((Relation::Distinct, is_sorted || ties >= ENOUGH_TIES)),
            );
            let repeats = repeats(&groups).filter(|_| own.place == Place::List);
            found.extend(repeats.map(|times| (Relation::Repeated(times), true)));
        }
        found.into_iter().for_each(|(relation, is_on)| self.add(field, relation, is_on));
    }
}

/// How often each value comes in each list, if that is the same for all but one of them.
fn repeats(groups: &[&[Seen]]) -> Option<usize> {
    let counts = |group: &&[Seen]| {
        let mut counts = BTreeMap::<_, usize>::new();
        group.iter().for_each(|one| *counts.entry(one.text.clone()).or_default() += 1);
        Vec::from_iter(counts.into_values())
    };
    let counts = Vec::from_iter(groups.iter().map(counts));
    let most = *counts.iter().flatten().max()?;
    let full = |list: &Vec<usize>| list.iter().filter(|&&count| count == most).count();
    let is_rule = counts.iter().all(|list| full(list) + 1 >= list.len())
        && counts.iter().map(full).sum::<usize>() >= ENOUGH_REPEATED
        && counts.iter().any(|list| full(list) > 1);
    (is_rule && most > 1).then_some(most)
}

/// How many equal pairs a list would have, if its values were drawn at random from its own range.
fn expected_ties(list: &[f64]) -> f64 {
    let [least, most] =
        [f64::min, f64::max].map(|end| list.iter().copied().reduce(end).unwrap_or(0.0));
    (list.len() * (list.len() - 1) / 2) as f64 / (most - least + 1.0)
}

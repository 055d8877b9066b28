//! Names a proposal's fields with the letters that a statement would use.

use super::fields::Field;
use super::layout::{Layout, Place};
use super::rule::{Relation, Rule};
use std::collections::BTreeSet;

/// A number of vertices and a word's length become counts here, since only the rules show that they are.
pub fn give(fields: &mut [Field], layout: &Layout, rules: &[Rule]) {
    let cases = layout.cases();
    let mut ends = Vec::new();
    for rule in rules {
        if let Relation::DistinctEdges(vertices) | Relation::Connected(vertices) = rule.relation {
            ends.extend([rule.field, rule.field + 1]);
            fields[vertices].is_count = true;
        } else if let Relation::Length(length) = rule.relation {
            fields[length].is_count |= fields[length].is_number();
        }
    }
    let mut taken = BTreeSet::new();
    for (number, field) in fields.iter_mut().enumerate() {
        let letters = match field.place {
            _ if cases.contains(&number) => "t",
            _ if ends.contains(&number) => "uv",
            _ if field.is_count => "nmkq",
            _ if !field.is_number() => "swr",
            Place::Single => "abcdefgh",
            _ => "xyzp",
        };
        let numbered = (2..).map(|place| format!("{}{place}", &letters[..1]));
        let mut names = letters.chars().map(String::from).chain(numbered);
        field.name = names.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
}

/// Takes a statement's own names, if it has one for every value, and they are safe in Python: `K`, `x1`, `Sy`.
pub fn take(fields: &mut [Field], named: &[(String, usize)]) {
    let mut new = Vec::from_iter(fields.iter().map(|field| field.name.clone()));
    named.iter().for_each(|(name, field)| new[*field].clone_from(name));
    let written = fields.iter().filter(|field| field.place != Place::Unwritten).count();
    let different = BTreeSet::from_iter(new.iter().map(|name| name.to_uppercase())).len();
    if named.len() == written && different == new.len() && new.iter().all(|name| is_short(name)) {
        fields.iter_mut().zip(new).for_each(|(field, name)| field.name = name);
    }
}

/// A letter, with at most an index that [is fixed](is_fixed_index).
pub fn is_short(name: &str) -> bool {
    let index = name.strip_prefix(|first: char| first.is_ascii_alphabetic());
    index.is_some_and(|index| index.is_empty() || is_fixed_index(index))
}

/// A digit or an axis, with which a name stands for one value and not for a list.
pub fn is_fixed_index(index: &str) -> bool {
    index.len() == 1 && "0123456789xy".contains(index)
}

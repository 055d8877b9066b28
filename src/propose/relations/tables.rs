//! The rules of a block as a whole: a matrix, different lines, or the edges of a graph.

use super::{ENOUGH_ROWS, Finder, number};
use crate::propose::fields::Kind;
use crate::propose::layout::{Place, Seen};
use crate::propose::rule::{Relation, Rule};
use std::collections::BTreeSet;

impl Finder<'_> {
    /// The first field that two others are at most, if they are on one line and it is not.
    pub fn vertices(&self, one: usize, other: usize) -> Option<usize> {
        let is_bound = |bound: usize, field: usize| {
            self.seen[field]
                .iter()
                .all(|one| (0.0..=number(&one.earlier[bound])).contains(&number(&one.text)))
        };
        let bounds = (0..one).filter(|&bound| self.fields[bound].place == Place::Single);
        let mut bounds = bounds.filter(|&bound| self.has(one, Relation::AtMost(bound)));
        bounds.find(|&bound| {
            other == one + 1 && is_bound(bound, other) && self.fields[other].kind == Kind::Whole
        })
    }

    pub fn matrix(&mut self, field: usize) {
        let (rows, mut mirrored, mut diagonal) = (self.groups(field), Vec::new(), Vec::new());
        let mut rest = &rows[..];
        while let Some((matrix, after)) =
            rest.first().and_then(|row| rest.split_at_checked(row.len()))
        {
            for (at, row) in matrix.iter().enumerate() {
                diagonal.extend(row.get(at).map(|one| one.text == "0"));
                let column = matrix[..at].iter().filter_map(|above| above.get(at));
                mirrored.extend(row.iter().zip(column).map(|(one, other)| one.text == other.text));
            }
            rest = after;
        }
        let found = [(Relation::Symmetric, mirrored), (Relation::ZeroDiagonal, diagonal)];
        for (relation, cells) in found.into_iter().filter(|(_, cells)| !cells.contains(&false)) {
            self.add(field, relation, cells.len() >= ENOUGH_ROWS);
        }
    }

    /// The rules of a block's lines as wholes, which go from the field `first` to `last`.
    pub fn lines(&mut self, first: usize, last: usize) {
        let line =
            |one: &Seen| [&one.earlier[first..last], std::slice::from_ref(&one.text)].concat();
        let groups = self.groups(last);
        let are_distinct = |key: &dyn Fn(&Seen) -> Vec<String>| {
            groups
                .iter()
                .all(|group| BTreeSet::from_iter(group.iter().map(key)).len() == group.len())
        };
        let ends = |one: &Seen| Vec::from_iter(BTreeSet::from_iter(line(one).into_iter().take(2)));
        let vertices = self.vertices(first, first + 1);
        let has_distinct_column = (first..=last).any(|field| self.has(field, Relation::Distinct));
        let mut found = Vec::new();
        match vertices {
            Some(vertices) if are_distinct(&ends) => {
                found.push((Relation::DistinctEdges(vertices), true))
            }
            _ if are_distinct(&line) && groups.iter().any(|group| group.len() > 1) => {
                let is_believed = self.seen[last].len() >= ENOUGH_ROWS;
                found.push((Relation::DistinctLines, is_believed && !has_distinct_column));
            }
            _ => {}
        }
        if let Some(vertices) = vertices.filter(|_| !self.has(first + 1, Relation::AtMost(first))) {
            let is_joined = |group: &&[Seen]| {
                is_connected(
                    number(&group[0].earlier[vertices]) as usize,
                    group.iter().map(ends).collect(),
                )
            };
            // A graph with no edges has no group.
            let graphs = self.seen[vertices].iter().filter(|count| count.text != "1").count();
            let are_joined = groups.len() >= graphs && groups.iter().all(is_joined);
            found.extend(are_joined.then_some((Relation::Connected(vertices), true)));
        }
        if let Some(vertices) = vertices.filter(|_| !found.is_empty()) {
            // Examples have few edges, which are listed in order for the reader's sake.
            let is_simple = matches!(found[0].0, Relation::DistinctEdges(_));
            let is_chance =
                |rule: &&mut Rule| match (&rule.relation, [first, first + 1].contains(&rule.field))
                {
                    (Relation::Rising | Relation::Falling | Relation::Distinct, is_end) => is_end,
                    (&Relation::AtMost(other), true) => other != vertices && other < first,
                    (&Relation::AtMost(other), false) => {
                        is_simple && other == vertices && self.fields[rule.field].is_count
                    }
                    _ => false,
                };
            self.rules.iter_mut().filter(is_chance).for_each(|rule| rule.is_on = false);
        }
        found.into_iter().for_each(|(relation, is_on)| self.add(first, relation, is_on));
    }
}

fn is_connected(vertices: usize, mut edges: Vec<Vec<String>>) -> bool {
    let mut reached = BTreeSet::from_iter(edges[0].clone());
    while let Some(next) =
        edges.iter().position(|ends| ends.iter().any(|end| reached.contains(end)))
    {
        reached.extend(edges.swap_remove(next));
    }
    reached.len() == vertices
}

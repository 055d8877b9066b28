//! The rules that all the examples follow. One that they may well follow by chance is listed, but is off.

use super::fields::{FEW, Field, Kind};
use super::layout::{Item, Layout, Place, Seen};
use std::collections::BTreeSet;

/// Among more single numbers than this, many pairs are in order by chance.
const FEW_NUMBERS: usize = 5;
/// So many lines, or cells of a matrix, must follow a rule about each of them.
const ENOUGH_ROWS: usize = 4;
/// Lists are taken to be sorted if their values could have had so many orders.
const ENOUGH_ORDERS: f64 = 50.0;
/// Values are taken to be all different if chance would have given so many equal pairs.
const ENOUGH_TIES: f64 = 2.5;

#[derive(Clone, Copy)]
pub struct Rule {
    pub field: usize,
    pub relation: Relation,
    pub is_on: bool,
    /// Whether the statement has it.
    pub is_stated: bool,
}

/// A number in it is that of an earlier field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    AtMost(usize),
    AtMostProduct(usize, usize),
    AtLeast(usize),
    Differs(usize),
    /// The word is as long as that number says, or as that word.
    Length(usize),
    /// The number is at most that word's length.
    Within(usize),
    Rising,
    Falling,
    Distinct,
    /// This and the next two are rules of the first field of a repeated line.
    DistinctLines,
    /// With the number of vertices. An edge is the same in both directions.
    DistinctEdges(usize),
    Connected(usize),
    /// The character is in a grid exactly once.
    Once(char),
    /// The character is in a single word exactly so many times.
    Times(char, usize),
    /// As a name is.
    Capitalized,
    /// These two are rules of the values of a square matrix.
    Symmetric,
    ZeroDiagonal,
}

pub fn all(layout: &Layout, fields: &[Field], seen: &[Vec<Seen>]) -> Vec<Rule> {
    let mut finder = Finder { fields, seen, rules: Vec::new() };
    for field in (0..fields.len()).filter(|&field| fields[field].place != Place::Unwritten) {
        let is_known =
            |&other: &usize| seen[field].iter().all(|one| !one.earlier[other].is_empty());
        for other in (0..field).rev().filter(is_known) {
            finder.pair(field, other);
        }
        finder.product(field);
        finder.letters(field);
        finder.capitals(field);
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

    fn has(&self, field: usize, relation: Relation) -> bool {
        self.rules
            .iter()
            .any(|rule| (rule.field, rule.relation, rule.is_on) == (field, relation, true))
    }

    /// The values of each list or block.
    fn groups(&self, field: usize) -> Vec<&[Seen]> {
        self.seen[field].chunk_by(|one, other| one.group == other.group).collect()
    }

    fn pair(&mut self, field: usize, other: usize) {
        let (own, earlier, values) = (&self.fields[field], &self.fields[other], &self.seen[field]);
        if own.is_number() && earlier.is_number() {
            return self.order(field, other);
        }
        let length = |text: &str| text.chars().count() as f64;
        if own.kind == Kind::Whole && matches!(earlier.kind, Kind::Word { .. }) {
            let is_within =
                |one: &Seen| (0.0..=length(&one.earlier[other])).contains(&number(&one.text));
            let is_counted = (0..other).any(|one| self.has(other, Relation::Length(one)));
            if values.iter().all(is_within)
                && earlier.place == Place::Single
                && !own.is_count
                && !is_counted
            {
                // It may as well be a shift, which can be longer. Only the solution can tell.
                self.add(field, Relation::Within(other), false);
            }
            return;
        }
        let measure = if earlier.kind == Kind::Whole { number } else { length };
        let fits = values.iter().all(|one| length(&one.text) == measure(&one.earlier[other]));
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
    fn product(&mut self, field: usize) {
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
            self.add(field, Relation::AtMostProduct(one, other), values.len() > 2);
        }
    }

    /// Each example may have a sign equally often, as with the `@` of an address, or even every character.
    fn letters(&mut self, field: usize) {
        let (own, words) = (&self.fields[field], &self.seen[field]);
        let is_single_word = matches!(own.kind, Kind::Word { .. }) && own.place == Place::Single;
        if !is_single_word || words.iter().all(|word| word.text == words[0].text) {
            return;
        }
        let fixed = |&letter: &char| {
            let counts =
                BTreeSet::from_iter(words.iter().map(|one| one.text.matches(letter).count()));
            (counts.len() == 1).then_some((letter, *counts.first()?))
        };
        let mut all =
            Vec::from_iter(BTreeSet::from_iter(words[0].text.chars()).iter().filter_map(fixed));
        let total = all.iter().map(|&(_, count)| count as i128).sum();
        let are_anagrams = own.seen == [total; 2] && total > 4 && all.len() > 2;
        all.retain(|(letter, _)| are_anagrams || !letter.is_alphanumeric());
        for (letter, count) in all {
            self.add(field, Relation::Times(letter, count), are_anagrams || words.len() > 2);
        }
    }

    fn capitals(&mut self, field: usize) {
        let is_name = |word: &Seen| {
            let rest = word.text.strip_prefix(char::is_uppercase);
            rest.is_some_and(|rest| rest.chars().all(char::is_lowercase))
        };
        let (own, words) = (&self.fields[field], &self.seen[field]);
        if matches!(own.kind, Kind::Word { .. }) && own.seen[1] > 1 && words.iter().all(is_name) {
            self.add(field, Relation::Capitalized, words.len() > 1);
        }
    }

    /// The first field that two others are at most, if they are on one line and it is not.
    fn vertices(&self, one: usize, other: usize) -> Option<usize> {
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

    /// The rules of a list, or of a column of a block.
    fn group(&mut self, field: usize) {
        let (own, groups) = (&self.fields[field], self.groups(field));
        if own.place == Place::Single || groups.iter().all(|group| group.len() < 2) {
            return;
        }
        let different =
            |group: &[Seen]| BTreeSet::from_iter(group.iter().map(|one| &one.text)).len();
        let is_distinct = groups.iter().all(|group| different(group) == group.len());
        let mut found = Vec::new();
        if let Kind::Word { letters } = &own.kind {
            let count = |group: &[Seen], letter| {
                group.iter().flat_map(|one| one.text.matches(letter)).count()
            };
            let is_once = |&letter: &char| groups.iter().all(|group| count(group, letter) == 1);
            let is_even =
                |group: &&[Seen]| group.iter().all(|one| one.text.len() == group[0].text.len());
            let is_grid = letters.len() <= 6 && own.seen[1] > 1 && groups.iter().all(is_even);
            found.extend(
                letters
                    .chars()
                    .filter(is_once)
                    .filter(|_| is_grid)
                    .map(|one| (Relation::Once(one), true)),
            );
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
        }
        found.into_iter().for_each(|(relation, is_on)| self.add(field, relation, is_on));
    }

    fn matrix(&mut self, field: usize) {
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
    fn lines(&mut self, first: usize, last: usize) {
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
            found.extend(
                groups.iter().all(is_joined).then_some((Relation::Connected(vertices), true)),
            );
        }
        if let Some(vertices) = vertices.filter(|_| !found.is_empty()) {
            // Examples have few edges, which are listed in order for the reader's sake.
            let is_simple = matches!(found[0].0, Relation::DistinctEdges(_));
            let is_chance = |rule: &&mut Rule| match (
                rule.relation,
                [first, first + 1].contains(&rule.field),
            ) {
                (Relation::Rising | Relation::Falling | Relation::Distinct, is_end) => is_end,
                (Relation::AtMost(other), true) => other != vertices && other < first,
                (Relation::AtMost(other), false) => {
                    is_simple && other == vertices && self.fields[rule.field].is_count
                }
                _ => false,
            };
            self.rules.iter_mut().filter(is_chance).for_each(|rule| rule.is_on = false);
        }
        found.into_iter().for_each(|(relation, is_on)| self.add(first, relation, is_on));
    }
}

/// How many equal pairs a list would have, if its values were drawn at random from its own range.
fn expected_ties(list: &[f64]) -> f64 {
    let [least, most] =
        [f64::min, f64::max].map(|end| list.iter().copied().reduce(end).unwrap_or(0.0));
    (list.len() * (list.len() - 1) / 2) as f64 / (most - least + 1.0)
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

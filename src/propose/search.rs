//! Finds the layouts that read every example, the simplest first.
//!
//! A layout grows by one line or one block of equal lines at a time, for as long as it reads the start of each
//! example. Its last items may then be repeated as a whole. Each part has a cost, and the cheapest layout goes first.

use super::layout::{Count, Item, Layout, Line, Place, Seen, Words};
use std::collections::{BTreeMap, BTreeSet};

/// How many layouts are grown before the search gives up.
const MOST_GROWN: usize = 400;
const MOST_ITEMS: usize = 8;
/// On a line with no list, and on one with a list.
const MOST_SINGLES: [usize; 2] = [6, 3];
/// So many values, or so many lines, in every example are taken for a list, and not for separate fields.
const FIXED_LIST: usize = 7;
const FIXED_BLOCK: usize = 4;
/// What a count may be multiplied by, and what is then added.
const MULTIPLES: [(i128, i128); 9] =
    [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (3, 0), (4, 0), (5, 0), (7, 0)];

/// Each with the values of its fields.
pub fn layouts<'a>(inputs: &[&'a str]) -> impl Iterator<Item = (Layout, Vec<Vec<Seen>>)> + use<'a> {
    let by_lines = inputs.iter().map(|input| {
        let lines = input.lines().map(|line| Vec::from_iter(line.split_whitespace()));
        lines.filter(|words| !words.is_empty()).collect()
    });
    let texts: Vec<Words> = by_lines.collect();
    // By cost, and then by when they were found.
    let (mut waiting, mut found) = (BTreeMap::from([((0, 0), Layout::default())]), 0);
    let grow = move || {
        let (_, layout) = waiting.pop_first()?;
        if texts.iter().all(|text| layout.unread(text) == Some(0)) {
            let values = layout.values(&texts);
            return Some(Some((layout, values)));
        }
        for next in longer(&layout, &texts).into_iter().chain(repeated(&layout, &texts)) {
            if let Some(cost) = cost(&next, &next.values(&texts)) {
                found += 1;
                waiting.insert((cost, found), next);
            }
        }
        Some(None)
    };
    std::iter::from_fn(grow).take(MOST_GROWN).flatten()
}

/// The place of a layout that has so many values, if the simplest has fewer. A count that fits by chance, such as one
/// that is 2 in every example, joins values that are apart. It may not take the first value off a list, since any
/// list allows that.
pub fn with_more_values(layouts: &[(Layout, Vec<Vec<Seen>>)], values: usize) -> Option<usize> {
    let unusual = |layout: &Layout| {
        let counts = layout.all_items().into_iter().filter_map(Item::count);
        counts.filter(|count| !matches!(count, Count::Given { plus: 0, .. })).count()
    };
    let (simplest, _) = layouts.first().filter(|(simplest, _)| simplest.written() < values)?;
    let fits = |layout: &Layout| layout.written() == values && unusual(layout) <= unusual(simplest);
    layouts.iter().position(|(layout, _)| fits(layout))
}

/// With one more item.
fn longer(layout: &Layout, texts: &[Words]) -> Vec<Layout> {
    let with =
        |item: Item, fields: usize| Layout { items: [&layout.items[..], &[item]].concat(), fields };
    let known = singles(&layout.items);
    let mut all = Vec::new();
    for (line, fields) in lines(layout.fields, &known) {
        let alone = with(Item::Line(line.clone()), fields);
        // An example may have none of the lines of a block.
        if layout.items.len() < MOST_ITEMS && texts.iter().any(|text| alone.unread(text).is_some())
        {
            let block = |count| Item::Block { count, body: vec![Item::Line(line.clone())] };
            all.push(alone);
            all.extend(given_counts(&known).into_iter().map(|count| with(block(count), fields)));
        }
    }
    all.retain(|layout| texts.iter().all(|text| layout.unread(text).is_some()));
    all
}

/// With its last items repeated to the end of each example, or to just before its last line.
fn repeated(Layout { items, fields }: &Layout, texts: &[Words]) -> Vec<Layout> {
    let last = texts[0].last().map(|words| words.join(" ")).filter(|line| is_mark(line));
    let mut all = Vec::new();
    for (before, body) in (0..items.len()).map(|start| items.split_at(start)) {
        let marks = [None].into_iter().chain(last.clone().map(Some));
        let open = marks.map(|mark| (Count::Open { field: *fields, mark }, fields + 1));
        let given = given_counts(&singles(before)).into_iter().map(|count| (count, *fields));
        for (count, fields) in given.chain(open) {
            let items = [before, &[Item::Block { count, body: body.into() }]].concat();
            all.push(Layout { items, fields });
        }
    }
    let leaves =
        |layout: &Layout, lines| texts.iter().all(|text| layout.unread(text) == Some(lines));
    all.retain(|layout| leaves(layout, 0) || leaves(layout, 1));
    all
}

fn is_mark(line: &str) -> bool {
    line.split(' ').all(|word| ["0", "-1", "#", "*", "."].contains(&word))
        || ["end", "stop", "quit", "exit", "done"].contains(&&*line.to_lowercase())
}

/// Every line that may come next, with the number of fields that the layout then has.
fn lines(first: usize, known: &[usize]) -> Vec<(Line, usize)> {
    let plain = |end| (Line { fields: first..end, list: None }, end);
    let mut all = Vec::from_iter((first + 1..=first + MOST_SINGLES[0]).map(plain));
    for field in first..=first + MOST_SINGLES[1] {
        let line = |count| Line { fields: first..field, list: Some((count, field)) };
        let known = Vec::from_iter(known.iter().copied().chain(first..field));
        all.extend(given_counts(&known).into_iter().map(|count| (line(count), field + 1)));
        let marks = [None, Some("0".into()), Some("-1".into())];
        all.extend(marks.map(|mark| (line(Count::Open { field: field + 1, mark }), field + 2)));
    }
    all
}

/// The fields that are outside every list and block.
fn singles(items: &[Item]) -> Vec<usize> {
    let fields = |item: &Item| if let Item::Line(line) = item { line.fields.clone() } else { 0..0 };
    items.iter().flat_map(fields).collect()
}

fn given_counts(known: &[usize]) -> Vec<Count> {
    let multiples =
        |&field: &usize| MULTIPLES.map(|(times, plus)| Count::Given { field, times, plus });
    let products = known.windows(2).map(|pair| Count::Product(pair[0], pair[1]));
    let squares = known.iter().map(|&field| Count::Product(field, field));
    known.iter().flat_map(multiples).chain(products).chain(squares).collect()
}

/// A single value costs 10. `None` if the examples give no reason to believe a part of the layout.
fn cost(layout: &Layout, seen: &[Vec<Seen>]) -> Option<usize> {
    let (places, items) = (layout.places(), layout.all_items());
    let mut total = 0;
    for (place, values) in places.iter().zip(seen).filter(|(place, _)| **place != Place::Unwritten)
    {
        let others = values.iter().filter(|value| value.text.parse::<f64>().is_err());
        let others = Vec::from_iter(others.map(|value| &value.text));
        let is_mixed = !others.is_empty() && others.len() < values.len();
        // Numbers with signs between them have a grammar, such as that of a sum.
        let is_formula = is_mixed && !others.iter().any(|text| text.contains(char::is_alphabetic));
        if values.is_empty() || (is_formula && *place == Place::List) {
            return None;
        }
        total += if is_mixed { 30 } else { 10 };
    }
    let mut used = BTreeSet::new();
    for item in &items {
        let is_inner = !layout.items.iter().any(|outer| std::ptr::eq(outer, *item));
        let Some(count) = item.count() else { continue };
        total += count_cost(count, item, is_inner, seen)?;
        // Of two numbers that fit, the one that counts nothing yet is likelier.
        total += usize::from(!used.insert(count.fields()));
    }
    Some(total + 2 * items.len())
}

fn count_cost(count: &Count, item: &Item, is_inner: bool, seen: &[Vec<Seen>]) -> Option<usize> {
    let numbers = seen[count.fields()[0]].iter().filter_map(|value| value.text.parse().ok());
    let numbers = BTreeSet::<usize>::from_iter(numbers);
    let (most, varies) = (*numbers.last()?, numbers.len() > 1);
    let is_list = matches!(item, Item::Line(_));
    match count {
        Count::Given { times: 1, plus: 0, .. } => Some(if most > 1 { 2 } else { 30 }),
        Count::Given { times: ..=2, .. } | Count::Product(..) => (varies || most > 3).then_some(9),
        Count::Given { .. } => varies.then_some(16),
        Count::Open { mark: Some(_), .. } => (varies || most > 3).then_some(8),
        // Short lines of several lengths are commands, each with a layout of its own.
        Count::Open { .. } if is_list && is_inner && most <= 3 && has_numbers(item, seen) => None,
        Count::Open { .. } if varies => Some(24),
        Count::Open { .. } => {
            (most >= if is_list { FIXED_LIST } else { FIXED_BLOCK }).then_some(24)
        }
    }
}

fn has_numbers(item: &Item, seen: &[Vec<Seen>]) -> bool {
    let Item::Line(Line { list: Some((_, field)), .. }) = item else { return false };
    seen[*field].iter().any(|value| value.text.parse::<f64>().is_ok())
}

//! The rules of a grid of characters: those that it has once or twice, and the cells that never change.

use crate::propose::layout::Seen;
use crate::propose::rule::{Cells, Relation};
use std::collections::BTreeSet;

/// Each with whether it is on. A grid is the list of its rows.
pub fn rules(letters: &str, grids: &[&[Seen]]) -> Vec<(Relation, bool)> {
    let count =
        |grid: &[Seen], letter| grid.iter().flat_map(|row| row.text.matches(letter)).count();
    let counted = letters.chars().filter_map(|letter| {
        let first = count(grids[0], letter);
        let is_rare = first == 1 || (first == 2 && grids.len() > 1);
        let is_fixed = grids.iter().all(|grid| count(grid, letter) == first);
        (is_rare && is_fixed).then_some((Relation::Times(letter, first), true))
    });
    counted.chain(fixed_cells(grids)).collect()
}

/// A maze has a wall round it, or a way from one corner to the other. One corner alone is likely to be chance.
fn fixed_cells(grids: &[&[Seen]]) -> Vec<(Relation, bool)> {
    let fixed = |cells: Cells| {
        let all = BTreeSet::from_iter(grids.iter().flat_map(|grid| letters_in(grid, cells)));
        all.first().filter(|_| all.len() == 1).map(|&letter| Relation::Fixed(cells, letter))
    };
    let has_inside = |grid: &&[Seen]| grid.len() > 2 && grid[0].text.chars().count() > 2;
    if let Some(border) = fixed(Cells::Border).filter(|_| grids.iter().all(has_inside)) {
        return vec![(border, true)];
    }
    let corners = [Cells::First, Cells::Last].into_iter().filter_map(fixed);
    let corners = Vec::from_iter(corners.filter(|_| grids.len() > 1));
    let is_on = corners.len() == 2;
    corners.into_iter().map(|corner| (corner, is_on)).collect()
}

fn letters_in(grid: &[Seen], cells: Cells) -> Vec<char> {
    let mut rows = grid.iter().map(|row| row.text.chars());
    match cells {
        Cells::First => rows.flatten().take(1).collect(),
        Cells::Last => rows.flatten().rev().take(1).collect(),
        Cells::Border => {
            let outer = [rows.next(), rows.next_back()].into_iter().flatten().flatten();
            let ends = rows.flat_map(|mut row| [row.next(), row.next_back()]).flatten();
            outer.chain(ends).collect()
        }
    }
}

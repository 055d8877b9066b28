//! Where a slow run spends its time.

use super::edits::Slot;
use super::say;
use super::syntax::{Kind, Tree};
use crate::judge::report::{Basis, NamedLine};
use crate::message::Phrase;

/// The one statement that has most of the weight, if there is one, and the innermost loop that has.
/// `counts` and `weights` are by slot.
pub fn places(tree: &Tree, slots: &[Slot], counts: &[u32], weights: &[f64]) -> Vec<NamedLine> {
    let half = weights.iter().sum::<f64>() / 2.0;
    let has_most = |is_in: &dyn Fn(usize) -> bool| {
        let own = slots.iter().zip(weights).skip(1).filter(|(slot, _)| is_in(slot.node));
        own.map(|(_, weight)| weight).sum::<f64>() > half
    };
    let runs = |node: usize| {
        let count =
            *counts.get(slots.iter().position(|&slot| slot == Slot { node, part: None })?)?;
        // One digit, since the rest depends on when the run was stopped.
        let unit = 10_u32.pow(count.checked_ilog10()?);
        Some(count / unit * unit).filter(|&count| count > 1)
    };
    let place = |node, sentence: &'static Phrase, count: u32| {
        NamedLine::new(tree.line(node), Basis::Busy, sentence.with("count", count))
    };
    let nodes = || (0..tree.nodes.len()).rev();
    let statement = nodes()
        .find(|&node| tree.children(Some(node)).next().is_none() && has_most(&|one| one == node));
    let is_loop = |&node: &usize| tree.nodes[node].kind == Kind::Loop;
    let busiest = nodes()
        .filter(is_loop)
        .find(|&node| has_most(&|one| one == node || tree.loops(one).any(|own| own == node)));
    let line = statement.and_then(|node| Some(place(node, say::BUSY_LINE, runs(node)?)));
    let around = busiest.and_then(|node| {
        Some(place(node, say::BUSY_LOOP, runs(tree.children(Some(node)).next()?)?))
    });
    line.into_iter().chain(around).collect()
}

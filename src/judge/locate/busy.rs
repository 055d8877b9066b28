//! Where a slow run spends its time.

use super::edits::Slot;
use super::say;
use super::syntax::{Kind, Tree};
use crate::judge::report::{Basis, NamedLine};
use crate::message::Phrase;

/// How many calls are followed outwards.
const CALLS: usize = 5;

/// The statement that has more than half of the weight, if one has, and the innermost loop that has. `counts` are
/// how often each slot was reached, and `weights` are the times there, or the counts again.
pub fn lines(tree: &Tree, slots: &[Slot], counts: &[u32], weights: &[f64]) -> Vec<NamedLine> {
    let half = weights.iter().sum::<f64>() / 2.0;
    let has_most = |is_in: &dyn Fn(usize) -> bool| {
        let own = slots.iter().zip(weights).skip(1).filter(|(slot, _)| is_in(slot.node));
        own.map(|(_, weight)| weight).sum::<f64>() > half
    };
    let count = |node| {
        let own = slots.iter().zip(counts).skip(1).filter(move |(slot, _)| slot.node == node);
        own.map(|(_, &count)| count).max().unwrap_or(0)
    };
    // A function's time goes to the statement that calls it most.
    let caller = |&node: &usize| {
        let owner = tree.owner(node)?;
        let name = tree.function_name(owner)?;
        let calls = |&one: &usize| {
            tree.owner(one) != Some(owner)
                && tree.nodes[one].head.clone().any(|at| tree.tokens.text(at) == name)
        };
        (0..tree.nodes.len())
            .filter(calls)
            .filter(|&one| count(one) > 0)
            .max_by_key(|&one| count(one))
    };
    let around: Vec<Vec<_>> = (0..tree.nodes.len())
        .map(|node| {
            let chain = std::iter::successors(Some(node), caller).take(CALLS);
            chain.flat_map(|one| std::iter::once(one).chain(tree.loops(one))).collect()
        })
        .collect();
    let runs = |node: usize| {
        let count = count(node);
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
    let busy = nodes().filter(is_loop).filter(|node| has_most(&|one| around[one].contains(node)));
    let busiest = busy.max_by_key(|&node| around[node].len());
    let line = statement.and_then(|node| Some(place(node, say::BUSY_LINE, runs(node)?)));
    let outer = busiest.and_then(|node| {
        Some(place(node, say::BUSY_LOOP, runs(tree.children(Some(node)).next()?)?))
    });
    line.into_iter().chain(outer).collect()
}

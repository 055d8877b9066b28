//! The step of a run from which its wrong output is followed back.

use super::edits::Slot;
use super::flow::Flow;
use super::output::{self, Prints, Rules, Sample};
use super::say;
use super::syntax::Tree;
use crate::judge::report::{Basis, NamedLine};
use crate::message::Phrase;

pub struct Start {
    pub step: usize,
    pub origin: NamedLine,
    pub blame: Blame,
}

/// What that line has to do with the mistake.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Blame {
    /// It is likely to be the mistake itself.
    Faulty,
    /// The mistake shows there.
    #[default]
    Involved,
    /// It only ran last.
    Unknown,
}

/// The print of the first wrong character. For an output that ends early, it is the last condition that could have
/// led to a print. Failing that it is the last print that ran, or the end of a program that printed nothing.
pub fn find(
    (tree, slots, flow): (&Tree, &[Slot], &Flow),
    prints: &Prints,
    (trace, has_ended): (&[u32], bool),
    sample: Option<(&Sample, Rules)>,
) -> Option<Start> {
    let printing = Vec::from_iter(prints.all.iter().map(|print| print.node));
    let mut statements = trace.iter().enumerate().filter_map(|(step, &slot)| {
        slots.get(slot as usize).filter(|slot| slot.part.is_none()).map(|slot| (step, slot.node))
    });
    let suspect = |(step, node), phrase: &'static Phrase, blame| {
        let origin = NamedLine::new(tree.line(node), Basis::Suspect, phrase.message());
        Start { step, origin, blame }
    };
    let first_wrong = sample.and_then(|(sample, rules)| output::first_wrong(sample, rules));
    if let Some(((sample, _), (chunk, sentence, is_faulty))) = sample.zip(first_wrong) {
        let (print, run) = sample.chunks[chunk].print?;
        let (step, node) = statements.filter(|&(_, node)| node == printing[print]).nth(run)?;
        let origin = NamedLine::new(tree.line(node), Basis::Printed, sentence);
        let blame = if is_faulty { Blame::Faulty } else { Blame::Involved };
        return Some(Start { step, origin, blame });
    } else if let Some(guard) = sample.and_then(|_| flow.last_guard(&printing)) {
        return Some(suspect(guard, say::SKIPS_PRINT, Blame::Involved));
    } else if !has_ended {
        return None;
    } else if let Some(last) = statements.clone().rfind(|(_, node)| printing.contains(node)) {
        return Some(suspect(last, say::LAST_PRINT, Blame::Unknown));
    }
    let (step, last) = statements.next_back()?;
    let is_beside = |&node: &usize| {
        tree.owner(node) == tree.owner(last)
            && tree.is_statement(node)
            && !tree.whole(node).is_empty()
    };
    let end = (0..tree.nodes.len()).rfind(is_beside)?;
    let is_silent = sample.is_some_and(|(sample, _)| sample.chunks.is_empty());
    let blame = if printing.is_empty() { Blame::Faulty } else { Blame::Involved };
    is_silent.then(|| suspect((step, end), say::PRINTS_NOTHING, blame))
}

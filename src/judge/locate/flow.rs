//! Which statements of one run made a value: a dynamic slice, by the names that each statement reads and changes.
//! All the items of an array count as one variable, and so do the calls of one function.

use super::edits::Slot;
use super::effects::Effects;
use super::syntax::names::Names;
use super::syntax::tokens::{Span, is_among};
use super::syntax::{Kind, Tree};
use crate::lab::lexer;
use std::collections::{BTreeMap, BTreeSet};

pub struct Flow<'a> {
    tree: &'a Tree<'a>,
    names: Names<'a>,
    slots: &'a [Slot],
    /// By slot.
    effects: Vec<Effects<'a>>,
    /// Each a place in the trace and its slot. A statement that calls a function comes again once that has ended.
    events: Vec<(usize, usize)>,
}

/// A statement that had a part in a value.
pub struct Source<'a> {
    pub node: usize,
    /// The variable that it changed. `None` for a condition that led to such a statement.
    pub name: Option<&'a str>,
    pub is_read: bool,
}

/// A variable that is used before it has a value.
pub struct Unset {
    /// Its name in its declaration.
    pub token: usize,
    pub used_on: u32,
}

impl<'a> Flow<'a> {
    pub fn new(tree: &'a Tree<'a>, slots: &'a [Slot], trace: &[u32]) -> Self {
        let effects =
            slots.iter().map(|&slot| Effects::of(tree, slot.node, &span_of(tree, slot))).collect();
        let mut flow = Self { tree, names: Names::of(tree), slots, effects, events: Vec::new() };
        let mut calling = Vec::<(usize, usize)>::new();
        for (step, slot) in trace
            .iter()
            .map(|&slot| slot as usize)
            .enumerate()
            .filter(|&(_, slot)| (1..slots.len()).contains(&slot))
        {
            let node = slots[slot].node;
            let is_entry =
                tree.previous(node).is_none() && tree.nodes[node].parent == tree.owner(node);
            let is_back =
                |&(_, caller): &(usize, usize)| tree.owner(slots[caller].node) == tree.owner(node);
            if let Some(caller) = calling.iter().rposition(is_back).filter(|_| !is_entry) {
                flow.events.extend(calling.drain(caller..).rev());
            }
            flow.events.push((step, slot));
            calling.extend((!flow.effects[slot].calls.is_empty()).then_some((step, slot)));
        }
        flow.events.extend(calling.into_iter().rev());
        flow
    }

    /// A local variable is another in each function.
    fn variable(&self, name: &'a str, node: usize) -> (&'a str, Option<usize>) {
        (name, self.tree.owner(node).filter(|_| !self.names.is_global(name)))
    }

    /// What made the values that a step used, the latest first and each statement once.
    pub fn sources(&self, step: usize) -> Vec<Source<'a>> {
        let end = self
            .events
            .iter()
            .rposition(|event| event.0 == step)
            .map_or(self.events.len(), |last| last + 1);
        let (mut wanted, mut conditions, mut all) =
            (BTreeSet::new(), BTreeSet::new(), Vec::<Source>::new());
        for (place, &(_, slot)) in self.events[..end].iter().enumerate().rev() {
            let (node, effects) = (self.slots[slot].node, &self.effects[slot]);
            let changed = effects
                .changes
                .iter()
                .find(|change| wanted.contains(&self.variable(change.name, node)));
            let gives_arguments = effects
                .calls
                .iter()
                .any(|&function| wanted.iter().any(|(_, owner)| *owner == Some(function)));
            let is_condition = conditions.contains(&node) && !self.tree.nodes[node].head.is_empty();
            if changed.is_none() && !gives_arguments && !is_condition && place + 1 < end {
                continue;
            }
            for change in effects.changes.iter().filter(|change| change.is_whole) {
                wanted.remove(&self.variable(change.name, node));
            }
            wanted.extend(effects.uses.iter().map(|&name| self.variable(name, node)));
            let around = self
                .tree
                .ancestors(node)
                .take_while(|&one| self.tree.nodes[one].kind != Kind::Function);
            conditions.extend(around);
            if place + 1 < end && all.iter().all(|source| source.node != node) {
                let is_read = changed.is_some_and(|change| change.is_read);
                all.push(Source { node, name: changed.map(|change| change.name), is_read });
            }
        }
        all
    }

    /// The last condition that was tested and that has one of these statements under it.
    pub fn last_guard(&self, nodes: &[usize]) -> Option<(usize, usize)> {
        let guards = BTreeSet::from_iter(nodes.iter().flat_map(|&node| self.tree.ancestors(node)));
        let is_guard = |&&(_, slot): &&(usize, usize)| {
            self.slots[slot].part.is_some() && guards.contains(&self.slots[slot].node)
        };
        self.events.iter().rfind(is_guard).map(|&(step, slot)| (step, self.slots[slot].node))
    }

    /// The first such use. It is only told of if nothing could have given the variable a value unseen.
    pub fn unset(&self) -> Option<Unset> {
        let (tree, tokens, mut empty) = (self.tree, &self.tree.tokens, BTreeMap::new());
        let mut in_macros = lexer::braced(tree.source);
        in_macros.retain(|word| word.is_directive);
        for &(_, slot) in &self.events {
            let (node, effects) = (self.slots[slot].node, &self.effects[slot]);
            let span = span_of(tree, self.slots[slot]);
            // The operand after one of these may not be reached.
            let is_certain = !span.clone().any(|at| is_among(tokens.text(at), "&& || ? sizeof"));
            let changed = Vec::from_iter(effects.changes.iter().map(|change| change.name));
            let is_read_first = |name: &str| {
                tree.nodes[node].kind == Kind::Simple && tokens.text(span.start) == name
            };
            let is_used = |name: &&&str| {
                is_certain
                    && !effects.lends.contains(name)
                    && (!changed.contains(name) || is_read_first(name))
                    && in_macros.iter().all(|word| word.text != **name)
            };
            let mut used = effects
                .uses
                .iter()
                .filter(is_used)
                .filter_map(|&name| empty.get(&self.variable(name, node)));
            if let Some(&(_, token)) =
                used.find(|&&(declaration, _)| self.is_own(declaration, node))
            {
                return Some(Unset { token, used_on: tokens.line(span.start) });
            }
            for name in changed.iter().chain(&effects.lends) {
                empty.remove(&self.variable(name, node));
            }
            // Those of a call that has ended are gone, and they may have the names of its caller's.
            empty.retain(|(_, owner), _| owner.is_none_or(|owner| !effects.calls.contains(&owner)));
            let declared = effects.declares_empty.iter();
            empty.extend(declared.map(|&at| (self.variable(tokens.text(at), node), (node, at))));
        }
        None
    }

    /// Whether a node is in the block of a declaration, with no lambda between them.
    fn is_own(&self, declaration: usize, node: usize) -> bool {
        let nodes = &self.tree.nodes;
        self.tree.ancestors(node).any(|above| Some(above) == nodes[declaration].parent)
            && (declaration..node).all(|one| nodes[one].kind != Kind::Function)
    }
}

/// The tokens that run at a slot.
fn span_of(tree: &Tree, Slot { node, part }: Slot) -> Span {
    let Some(own) = tree.nodes.get(node) else { return 0..0 };
    let is_whole = own.kind == Kind::Declaration
        || tree.tokens.text(own.head.start) == "for" && tree.is_python();
    match part.map(|part| own.parts.get(part)) {
        None if own.parts.is_empty() || is_whole => own.head.clone(),
        // Of a `for`, the part before the first semicolon.
        None => tree
            .tokens
            .find(&tree.tokens.inside(own.head.start + 1), ";")
            .map_or(0..0, |end| own.head.start + 2..end),
        Some(Some((_, span))) if !is_whole => span.clone(),
        Some(_) => 0..0,
    }
}

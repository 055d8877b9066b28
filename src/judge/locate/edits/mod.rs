//! Every small change that is tried on a program.

mod constants;
mod expressions;
mod legality;
mod missing;
pub mod patch;
mod rewrites;
mod statements;
mod types;

use super::output::Prints;
use super::syntax::names::Names;
use super::syntax::tokens::Span;
use super::syntax::{Kind, Role, Tree};
use missing::Missing;
pub use missing::line_print;
pub use rewrites::ASSIGNMENTS;
use rewrites::Rewriter;
use std::collections::HashSet;
use std::ops::Range;

pub struct Edit {
    pub cost: Cost,
    /// The line that is named for it.
    pub line: u32,
    pub change: Change,
    /// What the combined program does for it.
    pub variants: Vec<Variant>,
}

impl Edit {
    /// The numbers of the slots at which it is switched on.
    pub fn places(&self, slots: &[Slot]) -> Vec<u32> {
        let place = |variant: &Variant| slots.iter().position(|&slot| slot == variant.slot);
        self.variants.iter().filter_map(place).map(|place| place as u32).collect()
    }

    /// A condition that always holds shows where a mistake is, but nobody would write one.
    pub fn is_only_a_probe(&self, tree: &Tree) -> bool {
        let is_constant = |one: &Variant| ["0", tree.dialect.always, "1"].contains(&&*one.text);
        let is_condition = |slot: Slot| {
            slot.part.is_some_and(|part| tree.nodes[slot.node].parts[part].0 == Role::Condition)
        };
        self.variants.iter().any(|one| is_constant(one) && is_condition(one.slot))
    }

    /// Whether it skips a simple statement, or turns a whole condition round.
    pub fn is_negation(&self, tree: &Tree) -> bool {
        match self.change {
            Change::Remove(node) => tree.nodes[node].kind == Kind::Simple,
            _ => self.cost == Cost::Negation,
        }
    }
}

/// Of two edits that do equally well, the earlier kind is likelier to undo the mistake itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    Operator,
    Constant,
    Negation,
    Name,
    Swap,
    OffByOne,
    /// A slip that beginners often make, such as a wrong type, or not stopping after the answer.
    Slip,
    Removal,
    Move,
    /// This and the later ones are many, and are tried only if the earlier ones mend nothing.
    Insertion,
    /// A term or a test more in an expression.
    Addition,
    /// A test before a statement.
    Guard,
    Unlikely,
}

pub enum Change {
    /// New texts for some spans, in order.
    Tokens(Vec<(Span, String)>),
    /// A new text for some bytes, which may be in a line for the preprocessor.
    Bytes(Range<usize>, String),
    Remove(usize),
    Insert {
        before: usize,
        text: String,
    },
    Move {
        node: usize,
        before: usize,
        text: String,
    },
}

/// A place in a running program at which it can be switched to another text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub node: usize,
    /// `None` for the statement as a whole.
    pub part: Option<usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Variant {
    pub slot: Slot,
    pub text: String,
    /// Whether it runs before the statement, and not in its place.
    pub is_added: bool,
}

/// Every edit once, the cheapest first.
pub fn all(tree: &Tree) -> Vec<Edit> {
    of_nodes(tree, 0..tree.nodes.len())
}

/// The same for a part of a program.
pub fn of_nodes(tree: &Tree, nodes: impl Iterator<Item = usize>) -> Vec<Edit> {
    let names = Names::of(tree);
    let rewriter = Rewriter::new(tree, &names);
    let missing = Missing::new(tree, &names, &rewriter);
    let mut catalog = Catalog {
        tree,
        names: &names,
        rewriter: &rewriter,
        missing: &missing,
        prints: Prints::of(tree),
        edits: Vec::new(),
    };
    for node in nodes {
        if tree.is_code(node) {
            catalog.rewrite(node);
        } else if tree.nodes[node].kind == Kind::Declaration && tree.owner(node).is_none() {
            catalog.rewrite_global(node);
        }
        if tree.is_statement(node) {
            catalog.remove_or_move(node);
            catalog.insert(node);
        }
    }
    constants::all(tree).iter().for_each(|constant| catalog.rewrite_constant(constant));
    let (mut edits, mut seen) = (catalog.edits, HashSet::new());
    edits.sort_by_key(|edit| edit.cost);
    edits.retain(|edit| seen.insert(edit.variants.clone()));
    edits
}

struct Catalog<'a> {
    tree: &'a Tree<'a>,
    names: &'a Names<'a>,
    rewriter: &'a Rewriter<'a>,
    missing: &'a Missing<'a>,
    prints: Prints,
    edits: Vec<Edit>,
}

/// The node by which a place is named: the simple statement that it follows, or else the one that it is before.
pub fn anchor(tree: &Tree, before: usize) -> usize {
    let is_simple = |&one: &usize| matches!(tree.nodes[one].kind, Kind::Simple | Kind::Declaration);
    tree.previous(before).filter(is_simple).unwrap_or(before)
}

#[cfg(test)]
mod tests;

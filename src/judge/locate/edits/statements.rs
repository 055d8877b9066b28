//! The edits that remove, move or add a whole statement.

use super::legality::names_in;
use super::{Catalog, Change, Cost, Edit, Slot, Variant, anchor, line_print};
use crate::judge::locate::syntax::dialect::Blocks;
use crate::judge::locate::syntax::tokens::Span;
use crate::judge::locate::syntax::{Kind, Tree};
use std::collections::BTreeSet;

/// In tokens: the longest statement that is moved or copied.
const COPIED: usize = 45;
/// A statement is moved past so many places at most.
const MOVED: usize = 9;

impl Catalog<'_> {
    pub fn remove_or_move(&mut self, node: usize) {
        let (tree, line) = (self.tree, self.tree.line(node));
        // Where a function should return earlier, a statement is missing there, and its last one is not to blame.
        let is_last_return = tree.tokens.text(tree.nodes[node].head.start) == "return"
            && tree.nodes[node].parent == tree.owner(node)
            && tree.nodes.get(node + 1).is_some_and(|next| next.kind == Kind::End);
        if is_last_return || matches!(tree.nodes[node].kind, Kind::Declaration | Kind::End) {
            return;
        }
        let removal =
            Variant { slot: Slot { node, part: None }, text: String::new(), is_added: false };
        self.edits.push(Edit {
            cost: Cost::Removal,
            line,
            change: Change::Remove(node),
            variants: vec![removal.clone()],
        });
        let Some(text) = as_one_line(tree, node, &[]) else { return };
        let is_place = |&one: &usize| tree.is_statement(one) && tree.owner(one) == tree.owner(node);
        let is_elsewhere = |&one: &usize| {
            tree.previous(one) != Some(node) && !tree.ancestors(one).any(|above| above == node)
        };
        let earlier = (0..node).rev().filter(is_place).take(MOVED);
        let later = (node + 1..tree.nodes.len()).filter(is_place).filter(is_elsewhere).take(MOVED);
        // And out of the bodies that it is in, however long they are.
        let around = tree.ancestors(node).flat_map(|above| {
            [Some(above), (above..tree.nodes.len()).find(|&one| tree.previous(one) == Some(above))]
        });
        let siblings =
            tree.children(tree.nodes[node].parent).filter(|&one| one != node).filter(is_elsewhere);
        for before in earlier.chain(later).chain(around.flatten().chain(siblings).filter(is_place))
        {
            if self.may_insert(before, &text) {
                let is_swap = tree.previous(node) == Some(before)
                    || tree.previous(before).and_then(|one| tree.previous(one)) == Some(node);
                let added = Variant {
                    slot: Slot { node: before, part: None },
                    text: text.clone(),
                    is_added: true,
                };
                let (cost, change) = (
                    if is_swap { Cost::Swap } else { Cost::Move },
                    Change::Move { node, before, text: text.clone() },
                );
                self.edits.push(Edit {
                    cost,
                    line,
                    change,
                    variants: vec![removal.clone(), added],
                });
            }
        }
    }

    /// A statement is tried only beside one that has a name in common with it, and at the ends of a body.
    pub fn insert(&mut self, before: usize) {
        let (tree, previous) = (self.tree, self.tree.previous(before));
        let neighbours: BTreeSet<_> = previous
            .into_iter()
            .chain([before])
            .flat_map(|one| self.names.within(&tree.whole(one)))
            .collect();
        let is_end = tree.nodes[before].kind == Kind::End;
        let mut texts = self.missing.statements(before);
        texts.retain(|text| {
            self.may_insert(before, text)
                && (is_end || names_in(text, tree).iter().any(|name| neighbours.contains(name)))
        });
        // A row that a loop prints may lack its line end.
        let follows_loop = previous.is_some_and(|one| tree.nodes[one].kind == Kind::Loop);
        let line_end =
            line_print(tree, "").filter(|_| follows_loop && tree.loops(before).next().is_some());
        texts.extend(line_end.map(|print| print + tree.dialect.terminator));
        let mut texts = Vec::from_iter(texts.into_iter().map(|text| (Cost::Insertion, text)));
        // A branch that has printed the answer may have to end the program.
        let is_print = |one: usize| {
            self.prints.all.iter().any(|print| print.node == one && !print.is_question)
        };
        let ends_branch = is_end && previous.is_some_and(is_print) && tree.is_conditional(before);
        let stop = tree.stop(before).filter(|_| ends_branch);
        texts.extend(stop.map(|stop| (Cost::Slip, [stop, tree.dialect.terminator].concat())));
        self.edits.extend(texts.into_iter().map(|(cost, text)| Edit {
            cost,
            line: tree.line(anchor(tree, before)),
            variants: vec![Variant {
                slot: Slot { node: before, part: None },
                text: text.clone(),
                is_added: true,
            }],
            change: Change::Insert { before, text },
        }));
    }
}

/// A short statement without a loop, as it can be written elsewhere.
pub fn as_one_line(tree: &Tree, node: usize, changes: &[(Span, String)]) -> Option<String> {
    one_line(tree, node, changes).filter(|_| tree.nodes[node].kind != Kind::Loop)
}

/// A short statement, or a loop around such statements, as one line with the changes made.
pub fn one_line(tree: &Tree, node: usize, changes: &[(Span, String)]) -> Option<String> {
    let (own, span) = (&tree.nodes[node], tree.whole(node));
    let inner = || {
        tree.nodes[node + 1..]
            .iter()
            .take_while(|one| one.head.start < span.end)
            .filter(|one| one.kind != Kind::End)
    };
    let is_braced = tree.dialect.blocks == Blocks::Braced;
    let is_flat =
        inner().all(|one| one.kind == Kind::Simple || (is_braced && one.kind != Kind::Loop));
    if !matches!(own.kind, Kind::Simple | Kind::Branch | Kind::Loop)
        || span.len() > COPIED
        || !is_flat
    {
        return None;
    }
    let text = |span| tree.tokens.joined_with(span, changes);
    Some(match own.kind {
        Kind::Branch | Kind::Loop if !is_braced => {
            format!(
                "{} {}",
                text(&own.head),
                inner().map(|one| text(&one.head)).collect::<Vec<_>>().join("; ")
            )
        }
        _ => text(&span),
    })
}

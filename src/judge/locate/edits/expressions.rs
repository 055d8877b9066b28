//! The edits that change an expression, a keyword or a constant where it stands.

use super::constants::Constant;
use super::rewrites::Rewrite;
use super::statements::one_line;
use super::{Catalog, Change, Cost, Edit, Slot, Variant};
use crate::judge::locate::syntax::dialect::{Dialect, Scope};
use crate::judge::locate::syntax::tokens::{Span, is_among};
use crate::judge::locate::syntax::{Kind, Node, Role};

/// In tokens: the longest that is changed.
const CHANGED: usize = 160;

impl Catalog<'_> {
    pub fn rewrite(&mut self, node: usize) {
        let (tree, own) = (self.tree, &self.tree.nodes[node]);
        for (part, role, span) in expressions(own).filter(|(.., span)| span.len() <= CHANGED) {
            let text = tree.tokens.joined(span);
            let anew = |cost, text| Rewrite { cost, changes: vec![(span.clone(), text)] };
            let mut all = self.rewriter.of(node, span);
            let guards = self
                .missing
                .guards(span)
                .into_iter()
                .filter(|test| self.fits(node, span.start, test));
            if role == Role::Condition {
                let Dialect { not, and, or, always, .. } = *tree.dialect;
                all.extend([
                    anew(Cost::Negation, format!("{not}({text})")),
                    anew(Cost::Removal, always.into()),
                ]);
                let first = if tree.tokens.find(span, "|| or").is_some() {
                    format!("({text})")
                } else {
                    text.clone()
                };
                all.extend(
                    guards
                        .flat_map(|test| {
                            [format!("{first} {and} {test}"), format!("{text} {or} {test}")]
                        })
                        .map(|text| anew(Cost::Addition, text)),
                );
            } else if part.is_none() && !self.is_inline(node) {
                all.extend(
                    guards.map(|test| anew(Cost::Guard, (tree.dialect.guarded)(&test, &text))),
                );
            }
            for Rewrite { cost, changes } in all {
                let new = tree.tokens.joined_with(span, &changes);
                if new != text && (tree.dialect.scope == Scope::Block || self.may_stand(node, &new))
                {
                    self.add_rewrite(
                        cost,
                        changes,
                        Variant { slot: Slot { node, part }, text: new, is_added: false },
                    );
                }
            }
        }
        let keyword = own.head.start..own.head.start + 1;
        let changes =
            vec![(keyword, if own.kind == Kind::Loop { "if" } else { "while" }.to_owned())];
        if is_among(tree.tokens.text(own.head.start), "if while")
            && own.kind != Kind::End
            && let Some(text) = one_line(tree, node, &changes)
                .filter(|text| !text.contains("else") && self.may_stand(node, text))
        {
            self.add_rewrite(
                Cost::Name,
                changes,
                Variant { slot: Slot { node, part: None }, text, is_added: false },
            );
        }
    }

    /// A global's first value cannot be switched, so the edit overwrites it as `main` starts.
    pub fn rewrite_global(&mut self, node: usize) {
        let (tree, tokens) = (self.tree, &self.tree.tokens);
        let is_main = |&one: &usize| {
            tree.nodes[one].kind == Kind::Function
                && tokens.find(&tree.nodes[one].head, "main").is_some()
        };
        let Some(main) = (node..tree.nodes.len()).find(is_main) else { return };
        let Some(start) = tree.children(Some(main)).find(|&one| tree.is_statement(one)) else {
            return;
        };
        let head = &tree.nodes[node].head;
        if tokens.find(head, "const constexpr").is_some() && tokens.find(head, "[").is_none() {
            return;
        }
        for declarator in tokens
            .split(&(head.start..head.end - 1), ",")
            .into_iter()
            .filter(|one| one.len() <= CHANGED)
        {
            let (Some(sign), Some(past)) =
                (tokens.find(&declarator, "="), tokens.find(&declarator, "[ ="))
            else {
                continue;
            };
            let (name, value) = (tokens.before(past), sign + 1..declarator.end);
            let is_number = |changes: &[(Span, String)]| {
                changes.iter().all(|(_, text)| !text.contains(char::is_alphabetic))
            };
            for Rewrite { cost, changes } in
                self.rewriter.of(node, &value).into_iter().filter(|one| is_number(&one.changes))
            {
                let new = tokens.joined_with(&value, &changes);
                let text = format!(
                    "static __typeof__({name}) stepjudge_new = {new}; __builtin_memcpy((void *)&{name}, &stepjudge_new, sizeof {name});"
                );
                self.add_rewrite(
                    cost,
                    changes,
                    Variant { slot: Slot { node: start, part: None }, text, is_added: true },
                );
            }
        }
    }

    pub fn rewrite_constant(&mut self, constant: &Constant) {
        let (tree, tokens) = (self.tree, &self.tree.tokens);
        let is_use = |&at: &usize| tokens.text(at) == constant.name && !tokens.is_member(at);
        let mut uses = Vec::new();
        for node in (0..tree.nodes.len()).filter(|&node| tree.is_code(node)) {
            let own =
                expressions(&tree.nodes[node]).map(|(part, _, span)| (Slot { node, part }, span));
            uses.extend(own.filter(|(_, span)| (*span).clone().any(|at| is_use(&at))));
        }
        for old in constant.value.iter().filter(|_| !uses.is_empty()) {
            for new in self.rewriter.other_numbers(old.text) {
                let new = if new.starts_with('-') { format!("({new})") } else { new };
                let variant = |&(slot, span): &(Slot, &Span)| {
                    let changed = |at: usize| (at..at + 1, constant.with(old, &new));
                    let changes = Vec::from_iter(span.clone().filter(is_use).map(changed));
                    Variant { slot, text: tokens.joined_with(span, &changes), is_added: false }
                };
                self.edits.push(Edit {
                    cost: Cost::Constant,
                    line: old.line,
                    variants: uses.iter().map(variant).collect(),
                    change: Change::Bytes(old.at..old.end(), new),
                });
            }
        }
    }

    fn add_rewrite(&mut self, cost: Cost, changes: Vec<(Span, String)>, variant: Variant) {
        let Some((first, _)) = changes.first() else { return };
        let line = self.tree.tokens.line(first.start);
        self.edits.push(Edit {
            cost,
            line,
            change: Change::Tokens(changes),
            variants: vec![variant],
        });
    }
}

/// What can be switched to another text in a node, each with its place among the parts.
fn expressions(node: &Node) -> impl Iterator<Item = (Option<usize>, Role, &Span)> {
    let parts = node.parts.iter().enumerate().map(|(part, (role, span))| (Some(part), *role, span));
    parts.chain((node.kind == Kind::Simple).then_some((None, Role::Effect, &node.head)))
}

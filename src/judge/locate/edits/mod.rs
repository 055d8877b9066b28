//! Every small change that is tried on a program.

mod constants;
mod missing;
pub mod patch;
mod rewrites;
mod types;

use super::syntax::dialect::{Blocks, Dialect, Scope};
use super::syntax::names::Names;
use super::syntax::tokens::{Span, Tokens, is_among};
use super::syntax::{Kind, Node, Role, Tree};
use constants::Constant;
use missing::Missing;
pub use missing::line_print;
pub use rewrites::ASSIGNMENTS;
use rewrites::{Rewrite, Rewriter};
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// In tokens: the longest statement that is moved or copied, and the longest that is changed at all.
const COPIED: usize = 45;
const CHANGED: usize = 160;
/// A statement is moved past so many places at most.
const MOVED: usize = 9;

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
    Type,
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
    let mut catalog =
        Catalog { tree, names: &names, rewriter: &rewriter, missing: &missing, edits: Vec::new() };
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
    edits: Vec<Edit>,
}

impl Catalog<'_> {
    fn rewrite(&mut self, node: usize) {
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
    fn rewrite_global(&mut self, node: usize) {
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

    fn rewrite_constant(&mut self, constant: &Constant) {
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

    fn remove_or_move(&mut self, node: usize) {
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
    fn insert(&mut self, before: usize) {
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
            let first = tree.tokens.text(tree.nodes[one].head.start);
            is_among(first, "print printf puts cout std")
        };
        let ends_branch = is_end && previous.is_some_and(is_print) && tree.is_conditional(before);
        let stop = tree.stop(before).filter(|_| ends_branch);
        texts.extend(stop.map(|stop| (Cost::Type, [stop, tree.dialect.terminator].concat())));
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

    fn may_insert(&self, before: usize, text: &str) -> bool {
        let is_compound = is_among(text.split(' ').next().unwrap_or(""), "if while");
        !(is_compound && self.is_inline(before))
            && self.fits(before, self.tree.nodes[before].head.start, text)
    }

    /// Whether it is in a Python body that stands on the line of its head, where no `if` may be.
    fn is_inline(&self, node: usize) -> bool {
        self.tree.dialect.blocks == Blocks::Indented
            && self.tree.nodes[node].parent.is_some_and(|parent| self.tree.nodes[parent].is_bare)
    }

    /// Whether a text may stand at a token of a node, and uses only variables that are there.
    fn fits(&self, node: usize, at: usize, text: &str) -> bool {
        let visible = self.names.visible(node, at);
        let is_there = |name: &&str| {
            visible.contains(name) || self.names.usage(name).is_called || *name == "memset"
        };
        names_in(text, self.tree).iter().all(is_there) && self.may_stand(node, text)
    }

    /// Whether a text can be put at a node without harm to the rest of the program: `break` needs a loop, and in
    /// Python an assignment to a global would make it a local of the whole function.
    fn may_stand(&self, node: usize, text: &str) -> bool {
        let (tree, tokens) = (self.tree, tokens_of(text, self.tree));
        let jumps = tokens.all().any(|at| is_among(tokens.text(at), "break continue"));
        let has_loop = tree.loops(node).next().is_some() || text.starts_with("while");
        let Some(function) = tree.owner(node).filter(|_| tree.dialect.scope == Scope::Function)
        else {
            return has_loop || !jumps;
        };
        let heads = (function + 1..tree.nodes.len())
            .take_while(|&one| tree.nodes[one].head.start < tree.nodes[function].end);
        let is_local = |name: &&str| {
            let is_parameter = self.names.within(&tree.nodes[function].head).contains(name);
            is_parameter
                || heads
                    .clone()
                    .any(|one| assigned(&tree.tokens, &tree.nodes[one].head).contains(name))
        };
        (has_loop || !jumps) && assigned(&tokens, &tokens.all()).iter().all(is_local)
    }
}

/// What can be switched to another text in a node, each with its place among the parts.
fn expressions(node: &Node) -> impl Iterator<Item = (Option<usize>, Role, &Span)> {
    let parts = node.parts.iter().enumerate().map(|(part, (role, span))| (Some(part), *role, span));
    parts.chain((node.kind == Kind::Simple).then_some((None, Role::Effect, &node.head)))
}

/// The node by which a place is named: the simple statement that it follows, or else the one that it is before.
pub fn anchor(tree: &Tree, before: usize) -> usize {
    let is_simple = |&one: &usize| matches!(tree.nodes[one].kind, Kind::Simple | Kind::Declaration);
    tree.previous(before).filter(is_simple).unwrap_or(before)
}

fn tokens_of<'a>(text: &'a str, tree: &Tree) -> Tokens<'a> {
    Tokens::of(text, tree.dialect.language)
}

fn names_in<'a>(text: &'a str, tree: &Tree) -> Vec<&'a str> {
    let tokens = tokens_of(text, tree);
    let outermost = Vec::from_iter(tokens.outermost(&tokens.all()));
    // Such as `end` in a call of `print`.
    let is_keyword =
        |at| tree.is_python() && tokens.text(at + 1) == "=" && !outermost.contains(&at);
    let names = tokens.all().filter(|&at| tokens.is_name(at) && !is_keyword(at));
    names.map(|at| tokens.text(at)).collect()
}

/// The names that some Python statements give values to.
fn assigned<'a>(tokens: &Tokens<'a>, span: &Span) -> Vec<&'a str> {
    let mut all = Vec::new();
    for piece in tokens.split(span, ": ;") {
        let signs = if tokens.text(piece.start) == "for" { "in" } else { ASSIGNMENTS };
        let end = tokens.split(&piece, signs).last().map_or(piece.start, |value| value.start);
        let mut at = piece.start;
        while at < end {
            let operand = tokens.operand(at).filter(|_| tokens.is_name(at)).unwrap_or(at..at);
            all.extend((operand.len() == 1).then(|| tokens.text(at)));
            at = operand.end.max(at + 1);
        }
    }
    all
}

/// A short statement without a loop, as it can be written elsewhere.
fn as_one_line(tree: &Tree, node: usize, changes: &[(Span, String)]) -> Option<String> {
    one_line(tree, node, changes).filter(|_| tree.nodes[node].kind != Kind::Loop)
}

/// A short statement, or a loop around such statements, as one line with the changes made.
fn one_line(tree: &Tree, node: usize, changes: &[(Span, String)]) -> Option<String> {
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

#[cfg(test)]
mod tests;

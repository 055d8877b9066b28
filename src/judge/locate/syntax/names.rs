//! The names in a program: where each can be used, how it is used, and which belong together.

use super::dialect::Scope;
use super::tokens::{Span, Tokens, is_among};
use super::{Kind, Tree};
use crate::lab::lexer::{self, braced, starts_with};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// After a bracket, these show a function's prototype, and not a variable with a constructor.
const PARAMETER_STARTS: &str = ") int long short char bool float double void unsigned const struct";

pub struct Names<'a> {
    tree: &'a Tree<'a>,
    declared: Vec<Declared<'a>>,
    /// How each name is used, and on which lines.
    uses: BTreeMap<&'a str, (Usage, BTreeSet<u32>)>,
}

/// A name is taken to be declared where it is first mentioned.
struct Declared<'a> {
    name: &'a str,
    token: usize,
    /// The node in whose body it can be used. `None` for a global.
    scope: Option<usize>,
}

/// How a name is used, which stands in for its type. Only names that are used alike are put for each other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    pub indexes: usize,
    pub has_members: bool,
    pub is_called: bool,
}

impl<'a> Names<'a> {
    pub fn of(tree: &'a Tree<'a>) -> Self {
        let (tokens, has_declarations) = (&tree.tokens, tree.dialect.scope == Scope::Block);
        let raw = if has_declarations { braced(tree.source) } else { vec![] };
        let macros = raw.windows(3).filter(|three| starts_with(three, "# define"));
        let declared =
            macros.map(|three| Declared { name: three[2].text, token: 0, scope: None }).collect();
        let mut names = Self { tree, declared, uses: BTreeMap::new() };
        let is_type = |&at: &usize| has_declarations && tokens.kind(at + 1) == lexer::Kind::Name;
        let types: BTreeSet<_> = tokens.all().filter(is_type).map(|at| tokens.text(at)).collect();
        for (place, node) in tree.nodes.iter().enumerate() {
            let has_body = !matches!(node.kind, Kind::Simple | Kind::Declaration | Kind::Fixed);
            let parameters = tokens.find(&node.head, "( =").filter(|&at| tokens.text(at) == "(");
            let is_prototype = node.kind == Kind::Declaration
                && parameters.is_some_and(|at| is_among(tokens.text(at + 1), PARAMETER_STARTS));
            for at in node
                .head
                .clone()
                .filter(|&at| tokens.is_name(at) && !types.contains(tokens.text(at)))
            {
                let scope = match node.kind {
                    Kind::Function if tokens.text(at + 1) == "(" => node.parent,
                    Kind::Function => Some(place),
                    _ if is_prototype && tokens.text(at + 1) != "(" => Some(place),
                    _ if !has_declarations => tree.owner(place),
                    _ => has_body.then_some(place).or(node.parent),
                };
                if !names.is_visible(tokens.text(at), place, at) {
                    names.declared.push(Declared { name: tokens.text(at), token: at, scope });
                }
                // In a declaration a bracket is a constructor's.
                let is_made = node.kind == Kind::Declaration
                    && !is_prototype
                    && !is_among(tokens.before(at), "= ( + - * /");
                let (usage, lines) = names.uses.entry(tokens.text(at)).or_default();
                usage.note(tokens, at, is_made);
                lines.insert(tokens.line(at));
            }
        }
        names
    }

    pub fn is_global(&self, name: &str) -> bool {
        self.declared.iter().any(|declared| declared.name == name && declared.scope.is_none())
    }

    pub fn usage(&self, name: &str) -> Usage {
        self.uses.get(name).map(|(usage, _)| *usage).unwrap_or_default()
    }

    /// The names that can be used at a token of a node.
    pub fn visible(&self, node: usize, at: usize) -> BTreeSet<&'a str> {
        let nodes = &self.tree.nodes;
        let around = Vec::from_iter(self.tree.ancestors(node).chain([node]));
        // What the body of an `if` declares has ended at its `else`.
        let has_ended = |scope: usize| {
            let is_clause =
                |&one: &usize| nodes[one].kind == Kind::Clause && nodes[one].parent == Some(scope);
            around.iter().any(is_clause)
        };
        let scopes = Vec::from_iter(around.iter().copied().filter(|&scope| !has_ended(scope)));
        // A Python function finds a global wherever that is set.
        let sees_ahead =
            self.tree.dialect.scope == Scope::Function && self.tree.owner(node).is_some();
        let is_seen = |&&Declared { token: first, scope, .. }: &&Declared| match scope {
            Some(scope) => first < at && scopes.contains(&scope),
            None => first < at || sees_ahead,
        };
        self.declared.iter().filter(is_seen).map(|declared| declared.name).collect()
    }

    fn is_visible(&self, name: &str, node: usize, at: usize) -> bool {
        self.visible(node, at).contains(name)
    }

    /// The others that are used as this one is, the likeliest to be mistaken for it first.
    pub fn like(&self, name: &str, among: &BTreeSet<&'a str>) -> Vec<&'a str> {
        let no_lines = BTreeSet::new();
        let lines = |name| self.uses.get(name).map_or(&no_lines, |(_, lines)| lines);
        let closeness = |other: &'a str| {
            let (own, others) = (lines(name), lines(other));
            let near =
                own.iter().filter(|&&line| others.range(line - 1..=line + 1).next().is_some());
            let shared = own.intersection(others).count() + near.count();
            let spelling = same_ends(name, other) * 8 / name.len().max(other.len());
            12 * shared / (own.len() + others.len()).max(1) + spelling
        };
        let mut all: Vec<_> = among.iter().copied().filter(|&other| other != name).collect();
        all.retain(|other| self.usage(other) == self.usage(name));
        all.sort_by_cached_key(|&other| Reverse(closeness(other)));
        all
    }

    /// The variables that are mentioned in a span, each once.
    pub fn within(&self, span: &Span) -> Vec<&'a str> {
        let (tokens, mut all) = (&self.tree.tokens, Vec::new());
        for name in span.clone().filter(|&at| tokens.is_name(at)).map(|at| tokens.text(at)) {
            all.extend((!self.usage(name).is_called && !all.contains(&name)).then_some(name));
        }
        all
    }
}

impl Usage {
    fn note(&mut self, tokens: &Tokens, at: usize, is_made: bool) {
        let after = std::iter::successors(Some(at + 1), |&at| Some(tokens.skip(at)));
        self.indexes = self.indexes.max(after.take_while(|&at| tokens.text(at) == "[").count());
        self.has_members |= tokens.is_member(at + 2);
        self.is_called |= tokens.text(at + 1) == "(" && !is_made;
    }
}

/// How many letters two names share at their starts and their ends.
fn same_ends(a: &str, b: &str) -> usize {
    let start = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let end = a.bytes().rev().zip(b.bytes().rev()).take_while(|(a, b)| a == b).count();
    (start + end).min(a.len().min(b.len()))
}

//! Whether a text may be written at a place in a program, which must still compile and mean the same elsewhere.

use super::{ASSIGNMENTS, Catalog};
use crate::judge::locate::syntax::Tree;
use crate::judge::locate::syntax::dialect::{Blocks, Scope};
use crate::judge::locate::syntax::tokens::{Span, Tokens, is_among};

impl Catalog<'_> {
    pub fn may_insert(&self, before: usize, text: &str) -> bool {
        let is_compound = is_among(text.split(' ').next().unwrap_or(""), "if while");
        !(is_compound && self.is_inline(before))
            && self.fits(before, self.tree.nodes[before].head.start, text)
    }

    /// Whether it is in a Python body that stands on the line of its head, where no `if` may be.
    pub fn is_inline(&self, node: usize) -> bool {
        self.tree.dialect.blocks == Blocks::Indented
            && self.tree.nodes[node].parent.is_some_and(|parent| self.tree.nodes[parent].is_bare)
    }

    /// Whether a text may stand at a token of a node, and uses only variables that are there.
    pub fn fits(&self, node: usize, at: usize, text: &str) -> bool {
        let visible = self.names.visible(node, at);
        let is_there = |name: &&str| {
            visible.contains(name) || self.names.usage(name).is_called || *name == "memset"
        };
        names_in(text, self.tree).iter().all(is_there) && self.may_stand(node, text)
    }

    /// Whether a text can be put at a node without harm to the rest of the program: `break` needs a loop, and in
    /// Python an assignment to a global would make it a local of the whole function.
    pub fn may_stand(&self, node: usize, text: &str) -> bool {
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

fn tokens_of<'a>(text: &'a str, tree: &Tree) -> Tokens<'a> {
    Tokens::of(text, tree.dialect.language)
}

pub fn names_in<'a>(text: &'a str, tree: &Tree) -> Vec<&'a str> {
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

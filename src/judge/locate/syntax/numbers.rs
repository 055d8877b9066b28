//! The variables that C and C++ declare with one of their own types of number.

use super::tokens::{Span, is_among};
use super::{Kind, Tree};
use crate::lab::lexer;

const TYPE_WORDS: &str = "static unsigned signed char short int long float double \
    int8_t uint8_t int16_t uint16_t";

/// A number, or an array of them or a pointer to one.
pub struct Variable {
    /// Its declaration, and the words of the type there.
    pub node: usize,
    pub type_words: Span,
    /// Such as `a[9] = {0}`.
    pub declarator: Span,
    pub name: usize,
}

impl Variable {
    pub fn has_type(&self, tree: &Tree, words: &str) -> bool {
        self.type_words.clone().any(|at| is_among(tree.tokens.text(at), words))
    }
}

/// In the order of the source.
pub fn all(tree: &Tree) -> Vec<Variable> {
    let (tokens, mut all) = (&tree.tokens, Vec::new());
    for (node, own) in
        tree.nodes.iter().enumerate().filter(|(_, own)| own.kind == Kind::Declaration)
    {
        let words = own.head.clone().take_while(|&at| is_among(tokens.text(at), TYPE_WORDS));
        let Some(last) = words.last() else { continue };
        all.extend(tokens.split(&(last + 1..own.head.end - 1), ",").into_iter().filter_map(
            |declarator| {
                let name = declarator.clone().find(|&at| tokens.kind(at) == lexer::Kind::Name)?;
                Some(Variable { node, type_words: own.head.start..last + 1, declarator, name })
            },
        ));
    }
    all
}

/// The variable that the name at a token of a node stands for, if that is known to be a single number.
pub fn single(tree: &Tree, node: usize, at: usize) -> Option<Variable> {
    let (tokens, name) = (&tree.tokens, tree.tokens.text(at));
    let is_visible = |one: &Variable| {
        let scope = tree.nodes[one.node].parent;
        one.name < at && scope.is_none_or(|scope| tree.ancestors(node).any(|above| above == scope))
    };
    let mut named = all(tree).into_iter().filter(|one| tokens.text(one.name) == name);
    let own = named.rfind(is_visible)?;
    // A parameter, or a variable of another type, may have taken the name since.
    let function = tree.owner(node).map_or(0, |owner| tree.nodes[owner].head.start);
    let may_declare = |one: usize| {
        tokens.before(one) == "*"
            || tokens.text(one + 1) == "["
            || tokens.kind(one - 1) == lexer::Kind::Name
    };
    let is_single = own.name == own.declarator.start
        && !is_among(tokens.text(own.name + 1), "[ (")
        && !(function.max(own.name + 1)..at)
            .any(|one| tokens.text(one) == name && may_declare(one));
    is_single.then_some(own)
}

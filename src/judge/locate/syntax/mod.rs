//! A source as a tree of statements, in the same terms for C, C++ and Python.
//!
//! It knows no types and need not be exact, since a compiler reads whatever is made from it.

mod braced;
pub mod conversions;
pub mod dialect;
mod indented;
pub mod names;
pub mod numbers;
pub mod tokens;

use crate::lab::language::Language;
use dialect::{Blocks, Dialect, Scope};
use std::ops::Range;
use tokens::{Span, Tokens};

pub struct Tree<'a> {
    pub source: &'a str,
    pub dialect: &'static Dialect,
    pub tokens: Tokens<'a>,
    /// In the order of the source.
    pub nodes: Vec<Node>,
}

pub struct Node {
    pub kind: Kind,
    /// Its own tokens, without its body.
    pub head: Span,
    /// Where its body and its clauses end.
    pub end: usize,
    pub parent: Option<usize>,
    /// The expressions in the head of a branch, a loop or a declaration.
    pub parts: Vec<(Role, Span)>,
    /// Whether its body has no braces, or in Python stands on the line of its head.
    pub is_bare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Simple,
    Declaration,
    Branch,
    Loop,
    /// Such as `else`. It is a child of its statement, and comes after that one's body.
    Clause,
    Function,
    /// A class, or anything else whose body holds no statements that run.
    Type,
    /// A label, an import, or anything else that is left as it is.
    Fixed,
    /// It has no tokens, and stands for the place after the last statement of a body.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Condition,
    Value,
    /// Its value is not used.
    Effect,
}

impl<'a> Tree<'a> {
    pub fn of(source: &'a str, language: Language) -> Self {
        let (tokens, dialect) = (Tokens::of(source, language), Dialect::of(language));
        let nodes = match dialect.blocks {
            Blocks::Braced => braced::parse(&tokens),
            Blocks::Indented => indented::parse(source, &tokens),
        };
        Self { source, dialect, tokens, nodes }
    }

    /// For what only one of the languages has at all. What each has in its own way is in the dialect.
    pub fn is_python(&self) -> bool {
        self.dialect.language == Language::Python
    }

    pub fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        let first = parent.map_or(0, |parent| parent + 1);
        (first..self.nodes.len()).filter(move |&node| self.nodes[node].parent == parent)
    }

    /// From the node's parent outwards.
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.nodes[node].parent, |&node| self.nodes[node].parent)
    }

    /// The function or the type that a node is in.
    pub fn owner(&self, node: usize) -> Option<usize> {
        self.ancestors(node)
            .find(|&one| matches!(self.nodes[one].kind, Kind::Function | Kind::Type))
    }

    /// `None` for a node that has no parameters, such as a type.
    pub fn function_name(&self, node: usize) -> Option<&'a str> {
        Some(self.tokens.before(self.tokens.find(&self.nodes[node].head, "(")?))
    }

    /// The statement that ends the program at a node, without a semicolon. In C, only `main` has a usual one.
    pub fn stop(&self, node: usize) -> Option<&'static str> {
        let is_in_main = self.owner(node).and_then(|one| self.function_name(one)) == Some("main");
        if self.is_python() { Some("exit()") } else { is_in_main.then_some("return 0") }
    }

    /// The loops around a node, from the innermost.
    pub fn loops(&self, node: usize) -> impl Iterator<Item = usize> {
        let own = self.ancestors(node).take_while(|&one| self.nodes[one].kind != Kind::Function);
        // A loop's `else` is outside it.
        let children = [node].into_iter().chain(self.ancestors(node));
        own.zip(children)
            .filter(|&(one, child)| {
                self.nodes[one].kind == Kind::Loop
                    && !(self.is_python() && self.nodes[child].kind == Kind::Clause)
            })
            .map(|(one, _)| one)
    }

    /// Whether it stands right under an `if`, an `else` or the like.
    pub fn is_conditional(&self, node: usize) -> bool {
        let kind = self.nodes[node].parent.map(|parent| self.nodes[parent].kind);
        matches!(kind, Some(Kind::Branch | Kind::Clause))
    }

    /// Whether it is among statements that run.
    pub fn is_code(&self, node: usize) -> bool {
        self.owner(node).map_or(self.dialect.scope == Scope::Function, |owner| {
            self.nodes[owner].kind == Kind::Function
        })
    }

    /// Whether another statement can be put before it.
    pub fn is_statement(&self, node: usize) -> bool {
        let kind = self.nodes[node].kind;
        self.is_code(node)
            && !matches!(kind, Kind::Clause | Kind::Function | Kind::Type | Kind::Fixed)
    }

    /// The statement before it in the same body.
    pub fn previous(&self, node: usize) -> Option<usize> {
        (0..node).rfind(|&one| self.nodes[one].parent == self.nodes[node].parent)
    }

    /// All its tokens, with its body and its clauses.
    pub fn whole(&self, node: usize) -> Span {
        self.nodes[node].head.start..self.nodes[node].end
    }

    /// For the end of a body, it is the line after which a statement would be added.
    pub fn line(&self, node: usize) -> u32 {
        let Node { kind, head, .. } = &self.nodes[node];
        self.tokens.line(head.start.saturating_sub(usize::from(*kind == Kind::End)))
    }

    /// The bytes of the line that a byte is in, without the line's end.
    pub fn line_around(&self, byte: usize) -> Range<usize> {
        let start = self.source[..byte].rfind('\n').map_or(0, |at| at + 1);
        start..self.source[byte..].find('\n').map_or(self.source.len(), |at| byte + at)
    }
}

impl Node {
    fn new(kind: Kind, head: Span, parent: Option<usize>) -> Self {
        Self { kind, end: head.end, head, parent, parts: Vec::new(), is_bare: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A node a line: its depth, its kind, and its parts or else its head.
    fn outline(source: &str, language: Language) -> String {
        let tree = Tree::of(source, language);
        let line = |(place, node): (usize, &Node)| {
            let parts: Vec<_> =
                node.parts.iter().map(|(_, span)| tree.tokens.joined(span)).collect();
            let text =
                if parts.is_empty() { tree.tokens.joined(&node.head) } else { parts.join(" | ") };
            format!("{}{:?} {text}", " ".repeat(tree.ancestors(place).count()), node.kind)
        };
        let nodes = tree.nodes.iter().enumerate().filter(|(_, node)| node.kind != Kind::End);
        nodes.map(line).collect::<Vec<_>>().join("\n")
    }

    #[test]
    fn statements_of_cpp() {
        let source = "struct P { int x; bool f() const { return x; } } p;
            int main() { map<int, vector<int>> m; int a = 1, b[2] = {a, 3}; vector<int> v(a + 1);
            for (int i = 0; i < a; i++) if (i) a--; else { a <<= 2; }
            do a++; while (a < 3); auto g = [&](int y) { return y; }; REP(i, 3) g(i); }";
        let expected = "Type struct P\n Declaration int x;\n Function bool f() const\n  Simple return x;
Function int main()\n Declaration map<int, vector<int>> m;\n Declaration 1 | a | 3\n Declaration a + 1
 Loop 0 | i < a | i++\n  Branch i\n   Simple a--;\n   Clause else\n    Simple a <<= 2;
 Loop do\n  Simple a++;\n  Clause a < 3\n Function auto g = [&](int y)\n  Simple return y;
 Loop REP(i, 3)\n  Simple g(i);";
        assert_eq!(outline(source, Language::Cpp), expected);
    }

    #[test]
    fn statements_of_python() {
        let source = "import sys\ndef f(a,\n  b):\n    if a[1:]: a = 1; b = 2\n    elif b:\n        x = 1 + \\\n  2
    else: pass\nfor i in range(3):\n\tf(i, 0)\n";
        let expected =
            "Fixed import sys\nFunction def f(a, b):\n Branch a[1:]\n  Simple a = 1\n  Simple b = 2
  Clause b\n   Simple x = 1 + 2\n  Clause else:\n   Simple pass\nLoop range(3)\n Simple f(i, 0)";
        assert_eq!(outline(source, Language::Python), expected);
    }

    #[test]
    fn the_else_of_a_python_loop_is_not_in_the_loop() {
        let tree = Tree::of("for i in a:\n  f()\nelse:\n  g()\n", Language::Python);
        let calls = (0..tree.nodes.len()).filter(|&node| tree.nodes[node].kind == Kind::Simple);
        assert_eq!(Vec::from_iter(calls.map(|node| tree.loops(node).count())), [1, 0]);
    }
}

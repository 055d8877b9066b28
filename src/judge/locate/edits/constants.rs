//! Numbers with a name, in a `#define` or a `const`. No switch can change one where it is given, so an edit changes
//! every use of it.

use crate::judge::locate::syntax::tokens::is_among;
use crate::judge::locate::syntax::{Kind as NodeKind, Tree};
use crate::lab::lexer::{self, Kind, Token, starts_with};

pub struct Constant<'a> {
    pub name: &'a str,
    /// Only numbers and signs.
    pub value: Vec<Token<'a>>,
    is_macro: bool,
}

impl Constant<'_> {
    /// What stands for the name once a number in its value is another.
    pub fn with(&self, old: &Token, new: &str) -> String {
        let texts = self.value.iter().map(|one| if one.at == old.at { new } else { one.text });
        let value = String::from_iter(texts);
        if self.is_macro { value } else { format!("((__typeof__({}))({value}))", self.name) }
    }
}

/// Without those that give an array its size, which would not change with them.
pub fn all<'a>(tree: &Tree<'a>) -> Vec<Constant<'a>> {
    let words = if tree.is_python() { Vec::new() } else { lexer::braced(tree.source) };
    let mut all = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let rest = &words[at..];
        if starts_with(rest, "# define") {
            let line = rest.iter().take_while(|one| one.line == word.line).count();
            all.extend(rest.get(2..line).and_then(|own| constant(own, true)));
        } else if is_among(word.text, "const constexpr") {
            let end = rest.iter().position(|one| is_among(one.text, "; {")).unwrap_or(0);
            all.extend(rest[..end].split(|one| one.text == ",").filter_map(|own| {
                let sign = own.iter().position(|one| one.text == "=")?;
                constant(&own[sign.checked_sub(1)?..], false)
            }));
        }
    }
    all.retain(|constant| !is_size(tree, constant.name));
    all
}

/// Its words start with the name.
fn constant<'a>(words: &[Token<'a>], is_macro: bool) -> Option<Constant<'a>> {
    let (name, value) = (words.first()?, words.get(if is_macro { 1 } else { 2 }..)?);
    let is_plain = value.iter().all(|one| matches!(one.kind, Kind::Number | Kind::Symbol));
    (name.kind == Kind::Name && is_plain).then(|| Constant {
        name: name.text,
        value: value.to_vec(),
        is_macro,
    })
}

fn is_size(tree: &Tree, name: &str) -> bool {
    let tokens = &tree.tokens;
    let declarations = tree.nodes.iter().filter(|node| node.kind == NodeKind::Declaration);
    let outermost = declarations.flat_map(|node| tokens.outermost(&node.head));
    let brackets = outermost.filter(|&at| tokens.text(at) == "[");
    brackets.flat_map(|at| tokens.inside(at)).any(|at| tokens.text(at) == name)
}

//! The ways in which the right numbers may be printed wrongly: a space or a line's end too many or too few, or a prompt.

use crate::judge::locate::syntax::Tree;
use crate::judge::locate::syntax::tokens::Span;
use crate::lab::lexer::Kind;

/// A string with more bytes is left as it is.
const LONGEST: usize = 60;

/// New texts for the token at a place, each with the tokens that it replaces.
pub fn changes(tree: &Tree, at: usize) -> Vec<(Span, String)> {
    let (tokens, text) = (&tree.tokens, tree.tokens.text(at));
    let mut all = Vec::new();
    if text == "<<" && !tree.is_python() && tokens.kind(at + 1) != Kind::Number {
        all.push((at..at + 1, r#"<< " " <<"#.into()));
    }
    let is_string =
        tokens.kind(at) == Kind::Literal && text.starts_with(tree.dialect.string_quotes);
    let is_path = text.contains(".in") || text.contains(".out");
    if !is_string || is_path || text.len() > LONGEST || text.contains('\n') {
        return all;
    }
    let (quote, inner) = (&text[..1], &text[1..text.len() - 1]);
    let mut texts =
        vec![String::new(), format!("{inner} "), format!(r"{inner}\n"), format!("#{inner}")];
    for (place, found) in inner.match_indices([' ', '%', '{', ':', ',']) {
        let (before, after) = (&inner[..place], &inner[place + 1..]);
        texts.push(if "%{".contains(found) {
            format!("{before} {found}{after}")
        } else {
            format!("{before}{after}")
        });
    }
    all.extend(texts.into_iter().map(|new| (at..at + 1, format!("{quote}{new}{quote}"))));
    // `print` puts a space between its arguments.
    if tree.is_python() && tokens.text(at + 1) == "," {
        let end = tokens.find(&(at + 2..tokens.all().end), ", )").unwrap_or(at + 2);
        all.push((at..end, format!("{text} + str({})", tokens.joined(&(at + 2..end)))));
    }
    all
}

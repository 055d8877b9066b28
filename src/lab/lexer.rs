//! A source as tokens, so that nothing in a comment or a string is taken for code.

use logos::{Lexer, Logos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An identifier or a keyword.
    Name,
    Number,
    /// A string or a character, with its quotes.
    Literal,
    /// `::`, `->`, or any other one character.
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In bytes.
    pub at: usize,
    pub line: u32,
    /// Whether it is in a line for the preprocessor.
    pub is_directive: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }
}

/// Of C, C++ and Java.
#[derive(Logos)]
#[logos(skip r"[ \t\r\f\v]|\\\r?\n")]
enum Braced {
    #[regex(r"[A-Za-z_$\u{c0}-\u{1fff}\u{3040}-\u{d7ff}][0-9A-Za-z_$\u{c0}-\u{1fff}\u{3040}-\u{d7ff}]*", |_| Some(Kind::Name))]
    #[regex(r"\.?[0-9]([0-9A-Za-z_.]|'[0-9A-Za-z]|[eEpP][+-])*", |_| Some(Kind::Number))]
    #[regex(r#""([^"\\\n]|\\\r?[^\r])*"|'([^'\\\n]|\\[^\n])+'"#, |_| Some(Kind::Literal))]
    #[regex(r#"(u8|[uUL])?R"[^ ()\\\n]*\("#, raw_string)]
    #[regex(r"::|->|[^ \t\r\f\v]", |_| Some(Kind::Symbol), priority = 0)]
    Token(Kind),
    #[regex(r"//([^\n\\]|\\\r?[^\r])*")]
    #[token("/*", |lexer| skip_past(lexer, "*/"))]
    Comment,
}

#[derive(Logos)]
#[logos(skip r"[ \t\r\f]|\\\r?\n")]
enum Python {
    #[regex(r"[A-Za-z_\u{c0}-\u{1fff}\u{3040}-\u{d7ff}][0-9A-Za-z_\u{c0}-\u{1fff}\u{3040}-\u{d7ff}]*", |_| Some(Kind::Name))]
    #[regex(r"\.?[0-9][0-9A-Za-z_.]*", |_| Some(Kind::Number))]
    #[regex(r#""([^"\\\n]|\\\r?[^\r])*"|'([^'\\\n]|\\\r?[^\r])*'"#, |_| Some(Kind::Literal))]
    #[regex(r#""""("?"?([^"\\]|\\\r?[^\r]))*"""|'''('?'?([^'\\]|\\\r?[^\r]))*'''"#, |_| Some(Kind::Literal))]
    #[regex(r"[^ \t\r\f]", |_| Some(Kind::Symbol), priority = 0)]
    Token(Kind),
    #[regex(r"#[^\n]*", allow_greedy = true)]
    Comment,
}

fn skip_past(lexer: &mut Lexer<Braced>, end: &str) {
    let rest = lexer.remainder();
    lexer.bump(rest.find(end).map_or(rest.len(), |at| at + end.len()));
}

fn raw_string(lexer: &mut Lexer<Braced>) -> Option<Kind> {
    let delimiter = lexer.slice().split_once('"')?.1.trim_end_matches('(');
    skip_past(lexer, &format!("){delimiter}\""));
    Some(Kind::Literal)
}

/// By the rules of C, C++ and Java.
pub fn braced(source: &str) -> Vec<Token<'_>> {
    tokens(source, |piece| if let Braced::Token(kind) = piece { Some(kind) } else { None })
}

pub fn python(source: &str) -> Vec<Token<'_>> {
    tokens(source, |piece| if let Python::Token(kind) = piece { Some(kind) } else { None })
}

/// `kind_of` gives `None` for a comment.
fn tokens<'a, Piece: Logos<'a, Source = str, Extras = ()>>(
    source: &'a str,
    kind_of: fn(Piece) -> Option<Kind>,
) -> Vec<Token<'a>> {
    let (mut tokens, mut line, mut counted, mut is_directive) = (Vec::new(), 1, 0, false);
    for (piece, span) in Piece::lexer(source).spanned() {
        let Some(kind) = piece.ok().and_then(kind_of) else { continue };
        line += source[counted..span.start].matches('\n').count() as u32;
        counted = span.start;
        let text = &source[span];
        is_directive = text == "#" || (is_directive && text != "\n");
        if text != "\n" {
            tokens.push(Token { kind, text, at: counted, line, is_directive });
        }
    }
    tokens
}

/// Whether the tokens start with these, which are given with spaces between them.
pub fn starts_with(tokens: &[Token], words: &str) -> bool {
    let mut tokens = tokens.iter();
    words.split(' ').all(|word| tokens.next().is_some_and(|token| token.text == word))
}

/// The first place at which the tokens start with these words.
pub fn find(tokens: &[Token], words: &str) -> Option<usize> {
    (0..tokens.len()).find(|&place| starts_with(&tokens[place..], words))
}

/// The header of each `#include`, with the directive's tokens.
pub fn includes<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<(String, &'b [Token<'a>])> {
    let starts = (0..tokens.len()).filter(|&place| starts_with(&tokens[place..], "# include"));
    let include = |place: usize| {
        let length =
            tokens[place..].iter().take_while(|one| one.line == tokens[place].line).count();
        let directive = &tokens[place..place + length];
        let name: String = directive.iter().skip(2).map(|token| token.text).collect();
        (name.trim_matches(['<', '>', '"']).replace('\\', "/"), directive)
    };
    starts.map(include).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(tokens: &[Token]) -> String {
        tokens.iter().map(|token| format!("{}:{} ", token.line, token.text)).collect()
    }

    #[test]
    fn comments_and_literals_hide_what_is_in_them() {
        let source = "a/*\n'*/1'000L// b \\\nc\n'\"'R\"x()\")x\"\"\\\"//\"::é’";
        assert_eq!(
            shown(&braced(source)),
            r#"1:a 2:1'000L 4:'"' 4:R"x()")x" 4:"\"//" 4::: 4:é 4:’ "#
        );
        let source = "a # 'b\n'''c\n'#''' \"'\" 'd";
        assert_eq!(shown(&python(source)), "1:a 2:'''c\n'#''' 3:\"'\" 3:' 3:d ");
    }

    #[test]
    fn a_directive_lasts_to_its_unescaped_line_end() {
        let tokens = braced("#define A \\\n b\nc\n# include <bits\\stdc++.h> // d");
        let code: Vec<_> = tokens.iter().filter(|token| !token.is_directive).copied().collect();
        assert_eq!((&*shown(&code), &*includes(&tokens)[0].0), ("3:c ", "bits/stdc++.h"));
    }
}

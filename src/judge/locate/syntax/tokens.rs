//! A source's tokens, with each operator and each container's type as one, and the ways to find brackets and operands among them.

use super::dialect::Dialect;
use crate::lab::language::Language;
use crate::lab::lexer::{Kind, Token};
use std::ops::Range;

/// Some tokens in a row, by their places.
pub type Span = Range<usize>;

const TEMPLATES: &str = "vector deque queue stack list array pair tuple set map multiset multimap unordered_set \
    unordered_map priority_queue bitset greater static_cast";
/// Words that are not variables, in either language.
const RESERVED: &str = "if else elif for while do switch case default break continue return goto in is not and or \
    def class lambda pass del global nonlocal import from as with try except finally catch yield assert raise \
    true false True False None NULL nullptr this self new delete sizeof using namespace std typedef struct enum \
    int long short char bool float double void unsigned signed const constexpr static inline auto size_t FILE \
    string ifstream ofstream cin cout cerr endl stdin stdout sys math operator public private template typename _";

pub struct Tokens<'a>(Vec<Token<'a>>);

impl<'a> Tokens<'a> {
    /// It leaves out the lines for the preprocessor.
    pub fn of(source: &'a str, language: Language) -> Self {
        let operators = Dialect::of(language).operators;
        let mut all = Vec::<Token>::new();
        for token in language.tokens(source).into_iter().filter(|token| !token.is_directive) {
            match all.last_mut() {
                Some(last)
                    if is_among(&source[last.at..token.end()], operators)
                        || (language != Language::Python
                            && goes_on_with_template(last.text, token.text)) =>
                {
                    last.text = &source[last.at..token.end()];
                }
                _ => all.push(token),
            }
        }
        Self(all)
    }

    pub fn all(&self) -> Span {
        0..self.0.len()
    }

    /// A token's text, which is empty outside the source.
    pub fn text(&self, at: usize) -> &'a str {
        self.0.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn kind(&self, at: usize) -> Kind {
        self.0.get(at).map_or(Kind::Symbol, |token| token.kind)
    }

    pub fn line(&self, at: usize) -> u32 {
        self.0.get(at).or(self.0.last()).map_or(1, |token| token.line)
    }

    /// An empty span is at the end of the token before it.
    pub fn bytes(&self, span: &Span) -> Range<usize> {
        let end = self.0[..span.end.min(self.0.len())].last().map_or(0, Token::end);
        self.0.get(span.start).map_or(end, |token| token.at.min(end))..end
    }

    /// A span's text on one line, without comments.
    pub fn joined(&self, span: &Span) -> String {
        self.joined_with(span, &[])
    }

    /// The same, with some tokens replaced. Those are in order.
    pub fn joined_with(&self, span: &Span, changes: &[(Span, String)]) -> String {
        let mut text = String::new();
        for (at, token) in self.0.iter().enumerate().take(span.end).skip(span.start) {
            let change = changes.iter().find(|(old, _)| old.contains(&at));
            if change.is_none_or(|(old, _)| old.start == at) {
                text.extend((at > span.start && self.0[at - 1].end() < token.at).then_some(' '));
                text += change.map_or(token.text, |(_, new)| new);
            }
        }
        text
    }

    /// The place after a token, or if it opens a bracket, after the one that closes it.
    pub fn skip(&self, at: usize) -> usize {
        let mut depth = 0;
        let mut is_closed = |token: &Token| {
            depth +=
                i32::from(is_among(token.text, "( [ {")) - i32::from(is_among(token.text, ") ] }"));
            depth <= 0
        };
        (at..self.0.len()).find(|&at| is_closed(&self.0[at])).map_or(self.0.len().max(at), |at| at)
            + 1
    }

    /// The tokens of a span that are in no bracket, the opening brackets included.
    pub fn outermost(&self, span: &Span) -> impl Iterator<Item = usize> + use<'_, 'a> {
        let end = span.end.min(self.0.len());
        std::iter::successors(Some(span.start), |&at| Some(self.skip(at)))
            .take_while(move |&at| at < end)
    }

    /// The first of some tokens, given with spaces between them, that is in no bracket.
    pub fn find(&self, span: &Span, texts: &str) -> Option<usize> {
        self.outermost(span).find(|&at| is_among(self.text(at), texts))
    }

    /// The pieces between such tokens.
    pub fn split(&self, span: &Span, texts: &str) -> Vec<Span> {
        let marks = self.outermost(span).filter(|&at| is_among(self.text(at), texts));
        let mut start = span.start;
        marks.chain([span.end]).map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
    }

    /// What is within the bracket that opens here.
    pub fn inside(&self, at: usize) -> Span {
        at + 1..(self.skip(at) - 1).max(at + 1)
    }

    pub fn is_member(&self, at: usize) -> bool {
        is_among(self.before(at), ". ->")
    }

    /// Whether it may name a variable or a function.
    pub fn is_name(&self, at: usize) -> bool {
        let is_prefix = self.kind(at + 1) == Kind::Literal || self.text(at + 1) == "::";
        self.kind(at) == Kind::Name
            && !is_among(self.text(at), RESERVED)
            && !is_prefix
            && !is_among(self.before(at), "struct enum")
            && !self.text(at).contains('<')
            && !self.is_member(at)
    }

    /// Whether an operand ends here, so that a minus or a bracket after it goes on from that.
    pub fn ends_operand(&self, at: usize) -> bool {
        let is_word = self.kind(at) != Kind::Symbol
            && (self.is_member(at) || !is_among(self.text(at), RESERVED));
        is_word || is_among(self.text(at), ") ] int float")
    }

    /// The name, the number or the bracket that starts here, with its indexes, members and arguments.
    pub fn operand(&self, at: usize) -> Option<Span> {
        let is_group = self.text(at) == "(" && !self.ends_operand(at.wrapping_sub(1));
        let is_call = is_among(self.text(at), "int float") && self.text(at + 1) == "(";
        if !(self.is_name(at) || is_group || is_call || self.kind(at) == Kind::Number) {
            return None;
        }
        let mut end = self.skip(at);
        loop {
            end = match self.text(end) {
                "(" | "[" if self.line(end) == self.line(end - 1) => self.skip(end),
                "." | "->" => end + 2,
                _ => return Some(at..end),
            };
        }
    }
}

fn goes_on_with_template(so_far: &str, next: &str) -> bool {
    match so_far.split_once('<') {
        Some((name, _)) if is_among(name.trim_end(), TEMPLATES) => {
            so_far.matches('<').count() > so_far.matches('>').count() && next != ";"
        }
        _ => next == "<" && is_among(so_far, TEMPLATES),
    }
}

/// Whether a text is one of some that are given with spaces between them.
pub fn is_among(text: &str, texts: &str) -> bool {
    texts.split(' ').any(|one| one == text)
}

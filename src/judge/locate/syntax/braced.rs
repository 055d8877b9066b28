//! The statements of C and C++.

use super::tokens::{Span, Tokens, is_among};
use super::{Kind, Node, Role};
use crate::lab::lexer::Kind::{Literal, Name, Number};

/// A statement that is nested deeper than this is left as it is.
const DEEPEST: usize = 60;

pub fn parse(tokens: &Tokens) -> Vec<Node> {
    let mut parser = Parser { tokens, nodes: Vec::new(), at: 0, depth: 0 };
    while parser.at < tokens.all().end {
        parser.statement(None, false);
    }
    parser.nodes
}

struct Parser<'a> {
    tokens: &'a Tokens<'a>,
    nodes: Vec<Node>,
    at: usize,
    depth: usize,
}

impl Parser<'_> {
    fn statement(&mut self, parent: Option<usize>, is_code: bool) {
        let (tokens, at) = (self.tokens, self.at);
        let (rest, past_bracket) = (at..tokens.all().end, tokens.skip(at + 1));
        let past = |text| tokens.find(&rest, text).map_or(rest.end, |end| end + 1);
        let is_macro = is_code
            && tokens.is_name(at)
            && tokens.text(at + 1) == "("
            && (tokens.text(past_bracket) == "{" || tokens.kind(past_bracket) == Name);
        let node = match tokens.text(at) {
            _ if self.depth > DEEPEST => self.add(Kind::Fixed, past(";"), parent),
            "if" | "switch" => self.compound(Kind::Branch, past_bracket, parent),
            "for" | "while" => self.compound(Kind::Loop, past_bracket, parent),
            "try" => self.compound(Kind::Branch, at + 1, parent),
            "{" if is_code => self.compound(Kind::Branch, at, parent),
            "do" => self.compound(Kind::Loop, at + 1, parent),
            _ if is_macro => self.compound(Kind::Loop, past_bracket, parent),
            text if text == "case" || tokens.text(at + 1) == ":" => {
                self.add(Kind::Fixed, past(":"), parent)
            }
            _ => match self.definition(&(at..past(";")), is_code) {
                Some((kind, brace)) => {
                    let has_more = kind == Kind::Type && tokens.text(at) != "namespace";
                    let node = self.compound(kind, brace, parent);
                    self.at = if has_more || is_code { past(";") } else { self.at };
                    node
                }
                None if is_declaration(tokens, at) => {
                    self.add(Kind::Declaration, past(";"), parent)
                }
                None => self.add(Kind::Simple, past(";"), parent),
            },
        };
        match (tokens.text(at), tokens.text(self.at)) {
            ("if", "else") => _ = self.compound(Kind::Clause, self.at + 1, Some(node)),
            ("do", "while") => _ = self.add(Kind::Clause, tokens.skip(self.at + 1) + 1, Some(node)),
            _ => {}
        }
        while tokens.text(at) == "try" && tokens.text(self.at) == "catch" {
            self.compound(Kind::Clause, tokens.skip(self.at + 1), Some(node));
        }
        self.nodes[node].end = self.at;
    }

    /// A function, a named lambda or a type, with the brace that opens its body.
    fn definition(&self, span: &Span, is_code: bool) -> Option<(Kind, usize)> {
        let (tokens, brace) = (self.tokens, self.tokens.find(span, "{")?);
        let has = |texts| tokens.find(&(span.start..brace), texts);
        let kind = match has("=") {
            Some(sign) if tokens.text(sign + 1) == "[" && is_declaration(tokens, span.start) => {
                Kind::Function
            }
            Some(_) => return None,
            None if has("(").is_some() && !is_code => Kind::Function,
            None => has("struct class union namespace").map(|_| Kind::Type)?,
        };
        Some((kind, brace))
    }

    /// Its head ends at `end`.
    fn add(&mut self, kind: Kind, end: usize, parent: Option<usize>) -> usize {
        let head = std::mem::replace(&mut self.at, end)..end;
        self.nodes
            .push(Node { parts: parts(self.tokens, kind, &head), ..Node::new(kind, head, parent) });
        self.nodes.len() - 1
    }

    fn compound(&mut self, kind: Kind, end: usize, parent: Option<usize>) -> usize {
        let node = self.add(kind, end, parent);
        let is_bare = self.tokens.text(end) != "{";
        self.nodes[node].is_bare = is_bare;
        self.depth += 1;
        if is_bare {
            self.statement(Some(node), true);
        } else {
            self.at += 1;
            while !matches!(self.tokens.text(self.at), "}" | "") {
                self.statement(Some(node), kind != Kind::Type);
            }
        }
        self.depth -= 1;
        self.add(Kind::End, self.at, Some(node));
        self.at += usize::from(!is_bare);
        self.nodes[node].end = self.at;
        node
    }
}

/// Whether a type and a name start here.
fn is_declaration(tokens: &Tokens, at: usize) -> bool {
    let mut next = past_type(tokens, at);
    while is_among(tokens.text(next), "* & &&") {
        next += 1;
    }
    let is_jump = is_among(tokens.text(at), "return goto delete throw else");
    tokens.kind(at) == Name && !is_jump && (tokens.kind(next) == Name || tokens.text(at) == "auto")
}

/// Past a name such as `std::vector<pair<int, int>>`.
fn past_type(tokens: &Tokens, at: usize) -> usize {
    let (mut end, mut depth) = (at + 1, 0);
    loop {
        match tokens.text(end) {
            "::" => end += 1,
            "<" => depth += 1,
            ">" if depth > 0 => depth -= 1,
            ">>" if depth > 1 => depth -= 2,
            ";" | "" => return end,
            _ if depth == 0 => return end,
            _ => {}
        }
        end += 1;
    }
}

fn parts(tokens: &Tokens, kind: Kind, head: &Span) -> Vec<(Role, Span)> {
    let inside = tokens.inside(head.start + 1);
    let mut all = match (tokens.text(head.start), &tokens.split(&inside, ";")[..]) {
        _ if head.is_empty() => vec![],
        _ if kind == Kind::Declaration => values(tokens, &(head.start..head.end - 1)),
        // `a * b < c` would pass for a declaration.
        ("if" | "while", [_])
            if tokens.find(&inside, "=").is_none() || !is_declaration(tokens, inside.start) =>
        {
            vec![(Role::Condition, inside)]
        }
        ("for", [start, condition, step]) => {
            let first = match is_declaration(tokens, start.start) {
                true => values(tokens, start),
                false => vec![(Role::Effect, start.clone())],
            };
            [first, vec![(Role::Condition, condition.clone()), (Role::Effect, step.clone())]]
                .concat()
        }
        _ => vec![],
    };
    all.retain(|(_, span)| !span.is_empty());
    all
}

/// The first values that a declaration gives, where they need not be constant.
fn values(tokens: &Tokens, span: &Span) -> Vec<(Role, Span)> {
    let mut all = Vec::new();
    for declarator in tokens.split(&(past_type(tokens, span.start)..span.end), ",") {
        let Some(sign) = tokens.find(&declarator, "= ( {") else { continue };
        let value = sign + usize::from(tokens.text(sign) == "=")..declarator.end;
        let is_constant = tokens.text(span.start) == "const"
            && value.clone().all(|at| !tokens.is_name(at))
            && tokens.text(value.start) != "{";
        match tokens.text(sign) {
            _ if is_constant || tokens.find(&(declarator.start..sign), "& &&").is_some() => {}
            "(" => all.extend(tokens.split(&tokens.inside(sign), ",")),
            _ => leaves(tokens, value, &mut all),
        }
    }
    let is_fixed = tokens.find(span, "static constexpr typedef using enum").is_some();
    let is_text = |value: &Span| {
        tokens.kind(value.start) == Literal && tokens.text(value.start).starts_with('"')
    };
    // A zero may be a null pointer.
    let is_null = |value: &Span| {
        tokens.kind(value.start) == Number && tokens.find(&(span.start..value.start), "*").is_some()
    };
    all.retain(|value| {
        !is_fixed && !is_text(value) && !is_null(value) && tokens.find(value, "= {").is_none()
    });
    all.into_iter().map(|value| (Role::Value, value)).collect()
}

/// A value, or those in a list of lists.
fn leaves(tokens: &Tokens, value: Span, all: &mut Vec<Span>) {
    match tokens.text(value.start) {
        "{" if !value.is_empty() => {
            tokens
                .split(&tokens.inside(value.start), ",")
                .into_iter()
                .for_each(|one| leaves(tokens, one, all));
        }
        _ => all.push(value),
    }
}

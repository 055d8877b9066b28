//! Which variables a statement uses and changes, as far as its tokens show.

use super::edits::ASSIGNMENTS;
use super::syntax::tokens::{Span, is_among};
use super::syntax::{Kind, Tree};
use crate::lab::lexer;

pub const READERS: &str = "scanf fscanf gets fgets getline getchar input readline read";
/// They change an array that is given to them.
const WRITERS: &str = "strcpy strcat memset sort reverse swap qsort fill heappush heappop";
const NUMBER_TYPES: &str = "int long short float double unsigned";

#[derive(Default)]
pub struct Effects<'a> {
    pub uses: Vec<&'a str>,
    pub changes: Vec<Changed<'a>>,
    /// Those that it hands to something that may change them, such as a macro or a reference.
    pub lends: Vec<&'a str>,
    /// The nodes of the program's own functions.
    pub calls: Vec<usize>,
    /// The tokens of the local numbers that it declares with no value.
    pub declares_empty: Vec<usize>,
}

pub struct Changed<'a> {
    pub name: &'a str,
    /// Whether nothing of the old value stays.
    pub is_whole: bool,
    /// Whether the new one comes from the input.
    pub is_read: bool,
}

/// Whether some tokens take a value from the input or from a stream.
pub fn reads(tree: &Tree, span: &Span) -> bool {
    let tokens = &tree.tokens;
    let is_stream = |name| {
        let declares = |at: usize| {
            let type_word = if tokens.before(at) == "&" { at - 1 } else { at };
            tokens.text(at) == name && tokens.before(type_word).ends_with("stream")
        };
        name == "cin" || tokens.all().any(declares)
    };
    span.clone().any(|at| match (tokens.text(at), tokens.text(at + 1)) {
        ("stdin", _) => true,
        (name, "(") => is_among(name, READERS),
        (name, ">>") => is_stream(name),
        _ => false,
    })
}

impl<'a> Effects<'a> {
    /// A function's name stands for the value that it returns.
    pub fn of(tree: &Tree<'a>, node: usize, span: &Span) -> Self {
        let (tokens, mut effects) = (&tree.tokens, Self::default());
        if span.is_empty() {
            return effects;
        }
        let has = |words| span.clone().any(|at| is_among(tokens.text(at), words));
        let (is_read, is_declaration) =
            (reads(tree, span), tree.nodes[node].kind == Kind::Declaration);
        let functions = (0..tree.nodes.len()).filter(|&one| tree.nodes[one].kind == Kind::Function);
        effects.calls.extend(functions.filter(|&one| {
            span.clone().any(|at| Some(tokens.text(at)) == tree.function_name(one))
        }));
        if let Some(function) = tree.owner(node).filter(|_| tokens.text(span.start) == "return") {
            effects.changes.push(Changed {
                name: tree.function_name(function).unwrap_or_default(),
                is_whole: true,
                is_read: false,
            });
        }
        // In Python, several names may stand before one sign.
        let sign = tokens.find(span, if tokens.text(span.start) == "for" { "in" } else { "=" });
        let targets = Vec::from_iter(
            sign.filter(|_| tree.is_python())
                .into_iter()
                .flat_map(|sign| tokens.outermost(&(span.start..sign))),
        );
        for at in span.clone() {
            if tokens.kind(at) == lexer::Kind::Literal && tokens.before(at) == "f" {
                let fields = tokens
                    .text(at)
                    .split('{')
                    .skip(1)
                    .filter_map(|field| field.split(['}', ':']).next());
                effects.uses.extend(fields.flat_map(|field| {
                    field.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                }));
            }
            let Some(operand) = tokens.operand(at).filter(|_| tokens.is_name(at)) else { continue };
            let (name, before, after) =
                (tokens.text(at), tokens.before(at), tokens.text(operand.end));
            let is_address = before == "&" && !tokens.ends_operand(at.wrapping_sub(2));
            let is_set =
                after == "=" || targets.contains(&at) || is_address || (before == ">>" && is_read);
            let is_argument =
                operand.len() == 1 && is_among(before, "( ,") && is_among(after, ", )");
            let may_change = (at == span.start && tokens.is_member(at + 2))
                || (is_argument
                    && !is_declaration
                    && (has(WRITERS) || (is_read && !tree.is_python())))
                || (is_argument
                    && !effects.calls.is_empty()
                    && tree.nodes[node].kind == Kind::Simple
                    && tokens.find(span, "= return").is_none());
            if is_set
                || may_change
                || is_among(after, ASSIGNMENTS)
                || is_among(after, "++ --")
                || is_among(before, "++ --")
            {
                effects.changes.push(Changed {
                    name,
                    is_whole: is_set && operand.len() == 1,
                    is_read,
                });
            }
            let is_outermost = tokens.outermost(span).any(|one| one == at);
            let is_lent = before == ">>"
                || (is_argument && !has("printf") && !is_outermost)
                || (is_declaration && tokens.find(span, "&").is_some());
            effects.lends.extend(is_lent.then_some(name));
            let is_declared = is_declaration
                && is_among(after, ", ;")
                && is_outermost
                && (before == "," || is_among(before, NUMBER_TYPES));
            if is_declared && operand.len() == 1 && is_among(tokens.text(span.start), NUMBER_TYPES)
            {
                effects.declares_empty.push(at);
            } else if !is_set && !is_declared {
                effects.uses.push(name);
            }
        }
        effects
    }
}

//! The small ways in which one expression or one simple statement may be wrong.

use super::{Cost, types};
use crate::judge::locate::effects::READERS;
use crate::judge::locate::syntax::names::{Names, Usage};
use crate::judge::locate::syntax::tokens::{Span, Tokens, is_among};
use crate::judge::locate::syntax::{Kind as NodeKind, Tree};
use crate::lab::lexer::Kind;
use std::collections::BTreeSet;

/// Each word of a group may have been typed for another, in any language.
const CONFUSED: [&str; 13] = [
    "< <= > >= == !=",
    "+ -",
    "* / %",
    "= += -=",
    "min max",
    "floor ceil round",
    "abs fabs",
    "break continue",
    "&& ||",
    "++ --",
    "true false",
    "first second",
    "front back",
];
/// These are typed for those, but seldom the other way round.
const MEANT: [(&str, &str); 3] = [("* / %", "+"), ("&", "% &&"), ("|", "||")];
const ARITHMETIC: &str = "+ - * / % //";
pub const ASSIGNMENTS: &str = "= += -= *= /= %= //= ^= |= &=";
pub const CONNECTIVES: &str = "&& || and or";
/// Of the names that may be put for one, so many are likely.
const LIKELY: usize = 4;

/// New texts for some spans, in order.
pub struct Rewrite {
    pub cost: Cost,
    pub changes: Vec<(Span, String)>,
}

pub struct Rewriter<'a> {
    tree: &'a Tree<'a>,
    names: &'a Names<'a>,
    numbers: BTreeSet<i64>,
    members: BTreeSet<&'a str>,
    characters: BTreeSet<&'a str>,
    /// Its strings that are no formats.
    words: BTreeSet<&'a str>,
    /// The operators that the program has, each with the word after it, such as `% n`.
    terms: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> Rewriter<'a> {
    pub fn new(tree: &'a Tree<'a>, names: &'a Names<'a>) -> Self {
        let tokens = &tree.tokens;
        let texts = |fits: &dyn Fn(usize) -> bool| {
            tokens.all().filter(|&at| fits(at)).map(|at| tokens.text(at)).collect()
        };
        let is_term = |&at: &usize| {
            (is_among(tokens.text(at), ARITHMETIC) || is_among(tokens.text(at), "+= -="))
                && tokens.ends_operand(at.wrapping_sub(1))
                && tokens.operand(at + 1) == Some(at + 1..at + 2)
        };
        let mut terms: BTreeSet<_> = tokens
            .all()
            .filter(is_term)
            .map(|at| (tokens.text(at).trim_end_matches('='), tokens.text(at + 1)))
            .collect();
        // A remainder needs a number that is not negative.
        terms.extend(
            terms.clone().into_iter().filter(|&(sign, _)| sign == "%").map(|(_, term)| ("+", term)),
        );
        // Where a remainder is taken, the quotient is often wanted too.
        let quotient = if tree.is_python() { "//" } else { "/" };
        terms.extend(
            terms
                .clone()
                .into_iter()
                .filter(|&(sign, _)| sign == "%")
                .map(|(_, term)| (quotient, term)),
        );
        Self {
            terms,
            tree,
            names,
            numbers: tokens.all().filter_map(|at| tokens.text(at).parse().ok()).collect(),
            members: texts(&|at| is_field(tokens, at)),
            words: texts(&|at| {
                tokens.kind(at) == Kind::Literal
                    && !tokens.text(at).contains(['%', '{', '.'])
                    && tokens.text(at).len() > 3
            }),
            characters: texts(&|at| is_character(tokens, at)),
        }
    }

    /// Every rewrite of a span in a node's head.
    pub fn of(&self, node: usize, span: &Span) -> Vec<Rewrite> {
        let (visible, mut all) = (self.names.visible(node, span.start), Vec::new());
        for at in span.clone() {
            for (cost, text) in self.for_token(at, &visible) {
                all.extend(self.throughout(span, at, &text).filter(|_| cost <= Cost::Constant));
                all.push(Rewrite { cost, changes: vec![(at..at + 1, text)] });
            }
            let usage = self.names.usage(self.tree.tokens.text(at));
            let typed = types::changes(self.tree, at, usage)
                .into_iter()
                .filter(|(old, _)| old.end <= span.end);
            all.extend(typed.map(|change| Rewrite { cost: Cost::Slip, changes: vec![change] }));
            let operand = self.tree.tokens.operand(at).filter(|operand| operand.end <= span.end);
            all.extend(operand.map(|operand| self.for_operand(operand, span)).unwrap_or_default());
        }
        all.extend(self.renamings(span, &visible));
        all.extend(self.without_a_test(span));
        all.extend(self.with_a_term(span, &visible));
        all.extend(self.leaving(node, span));
        all
    }

    /// A mistake is often repeated, as with `&&` for each `||`. `None` unless the token is the first of several.
    fn throughout(&self, span: &Span, first: usize, new: &str) -> Option<Rewrite> {
        let tokens = &self.tree.tokens;
        let like = span.clone().filter(|&at| tokens.text(at) == tokens.text(first));
        let changes = Vec::from_iter(like.map(|at| (at..at + 1, new.to_owned())));
        (changes.len() > 1 && changes[0].0.start == first)
            .then_some(Rewrite { cost: Cost::Name, changes })
    }

    /// A `break` that should end the program, or a call whose result should be returned.
    fn leaving(&self, node: usize, span: &Span) -> Option<Rewrite> {
        let (tree, first) = (self.tree, self.tree.tokens.text(span.start));
        let is_recursive = tree.nodes[node].kind == NodeKind::Simple
            && tree.owner(node).and_then(|one| tree.function_name(one)) == Some(first);
        let new = match first {
            "break" => tree.stop(node)?.into(),
            _ => is_recursive.then(|| format!("return {first}"))?,
        };
        Some(Rewrite { cost: Cost::Name, changes: vec![(span.start..span.start + 1, new)] })
    }

    /// Those that may have been meant in the place of one.
    pub fn other_numbers(&self, text: &str) -> Vec<String> {
        if text.starts_with("3.14") {
            return vec!["3.14".into(), "3.141592653589793".into()];
        }
        let Ok(number) = text.parse::<i32>().map(i64::from) else { return Vec::new() };
        let mut near = Vec::from_iter(self.numbers.iter().copied());
        near.sort_by_key(|other| other.abs_diff(number));
        near.truncate(LIKELY);
        let all = [vec![number + 1, 0], near, vec![number - 1], mistyped(number)].concat();
        all.iter().filter(|&&other| other != number).map(i64::to_string).collect()
    }

    fn for_token(&self, at: usize, visible: &BTreeSet<&'a str>) -> Vec<(Cost, String)> {
        let (tokens, text) = (&self.tree.tokens, self.tree.tokens.text(at));
        let is_sign = !tokens.ends_operand(at.wrapping_sub(1)) && is_among(text, "+ - * & ! not");
        let groups = CONFUSED.iter().chain(self.tree.dialect.confused);
        let groups = groups.copied().filter(|group| is_among(text, group));
        let meant =
            MEANT.iter().filter(|(typed, _)| is_among(text, typed)).map(|&(_, meant)| meant);
        let others = groups.chain(meant).filter(|_| !is_sign).flat_map(|group| group.split(' '));
        // Nobody would write a statement that adds nothing, or one that only compares.
        let is_idle = |new: &str| match new {
            "+=" | "-=" => tokens.text(at + 1) == "0",
            "==" => is_among(tokens.text(at.wrapping_sub(2)), "; { } ) else"),
            _ => false,
        };
        // `min` may be a variable. C has no such function, and only the linker would say so, without a line.
        let is_own = |name| {
            self.tree.nodes.iter().any(|node| {
                node.kind == NodeKind::Function && tokens.find(&node.head, name).is_some()
            })
        };
        let is_missing = |new| {
            is_among(text, "min max")
                && (tokens.text(at + 1) != "("
                    || (!self.tree.is_python() && is_own(text) && !is_own(new)))
        };
        let others = others.filter(|new| !is_idle(new) && !is_missing(new));
        let mut all: Vec<_> =
            others.chain(is_sign.then_some("")).map(|new| (Cost::Operator, new.into())).collect();
        let mut add = |cost, texts: &mut dyn Iterator<Item = String>| {
            all.extend(texts.map(|text| (cost, text)))
        };
        if tokens.kind(at) == Kind::Number {
            add(
                Cost::Constant,
                &mut self.other_numbers(text).into_iter().map(|new| signed(tokens, at, new)),
            );
            if starts_an_extreme(tokens, at) {
                add(
                    Cost::Constant,
                    &mut ["-1000000000", "1000000000"].into_iter().map(String::from),
                );
            }
            let plain = visible.iter().filter(|name| self.names.usage(name) == Usage::default());
            add(Cost::Unlikely, &mut plain.map(|name| name.to_string()));
        } else if tokens.is_name(at) {
            let mut like = self.names.like(text, visible);
            // Nobody would silence a print by making it a read.
            like.retain(|name| is_among(name, READERS) == is_among(text, READERS));
            add(Cost::Name, &mut like.iter().take(LIKELY).map(|name| name.to_string()));
            add(Cost::Unlikely, &mut like.iter().skip(LIKELY).map(|name| name.to_string()));
        } else if is_field(tokens, at) {
            add(Cost::Name, &mut self.members.iter().map(|name| name.to_string()));
        } else if is_character(tokens, at) {
            add(Cost::Constant, &mut self.characters.iter().map(|name| name.to_string()));
        } else if tokens.kind(at) == Kind::Literal && self.words.contains(text) {
            add(Cost::Name, &mut self.words.iter().take(2 * LIKELY).map(|word| word.to_string()));
            let (lower, upper) = (text.to_ascii_lowercase(), text.to_ascii_uppercase());
            let title =
                upper.get(..2).zip(lower.get(2..)).map(|(first, rest)| [first, rest].concat());
            add(
                Cost::Constant,
                &mut [lower, upper].into_iter().chain(title).filter(|_| !text.contains('\\')),
            );
        } else if tokens.kind(at) == Kind::Literal && tokens.before(at) == "f" {
            let ends = text.match_indices('}').map(|(end, _)| text.split_at(end));
            add(
                Cost::OffByOne,
                &mut ends.flat_map(|(a, b)| ["+", "-"].map(|sign| format!("{a} {sign} 1{b}"))),
            );
        }
        all
    }

    fn for_operand(&self, operand: Span, within: &Span) -> Vec<Rewrite> {
        let (tokens, Span { start, end }) = (&self.tree.tokens, operand);
        let (own, before, after) =
            (tokens.joined(&(start..end)), tokens.before(start), tokens.text(end));
        let is_target =
            self.tree.is_python() && tokens.find(&(start..within.end), ASSIGNMENTS).is_some();
        let is_changed = is_among(after, ASSIGNMENTS)
            || is_among(after, "++ --")
            || is_among(before, "++ -- & >>");
        let is_whole = start == within.start
            && (after == ";" || (end == within.end && tokens.text(start) == "("));
        let is_container = end == start + 1 && self.names.usage(&own) != Usage::default();
        let mut all = Vec::new();
        let mut add = |cost, span: Span, text: String| {
            all.push(Rewrite { cost, changes: vec![(span, text)] })
        };
        if !(is_target || is_changed || is_whole || is_container || own.parse::<f64>().is_ok()) {
            let binds = is_among(before, "- * / % // ** !") || is_among(after, "* / % // **");
            for sign in ["+", "-"] {
                add(
                    Cost::OffByOne,
                    start..end,
                    if binds { format!("({own} {sign} 1)") } else { format!("{own} {sign} 1") },
                );
            }
            if !is_among(before, ARITHMETIC) {
                add(Cost::OffByOne, start..end, format!("-{own}"));
            }
            for number in ["0", "1"] {
                add(
                    if end == start + 1 { Cost::Name } else { Cost::Unlikely },
                    start..end,
                    number.into(),
                );
            }
        }
        if is_among(before, ARITHMETIC)
            && start > within.start + 1
            && tokens.ends_operand(start - 2)
        {
            add(Cost::Operator, start - 1..end, String::new());
        }
        // Brackets may be missing around this operand and the next.
        if let Some(next) = tokens.operand(end + 1).filter(|next| next.end <= within.end) {
            let is_sum = is_among(after, "+ -")
                && [before, tokens.text(next.end)].iter().any(|sign| is_among(sign, "* / % //"));
            if is_sum || (after == "*" && is_among(before, "/ % //")) {
                add(
                    Cost::Operator,
                    start..next.end,
                    format!("({})", tokens.joined(&(start..next.end))),
                );
            }
        }
        if after == "^" && tokens.text(end + 1) == "2" {
            add(Cost::Operator, start..end + 2, format!("{own} * {own}"));
        }
        if is_among(after, "+ *") && !is_among(before, ARITHMETIC) && end < within.end {
            add(Cost::Operator, start..end + 1, String::new());
        }
        if let Some(next) = tokens
            .operand(end + 1)
            .filter(|next| is_among(after, ", - / % : =") && next.end <= within.end)
        {
            let changes = vec![(start..end, tokens.joined(&next)), (next, own)];
            all.push(Rewrite { cost: Cost::Name, changes });
        }
        all
    }

    /// One name for another all through, as in a line that was copied, or two for each other.
    pub fn renamings(&self, span: &Span, visible: &BTreeSet<&'a str>) -> Vec<Rewrite> {
        let (tokens, own) = (&self.tree.tokens, self.names.within(span));
        let mut all = Vec::new();
        for name in &own {
            for other in self.names.like(name, visible).into_iter().take(LIKELY) {
                let renamed = |at: usize| match tokens.text(at) {
                    text if text == *name => Some((at..at + 1, other.to_string())),
                    text if text == other => Some((at..at + 1, name.to_string())),
                    _ => None,
                };
                let changes =
                    span.clone().filter(|&at| tokens.is_name(at)).filter_map(renamed).collect();
                all.push(Rewrite { cost: Cost::Name, changes });
            }
        }
        all
    }

    /// A term that the program has elsewhere is put after a value, an index, a sum in brackets or a side of a comparison.
    fn with_a_term(&self, span: &Span, visible: &BTreeSet<&'a str>) -> Vec<Rewrite> {
        let tokens = &self.tree.tokens;
        let end = span.end - usize::from(tokens.before(span.end) == ";");
        let value = tokens.find(span, ASSIGNMENTS).map(|sign| sign + 1);
        let is_expression =
            |start| tokens.find(&(start..end), "< > <= >= == != << >> ++ -- ,").is_none();
        let start = value.or(Some(span.start + usize::from(tokens.text(span.start) == "return")));
        let is_bracket = |&at: &usize| {
            tokens.text(at) == "["
                || (tokens.text(at) == "("
                    && (!tokens.ends_operand(at.wrapping_sub(1)) || tokens.before(at) == "print"))
        };
        let inner = span.clone().filter(is_bracket).map(|at| tokens.inside(at));
        let tests = tokens.split(&(span.start..end), CONNECTIVES).into_iter();
        let sides = tests
            .map(|test| tokens.split(&test, "< > <= >="))
            .filter(|sides| sides.len() == 2 && value.is_none());
        let mut all = Vec::new();
        for own in start
            .filter(|&start| is_expression(start))
            .map(|start| start..end)
            .into_iter()
            .chain(inner)
            .chain(sides.flatten())
        {
            let text = tokens.joined(&own);
            let whole = if tokens.operand(own.start) == Some(own.clone()) {
                text.clone()
            } else {
                format!("({text})")
            };
            for (sign, term) in self
                .terms
                .iter()
                .filter(|(_, term)| visible.contains(term) || term.parse::<u32>().is_ok())
            {
                let new =
                    format!("{} {sign} {term}", if is_among(sign, "+ -") { &text } else { &whole });
                all.extend(
                    (!own.is_empty()).then(|| Rewrite {
                        cost: Cost::Addition,
                        changes: vec![(own.clone(), new)],
                    }),
                );
            }
        }
        all
    }

    /// One side of an `and` or an `or` is left out.
    fn without_a_test(&self, span: &Span) -> impl Iterator<Item = Rewrite> {
        let tests = self.tree.tokens.split(span, CONNECTIVES);
        let spans =
            tests.windows(2).flat_map(|two| [two[0].start..two[1].start, two[0].end..two[1].end]);
        let rewrites =
            spans.map(|span| Rewrite { cost: Cost::Removal, changes: vec![(span, String::new())] });
        rewrites.collect::<Vec<_>>().into_iter()
    }
}

fn is_field(tokens: &Tokens, at: usize) -> bool {
    tokens.is_member(at) && tokens.text(at + 1) != "("
}

fn is_character(tokens: &Tokens, at: usize) -> bool {
    tokens.kind(at) == Kind::Literal && tokens.text(at).len() == 3
}

/// The number as text, in brackets if its minus would otherwise meet another sign.
fn signed(tokens: &Tokens, at: usize, number: String) -> String {
    let needs_brackets = number.starts_with('-') && is_among(tokens.before(at), ARITHMETIC);
    if needs_brackets { format!("({number})") } else { number }
}

/// Whether a number is the first value of what may be a greatest or a least: a variable that is compared and set again,
/// and never counts.
fn starts_an_extreme(tokens: &Tokens, at: usize) -> bool {
    if at < 2 || tokens.before(at) != "=" {
        return false;
    }
    let uses = || {
        tokens.all().filter(|&other| other != at - 2 && tokens.text(other) == tokens.text(at - 2))
    };
    let is_beside = |signs| {
        uses()
            .any(|one| is_among(tokens.before(one), signs) || is_among(tokens.text(one + 1), signs))
    };
    let mut settings = uses().filter(|&one| tokens.text(one + 1) == "=");
    let is_compared = is_beside("< > <= >=");
    !is_beside("++ -- += -=")
        && settings.any(|one| is_compared || is_among(tokens.text(one + 2), "min max"))
}

/// The number with a zero more or less, with two digits exchanged, or twice or half as large.
fn mistyped(number: i64) -> Vec<i64> {
    let digits = number.to_string().into_bytes();
    let exchanged = (1..digits.len()).filter_map(|place| {
        let mut digits = digits.clone();
        digits.swap(place - 1, place);
        String::from_utf8_lossy(&digits).parse().ok()
    });
    let scaled = [number * 10, number / 10, number * 2, number / 2];
    scaled.into_iter().filter(|_| number >= 10).chain(exchanged).collect()
}

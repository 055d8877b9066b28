//! Mistakes that can be seen without a search, as in a declaration or in the shape of a statement. The change for
//! each is compiled by itself.

use super::edits::patch::Patch;
use super::edits::{Change, anchor};
use super::flow::Unset;
use super::mend::Fix;
use super::observe::Observed;
use super::output::decimals_of;
use super::say;
use super::syntax::conversions::Conversion;
use super::syntax::tokens::{Span, is_among};
use super::syntax::{Kind, Tree, conversions, numbers};
use crate::message::Message;
use crate::run::fault::Fault;

/// A change, and what is to be said of its line whether or not it is enough.
pub type Slip = (Fix, Message);

/// Those that show in the source or in the run. `fault` is what stopped that.
pub fn evident(tree: &Tree, observed: &Observed, answer: &str, fault: Option<&Fault>) -> Vec<Slip> {
    if tree.is_python() {
        return fault.and_then(|fault| missing_start(tree, fault)).unwrap_or_default();
    }
    let mut all = Vec::from_iter(observed.unset.iter().flat_map(|unset| first_values(tree, unset)));
    let nodes = 0..tree.nodes.len();
    all.extend(nodes.clone().filter_map(|node| missing_addresses(tree, node)));
    all.extend(observed.nodes.iter().filter_map(|&node| misfit_formats(tree, node, answer)));
    let bare = nodes.filter(|&node| tree.nodes[node].is_bare);
    all.extend(
        bare.filter_map(|node| stray_semicolon(tree, node).or_else(|| missing_braces(tree, node))),
    );
    all
}

fn first_values(tree: &Tree, &Unset { token, used_on }: &Unset) -> [Slip; 2] {
    let (tokens, end) = (&tree.tokens, tree.tokens.bytes(&(token..token + 1)).end);
    let told = say::UNSET.with("name", tokens.text(token)).with("line", used_on);
    [" = 0", " = 1"]
        .map(|value| (Fix::new(tokens.line(token), vec![(end..end, value.into())]), told.clone()))
}

/// In Python: the line that stopped the program builds on a variable that is mentioned nowhere before it.
fn missing_start(tree: &Tree, fault: &Fault) -> Option<Vec<Slip>> {
    let line = fault.line?;
    let is_it = |&node: &usize| tree.nodes[node].kind == Kind::Simple && tree.line(node) == line;
    let (tokens, node) = (&tree.tokens, (0..tree.nodes.len()).find(is_it)?);
    let start = tree.nodes[node].head.start;
    let (name, sign) = (tokens.text(start), tokens.text(start + 1));
    let builds_on_it =
        is_among(sign, "+= -= *=") || (sign == "=" && tokens.text(start + 2) == name);
    let is_blamed = fault.unset.as_deref() == Some(name);
    if !builds_on_it || !is_blamed || (0..start).any(|at| tokens.text(at) == name) {
        return None;
    }
    let before = tree.loops(node).last()?;
    let slip = |value| {
        let change = Change::Insert { before, text: format!("{name} = {value}") };
        let fix = Fix::of_change(tree.line(anchor(tree, before)), &change, tree);
        (fix, say::UNSET.with("name", name).with("line", line))
    };
    Some(["0", "1", "\"\""].map(slip).into())
}

/// A whole number's conversion for a variable with decimals, or the other way round. The first gets as many decimals
/// as the answer has.
fn misfit_formats(tree: &Tree, node: usize, answer: &str) -> Option<Slip> {
    let tokens = &tree.tokens;
    let call = tree.nodes[node].head.clone().find(|&at| tokens.text(at) == "printf")?;
    let numbers = answer.split(|letter: char| letter != '.' && !letter.is_ascii_digit());
    let decimals =
        numbers.filter_map(|one| decimals_of(one.trim_end_matches('.'))).next().unwrap_or(0);
    let misfit = |(conversion, argument): (Conversion, Span)| {
        let variable =
            numbers::single(tree, node, argument.start).filter(|_| argument.len() == 1)?;
        let new = match (conversion.letters, variable.has_type(tree, "float double")) {
            ("d" | "i", true) => format!("%.{decimals}f"),
            ("f" | "lf", false) if !variable.has_type(tree, "long") => "%d".into(),
            _ => return None,
        };
        let told = say::MISFIT_FORMAT.with("name", tokens.text(argument.start));
        Some(((conversion.bytes(), new), told.with("format", &tree.source[conversion.bytes()])))
    };
    let (patch, told): (Patch, Vec<_>) =
        conversions::of_call(tokens, call).into_iter().filter_map(misfit).unzip();
    Some((Fix::new(tokens.line(call), patch), told.into_iter().next()?))
}

fn missing_addresses(tree: &Tree, node: usize) -> Option<Slip> {
    let tokens = &tree.tokens;
    let call = tree.nodes[node].head.clone().find(|&at| tokens.text(at) == "scanf")?;
    let arguments = conversions::of_call(tokens, call).into_iter().map(|(_, argument)| argument);
    let bare =
        arguments.filter(|one| one.len() == 1 && numbers::single(tree, node, one.start).is_some());
    let patch =
        Patch::from_iter(bare.map(|one| (tokens.bytes(&one), format!("&{}", tokens.joined(&one)))));
    (!patch.is_empty()).then(|| (Fix::new(tokens.line(call), patch), say::NO_ADDRESS.message()))
}

/// A loop with no body may be meant, unless it only counts, or what follows looks like its body.
fn stray_semicolon(tree: &Tree, node: usize) -> Option<Slip> {
    let (tokens, own, body) = (&tree.tokens, &tree.nodes[node], tree.whole(node + 1));
    let next = || tree.children(own.parent).find(|&one| one > node);
    let only_counts = tokens.text(own.head.start) == "for"
        && !tokens
            .inside(own.head.start + 1)
            .any(|at| is_among(tokens.text(at), "( [ * / % , /= *= >> && ->"));
    let is_stray = tokens.joined(&body) == ";"
        && (tokens.text(own.end) == "{"
            || own.kind != Kind::Loop
            || only_counts
            || next().and_then(|next| column(tree, next)) > column(tree, node));
    let fix = || Fix::new(tree.line(node), vec![(tokens.bytes(&body), String::new())]);
    is_stray.then(|| (fix(), say::STRAY_SEMICOLON.message()))
}

fn missing_braces(tree: &Tree, node: usize) -> Option<Slip> {
    let (tokens, own) = (&tree.tokens, &tree.nodes[node]);
    let inner = column(tree, node + 1)?;
    if inner <= column(tree, node)? || tree.nodes[node + 1].end != own.end {
        return None;
    }
    let later =
        tree.children(own.parent).filter(|&one| one > node && tree.nodes[one].kind != Kind::End);
    let last = later.take_while(|&one| column(tree, one) == Some(inner)).last()?;
    let (start, end) = (tokens.bytes(&own.head).end, tokens.bytes(&tree.whole(last)).end);
    let patch = vec![(start..start, " {".into()), (end..end, " }".into())];
    Some((Fix::new(tree.line(node), patch), say::NO_BRACES.message()))
}

/// `None` unless the node is the first on its line.
fn column(tree: &Tree, node: usize) -> Option<usize> {
    let byte = tree.tokens.bytes(&tree.nodes[node].head).start;
    let before = &tree.source[tree.line_around(byte).start..byte];
    before.trim().is_empty().then(|| before.replace('\t', "    ").len())
}

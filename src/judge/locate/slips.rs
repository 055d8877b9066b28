//! Mistakes in declarations and in the shape of a statement. No switch can change those, so each is compiled by itself.

use super::edits::patch::Patch;
use super::flow::Unset;
use super::mend::Fix;
use super::say;
use super::syntax::tokens::is_among;
use super::syntax::{Kind, Tree, conversions, numbers};
use crate::message::Message;

/// A change, and what is to be said of its line whether or not it is enough.
pub type Slip = (Fix, Message);

/// Those that show in the source or in the run.
pub fn evident(tree: &Tree, unset: Option<&Unset>) -> Vec<Slip> {
    let mut all = Vec::from_iter(unset.into_iter().flat_map(|unset| first_values(tree, unset)));
    let nodes = (0..tree.nodes.len()).filter(|_| !tree.is_python());
    all.extend(nodes.clone().filter_map(|node| missing_addresses(tree, node)));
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

fn missing_addresses(tree: &Tree, node: usize) -> Option<Slip> {
    let tokens = &tree.tokens;
    let call = tree.nodes[node].head.clone().find(|&at| tokens.text(at) == "scanf")?;
    let arguments = conversions::of_call(tokens, call).into_iter().map(|(_, argument)| argument);
    let bare = arguments.filter(|one| one.len() == 1 && numbers::is_single(tree, node, one.start));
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

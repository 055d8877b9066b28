//! An `else` that may be missing. No switch can add one, so each is compiled by itself.

use super::edits::line_print;
use super::mend::Fix;
use super::observe::Observed;
use super::say;
use super::syntax::{Kind, Tree};

/// Where an output ends early, each `if` that could have printed gets an `else` that prints the rest.
pub fn missing(tree: &Tree, observed: &Observed) -> Vec<Fix> {
    let Some(print) = observed.unprinted.as_ref().and_then(|rest| line_print(tree, rest)) else {
        return Vec::new();
    };
    let tokens = &tree.tokens;
    let lacks_else = |&&node: &&usize| {
        let is_else = |one: usize| {
            tree.nodes[one].kind == Kind::Clause
                && tokens.text(tree.nodes[one].head.start) == "else"
        };
        is_if(tree, node) && !tree.children(Some(node)).any(is_else)
    };
    let added = |&node: &usize| {
        let bytes = tokens.bytes(&tree.whole(node));
        let line = &tree.source[tree.line_around(bytes.start)];
        let indent = &line[..line.len() - line.trim_start().len()];
        let (end, text) = match tree.is_python() {
            true => (tree.line_around(bytes.end).end, format!(":\n{indent}    {print}")),
            false => (bytes.end, format!(" {print};")),
        };
        let patch = vec![(end..end, format!("\n{indent}else{text}"))];
        let line = tokens.line(tree.nodes[node].end - 1);
        Fix { line, patch, sentence: say::MEND_AFTER, clue: say::ADD }
    };
    observed.guards.iter().filter(lacks_else).map(added).collect()
}

/// Joins an `if` that ran to the `if` before it. `ran` has the nodes, the latest first.
pub fn joined(tree: &Tree, ran: &[usize]) -> Vec<Fix> {
    let has_run_body = |node: usize| {
        ran.iter().any(|&one| {
            tree.nodes[one].parent == Some(node) && tree.nodes[one].kind != Kind::Clause
        })
    };
    let follows_if = |&&node: &&usize| {
        is_if(tree, node)
            && tree.previous(node).is_some_and(|one| is_if(tree, one) && has_run_body(one))
    };
    let joined = |&node: &usize| {
        let start = tree.tokens.bytes(&tree.nodes[node].head).start;
        let keywords = if tree.is_python() { "elif" } else { "else if" };
        Fix::new(tree.line(node), vec![(start..start + 2, keywords.into())])
    };
    ran.iter().filter(follows_if).map(joined).collect()
}

fn is_if(tree: &Tree, node: usize) -> bool {
    tree.nodes[node].kind == Kind::Branch && tree.tokens.text(tree.nodes[node].head.start) == "if"
}

//! An edit as a change to the user's own text.

use super::{Change, anchor};
use crate::compile::spliced;
use crate::judge::locate::syntax::dialect::Blocks;
use crate::judge::locate::syntax::tokens::Span;
use crate::judge::locate::syntax::{Kind, Tree};
use std::ops::Range;

/// New texts for some bytes of the source that was compiled.
pub type Patch = Vec<(Range<usize>, String)>;

impl Change {
    pub fn patch(&self, tree: &Tree) -> Patch {
        match self {
            Self::Tokens(changes) => {
                changes.iter().map(|(span, text)| replacement(tree, span, text)).collect()
            }
            Self::Bytes(bytes, text) => vec![(bytes.clone(), text.clone())],
            Self::Remove(node) => vec![removal(tree, *node)],
            Self::Insert { before, text } => insertion(tree, *before, text),
            Self::Move { node, before, text } => {
                [vec![removal(tree, *node)], insertion(tree, *before, text)].concat()
            }
        }
    }
}

/// If the new text is empty, a space beside the old one goes too.
fn replacement(tree: &Tree, span: &Span, text: &str) -> (Range<usize>, String) {
    let Range { mut start, mut end } = tree.tokens.bytes(span);
    if text.is_empty() && tree.source[end..].starts_with(' ') {
        end += 1;
    } else if text.is_empty() && span.len() > 1 && tree.source[..start].ends_with(' ') {
        start -= 1;
    }
    (start..end, text.into())
}

fn removal(tree: &Tree, node: usize) -> (Range<usize>, String) {
    let (bytes, parent) = (tree.tokens.bytes(&tree.whole(node)), tree.nodes[node].parent);
    let lines = tree.line_around(bytes.start).start..tree.line_around(bytes.end).end;
    let is_alone = indent(tree, bytes.start).is_some() && ends_line(tree, bytes.end);
    let has_others = tree
        .children(parent)
        .any(|one| one != node && !matches!(tree.nodes[one].kind, Kind::End | Kind::Clause));
    let is_bare = parent.is_some_and(|parent| tree.nodes[parent].is_bare);
    match tree.dialect.blocks {
        Blocks::Indented if !is_alone || !has_others => (bytes, "pass".into()),
        Blocks::Braced if is_bare => (bytes, "{}".into()),
        _ if is_alone => (lines.start..tree.source.len().min(lines.end + 1), String::new()),
        _ => (bytes, String::new()),
    }
}

fn insertion(tree: &Tree, before: usize, text: &str) -> Patch {
    let is_after = tree.nodes[before].kind == Kind::End || anchor(tree, before) != before;
    let beside = tree.previous(before).filter(|_| is_after).unwrap_or(before);
    let Range { start, end } = tree.tokens.bytes(&tree.whole(beside));
    let is_bare = tree.nodes[before].parent.is_some_and(|parent| tree.nodes[parent].is_bare);
    let is_last = !is_after || ends_line(tree, end);
    let own_line = indent(tree, start).filter(|_| !is_bare && is_last);
    // After the line's comment, if it has one.
    let end = if own_line.is_some() { tree.line_around(end).end } else { end };
    let glue = own_line.map_or(tree.dialect.separator.into(), |indent| format!("\n{indent}"));
    let (mut first, mut last) = match is_after {
        true => (String::new(), format!("{glue}{text}")),
        false => (format!("{text}{glue}"), String::new()),
    };
    if is_bare && tree.dialect.blocks == Blocks::Braced {
        (first, last) = (format!("{{ {first}"), format!("{last} }}"));
    }
    [(start..start, first), (end..end, last)]
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
        .collect()
}

/// Whether nothing but a comment stands after a byte on its line.
fn ends_line(tree: &Tree, byte: usize) -> bool {
    let rest = tree.source[byte..tree.line_around(byte).end].trim();
    rest.is_empty() || rest.starts_with(tree.dialect.comment)
}

/// The white space before a byte on its line. `None` if anything else stands there.
fn indent<'a>(tree: &Tree<'a>, byte: usize) -> Option<&'a str> {
    Some(&tree.source[tree.line_around(byte).start..byte]).filter(|text| text.trim().is_empty())
}

/// Moves a patch from the source that was compiled to the user's own. They have the same lines, but a habit such as
/// `scanf_s` may have been replaced within one. `None` if the patch lies inside such a replacement.
pub fn carried_over(patch: &Patch, compiled: &str, own: &str) -> Option<Patch> {
    let place = |byte: usize| {
        let number = compiled[..byte].matches('\n').count();
        let line_of = |text| {
            let mut lines = str::split(text, '\n');
            let start: usize = lines.by_ref().take(number).map(|line| line.len() + 1).sum();
            Some((start, lines.next()?.as_bytes()))
        };
        let ((start, old), (own_start, new)) = (line_of(compiled)?, line_of(own)?);
        let (left, right) = old.split_at(byte - start);
        let column =
            if new.starts_with(left) { left.len() } else { new.strip_suffix(right)?.len() };
        Some(own_start + column)
    };
    patch
        .iter()
        .map(|(bytes, text)| Some((place(bytes.start)?..place(bytes.end)?, text.clone())))
        .collect()
}

/// Texts that are put at one place stand in the patch's order. One that overlaps an earlier one is left out.
pub fn applied(patch: &Patch, source: &str) -> String {
    let mut in_order = Vec::from_iter(patch.iter().map(|(bytes, text)| (bytes.clone(), &**text)));
    in_order.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    spliced(source, in_order.into_iter())
}

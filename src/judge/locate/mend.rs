//! Writes an edit into the user's source, and calls it a mend only if that source passes every test.

use super::edits::patch::{Patch, applied, carried_over};
use super::edits::{Change, Edit, anchor};
use super::say;
use super::sizes::Growth;
use super::syntax::{Kind, Tree};
use crate::judge::report::{Basis, Help, NamedLine};
use crate::message::Phrase;
use std::ops::Range;

pub struct Mender<'a, Passes> {
    pub source: &'a str,
    pub passes: Passes,
}

impl<Passes: AsyncFn(&str) -> bool> Mender<'_, Passes> {
    /// Tries the edits in turn, and names the line of the first with which the source passes.
    pub async fn first_edit(
        &self,
        tree: &Tree<'_>,
        edits: impl Iterator<Item = &Edit>,
    ) -> Option<NamedLine> {
        for edit in edits {
            let Some(patch) = carried_over(&edit.change.patch(tree), tree.source, self.source)
            else {
                continue;
            };
            let (sentence, clue) = match edit.change {
                Change::Insert { before, .. } if anchor(tree, before) != before => {
                    (say::MEND_AFTER, say::ADD)
                }
                Change::Insert { before, .. } if tree.nodes[before].kind == Kind::End => {
                    (say::MEND_AT_END, say::ADD)
                }
                Change::Insert { .. } => (say::MEND_BEFORE, say::ADD),
                Change::Move { .. } => (say::MEND, say::MOVE),
                Change::Tokens(_) | Change::Remove(_) => (say::MEND, say::PART),
            };
            if let Some(mend) = self.tried(edit.line, &patch, sentence, clue).await {
                return Some(mend);
            }
        }
        None
    }

    /// The same with larger arrays and wider types.
    pub async fn first_growth(&self, growths: impl Iterator<Item = &Growth>) -> Option<NamedLine> {
        for Growth { line, patch, .. } in growths {
            if let Some(mend) = self.tried(*line, patch, say::MEND_SIZE, say::PART).await {
                return Some(mend);
            }
        }
        None
    }

    /// Judges the source with a patch, and names the line if it passes.
    async fn tried(
        &self,
        line: u32,
        patch: &Patch,
        sentence: &'static Phrase,
        clue: &'static Phrase,
    ) -> Option<NamedLine> {
        let (source, edited) = (self.source, applied(patch, self.source));
        // Of a move only the statement is marked, since its new place would give the change away.
        let last = if clue == say::MOVE { patch.first()? } else { patch.last()? };
        let part = marked(source, patch.first()?.0.start..last.0.end)?;
        let (old, new) = differing_lines(source, &edited);
        let help = Some(Help { clue: clue.message(), part, old, new });
        (self.passes)(&edited)
            .await
            .then(|| NamedLine { help, ..NamedLine::new(line, Basis::Mend, sentence.message()) })
    }
}

/// Some bytes, with what comes before and after them on their lines.
fn marked(source: &str, bytes: Range<usize>) -> Option<[String; 3]> {
    let (before, part) =
        (source.get(..bytes.start)?.rsplit('\n').next()?, source.get(bytes.clone())?);
    let after = source[bytes.end..].lines().next().filter(|_| !part.ends_with('\n')).unwrap_or("");
    let part = if before.is_empty() { part.trim() } else { part.trim_end() };
    Some([before.trim_start(), part, after].map(String::from))
}

/// The old and the new lines, from the first that differs to the last. A line that is only added or taken away has a neighbour with it.
pub fn differing_lines(old: &str, new: &str) -> (String, String) {
    let [old, new] = [old, new].map(|text| text.lines().collect::<Vec<_>>());
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let end = old[start..]
        .iter()
        .rev()
        .zip(new[start..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let beside = usize::from(start + end == old.len().min(new.len()));
    let (start, end) = (start.saturating_sub(beside), end.saturating_sub(beside));
    let [old, new] = [&old[start..old.len() - end], &new[start..new.len() - end]];
    let filled = old.iter().chain(new).filter(|line| !line.trim().is_empty());
    let indent = filled.map(|line| line.len() - line.trim_start().len()).min().unwrap_or(0);
    let text = |lines: &[&str]| {
        lines.iter().map(|line| line.get(indent..).unwrap_or("")).collect::<Vec<_>>().join("\n")
    };
    (text(old), text(new))
}

//! Writes a change into the user's source, and calls it a mend only if that source is then right on new inputs too.

use super::draft::Draft;
use super::edits::patch::{Patch, applied};
use super::edits::{Change, Edit, anchor};
use super::say;
use super::syntax::{Kind, Tree};
use crate::judge::report::{Basis, Help, NamedLine};
use crate::message::Phrase;
use std::ops::Range;

/// A change that may be enough.
#[derive(Clone)]
pub struct Fix {
    pub line: u32,
    pub patch: Patch,
    /// What is said if it is.
    pub sentence: &'static Phrase,
    pub clue: &'static Phrase,
}

/// How far a changed program was seen to be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    None,
    /// It passes every test, but fails a new input or a check.
    Refuted,
    /// It passes every test, and the problem has no other inputs to try.
    Tests,
    NewInputs,
}

pub struct Mender<'a, Judge> {
    pub draft: &'a Draft,
    /// It compiles a source and judges it.
    pub judge: &'a Judge,
}

impl Fix {
    pub fn new(line: u32, patch: Patch) -> Self {
        Self { line, patch, sentence: say::MEND, clue: say::PART }
    }

    pub fn of(edit: &Edit, tree: &Tree) -> Self {
        Self::of_change(edit.line, &edit.change, tree)
    }

    pub fn of_change(line: u32, change: &Change, tree: &Tree) -> Self {
        let (sentence, clue) = match *change {
            Change::Insert { before, .. } if anchor(tree, before) != before => {
                (say::MEND_AFTER, say::ADD)
            }
            Change::Insert { before, .. } if tree.nodes[before].kind == Kind::End => {
                // In Python, several blocks may end on one line.
                (if tree.is_python() { say::MEND_AT_END } else { say::MEND_AFTER }, say::ADD)
            }
            Change::Insert { .. } => (say::MEND_BEFORE, say::ADD),
            Change::Move { .. } => (say::MEND, say::MOVE),
            Change::Tokens(_) | Change::Bytes(..) | Change::Remove(_) => (say::MEND, say::PART),
        };
        Self { line, patch: change.patch(tree), sentence, clue }
    }

    /// One that was made for what is compiled, as one of the user's source.
    pub fn carried(self, draft: &Draft) -> Option<Self> {
        Some(Self { patch: draft.carried(&self.patch)?, ..self })
    }

    pub fn help(&self, source: &str) -> Option<Help> {
        let Self { patch, clue, .. } = self;
        let first = &patch.first()?.0;
        let on_its_line = |bytes: &Range<usize>| {
            source.get(first.start..bytes.end).is_some_and(|text| !text.contains('\n'))
        };
        // Of a move only the statement is marked, since its new place would give the change away.
        let last = patch
            .iter()
            .map(|(bytes, _)| bytes)
            .rfind(|bytes| *clue != say::MOVE && on_its_line(bytes));
        let part = marked(source, first.start..last.unwrap_or(first).end)?;
        let (old, new) = differing_lines(source, &applied(patch, source));
        Some(Help { clue: clue.message(), part, old, new })
    }
}

impl<Judge: AsyncFn(&str) -> Proof> Mender<'_, Judge> {
    /// Tries changes of the user's source in turn, and names the line of the first with which it passes.
    pub async fn first(&self, fixes: impl IntoIterator<Item = Fix>) -> Option<NamedLine> {
        for fix in fixes {
            let Some(help) = fix.help(&self.draft.source) else { continue };
            let (basis, sentence) =
                match (self.judge)(&applied(&fix.patch, &self.draft.source)).await {
                    Proof::None | Proof::Refuted => continue,
                    Proof::Tests => (Basis::Suspect, say::PASSES_TESTS),
                    Proof::NewInputs => (Basis::Mend, fix.sentence),
                };
            return Some(NamedLine {
                help: Some(help),
                ..NamedLine::new(fix.line, basis, sentence.message())
            });
        }
        None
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

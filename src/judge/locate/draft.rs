//! The user's program with the changes that have been found so far, so that the search can go on from those.

use super::edits::patch::{Patch, applied, carried_over};
use crate::judge::report::NamedLine;
use crate::run::request::Compile;

#[derive(Clone)]
pub struct Draft {
    /// As the user would have it.
    pub source: String,
    /// As it is compiled. It has the same lines.
    pub compiled: Compile,
    /// For each line, its number in the user's program. Empty if nothing has changed.
    origins: Vec<u32>,
}

impl Draft {
    pub fn new(source: &str, compiled: &Compile) -> Self {
        Self { source: source.into(), compiled: compiled.clone(), origins: Vec::new() }
    }

    pub fn is_changed(&self) -> bool {
        !self.origins.is_empty()
    }

    /// A patch of what is compiled, as one of the source.
    pub fn carried(&self, patch: &Patch) -> Option<Patch> {
        carried_over(patch, &self.compiled.source, &self.source)
    }

    /// The patch is one of the source.
    pub fn patched(&self, patch: &Patch) -> Option<Self> {
        let old = &self.compiled.source;
        let compiled = Compile {
            source: applied(&carried_over(patch, &self.source, old)?, old),
            ..self.compiled.clone()
        };
        let lines = |text: &str| text.matches('\n').count();
        let mut origins =
            Vec::from_iter((1..=1 + lines(&self.source) as u32).map(|line| self.origin(line)));
        let mut from_the_end = patch.clone();
        from_the_end.sort_by_key(|(bytes, _)| std::cmp::Reverse(bytes.start));
        for (bytes, text) in from_the_end {
            let first = lines(self.source.get(..bytes.start)?);
            let added = vec![*origins.get(first)?; lines(&text)];
            origins.splice(first..origins.len().min(first + lines(self.source.get(bytes)?)), added);
        }
        Some(Self { source: applied(patch, &self.source), compiled, origins })
    }

    fn origin(&self, line: u32) -> u32 {
        self.origins.get((line as usize).wrapping_sub(1)).copied().unwrap_or(line)
    }

    /// With its number in the user's program.
    pub fn as_written(&self, named: NamedLine) -> NamedLine {
        NamedLine { line: self.origin(named.line), ..named }
    }
}

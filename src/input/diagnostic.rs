//! Errors and warnings, each tied to a place in the input.

use super::{say, text};
use crate::message::{Message, Phrase};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub line: u32,
    pub column: u32,
    pub cause: Message,
    /// How many warnings of this kind were folded into this one, the first.
    pub count: u32,
    /// Whether the fault is in a row that does not line up with the lines of the text.
    pub is_misaligned: bool,
    /// The name and title of another problem whose input this text seems to be.
    pub reads_as: Option<(&'static str, &'static Phrase)>,
}

impl Diagnostic {
    pub fn new(line: u32, column: u32, cause: Message) -> Self {
        Self { line, column, cause, count: 1, is_misaligned: false, reads_as: None }
    }

    pub fn code(&self) -> &'static str {
        self.cause.code()
    }

    /// The whole message in English, without its place.
    pub fn message(&self) -> String {
        self.sentences().iter().map(Message::to_string).collect::<Vec<_>>().join(" ")
    }

    fn sentences(&self) -> Vec<Message> {
        let mut sentences = vec![self.cause.clone()];
        sentences.extend((self.count > 1).then(|| say::REPEATED.with("count", self.count)));
        sentences.extend(
            (self.is_misaligned && self.reads_as.is_none()).then(|| say::MISALIGNED.message()),
        );
        sentences.extend(self.reads_as.map(|(_, title)| say::READS_AS.with("problem", title)));
        sentences
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}: {}", self.line, self.column, self.message())
    }
}

impl std::error::Error for Diagnostic {}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Diagnostic", 7)?;
        fields.serialize_field("code", self.code())?;
        fields.serialize_field("line", &self.line)?;
        fields.serialize_field("column", &self.column)?;
        fields.serialize_field("message", &self.message())?;
        fields.serialize_field("count", &self.count)?;
        fields.serialize_field("readsAs", &self.reads_as.map(|(name, _)| name))?;
        fields.serialize_field("sentences", &self.sentences())?;
        fields.end()
    }
}

/// Collects warnings and turns byte offsets into lines and columns.
pub struct Log<'a> {
    text: &'a [u8],
    warnings: Vec<(&'static Phrase, Diagnostic)>,
}

impl<'a> Log<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Self { text, warnings: Vec::new() }
    }

    #[cold]
    pub fn error(&self, at: usize, cause: Message) -> Diagnostic {
        let (line, column) = text::position(self.text, at);
        Diagnostic::new(line, column, cause)
    }

    /// Warnings of one `kind` fold into the first, so only that one is ever worded.
    #[cold]
    pub fn warn(&mut self, at: usize, kind: &'static Phrase, cause: &dyn Fn() -> Message) {
        match self.warning(kind) {
            Some(first) => first.count += 1,
            None => {
                let warning = self.error(at, cause());
                let place = |d: &Diagnostic| (d.line, d.column);
                let index = self.warnings.partition_point(|(_, d)| place(d) <= place(&warning));
                self.warnings.insert(index, (kind, warning));
            }
        }
    }

    /// A warning that accounts for the others, and so comes first on its line.
    pub fn warn_first(&mut self, at: usize, kind: &'static Phrase, cause: Message) {
        let warning = self.error(at, cause);
        let index = self.warnings.partition_point(|(_, earlier)| earlier.line < warning.line);
        self.warnings.insert(index, (kind, warning));
    }

    pub fn warning(&mut self, kind: &Phrase) -> Option<&mut Diagnostic> {
        self.warnings.iter_mut().find(|(known, _)| known.code == kind.code).map(|(_, first)| first)
    }

    pub fn line(&self, at: usize) -> u32 {
        text::position(self.text, at).0
    }

    /// The warnings, in the order of the text.
    pub fn into_warnings(self) -> Vec<Diagnostic> {
        self.warnings.into_iter().map(|(_, warning)| warning).collect()
    }
}

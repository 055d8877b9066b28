//! One program of a pupil's, read from a file.

use super::choice::Claim;
use super::{Item, names};
use crate::lab::language::{self, Language};
use crate::lab::lexer::find;
use crate::message::Message;
use crate::run::notes;
use serde::Serialize;

/// In bytes. No solution comes near it.
pub const LARGEST_SOURCE: u64 = 4 << 20;

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Program {
    /// Its path among the pupil's files.
    pub file: String,
    /// With the pupil's own headers in it.
    pub source: String,
    /// The file as it was, unless it has been joined with others.
    #[serde(skip)]
    pub bytes: Option<Vec<u8>>,
    /// What it may be written in, the likeliest first.
    pub languages: Vec<Language>,
    pub claim: Claim,
    pub note: Option<Message>,
    /// Why it cannot be run.
    pub error: Option<Message>,
}

impl Program {
    /// `None` for a text that is not a program.
    pub(super) fn read(item: &Item) -> Option<Self> {
        let (name, file) = (item.name(), item.path.join("/"));
        let refused =
            |error| Some(Self { file: file.clone(), error: Some(error), ..Self::default() });
        if let Some(foreign) = language::foreign_file(names::meant(name)) {
            return refused(notes::FOREIGN.with("language", foreign));
        }
        let named = names::language(name);
        let bytes = match item.file.read(LARGEST_SOURCE) {
            Ok(bytes) => bytes,
            Err(reason) if named.is_some() || item.file.is_zip() => return refused(reason),
            Err(_) => return None,
        };
        let source = language::decode(&bytes);
        let languages = match named {
            Some(language) => vec![language],
            None if language::is_code(&source) && !source.contains('\0') => {
                Language::of_source(&source)
            }
            None => return None,
        };
        Some(Self { file, source, bytes: Some(bytes), languages, ..Self::default() })
    }

    /// Whether it has a `main`, where its language needs one.
    pub(super) fn can_start(&self) -> bool {
        match self.languages.first() {
            None => true,
            Some(Language::Python) => !Language::Python.tokens(&self.source).is_empty(),
            Some(language) => find(&language.tokens(&self.source), "main (").is_some(),
        }
    }
}

//! What keeps a search from trying its edits.

use super::say;
use crate::message::Message;

/// Why edits could not be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Language,
    LongProgram,
    /// It is long, so only the lines nearest to the wrong output were changed.
    OnlyPart,
    LargeInput,
    /// The compiler refused the combined program, and not for an edit that could be left out.
    NotCompiled,
    /// The combined program, with no edit on, does not fail as the program does.
    NotRepeated,
    /// By the user or by the backstop.
    CutShort,
}

impl Obstacle {
    pub fn message(self) -> Message {
        let phrase = match self {
            Self::Language => say::LANGUAGE,
            Self::LongProgram => say::LONG_PROGRAM,
            Self::OnlyPart => say::ONLY_PART,
            Self::LargeInput => say::LARGE_INPUT,
            Self::NotCompiled => say::NOT_COMPILED,
            Self::NotRepeated => say::NOT_REPEATED,
            Self::CutShort => say::CUT_SHORT,
        };
        phrase.message()
    }
}

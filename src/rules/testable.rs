//! What a problem provides so that a program can be tested on it.

use crate::message::Phrase;

pub trait Testable {
    /// The input, laid out as the statement has it.
    fn text(&self) -> String;

    /// Why a program that is right for the problem's own judge may be wrong on this input, if it may.
    fn caveat(&self) -> Option<&'static Phrase> {
        None
    }

    fn trace_format(&self) -> TraceFormat;

    /// The numbers that a correct program would print after a step, one for each field.
    fn trace_line(&self, step: u64) -> Vec<i64>;

    /// Inputs simpler than this one, the boldest first. They need not be legal.
    fn simpler(&self) -> Box<dyn Iterator<Item = String> + '_>;
}

/// What the numbers in a line of a trace mean.
#[derive(Clone, Copy)]
pub struct TraceFormat {
    pub fields: &'static [&'static Phrase],
    /// The sets of fields that a line may hold, no two of one size. The first has just those that
    /// every line starts with.
    pub forms: &'static [&'static [usize]],
    /// What a program may call them: words with spaces between, and the fields of the numbers after such a word.
    /// A word that could mean two things, such as `x`, is left out.
    pub labels: &'static [(&'static str, &'static [usize])],
}

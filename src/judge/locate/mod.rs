//! Names the lines at which a wrong program's mistake may be. It needs only inputs and a way to grade outputs.
//!
//! The method is mutation-based fault localisation. Thousands of small edits are tried on failing and passing
//! inputs, and a line is as suspect as its best edit is good. An edit that puts everything right is written into
//! the source, which is then judged like any other program.

mod busy;
mod combined;
mod edits;
mod mend;
pub mod mutants;
mod rank;
pub mod say;
mod search;
mod sizes;
mod syntax;
#[cfg(test)]
mod tests;
mod trials;

use super::report::{Basis, Failure, NamedLine};
use super::runner::Runner;
use crate::lab::language::Language;
use crate::message::Message;
use crate::problem::answer::Size;
use crate::run::outcome::Grade;
use crate::run::request::Compile;
use mend::Mender;
use search::Search;
use syntax::Tree;

/// A program with more tokens gets no edits, since their number grows with the square of its length.
const MOST_TOKENS: usize = 2500;
/// How many larger arrays and wider types are compiled and judged.
const MOST_GROWTHS: usize = 4;

pub struct Subject<'a> {
    /// As the user has it.
    pub source: &'a str,
    /// As it was compiled.
    pub compiled: &'a Compile,
    pub failure: &'a Failure,
}

pub struct Located {
    /// The best first.
    pub lines: Vec<NamedLine>,
    pub obstacle: Option<Obstacle>,
}

/// Why edits could not be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Language,
    LongProgram,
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
            Self::LargeInput => say::LARGE_INPUT,
            Self::NotCompiled => say::NOT_COMPILED,
            Self::NotRepeated => say::NOT_REPEATED,
            Self::CutShort => say::CUT_SHORT,
        };
        phrase.message()
    }
}

/// `passes` compiles a source, and tells whether it passes every test.
pub async fn locate(
    runner: &mut Runner,
    subject: &Subject<'_>,
    passes: impl AsyncFn(&str) -> bool,
) -> Located {
    let Subject { source, compiled, failure } = *subject;
    if compiled.language == Language::Java {
        return Located { lines: Vec::new(), obstacle: Some(Obstacle::Language) };
    }
    let fault = failure.fault.as_ref();
    let fault = fault
        .and_then(|fault| Some(NamedLine::new(fault.line?, Basis::Fault, fault.sentence.clone())));
    let limit = failure.limit.map(|limit| limit.first_wrong);
    let growths =
        sizes::growths(source, compiled.language, fault.as_ref().map(|fault| fault.line), limit);
    let at_fault = growths.iter().find(|growth| growth.is_at_fault);
    let size =
        runner.problem.answer(&failure.input).await.map_or(Size::Heavy, |answer| answer.size());
    let is_slow = failure.grade == Grade::TooSlow && size != Size::Small;
    let comes_with_size = size != Size::Small || limit.is_some();

    let tree = &Tree::of(&compiled.source, compiled.language);
    let is_short = tree.tokens.all().len() <= MOST_TOKENS;
    let (mender, slots) = (Mender { source, passes }, combined::slots(tree));
    let mut search = Search::new(runner, subject, tree, &slots);
    let searched = async {
        if is_slow && is_short {
            // If the run cannot be timed, an edit may still be found.
            search.profile().await.ok();
        } else if comes_with_size
            && let Some(mend) = mender.first_growth(growths.iter().take(MOST_GROWTHS)).await
        {
            return Ok(Some(mend));
        }
        match size {
            _ if !search.busy.is_empty() => Ok(None),
            _ if !is_short => Err(Obstacle::LongProgram),
            Size::Heavy => Err(Obstacle::LargeInput),
            _ => search.mend(&mender, at_fault.filter(|_| !comes_with_size)).await,
        }
    };
    let searched = searched.await;
    let obstacle = searched.as_ref().err().copied();
    let mend = searched.ok().flatten();

    let declaration =
        at_fault.filter(|_| comes_with_size).zip(fault.as_ref()).map(|(growth, fault)| {
            NamedLine::new(growth.line, Basis::Suspect, say::DECLARES.with("line", fault.line))
        });
    let suspects = search.suspects(mend.is_some());
    let in_order = mend
        .into_iter()
        .chain(search.busy)
        .chain(suspects.strong)
        .chain(fault)
        .chain(declaration)
        .chain(suspects.weak);
    Located { lines: rank::best(in_order), obstacle }
}

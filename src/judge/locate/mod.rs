//! Names the lines at which a wrong program's mistake may be. It needs only inputs and a way to grade outputs.
//!
//! It starts from the wrong output. A difference in a string or a format gives its own change. A wrong value is
//! followed back to the lines that made it, and small edits are tried, there first: a line is as suspect as its best
//! edit is good, which is mutation-based fault localisation. A change that helps is kept, and the search goes on from it.

mod branches;
mod busy;
mod combined;
mod draft;
mod edits;
mod effects;
mod flow;
mod mend;
pub mod mutants;
mod new_inputs;
mod observe;
mod obstacle;
mod output;
mod rank;
mod reading;
mod rebuilds;
mod retypings;
pub mod say;
mod search;
mod sizes;
mod slips;
mod start;
mod syntax;
#[cfg(test)]
mod tests;
mod trials;
mod value;

use super::report::{Basis, Failure, NamedLine};
use super::runner::Runner;
use crate::lab::language::Language;
use crate::message::Message;
use crate::problem::answer::Size;
use crate::problem::say::then;
use crate::run::request::Compile;
use draft::Draft;
use mend::Fix;
pub use mend::Proof;
pub use new_inputs::NewInputs;
use observe::{Observed, observe};
pub use obstacle::Obstacle;
use output::Repair;
use syntax::Tree;
use value::{Found, Locator};

#[derive(Default)]
pub struct Located {
    /// The best first.
    pub lines: Vec<NamedLine>,
    /// From the wrong output back through the lines that made it.
    pub trail: Vec<NamedLine>,
    pub obstacle: Option<Obstacle>,
}

/// A search whose first part is done: the wrong output has been traced to its print, which takes no edits.
pub struct Traced {
    draft: Draft,
    size: Size,
    observed: Observed,
}

impl Traced {
    /// `source` is as the user has it.
    pub async fn new(
        runner: &mut Runner,
        (source, compiled): (&str, &Compile),
        failure: &Failure,
    ) -> Self {
        let answer = runner.problem.answer(&failure.input).await;
        let size = answer.map_or(Size::Heavy, |answer| answer.size());
        let draft = Draft::new(source, compiled);
        Self { observed: look(runner, &draft, failure, size).await, draft, size }
    }

    /// The line that printed the first wrong character. It can be shown while the search goes on.
    pub fn printed(&self) -> Option<&NamedLine> {
        self.observed.origin.as_ref().filter(|origin| origin.basis == Basis::Printed)
    }

    /// `judge` compiles another source, and tells how far that is right.
    pub async fn search(
        self,
        runner: &mut Runner,
        (failure, new_inputs): (&Failure, &NewInputs),
        judge: impl AsyncFn(&str) -> Proof,
    ) -> Located {
        let Self { mut draft, size, mut observed } = self;
        if draft.compiled.language == Language::Java {
            return Located { obstacle: Some(Obstacle::Language), ..Located::default() };
        }
        let trail = Vec::from_iter(observed.origin.iter().chain(&observed.trail).cloned());
        let changed = |repair: Option<Repair>| {
            let patch = draft.carried(&repair.as_ref()?.patch)?;
            Some((draft.patched(&patch)?, text_lines(&repair?), patch))
        };
        if let Some((repaired, mut lines, patch)) = changed(observed.repairs.whole.take())
            && let proof = judge(&repaired.source).await
            && proof != Proof::None
        {
            let NamedLine { line, basis, sentence, .. } = lines[0].clone();
            // The tests may miss a second mistake, and then the values are not right.
            let (basis, claim) = match proof {
                Proof::Refuted => (basis, say::TEXT_PASSES),
                _ => (Basis::Mend, say::ONLY_TEXT),
            };
            let help = Fix::new(line, patch).help(&draft.source);
            lines[0] = NamedLine { line, basis, sentence: then(sentence, claim.message()), help };
            return Located { lines: rank::best(lines.into_iter()), ..Located::default() };
        }
        let mut in_text = Vec::new();
        if let Some((repaired, lines, _)) = changed(observed.repairs.sure.take()) {
            observed = look(runner, &repaired, failure, size).await;
            (draft, in_text) = (repaired, lines);
        }
        let locator = Locator { failure, new_inputs, size, judge: &judge };
        let Found { enough, others, obstacle } = locator.find(runner, &draft, &observed).await;
        let lines = rank::together(in_text, enough).chain(others);
        Located {
            lines: rank::best(lines),
            trail: if trail.len() > 1 && !draft.is_changed() { trail } else { Vec::new() },
            obstacle,
        }
    }
}

async fn look(runner: &mut Runner, draft: &Draft, failure: &Failure, size: Size) -> Observed {
    if size == Size::Heavy || draft.compiled.language == Language::Java {
        return Observed::default();
    }
    let tree = &Tree::of(&draft.compiled.source, draft.compiled.language);
    observe(runner, draft, tree, &combined::slots(tree), failure).await.unwrap_or_default()
}

fn text_lines(Repair { findings, starts_at_first, .. }: &Repair) -> Vec<NamedLine> {
    let named = |(place, (line, sentence)): (usize, &(u32, Message))| {
        let basis = if place == 0 && *starts_at_first { Basis::Printed } else { Basis::Suspect };
        NamedLine::new(*line, basis, sentence.clone())
    };
    findings.iter().enumerate().map(named).collect()
}

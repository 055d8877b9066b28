//! What a problem provides so that a wrong answer can be traced to a known mistake.

use super::Reading;
use crate::message::Phrase;

pub trait Fallible {
    /// One way of bending a rule.
    type Mistake: Copy + 'static;
    /// How a game that is not the true one stands, for the view to draw beside it.
    type Ghost;

    /// Each phrase completes "You get … if". Several ways of making one mistake share a phrase.
    const MISTAKES: &[(&Phrase, Self::Mistake)];

    /// The same input at its start, to be played with a mistake. `G` is the ghost of any problem.
    fn simulate<G: From<Self::Ghost>>(
        &self,
        mistake: Self::Mistake,
        reading: Reading,
    ) -> impl Simulation<G>;

    /// The ghost of a line of a trace, which holds one of the forms of a trace line.
    fn traced(line: &[i64]) -> Self::Ghost;
}

/// A literal, step-by-step game under mistaken rules.
pub trait Simulation<Ghost> {
    /// Makes a step and returns the work that it took, or `None` if this game is over.
    fn advance(&mut self) -> Option<u64>;

    /// Whether things stand as in the true run after that run's `step`.
    fn agrees(&self, step: u64) -> bool;

    fn output(&self) -> String;

    fn ghost(&self) -> Ghost;
}

//! What a strategy comes to.

use crate::judge::runner::{NotRun, Runner, Trial};
use crate::problem::Game;
use crate::rules::Judgeable;

/// Confirmed, refuted or out of budget.
pub type Finding<T> = Result<T, Unconfirmed>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unconfirmed {
    Refuted,
    /// Nothing is known either way.
    OutOfBudget,
}

impl From<NotRun> for Unconfirmed {
    fn from(reason: NotRun) -> Self {
        match reason {
            // The guess needs an input that cannot exist.
            NotRun::Illegal => Self::Refuted,
            NotRun::OutOfBudget | NotRun::Unsupported => Self::OutOfBudget,
        }
    }
}

pub fn require(holds: bool) -> Finding<()> {
    if holds { Ok(()) } else { Err(Unconfirmed::Refuted) }
}

/// A strategy that needs the problem's rules has nothing to say without them.
pub fn game(runner: &Runner) -> Finding<Game> {
    runner.problem.game.ok_or(Unconfirmed::Refuted)
}

/// The same for the true run of a trial's input.
pub fn true_run(trial: &Trial) -> Finding<&dyn Judgeable> {
    trial.answer.run().ok_or(Unconfirmed::Refuted)
}

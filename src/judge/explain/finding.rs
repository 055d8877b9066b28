//! What a strategy comes to.

use crate::judge::runner::NotRun;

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

//! The four phases of a second.

use crate::rules::Query;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum FishingPhase {
    Walk,
    Catch,
    Swim,
    Eat,
}

impl FishingPhase {
    pub const NAMES: &[&str] = &["walk", "catch", "swim", "eat"];

    /// A second that is over looks as it does in its last phase, and so does the start.
    pub fn of(query: &Query) -> Self {
        match (query.step, query.phase) {
            (1.., 1) => Self::Walk,
            (1.., 2) => Self::Catch,
            (1.., 3) => Self::Swim,
            _ => Self::Eat,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_are_in_the_order_of_the_phases() {
        for (phase, name) in (1..).zip(FishingPhase::NAMES) {
            let phase = FishingPhase::of(&Query { phase, ..Query::at(1) });
            assert_eq!(format!("{phase:?}").to_lowercase(), *name);
        }
    }
}

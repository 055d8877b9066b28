//! The model solutions of Darts, and their variables: the squared distance, and the squared radii.

use super::target::{self, RINGS};
use super::throws::{MOST_IN_A_TEST, TEST_COUNT, X};
use super::{Darts, say};
use crate::input::Field;
use crate::rules::teachable::{Slot, VariableTable};
use crate::rules::{Query, Rules, Teachable};

const VALUES: [&str; 6] = ["test", "x", "y", "squared", "points", "total"];

impl Teachable for Darts {
    const SOURCE: &str = "SW Expert Academy, problem 11285";
    const LIMITS: &[(&str, Field)] = &[
        ("tests", TEST_COUNT),
        ("darts", Field::strict(say::DART_COUNT, 1, MOST_IN_A_TEST)),
        ("coordinate", X),
    ];

    fn memory(&self, query: &Query) -> Vec<VariableTable> {
        let values = |step| {
            let state = self.state(step);
            let spot @ [x, y] = self.dart(step).unwrap_or_default();
            let points = state.dart.map_or(0, |dart| dart.points.into());
            let squared = target::squared_distance(spot) as i64;
            [state.test.into(), x.into(), y.into(), squared, points, state.score as i64]
        };
        let values = [query.step.saturating_sub(1), query.step].map(values);
        let (points, indexes) = (values[1][4] as u64, Vec::from_iter((1..=RINGS.into()).rev()));
        // The search goes outward, and stops at the first circle that holds the dart.
        let limit = |index: u64| Slot {
            is_idle: query.step == 0 || index < points,
            ..Slot::fixed(target::radius(index as u32).pow(2).into())
        };
        let halves = indexes.chunks(5).map(|half| {
            let caption = say::MEMORY_LIMITS.with("from", half[0]).with("to", half[4]);
            VariableTable::of_arrays(caption, half, &[("limit", &limit)], &[(points, "points")])
        });
        let values = VariableTable::of_values(say::MEMORY_VALUES, VALUES, values);
        std::iter::once(values).chain(halves).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::{drawn, solved};

    #[test]
    fn the_search_stops_at_the_circle_that_a_dart_lies_on() {
        let memory = solved::<Darts>("1 2  0 0  0 -40").memory(&Query::at(2));
        assert_eq!(drawn(&memory[0]), ["1 0 -40* 1600* 9* 19*"]);
        assert_eq!(drawn(&memory[1]), ["400 1600 (3600) (6400) (10000)"]);
        assert_eq!(memory[1].pointers, [(1, "points")]);
    }
}

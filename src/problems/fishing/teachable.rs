//! Fishing King's model solutions, and their variables: the two grids, and one shark's unfolded lane.

use super::lane::Lane;
use super::phase::FishingPhase::{self, Catch, Eat, Swim, Walk};
use super::sea::{COLS, DIRECTION, ROWS, SIZE, SPEED};
use super::{Fishing, layers, say};
use crate::input::Field;
use crate::raster::Window;
use crate::rules::teachable::{SHOWN, Slot, VariableTable, page_of, window_of};
use crate::rules::{Query, Rules, Teachable};

/// How many rows of each grid are shown, so that both fit beside the board.
const ROWS_SHOWN: u64 = 6;

impl Teachable for Fishing {
    const SOURCE: &str = "Baekjoon Online Judge, problem 17143";
    const LIMITS: &[(&str, Field)] = &[
        ("rows", ROWS),
        ("cols", COLS),
        ("sharks", Field::strict(say::SHARK_COUNT, 0, ROWS.most() * COLS.most())),
        ("speed", SPEED),
        ("direction", DIRECTION),
        ("size", SIZE),
    ];

    fn memory(&self, query: &Query) -> Vec<VariableTable> {
        let (step, phase) = (query.step, FishingPhase::of(query));
        let before = step.saturating_sub(1);
        let values = |angler: u64, fished: u64| {
            [angler, self.hunt.seconds[fished as usize].total].map(|value| value as i64)
        };
        let now = values(step, if phase == Walk { before } else { step });
        let mut all = vec![VariableTable::of_values(
            say::MEMORY_VALUES,
            ["fisherman", "total"],
            [values(before, before), now],
        )];
        all.extend(self.lane(query));

        let shown = [
            page_of(1, [1, self.sea.rows.into()], ROWS_SHOWN),
            page_of(step, [1, self.sea.cols.into()], SHOWN),
        ];
        let sizes = |phase: FishingPhase| -> Vec<_> {
            let query =
                Query { window: window_of(&shown), phase: phase as u8 + 1, ..Query::at(step) };
            let sharks = layers::in_sight(self, &query);
            sharks.map(|(_, shark, _)| (shark.cell, shark.size.into())).collect()
        };
        let start = sizes(Walk);
        let mut left = start.clone();
        if let Some(catch) = self.event(step).catch.filter(|_| phase >= Catch) {
            left.retain(|&(cell, _)| cell != catch.cell);
        }
        let moved = if step > 0 && phase >= Swim { sizes(Eat) } else { Vec::new() };
        all.push(VariableTable::of_matrix(say::MEMORY_SEA, &shown, [&start, &left]));
        all.push(VariableTable::of_matrix(say::MEMORY_MOVED, &shown, [&[], &moved]));
        all
    }
}

impl Fishing {
    /// The unfolded lane of the chosen shark, or else of the first that is in the sea and swims.
    fn lane(&self, query: &Query) -> Option<VariableTable> {
        let whole = Query { window: Window::EVERYTHING, ..*query };
        let alive = layers::in_sight(self, &whole);
        let (id, shark, _) = alive
            .min_by_key(|(id, shark, _)| (*id as usize + 1 != query.piece, shark.speed == 0))?;
        let has_swum = FishingPhase::of(query) >= Swim;
        let before = query.step.saturating_sub(1);
        let [from, lane] = [before, if has_swum { query.step } else { before }]
            .map(|second| Lane::of(&self.shark(id, second), &self.sea));
        let (period, place) = (u64::from(lane.period()), u64::from(lane.phase));
        let caption = say::MEMORY_LANE
            .with("size", shark.size)
            .with("speed", shark.speed)
            .with("loop", period);
        let cell = |index: u64| Slot {
            is_changed: index == place && from.phase != lane.phase,
            ..Slot::fixed(i64::from(Lane { phase: index as u16, ..lane }.offset()) + 1)
        };
        let indexes = page_of(place, [0, period - 1], SHOWN);
        Some(VariableTable::of_arrays(caption, &indexes, &[("cell", &cell)], &[(place, "place")]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::{drawn, solved};

    #[test]
    fn the_catch_leaves_one_grid_and_the_swim_fills_the_other() {
        let fishing = solved::<Fishing>("2 3 3  1 1 0 1 7  2 2 1 3 5  2 3 0 1 2");
        let at = |phase| fishing.memory(&Query { phase, ..Query::at(1) });
        let tables =
            |phase| at(phase).iter().map(|table| drawn(table).join(" / ")).collect::<Vec<_>>();
        assert_eq!(
            tables(1),
            ["1* 0", "1 2 3 2", "7 (0) (0) / (0) 5 2", "(0) (0) (0) / (0) (0) (0)"]
        );
        assert_eq!(
            tables(0),
            ["1* 7*", "1 2 3* 2", "(0)* (0) (0) / (0) 5 2", "(0) (0) (0) / (0) (0) 5*"]
        );
        assert_eq!([at(1)[1].pointers[0].0, at(0)[1].pointers[0].0], [1, 2]);
    }
}

//! Snake's model solutions, and their variables: the direction's index, the matrix and the queue.

use super::board::{APPLE_COUNT, LEVEL, MOVES, SIZE, WALL_COUNT};
use super::{Snake, layers, say};
use crate::grid::{Cell, Direction};
use crate::input::Field;
use crate::rules::teachable::{SHOWN, Slot, VariableTable, page_of, window_of};
use crate::rules::{Query, Reading, Teachable};

/// In the order of the model's direction arrays.
const WAYS: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
const VALUES: [&str; 5] = ["moves", "way", "length", "tail", "head"];

impl Teachable for Snake {
    const SOURCE: &str = "Cristian Frâncu, IQ Academy 2023, grade 6";
    const LIMITS: &[(&str, Field)] = &[
        ("level", LEVEL),
        ("size", SIZE),
        ("moves", MOVES),
        ("walls", WALL_COUNT),
        ("apples", APPLE_COUNT),
    ];

    fn handout(text: &str, reading: Reading) -> String {
        match reading {
            Reading::Usual => text.into(),
            Reading::Other => text
                .replace("BLOCKS = false", "BLOCKS = true")
                .replace("BLOCKS = False", "BLOCKS = True")
                .replace("The head may enter", "The head may not enter"),
        }
    }

    fn memory(&self, query: &Query) -> Vec<VariableTable> {
        let steps = [query.step.saturating_sub(1), query.step];
        let values = |step| {
            let [tail, head] = self.ends(step);
            [step, self.way(step), self.length(step).into(), tail, head].map(|value| value as i64)
        };
        let deltas = |index: u64| WAYS[index as usize].delta();
        let directions = VariableTable::of_arrays(
            say::MEMORY_WAYS.message(),
            &[0, 1, 2, 3],
            &[
                ("dRow", &|index| Slot::fixed(deltas(index).0.into())),
                ("dCol", &|index| Slot::fixed(deltas(index).1.into())),
            ],
            &[(self.way(query.step), "way")],
        );
        let values = VariableTable::of_values(say::MEMORY_VALUES, VALUES, steps.map(values));
        vec![values, self.matrix(steps), self.queue(query.step), directions]
    }
}

impl Snake {
    fn way(&self, step: u64) -> u64 {
        WAYS.iter().take_while(|&&way| way != self.route.at(step).1).count() as u64
    }

    fn capacity(&self) -> u64 {
        self.board.apples.len() as u64 + 2
    }

    /// The indexes of the tail and the head in the queue.
    fn ends(&self, step: u64) -> [u64; 2] {
        [self.tail_step(step), step].map(|step| step % self.capacity())
    }

    fn matrix(&self, steps: [u64; 2]) -> VariableTable {
        let Cell { row, col } = self.head(steps[1]);
        let shown =
            [row, col].map(|index| page_of(index.into(), [1, self.board.size.into()], SHOWN));
        // Walls are 1, apples 2 and the body 3.
        let [before, now]: [Vec<_>; 2] = steps.map(|step| {
            let query = Query { window: window_of(&shown), ..Query::at(step) };
            let walls = layers::walls(self, &query).map(|cell| (cell, 1));
            let apples = layers::apples(self, &query).map(|cell| (cell, 2));
            let body = layers::body(self, &query).map(|cell| (cell, 3));
            walls.chain(apples).chain(body).collect()
        });
        VariableTable::of_matrix(say::MEMORY_BOARD, &shown, [&before, &now])
    }

    /// The body's arrays. If they are long, only the parts around the tail and the head.
    fn queue(&self, step: u64) -> VariableTable {
        let (capacity, [tail, head]) = (self.capacity(), self.ends(step));
        let count = if capacity <= SHOWN { SHOWN } else { SHOWN / 2 };
        let mut indexes = page_of(tail.min(head), [0, capacity - 1], count);
        let last = indexes[indexes.len() - 1];
        indexes.extend(
            page_of(tail.max(head), [0, capacity - 1], count)
                .into_iter()
                .filter(|&index| index > last),
        );
        let slot = |index: u64, part: fn(Cell) -> u16| {
            let written = step.checked_sub((head + capacity - index) % capacity);
            Slot {
                value: written.map_or(0, |written| part(self.head(written)).into()),
                is_changed: step > 0 && index == head,
                is_idle: written < Some(self.tail_step(step)),
            }
        };
        VariableTable::of_arrays(
            say::MEMORY_QUEUE.with("capacity", capacity),
            &indexes,
            &[
                ("bodyRow", &|index| slot(index, |cell| cell.row)),
                ("bodyCol", &|index| slot(index, |cell| cell.col)),
            ],
            &[(tail, "tail"), (head, "head")],
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::{drawn, solved};

    #[test]
    fn the_queue_goes_round_and_the_matrix_marks_both_ends_of_a_move() {
        let memory = solved::<Snake>("2 8 9  1 1 4  1 1 2").memory(&Query::at(3));
        assert_eq!(drawn(&memory[0]), ["3* 1* 2 2* 0*"]);
        assert_eq!(
            drawn(&memory[1])[..2],
            ["(0) (0)* 3 1 (0) (0) (0) (0)", "(0) (0) 3* (0) (0) (0) (0) (0)"]
        );
        assert_eq!(drawn(&memory[2]), ["2* (1) 1", "3* (2) 3"]);
        assert_eq!(memory[2].pointers, [(2, "tail"), (0, "head")]);
        assert_eq!(memory[3].pointers, [(1, "way")]);
    }
}

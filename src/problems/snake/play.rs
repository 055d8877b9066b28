//! What happens along the route: meals, and meetings of the head with the body.
//!
//! After the lead-in and one lap no apple is left to eat, and a second lap shows every gap between
//! two visits of a cell. Nothing new can happen later, so the cost does not depend on M.

use super::board::{Board, START};
use super::route::{Cursor, Route, SLICE};
use crate::grid::CellSet;
use crate::pace::Pace;
use std::ops::Range;

/// The game under the usual tail rule. Under the other it is the same up to `first_chase`.
pub struct Play {
    /// The steps that eat an apple, in order.
    pub meals: Vec<u32>,
    /// The apples never eaten.
    pub uneaten: CellSet,
    /// The first step that enters the cell which the tail is leaving.
    pub first_chase: Option<u64>,
    /// The step that would enter the body, and is refused.
    pub collision: Option<u64>,
}

/// The snake as two cursors on the route, and the cells between them.
struct Body<'a> {
    head: Cursor<'a>,
    tail: Cursor<'a>,
    cells: CellSet,
}

impl Play {
    pub async fn along(route: &Route, board: &Board, pace: &Pace) -> Self {
        let uneaten = CellSet::of(&board.apples, board.size);
        let mut play = Self { meals: Vec::new(), uneaten, first_chase: None, collision: None };
        let start = route.cursor(board.size);
        let mut body = Body { head: start, tail: start, cells: CellSet::of(&[START], board.size) };
        let last = board.moves.min(route.end() + route.lap());
        let mut done = 0;
        while done < last && play.collision.is_none() {
            let until = last.min(done + SLICE);
            play.advance(&mut body, done + 1..until + 1);
            done = until;
            pace.pause(done, last).await;
        }
        play
    }

    #[inline(never)]
    fn advance(&mut self, body: &mut Body, steps: Range<u64>) {
        let (mut head, mut tail) = (body.head, body.tail);
        let mut step = steps.start;
        while step < steps.end {
            // Most moves are uneventful: both ends slide straight on, and the head meets nothing.
            let calm = step + u64::from(head.left().min(tail.left()));
            while step < calm.min(steps.end - 1) {
                let mut ahead = head;
                ahead.slide();
                if self.uneaten.contains(ahead.index) || !body.cells.insert(ahead.index) {
                    break;
                }
                body.cells.remove(tail.index);
                tail.slide();
                (head, step) = (ahead, step + 1);
            }
            head.advance();
            if self.uneaten.contains(head.index) {
                self.uneaten.remove(head.index);
                self.meals.push(step as u32);
            } else {
                if head.index == tail.index {
                    self.first_chase.get_or_insert(step);
                }
                body.cells.remove(tail.index);
                tail.advance();
            }
            if !body.cells.insert(head.index) {
                self.collision = Some(step);
                return;
            }
            step += 1;
        }
        (body.head, body.tail) = (head, tail);
    }

    /// How many apples have been eaten by the end of a step.
    pub fn eaten(&self, step: u64) -> usize {
        self.meals.partition_point(|&meal| u64::from(meal) <= step)
    }
}

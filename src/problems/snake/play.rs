//! What happens along the route: meals, and meetings of the head with the body.
//!
//! After the lead-in and one lap no apple is left to eat, and a second lap shows every gap between
//! two visits of a cell. Nothing new can happen later, so the cost does not depend on M.
//!
//! The tail matters only when the head returns to its own trail, so it is moved only then. An
//! ordinary move is one test of one bit.

use super::board::{Board, START};
use super::route::{Leg, Route, SLICE};
use crate::grid::CellSet;
use crate::pace::Pace;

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

/// The cells that the head has been in since step `step`, when it was in cell `first`.
struct Trail<I> {
    /// The trail and the uneaten apples: every cell in which something may happen.
    marks: CellSet,
    step: u64,
    first: usize,
    /// The cells of the route after `first`.
    rest: I,
}

impl<I: Iterator<Item = usize>> Trail<I> {
    fn shorten_to(&mut self, step: u64) {
        for next in self.rest.by_ref().take((step - self.step) as usize) {
            self.marks.remove(std::mem::replace(&mut self.first, next));
        }
        self.step = step;
    }
}

impl Play {
    pub async fn along(route: &Route, board: &Board, pace: &Pace) -> Self {
        let (size, last) = (board.size, board.moves.min(route.end() + route.lap()));
        let uneaten = CellSet::of(&board.apples, size);
        let rest = route.between(0, last).flat_map(|leg| leg.indexes(size));
        let mut trail = Trail { marks: uneaten.clone(), step: 0, first: START.index(size), rest };
        trail.marks.insert(trail.first);
        let meals = Vec::with_capacity(board.apples.len());
        let mut play = Self { meals, uneaten, first_chase: None, collision: None };
        let mut done = 0;
        for leg in route.between(0, last) {
            play.collision = play.follow(leg, size, done, &mut trail);
            if play.collision.is_some() {
                break;
            }
            done += u64::from(leg.moves);
            if done % SLICE < leg.moves.into() {
                pace.pause(done, last).await;
            }
        }
        play
    }

    /// Plays a leg that comes after step `done`, and gives the step that is refused, if one is.
    #[inline(never)]
    fn follow(
        &mut self,
        leg: Leg,
        size: u16,
        done: u64,
        trail: &mut Trail<impl Iterator<Item = usize>>,
    ) -> Option<u64> {
        for (cell, step) in leg.indexes(size).zip(done + 1..) {
            if trail.marks.insert(cell) {
                continue;
            }
            if self.uneaten.contains(cell) {
                self.uneaten.remove(cell);
                self.meals.push(step as u32);
                continue;
            }
            let new_tail = step - self.meals.len() as u64;
            trail.shorten_to(new_tail - 1);
            if trail.first == cell {
                self.first_chase.get_or_insert(step);
            }
            trail.shorten_to(new_tail);
            if !trail.marks.insert(cell) {
                return Some(step);
            }
        }
        None
    }

    /// How many apples have been eaten by the end of a step.
    pub fn eaten(&self, step: u64) -> usize {
        self.meals.partition_point(|&meal| u64::from(meal) <= step)
    }
}

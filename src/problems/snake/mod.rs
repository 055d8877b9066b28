//! Snake, by Cristian Frâncu (IQ Academy 2023, grade 6).
//!
//! The body at step t is the last `length` cells of the head's route, and `length` is one more
//! than the apples eaten by t. So the route and the list of meals give every state.

mod board;
pub mod circumstances;
mod edit;
mod generate;
mod judgeable;
mod layers;
mod mistakes;
mod order;
mod plan;
mod play;
mod plot;
mod route;
mod say;
mod teachable;
mod testable;

pub use edit::SnakeEdit;
pub use layers::SnakeLayers;
pub use mistakes::{SnakeGhost, SnakeMistake};

use crate::grid::{Cell, Direction};
use crate::input::{Diagnostic, Reader};
use crate::message::{Message, Phrase};
use crate::pace::Pace;
use crate::rules::shape::{Controls, Shape};
use crate::rules::{Dispute, Info, OpenRule, Reading, Rules, Run, TestPlan};
use board::{Board, START, START_DIRECTION};
use play::Play;
use route::Route;
use serde::Serialize;

pub struct Snake {
    board: Board,
    route: Route,
    play: Play,
    reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SnakeEnd {
    Moves,
    Collision,
    Trapped,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SnakeState {
    pub size: u16,
    pub head: Cell,
    pub tail: Cell,
    pub length: u32,
    /// The direction of the last move made.
    pub direction: Direction,
    pub end: Option<SnakeEnd>,
    /// At the last step, the cell that refused the next move.
    pub refused: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SnakeEvent {
    /// The move of this step; none at the start.
    pub made: Option<SnakeMove>,
    pub length: u32,
    pub end: Option<SnakeEnd>,
    /// The move that ends the game in a collision.
    pub refused: Option<SnakeMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SnakeMove {
    /// The walls that each made the snake turn right first.
    pub walls: Vec<Cell>,
    pub to: Cell,
    pub direction: Direction,
    pub crosses_edge: bool,
    pub eats: bool,
    /// Whether the move enters the cell that the tail is leaving.
    pub chases_tail: bool,
}

impl Snake {
    /// The last step under a tail rule, and why it is the last.
    fn ending(&self, reading: Reading) -> (u64, SnakeEnd) {
        let blocked = self.play.first_chase.filter(|_| reading == Reading::Other);
        match blocked.or(self.play.collision) {
            Some(refused) => (refused - 1, SnakeEnd::Collision),
            None if self.route.end() == 0 && self.board.moves > 0 => (0, SnakeEnd::Trapped),
            None => (self.board.moves, SnakeEnd::Moves),
        }
    }

    fn end_at(&self, step: u64) -> Option<SnakeEnd> {
        let (steps, end) = self.ending(self.reading);
        (step == steps).then_some(end)
    }

    fn length(&self, step: u64) -> u32 {
        self.play.eaten(step) as u32 + 1
    }

    fn head(&self, step: u64) -> Cell {
        self.route.at(step).0
    }

    /// The step at which the head was where the tail is now.
    fn tail_step(&self, step: u64) -> u64 {
        step - self.play.eaten(step) as u64
    }

    fn tail(&self, step: u64) -> Cell {
        self.head(self.tail_step(step))
    }

    fn output_under(&self, reading: Reading) -> String {
        let (step, _) = self.ending(reading);
        self.board.output(self.head(step), self.length(step), self.tail(step))
    }

    /// Whether any move does, a refused one included.
    fn turns_twice(&self) -> bool {
        let (steps, end) = self.ending(self.reading);
        let last = (steps + u64::from(end == SnakeEnd::Collision)).min(self.route.end() + 1);
        let mut heading = START_DIRECTION;
        self.route.between(0, last).any(|leg| {
            let before = std::mem::replace(&mut heading, leg.direction);
            ![before, before.turned(1)].contains(&leg.direction)
        })
    }

    /// The move that makes, or would make, a step from 1.
    fn move_of(&self, step: u64) -> SnakeMove {
        let ((from, heading), (to, direction)) = (self.route.at(step - 1), self.route.at(step));
        let tried = (0..4).map(|turns| heading.turned(turns)).take_while(|&way| way != direction);
        SnakeMove {
            walls: tried.map(|way| self.board.ahead(from, way)).collect(),
            to,
            direction,
            crosses_edge: self.board.enters_across(to, direction),
            eats: self.length(step) > self.length(step - 1),
            chases_tail: to == self.tail(step - 1),
        }
    }
}

impl Rules for Snake {
    const INFO: Info = Info {
        name: "snake",
        title: say::TITLE,
        layout: board::LAYOUT,
        open_rule: Some(OpenRule {
            option: "tail",
            title: say::TAIL_RULE,
            readings: ["moves", "blocks"],
            names: [say::TAIL_MOVES, say::TAIL_BLOCKS],
        }),
        phases: &[],
    };
    const PHRASES: &[&Phrase] = say::PHRASES;
    const SHAPES: &[Shape] = generate::SHAPES;
    const CONTROLS: Controls = order::CONTROLS;
    const PLAN: TestPlan = plan::PLAN;
    type Input = Board;
    type State = SnakeState;
    type Event = SnakeEvent;

    async fn read(reader: &mut Reader<'_>) -> Result<Board, Diagnostic> {
        Board::read(reader).await
    }

    async fn solve(board: Board, reading: Reading, pace: Pace) -> Self {
        let route = Route::trace(&board, &pace.stage(0.0, 0.3)).await;
        let play = Play::along(&route, &board, &pace.stage(0.3, 1.0)).await;
        Self { board, route, play, reading }
    }

    fn state(&self, step: u64) -> SnakeState {
        let ((head, direction), end) = (self.route.at(step), self.end_at(step));
        let refused = match end {
            Some(SnakeEnd::Collision) => Some(self.head(step + 1)),
            Some(SnakeEnd::Trapped) => Some(self.board.ahead(START, START_DIRECTION)),
            Some(SnakeEnd::Moves) | None => None,
        };
        let (size, tail, length) = (self.board.size, self.tail(step), self.length(step));
        SnakeState { size, head, tail, length, direction, end, refused }
    }

    fn event(&self, step: u64) -> SnakeEvent {
        let end = self.end_at(step);
        SnakeEvent {
            made: (step > 0).then(|| self.move_of(step)),
            length: self.length(step),
            end,
            refused: (end == Some(SnakeEnd::Collision)).then(|| self.move_of(step + 1)),
        }
    }
}

impl Run for Snake {
    fn steps(&self) -> u64 {
        self.ending(self.reading).0
    }

    fn steps_under(&self, reading: Reading) -> u64 {
        self.ending(reading).0
    }

    fn output(&self) -> String {
        self.output_under(self.reading)
    }

    fn columns(&self) -> &'static [&'static Phrase] {
        self.board.columns()
    }

    fn dispute(&self) -> Option<Dispute> {
        let step = self.play.first_chase?;
        let [moves, blocks] = Reading::BOTH.map(|reading| self.output_under(reading));
        (moves != blocks).then(|| Dispute {
            other_output: self.output_under(self.reading.opposite()),
            notice: say::TAIL_MATTERS
                .with("step", step)
                .with("moves", &*moves)
                .with("blocks", &*blocks),
        })
    }

    fn breach(&self) -> Option<Message> {
        let ((steps, end), level) = (self.ending(self.reading), u16::from(self.board.level));
        let is_breach = end == SnakeEnd::Collision && level < 3;
        is_breach.then(|| say::EARLY_COLLISION.with("step", steps + 1).with("level", level))
    }

    /// Turns, edge crossings and meals.
    fn next_event(&self, step: u64) -> Option<u64> {
        let first_is_plain = || {
            let first = self.move_of(1);
            first.walls.is_empty() && !first.crosses_edge
        };
        let bend = match step {
            _ if step >= self.steps() => return None,
            0 if !first_is_plain() => 1,
            _ => self.route.next_leg_step(step.max(1)),
        };
        let meal = self.play.meals.get(self.play.eaten(step));
        Some(meal.map_or(bend, |&meal| bend.min(meal.into())))
    }
}

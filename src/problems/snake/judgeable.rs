//! Asking a Snake program: with M cut to k, its answer is its state after k moves.

use super::board::Board;
use super::route::Leg;
use super::{Snake, circumstances, exam};
use crate::grid::{self, Cell, CellSet};
use crate::message::{Message, Phrase};
use crate::problem::judgeable::{Misstep, Sighting};
use crate::problem::{Circumstances, Exam, Judgeable, Run};

pub mod say {
    crate::message::phrases! {
        SAMPLES = "snake.group.samples": "Samples",
        SMALL_1 = "snake.group.level-1": "Level 1",
        LARGE_1 = "snake.group.level-1-limits": "Level 1 at the limits",
        SMALL_2 = "snake.group.level-2": "Level 2",
        LARGE_2 = "snake.group.level-2-limits": "Level 2 at the limits",
        SMALL_3 = "snake.group.level-3": "Level 3",
        LARGE_3 = "snake.group.level-3-limits": "Level 3 at the limits",
        TOUCHING = "snake.group.touching": "Walls that touch across the edge",
        CAVEAT = "snake.caveat":
            "Here two walls touch across the edge, so the snake must turn twice in one move. The \
             statement does not say whether walls may, and the official tests may have no such board.",

        SIZE = "snake.quantity.size": "board size",
        MOVES = "snake.quantity.moves": "move count",
        WALLS = "snake.quantity.walls": "wall count",
        APPLES = "snake.quantity.apples": "apple count",
        LENGTH = "snake.quantity.length": "length",

        STEPS = "snake.steps": "{count} {count|move|moves}",
        REFUSED = "snake.misstep.refused": "Move {step} runs into the snake's own body, so it is not made.",
        HEAD = "snake.misstep.head":
            "At move {step} your head is at ({yourRow}, {yourCol}); it should be at ({row}, {col}).",
        GROWTH = "snake.misstep.length": "At move {step} your length is {yours}; it should be {length}.",
        TAIL = "snake.misstep.tail":
            "At move {step} your tail is at ({yourRow}, {yourCol}); it should be at ({row}, {col}).",
        KEY = "snake.picture":
            "The true snake at the end: S head, o body, # wall, @ apple, arrows where it has been.",
    }
}

/// The largest board that is drawn.
const PICTURED: u16 = 16;
/// How many of the last moves are probed.
const PROBED: usize = 48;
/// How much lighter a lighter input is.
const SHARE: usize = 100;

impl Judgeable for Snake {
    fn exam() -> &'static Exam {
        &exam::EXAM
    }

    fn circumstances(&self) -> Vec<Circumstances> {
        circumstances::of_each_move(self)
    }

    fn cut(&self, moves: u64) -> Option<String> {
        Some(Board { moves, ..self.board.clone() }.to_string())
    }

    fn misstep(&self, answer: &[i64]) -> Option<Misstep> {
        let (last, step) = (self.steps(), self.board.moves.min(self.steps() + 1));
        let place = |phrase, cell: Cell, yours: &[i64]| {
            let differs = yours != [cell.row, cell.col].map(i64::from);
            differs.then(|| cell.says(phrase).with("yourRow", yours[0]).with("yourCol", yours[1]))
        };
        let (head, rest) =
            answer.split_at_checked(2).filter(|_| answer.len() == self.columns().len())?;
        let length = rest.first().filter(|&&yours| yours != i64::from(self.length(last)));
        let sentences = [
            (step > last).then(|| say::REFUSED.message()),
            place(say::HEAD, self.head(last), head),
            length.map(|&yours| say::GROWTH.with("yours", yours).with("length", self.length(last))),
            rest.get(1..3).and_then(|tail| place(say::TAIL, self.tail(last), tail)),
        ];
        let sentences = sentences.into_iter().flatten().map(|sentence| sentence.with("step", step));
        Some(Misstep { step: Some(step), sentences: sentences.collect() })
    }

    fn probes(&self) -> Vec<String> {
        let last = self.board.moves.min(self.steps() + 1);
        (1..=last).rev().take(PROBED).filter_map(|moves| self.cut(moves)).collect()
    }

    fn sightings(&self, answer: &[i64]) -> Vec<Sighting> {
        let numbers: Result<Vec<_>, _> = answer.iter().map(|&number| number.try_into()).collect();
        let (step, mut seen) = (self.board.moves, Vec::new());
        if let Ok([row, col, rest @ ..]) = numbers.as_deref()
            && answer.len() == self.columns().len()
        {
            seen.push(Sighting::Head { step, spot: [*row, *col] });
            seen.extend(rest.first().map(|&length| Sighting::Length { step, length }));
            seen.extend(
                rest.get(1..3).map(|tail| Sighting::Tail { step, spot: [tail[0], tail[1]] }),
            );
        }
        seen
    }

    fn measures(&self) -> Vec<(&'static Phrase, u64)> {
        vec![
            (say::SIZE, self.board.size.into()),
            (say::MOVES, self.board.moves),
            (say::WALLS, self.board.walls.len() as u64),
            (say::LENGTH, self.length(self.steps()).into()),
            (say::APPLES, self.board.apples.len() as u64),
        ]
    }

    fn lighter(&self) -> Vec<(&'static Phrase, String)> {
        let (board, size) = (&self.board, self.board.size);
        let legs = || self.route.between(0, self.route.end());
        let mut used = CellSet::of(&legs().flat_map(Leg::cells).collect::<Vec<_>>(), size);
        let ahead = legs().map(|leg| board.ahead(leg.last_cell(), leg.direction));
        let met = CellSet::of(&ahead.chain([Cell::new(1, 2)]).collect::<Vec<_>>(), size);
        let walls =
            board.walls.iter().copied().filter(|wall| met.contains(wall.index(size))).collect();
        let few = board.apples[..board.apples.len() / SHARE].to_vec();
        for cell in board.walls.iter().chain(&few).chain([&super::START]) {
            used.insert(cell.index(size));
        }
        // As many apples as before, but off the route, so that only the length changes.
        let cells = (1..=size).flat_map(|row| (1..=size).map(move |col| Cell::new(row, col)));
        let aside = cells.filter(|cell| !used.contains(cell.index(size)));
        let uneaten = few.iter().copied().chain(aside).take(board.apples.len()).collect();
        let boards = [
            (say::LENGTH, Board { apples: uneaten, ..board.clone() }),
            (say::APPLES, Board { apples: few, ..board.clone() }),
            (say::WALLS, Board { walls, ..board.clone() }),
            (say::MOVES, Board { moves: self.steps() / SHARE as u64 + 1, ..board.clone() }),
        ];
        boards.map(|(quantity, board)| (quantity, board.to_string())).into()
    }

    fn picture(&self) -> Option<(String, Message)> {
        let (board, last) = (&self.board, self.steps());
        let recent = || (0..=last).rev().take(4 * usize::from(board.size).pow(2));
        let mark = |cell| match recent().find(|&step| self.head(step) == cell) {
            Some(step) if step == last => 'S',
            Some(step) if step >= self.tail_step(last) => 'o',
            Some(step) => self.route.at(step + 1).1.arrow(),
            None if board.walls.contains(&cell) => '#',
            None if board.apples.contains(&cell) => '@',
            None => '.',
        };
        let draw = || grid::picture(board.size, board.size, |cell| mark(cell).into());
        (board.size <= PICTURED).then(|| (draw(), say::KEY.message()))
    }
}

//! Asking a Snake program: with M cut to k, its answer is its state after k moves.

use super::board::Board;
use super::plan::say;
use super::route::Leg;
use super::{Snake, circumstances};
use crate::grid::{self, Cell, CellSet};
use crate::message::{Message, Phrase};
use crate::rules::judgeable::{OverlayMark, WrongStep};
use crate::rules::{Circumstances, Judgeable, Run};

/// The largest board that is drawn.
const PICTURED: u16 = 16;
/// How many of the last moves are probed.
const PROBED: usize = 48;
/// How much lighter a lighter input is.
const SHARE: usize = 100;

impl Judgeable for Snake {
    fn circumstances(&self) -> Vec<Circumstances> {
        circumstances::of_each_move(self)
    }

    fn cut(&self, moves: u64) -> Option<String> {
        Some(Board { moves, ..self.board.clone() }.to_string())
    }

    fn wrong_step(&self, answer: &[i64]) -> Option<WrongStep> {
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
        Some(WrongStep { step: Some(step), sentences: sentences.collect() })
    }

    fn probes(&self) -> Vec<String> {
        let last = self.board.moves.min(self.steps() + 1);
        (1..=last).rev().take(PROBED).filter_map(|moves| self.cut(moves)).collect()
    }

    fn overlay(&self, answer: &[i64]) -> Vec<OverlayMark> {
        let numbers: Result<Vec<_>, _> = answer.iter().map(|&number| number.try_into()).collect();
        let (step, mut seen) = (self.board.moves, Vec::new());
        if let Ok([row, col, rest @ ..]) = numbers.as_deref()
            && answer.len() == self.columns().len()
        {
            seen.push(OverlayMark::Head { step, spot: [*row, *col] });
            seen.extend(rest.first().map(|&length| OverlayMark::Length { step, length }));
            seen.extend(
                rest.get(1..3).map(|tail| OverlayMark::Tail { step, spot: [tail[0], tail[1]] }),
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
        used.extend(&[&board.walls[..], &few, &[super::START]].concat(), size);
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

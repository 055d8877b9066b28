//! Testing a program on Snake: its traces, and how an input is simplified.

use super::Snake;
use super::board::{Board, FIELDS, values};
use crate::message::Phrase;
use crate::rules::simplify::{lower, without_line, without_parts};
use crate::rules::{Testable, TraceFormat};

impl Testable for Snake {
    fn text(&self) -> String {
        self.board.to_string()
    }

    fn caveat(&self) -> Option<&'static Phrase> {
        self.turns_twice().then_some(super::plan::say::CAVEAT)
    }

    fn trace_format(&self) -> TraceFormat {
        TraceFormat {
            fields: FIELDS,
            forms: &[&[0, 1], &[0, 1, 2], &[0, 1, 3, 4], &[0, 1, 2, 3, 4]],
            labels: &[
                ("row r lin linie linia rand headrow headr hr 행", &[0]),
                ("col c column coloana headcol headc headcolumn hc 열", &[1]),
                ("length len size lungime lung lg 길이", &[2]),
                ("tailrow tailr tr", &[3]),
                ("tailcol tailc tailcolumn tc", &[4]),
                ("head pos position at cap capul 머리", &[0, 1]),
                ("tail coada 꼬리", &[3, 4]),
            ],
        }
    }

    fn trace_line(&self, step: u64) -> Vec<i64> {
        values(self.head(step), self.length(step), self.tail(step)).map(i64::from).into()
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let board = &self.board;
        let moves = lower(board.moves, 1).map(|moves| Board { moves, ..board.clone() });
        let apples =
            without_parts(board.apples.clone()).map(|apples| Board { apples, ..board.clone() });
        let walls =
            without_parts(board.walls.clone()).map(|walls| Board { walls, ..board.clone() });
        let sizes = lower(board.size.into(), 8).map(|size| board.resized(size as u16));
        let lines = (2..board.size)
            .filter(|_| board.size > 8)
            .map(|line| board.remapped(board.size - 1, |number| without_line(number, line)));
        let levels = (1..board.level).map(|level| Board { level, ..board.clone() });
        let all = moves.chain(apples).chain(walls).chain(sizes).chain(lines).chain(levels);
        Box::new(all.map(|board| board.to_string()))
    }
}

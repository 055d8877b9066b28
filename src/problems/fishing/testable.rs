//! Testing a program on Fishing King: its traces, and how an input is simplified.

use super::sea::{Sea, Shark};
use super::{Fishing, say};
use crate::grid::Cell;
use crate::rules::simplify::{lower, without_line, without_parts};
use crate::rules::{Testable, TraceFormat};

impl Testable for Fishing {
    fn text(&self) -> String {
        self.sea.to_string()
    }

    fn trace_format(&self) -> TraceFormat {
        TraceFormat {
            fields: &[say::CAUGHT, say::ALIVE],
            forms: &[&[0], &[0, 1]],
            labels: &[
                ("total caught sum ans answer result res suma 합", &[0]),
                ("alive sharks left remaining rechini 상어", &[1]),
            ],
        }
    }

    fn trace_line(&self, step: u64) -> Vec<i64> {
        let now = self.hunt.seconds[step as usize];
        vec![now.total as i64, now.alive.into()]
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let sea = &self.sea;
        let fewer = without_parts(sea.sharks.clone()).map(|sharks| Sea { sharks, ..*sea });
        let rows = (1..=sea.rows).rev().map(|line| {
            sea.remapped(sea.rows - 1, sea.cols, |cell| {
                Some(Cell { row: without_line(cell.row, line)?, ..cell })
            })
        });
        let cols = (1..=sea.cols).rev().map(|line| {
            sea.remapped(sea.rows, sea.cols - 1, |cell| {
                Some(Cell { col: without_line(cell.col, line)?, ..cell })
            })
        });
        let milder = sea.sharks.iter().enumerate().flat_map(move |(id, &shark)| {
            let speeds = (0..shark.speed.min(8))
                .chain(lower(shark.speed.into(), 8).map(|speed| speed as u32));
            let slower = speeds.map(move |speed| Shark { speed, ..shark });
            let smaller = (1..shark.size.min(10)).map(move |size| Shark { size, ..shark });
            slower.chain(smaller).map(move |shark| {
                let mut sea = sea.clone();
                sea.sharks[id] = shark;
                sea
            })
        });
        Box::new(fewer.chain(rows).chain(cols).chain(milder).map(|sea| sea.to_string()))
    }
}

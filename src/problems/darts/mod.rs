//! Dart Game (다트 게임), SW Expert Academy 11285.
//!
//! A tally of the darts within each circle is kept at every 1024th dart. Any total or histogram is
//! the difference of two tallies, corrected by the few darts since each.

mod circumstances;
mod density;
mod edit;
mod generate;
mod judgeable;
mod layers;
mod mistakes;
mod plan;
mod say;
mod target;
mod teachable;
mod testable;
mod throws;

pub use edit::DartsEdit;
pub use layers::{DartsLayers, ScoredDart};
pub use mistakes::{DartsGhost, DartsMistake};

use crate::input::{Diagnostic, Reader};
use crate::message::Phrase;
use crate::pace::Pace;
use crate::rules::shape::{Controls, Shape};
use crate::rules::{Info, Reading, Rules, Run, TestPlan};
use serde::Serialize;
use std::cell::RefCell;
use std::fmt::Write;
use std::ops::Range;
use target::{RINGS, Tally};
use throws::{Dart, NearDart, Throws};

const TALLY_EVERY: usize = 1024;
const DARTS_BETWEEN_PAUSES: usize = 256 * TALLY_EVERY;

pub struct Darts {
    throws: Throws,
    /// `tallies[i]` counts the first `i * TALLY_EVERY` darts.
    tallies: Vec<Tally>,
    density: RefCell<density::Density>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DartsState {
    /// The test of the last dart thrown, from 1.
    pub test: u32,
    pub tests: u32,
    /// That test's total so far.
    pub score: u64,
    pub dart: Option<ScoredDart>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DartsEvent {
    pub test: u32,
    /// The dart's place in its test, from 1, and how many darts the test has.
    pub number: u32,
    pub count: u32,
    pub score: u64,
    pub dart: Option<ScoredDart>,
    /// x² + y² in decimal: it can be too large for a JavaScript number.
    pub squared: String,
    /// The radius of the smallest circle that holds the dart, and of the largest that does not.
    pub within: Option<u32>,
    pub beyond: Option<u32>,
}

impl Darts {
    /// The test that a step belongs to, from 0, and its darts. The start belongs to the first.
    fn test_at(&self, step: u64) -> (usize, Range<usize>) {
        let test = self.throws.ends.partition_point(|&end| u64::from(end) < step);
        (test, if self.throws.ends.is_empty() { 0..0 } else { self.throws.test(test) })
    }

    /// The darts of the step's test that have been thrown by then.
    fn thrown(&self, step: u64) -> Range<usize> {
        self.test_at(step).1.start..step as usize
    }

    fn tally(&self, darts: Range<usize>) -> Tally {
        if darts.len() <= TALLY_EVERY {
            return target::tally(&self.throws.darts[darts]);
        }
        let [before, after] = [darts.start, darts.end].map(|count| {
            let block = count / TALLY_EVERY;
            add(self.tallies[block], &self.throws.darts[block * TALLY_EVERY..count])
        });
        std::array::from_fn(|circle| after[circle] - before[circle])
    }

    fn score(&self, darts: Range<usize>) -> u64 {
        self.tally(darts).into_iter().map(u64::from).sum()
    }

    fn dart(&self, step: u64) -> Option<Dart> {
        self.throws.exact(step.checked_sub(1)? as usize..step as usize).next()
    }
}

fn add(tally: Tally, darts: &[NearDart]) -> Tally {
    let more = target::tally(darts);
    std::array::from_fn(|circle| tally[circle] + more[circle])
}

/// The output for the totals of the tests.
fn output(totals: impl Iterator<Item = i64>) -> String {
    (1_u32..).zip(totals).fold(String::new(), |mut text, (test, total)| {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "#{test} {total}");
        text
    })
}

impl Rules for Darts {
    const INFO: Info = Info {
        name: "darts",
        title: say::TITLE,
        layout: throws::LAYOUT,
        open_rule: None,
        phases: &[],
    };
    const PHRASES: &[&Phrase] = say::PHRASES;
    const SHAPES: &[Shape] = generate::SHAPES;
    const CONTROLS: Controls = generate::CONTROLS;
    const PLAN: TestPlan = plan::PLAN;
    type Input = Throws;
    type State = DartsState;
    type Event = DartsEvent;

    async fn read(reader: &mut Reader<'_>) -> Result<Throws, Diagnostic> {
        Throws::read(reader).await
    }

    async fn solve(throws: Throws, _: Reading, pace: Pace) -> Self {
        let mut tallies = Vec::with_capacity(throws.darts.len() / TALLY_EVERY + 2);
        let mut tally = Tally::default();
        tallies.push(tally);
        for slice in throws.darts.chunks(DARTS_BETWEEN_PAUSES) {
            for block in slice.chunks(TALLY_EVERY) {
                tally = add(tally, block);
                tallies.push(tally);
            }
            pace.pause((tallies.len() * TALLY_EVERY) as u64, throws.darts.len() as u64).await;
        }
        Self { throws, tallies, density: RefCell::default() }
    }

    fn state(&self, step: u64) -> DartsState {
        let tests = self.throws.ends.len() as u32;
        DartsState {
            test: tests.min(self.test_at(step).0 as u32 + 1),
            tests,
            score: self.score(self.thrown(step)),
            dart: self.dart(step).map(layers::scored),
        }
    }

    fn event(&self, step: u64) -> DartsEvent {
        let DartsState { test, score, dart, .. } = self.state(step);
        let points = dart.map(|dart| dart.points);
        DartsEvent {
            test,
            number: self.thrown(step).len() as u32,
            count: self.test_at(step).1.len() as u32,
            score,
            dart,
            squared: self.dart(step).map_or(0, target::squared_distance).to_string(),
            within: points.filter(|&points| points > 0).map(target::radius),
            beyond: points
                .filter(|&points| points < RINGS)
                .map(|points| target::radius(points + 1)),
        }
    }
}

impl Run for Darts {
    fn steps(&self) -> u64 {
        self.throws.darts.len() as u64
    }

    fn output(&self) -> String {
        output(self.throws.tests().map(|test| self.score(test) as i64))
    }

    fn columns(&self) -> &'static [&'static Phrase] {
        &[say::TEST, say::TOTAL]
    }

    /// Every dart is an event.
    fn next_event(&self, step: u64) -> Option<u64> {
        Some(step + 1)
    }
}

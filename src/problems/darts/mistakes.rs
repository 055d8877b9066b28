//! Darts as it is often misprogrammed: scoring dart by dart with one rule bent.

use super::Darts;
use super::target::{self, RING_WIDTH, RINGS};
use super::throws::Dart;
use crate::message::Phrase;
use crate::rules::{Fallible, Reading, Simulation};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DartsMistake {
    CentreEleven,
    LineIsOutside,
    NegativePoints,
    OuterRingDropped,
    TotalNotReset,
    LabelMissing,
}
use DartsMistake::*;

const CATALOGUE: &[(&Phrase, DartsMistake)] = &[
    (&Phrase::new("darts.mistake.centre-11", "a dart at (0, 0) scores 11"), CentreEleven),
    (
        &Phrase::new("darts.mistake.line-outside", "a dart on a circle counts as outside it"),
        LineIsOutside,
    ),
    (
        &Phrase::new("darts.mistake.negative", "a dart far beyond 200 scores negative points"),
        NegativePoints,
    ),
    (&Phrase::new("darts.mistake.outer-ring", "the outer ring scores nothing"), OuterRingDropped),
    (
        &Phrase::new("darts.mistake.not-reset", "the total is not reset between tests"),
        TotalNotReset,
    ),
    (&Phrase::new("darts.mistake.no-label", "“#t” is not printed before each total"), LabelMissing),
];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DartsGhost {
    /// Of the latest dart.
    pub points: i64,
    /// Of its test, if known.
    pub total: Option<i64>,
}

impl Fallible for Darts {
    type Mistake = DartsMistake;
    type Ghost = DartsGhost;
    const MISTAKES: &[(&Phrase, DartsMistake)] = CATALOGUE;

    fn simulate<G: From<DartsGhost>>(
        &self,
        mistake: DartsMistake,
        _: Reading,
    ) -> impl Simulation<G> {
        Misplay { truth: self, mistake, thrown: 0, totals: Vec::new() }
    }

    fn traced(line: &[i64]) -> DartsGhost {
        DartsGhost { points: line[0], total: line.get(1).copied() }
    }
}

struct Misplay<'a> {
    truth: &'a Darts,
    mistake: DartsMistake,
    thrown: usize,
    /// The total of each test begun so far.
    totals: Vec<i64>,
}

impl Misplay<'_> {
    fn points(&self, dart: Dart) -> i64 {
        let (points, squared) = (target::points(dart), target::squared_distance(dart));
        match (self.mistake, points) {
            (CentreEleven, _) if squared == 0 => 11,
            (LineIsOutside, 1..) if squared == u64::from(target::radius(points)).pow(2) => {
                i64::from(points) - 1
            }
            (NegativePoints, 0) => {
                i64::from(RINGS) - ((squared - 1).isqrt() / u64::from(RING_WIDTH)) as i64
            }
            (OuterRingDropped, 1) => 0,
            _ => points.into(),
        }
    }

    fn total(&self) -> i64 {
        self.totals.last().copied().unwrap_or(0)
    }

    /// What a new test starts from.
    fn carried(&self) -> i64 {
        if self.mistake == TotalNotReset { self.total() } else { 0 }
    }
}

impl<G: From<DartsGhost>> Simulation<G> for Misplay<'_> {
    fn advance(&mut self) -> Option<u64> {
        let throws = &self.truth.throws;
        let points = self.points(throws.exact(self.thrown..throws.darts.len()).next()?);
        while self.totals.is_empty() || throws.ends[self.totals.len() - 1] as usize == self.thrown {
            self.totals.push(self.carried());
        }
        self.thrown += 1;
        *self.totals.last_mut()? += points;
        Some(1)
    }

    /// Asked step after step, so only the latest dart needs looking at.
    fn agrees(&self, step: u64) -> bool {
        self.truth.dart(step).is_none_or(|dart| {
            let is_first = self.truth.thrown(step).len() == 1;
            let points = if is_first { self.total() } else { self.points(dart) };
            points == i64::from(target::points(dart))
        })
    }

    fn output(&self) -> String {
        let empty_tests = std::iter::repeat(self.carried());
        let totals =
            self.totals.iter().copied().chain(empty_tests).take(self.truth.throws.ends.len());
        match self.mistake {
            LabelMissing => totals.map(|total| format!("{total}\n")).collect(),
            _ => super::output(totals),
        }
    }

    fn ghost(&self) -> G {
        let points = self.truth.dart(self.thrown as u64).map_or(0, |dart| self.points(dart));
        DartsGhost { points, total: Some(self.total()) }.into()
    }
}

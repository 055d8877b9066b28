//! Asking a Darts program: with the input cut after a dart, its last total shows that dart's points.

use super::plan::say;
use super::throws::text;
use super::{Darts, circumstances, plan, target};
use crate::message::{Message, Phrase};
use crate::rules::judgeable::{OverlayMark, WrongStep};
use crate::rules::{Circumstances, Judgeable, Rules, Run};

impl Judgeable for Darts {
    fn circumstances(&self) -> Vec<Circumstances> {
        circumstances::of_each_dart(self)
    }

    fn cut(&self, step: u64) -> Option<String> {
        let begun = self.throws.tests().take_while(|test| test.start < step as usize);
        let tests =
            begun.map(|test| self.throws.exact(test.start..test.end.min(step as usize)).collect());
        Some(text(&tests.collect::<Vec<_>>()))
    }

    fn wrong_step(&self, answer: &[i64]) -> Option<WrongStep> {
        let event = self.event(self.steps());
        let (dart, &yours) = (event.dart?, answer.last()?);
        let is_comparable = answer.len() == 2 * event.test as usize && yours != event.score as i64;
        let sentence = say::DART.with("number", event.number).with("test", event.test);
        let sentence = sentence.with("x", i64::from(dart.x)).with("y", i64::from(dart.y));
        let sentence =
            sentence.with("points", dart.points).with("yours", yours).with("total", event.score);
        is_comparable.then(|| WrongStep { step: Some(self.steps()), sentences: vec![sentence] })
    }

    /// A map means something only if one dart is enough to fail.
    fn probes(&self) -> Vec<String> {
        if self.steps() == 1 { plan::survey() } else { Vec::new() }
    }

    fn overlay(&self, answer: &[i64]) -> Vec<OverlayMark> {
        if answer.len() != 2 * self.steps() as usize {
            return Vec::new();
        }
        let darts = self.throws.exact(0..self.steps() as usize);
        let seen = |(spot, line): (_, &[i64])| OverlayMark::Spot {
            spot,
            is_right: line[1] == i64::from(target::points(spot)),
        };
        darts.zip(answer.chunks(2)).map(seen).collect()
    }

    fn measures(&self) -> Vec<(&'static Phrase, u64)> {
        let tests = || self.throws.tests();
        let coordinates =
            self.throws.darts.iter().flatten().map(|value| value.unsigned_abs().into());
        vec![
            (say::COORDINATE, coordinates.max().unwrap_or(0)),
            (say::TESTS, tests().count() as u64),
            (say::TOTAL, tests().map(|test| self.score(test)).max().unwrap_or(0)),
            (say::DARTS, tests().map(|test| test.len() as u64).max().unwrap_or(0)),
        ]
    }

    fn lighter(&self) -> Vec<(&'static Phrase, String)> {
        self.cut(self.steps() / 100 + 1).map(|text| (say::DARTS, text)).into_iter().collect()
    }

    fn picture(&self) -> Option<(String, Message)> {
        None
    }
}

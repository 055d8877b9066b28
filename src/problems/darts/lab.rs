//! Darts in the lab: its guide, and how an input is simplified and edited.

use super::mistakes::{CATALOGUE, Misplay};
use super::throws::{Dart, Throws, X};
use super::{Darts, generate, say, target};
use crate::lab::shrink::without_parts;
use crate::lab::{Edited, Guide, Imitation, Lab, Setting, Teachable};
use crate::problem::Reading;

/// How near to a dart the eraser must come, squared.
const ERASER_REACH: u64 = 12 * 12;

impl Teachable for Darts {
    const GUIDE: Guide = Guide {
        mistakes: || CATALOGUE.iter().map(|&(phrase, _)| phrase).collect(),
        shapes: generate::SHAPES,
        trace: (&[say::POINTS, say::TOTAL], 1),
        blank: "1\n0\n",
    };
}

impl Lab for Darts {
    fn imitate(&self, form: usize, _: Reading) -> Option<Box<dyn Imitation + '_>> {
        Some(Box::new(Misplay::new(self, CATALOGUE.get(form)?.1)))
    }

    fn trace_line(&self, step: u64) -> Vec<i64> {
        vec![self.dart(step).map_or(0, target::points).into(), self.score(self.thrown(step)) as i64]
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let throws = &self.throws;
        let fewer_tests = without_parts(throws.to_tests());
        let fewer_darts = throws.tests().enumerate().flat_map(move |(index, test)| {
            without_parts(throws.exact(test).collect()).map(move |darts| {
                let mut tests = throws.to_tests();
                tests[index] = darts;
                tests
            })
        });
        Box::new(fewer_tests.chain(fewer_darts).map(|tests| Throws::from_tests(&tests).to_string()))
    }

    fn settings(&self) -> Vec<Setting> {
        Vec::new()
    }

    /// A dart for a test past the last one starts a new test. Erasing a test's only dart removes it.
    fn edit(&self, tool: &str, values: &[i64]) -> Option<Edited> {
        let &[x, y, test] = values else { return None };
        let spot: Dart = [x, y].map(|value| X.clamp(value) as i32);
        let mut tests = self.throws.to_tests();
        let test = test.clamp(1, tests.len() as i64 + 1) as usize - 1;
        match tool {
            "dart" if test == tests.len() => tests.push(vec![spot]),
            "dart" => tests[test].push(spot),
            "erase" => {
                let darts = tests.get_mut(test)?;
                let distance =
                    |&[x, y]: &Dart| target::squared_distance([x - spot[0], y - spot[1]]);
                let nearest = darts.iter().map(distance).zip(0..).min();
                darts.remove(nearest.filter(|&(squared, _)| squared <= ERASER_REACH)?.1);
                if darts.is_empty() && tests.len() > 1 {
                    tests.remove(test);
                }
            }
            _ => return None,
        }
        let step = tests.iter().take(test + 1).map(|darts| darts.len() as u64).sum();
        Some(Edited { text: Throws::from_tests(&tests).to_string(), step })
    }
}

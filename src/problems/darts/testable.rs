//! Testing a program on Darts: its traces, and how an input is simplified.

use super::throws::text;
use super::{Darts, say, target};
use crate::rules::simplify::without_parts;
use crate::rules::{Testable, TraceFormat};

impl Testable for Darts {
    fn text(&self) -> String {
        text(&self.throws.to_tests())
    }

    fn trace_format(&self) -> TraceFormat {
        TraceFormat {
            fields: &[say::POINTS, say::TOTAL],
            forms: &[&[0], &[0, 1]],
            labels: &[
                ("points point pts p puncte 점수", &[0]),
                ("total sum ans answer result res suma 합", &[1]),
            ],
        }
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
        Box::new(fewer_tests.chain(fewer_darts).map(|tests| text(&tests)))
    }
}

//! A Darts input: its limits, how it is read and how it is written.

use super::say;
use crate::input::{Block, Diagnostic, Field, Layout, List, Log, Reader, Record};
use std::fmt::Write;
use std::ops::Range;

pub const TEST_COUNT: Field =
    Field::new(say::TEST_COUNT, 1..=1_000_000, 0..=1_000_000).warning(say::NO_TESTS);
pub const X: Field = Field::new(say::X, -200..=200, -1_000_000_000..=1_000_000_000);
const Y: Field = Field::new(say::Y, X.statement, X.accepted);
pub const MOST_IN_A_TEST: i64 = 1_000_000;
const MOST_IN_ALL: i64 = 10_000_000;

pub const LAYOUT: Layout = Layout {
    head: &[Record { width: 1, name: say::TEST_COUNT }],
    blocks: &[Block {
        header: Record { width: 1, name: say::A_COUNT },
        row: Record { width: 2, name: say::A_DART },
        items: say::DARTS,
    }],
    rounds: Some(say::TESTS),
};

/// `[x, y]`, with y upward.
pub type Dart = [i32; 2];

/// A dart in half the memory, brought nearer if it is so far off the target that it does not fit.
pub type NearDart = [i16; 2];
const FARTHEST: i32 = i16::MAX as i32;

#[inline]
pub fn near(dart: Dart) -> NearDart {
    dart.map(|value| value.clamp(-FARTHEST, FARTHEST) as i16)
}

#[derive(Default)]
pub struct Throws {
    /// The darts of all the tests, in order.
    pub darts: Vec<NearDart>,
    /// The true positions, as far as the last dart that had to be brought nearer.
    exact: Vec<Dart>,
    /// For each test, how many darts have been thrown by its end.
    pub ends: Vec<u32>,
}

impl Throws {
    pub async fn read(reader: &mut Reader<'_>) -> Result<Self, Diagnostic> {
        let list = List { items: say::DARTS, fields: [X, Y] };
        let mut throws = Self::default();
        for test in 1..=reader.value(&TEST_COUNT)? as usize {
            let left = MOST_IN_ALL - throws.darts.len() as i64;
            let count = Field::new(say::DART_COUNT, 1..=MOST_IN_A_TEST.min(left), 0..=left);
            let count = reader.numbered_value(&count, test)? as usize;
            throws.reserve(reader.room_for(count, 2));
            let take = |[x, y]: [i64; 2], _, _: &mut Log| {
                throws.push([x as i32, y as i32]);
                Ok(())
            };
            reader.rows(&list, count, take).await?;
            throws.ends.push(throws.darts.len() as u32);
        }
        Ok(throws)
    }

    #[inline(always)]
    fn push(&mut self, dart: Dart) {
        if dart.iter().all(|value| (-FARTHEST..=FARTHEST).contains(value)) {
            self.darts.push(dart.map(|value| value as i16));
        } else {
            self.push_far(dart);
        }
    }

    #[cold]
    fn push_far(&mut self, dart: Dart) {
        self.exact.reserve_exact(self.darts.capacity() - self.exact.len());
        self.exact.extend(self.darts[self.exact.len()..].iter().map(|near| near.map(i32::from)));
        self.exact.push(dart);
        self.darts.push(near(dart));
    }

    /// The true positions of some of the darts.
    pub fn exact(&self, darts: Range<usize>) -> impl Iterator<Item = Dart> {
        darts
            .map(|place| self.exact.get(place).copied().unwrap_or(self.darts[place].map(i32::from)))
    }

    /// Grows as a vector does, but never past what can be accepted.
    fn reserve(&mut self, more: usize) {
        let held = self.darts.len();
        if held + more > self.darts.capacity() {
            self.darts.reserve_exact(more.max(held).min(MOST_IN_ALL as usize - held));
        }
    }

    pub fn to_tests(&self) -> Vec<Vec<Dart>> {
        self.tests().map(|test| self.exact(test).collect()).collect()
    }

    /// The darts of a test, which is counted from 0.
    pub fn test(&self, test: usize) -> Range<usize> {
        let thrown_by = |tests: usize| self.ends[..tests].last().map_or(0, |&end| end as usize);
        thrown_by(test)..thrown_by(test + 1)
    }

    pub fn tests(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.ends.len()).map(|test| self.test(test))
    }
}

/// The input that has these tests.
pub fn text(tests: &[Vec<Dart>]) -> String {
    let mut text = format!("{}\n", tests.len());
    // Writing to a string cannot fail.
    for test in tests {
        let _ = writeln!(text, "{}", test.len());
        let _ = test.iter().try_for_each(|[x, y]| writeln!(text, "{x} {y}"));
    }
    text
}

//! Finds the one line that has too many or too few numbers, or is missing.
//!
//! A judge would shift all that follows, and the first sign of trouble may be far below. The line is named
//! only if all the others have the problem's shape and agree with their counts.

use super::layout::{LINES_BETWEEN_PAUSES, Layout, Line, Record, lines};
use super::{Diagnostic, Log, say, text};
use crate::message::{Arg, Message};
use crate::pace::Pace;
use std::iter::Peekable;

pub struct Misfit {
    at: usize,
    /// 0 if the line is missing.
    found: usize,
    record: &'static Record,
}

/// What is supposed to be wrong.
#[derive(Clone, Copy, PartialEq)]
enum Slip {
    /// The first line that does not fit is the right record.
    Width,
    /// A line is missing before it.
    MissingLine,
    MissingFirstLine,
}

struct Walk<'a, L: Iterator<Item = Line>> {
    text: &'a [u8],
    lines: Peekable<L>,
    /// The offset of the last number that has been passed.
    passed: Option<usize>,
    slip: Slip,
    misfit: Option<Misfit>,
}

/// What a line says of how many follow it: either of two numbers, or nothing.
type Count = Option<[i64; 2]>;

impl Layout {
    pub async fn misfit(&'static self, text: &[u8], start: usize, pace: &Pace) -> Option<Misfit> {
        for slip in [Slip::Width, Slip::MissingLine, Slip::MissingFirstLine] {
            let mut walk = Walk {
                text,
                lines: lines(text, start).peekable(),
                passed: None,
                slip,
                misfit: None,
            };
            if walk.fits(self, pace).await.is_some() {
                return walk.misfit;
            }
        }
        None
    }
}

impl<L: Iterator<Item = Line>> Walk<'_, L> {
    async fn fits(&mut self, layout: &'static Layout, pace: &Pace) -> Option<()> {
        let (mut rounds, mut done, mut seen) = (None, 0, 0_usize);
        for record in layout.head {
            rounds = self.take(record, 1)?;
        }
        let rounds = if layout.rounds.is_some() { rounds } else { Some([1; 2]) };
        while (done == 0 && rounds != Some([0; 2])) || self.lines.peek().is_some() {
            for block in layout.blocks {
                let (count, mut found) = (self.take(&block.header, 1)?, 0);
                // Where the count is in doubt, the rows go on for as long as they look like rows.
                let sure = count.filter(|[one, other]| one == other).map(|[one, _]| one);
                while sure.map_or_else(|| self.is_next(&block.row), |count| found < count) {
                    self.take(&block.row, usize::MAX)?;
                    (found, seen) = (found + 1, seen + 1);
                    if seen % LINES_BETWEEN_PAUSES == 0 {
                        pace.pause(self.passed? as u64, self.text.len() as u64).await;
                    }
                }
                // One row too many is likelier a wrong count than the start of a list without one.
                let is_stray =
                    count.is_none() && found == 1 && layout.blocks.len() > 1 && !self.left_a_gap();
                (!is_stray && agrees(count, found)).then_some(())?;
            }
            done += 1;
        }
        agrees(rounds, done).then_some(())
    }

    fn is_next(&mut self, record: &Record) -> bool {
        self.lines.peek().is_some_and(|line| line.width == record.width)
    }

    /// `None` if the record is not there, and the slip does not explain that. Its width may be off by `leeway`.
    fn take(&mut self, record: &'static Record, leeway: usize) -> Option<Count> {
        let line = *self.lines.peek()?;
        let is_first = self.slip == Slip::MissingFirstLine && self.misfit.is_none();
        let count = if line.width == record.width && !is_first {
            Some([line.last; 2])
        } else if self.misfit.is_some() || line.width == 0 {
            return None;
        } else if self.slip == Slip::Width && line.width.abs_diff(record.width) <= leeway {
            self.misfit = Some(Misfit { at: line.start, found: line.width, record });
            (line.width > record.width).then_some([line.before_last, line.last])
        } else if self.slip != Slip::Width && leeway == 1 {
            self.misfit = Some(Misfit { at: self.place_before(line), found: 0, record });
            return Some(None);
        } else {
            return None;
        };
        self.passed = self.lines.next().map(|line| line.at);
        Some(count)
    }

    /// The start of the blank line above a line, if there is one, and else its own.
    fn place_before(&self, line: Line) -> usize {
        let above = &self.text[self.passed.unwrap_or(0)..line.start];
        let blank = text::lines(above).nth(usize::from(self.passed.is_some()));
        let start = blank.filter(|blank| blank.iter().all(u8::is_ascii_whitespace));
        start.map_or(line.start, |blank| blank.as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn left_a_gap(&self) -> bool {
        self.misfit.as_ref().is_some_and(|misfit| self.text[misfit.at].is_ascii_whitespace())
    }
}

fn agrees(count: Count, found: i64) -> bool {
    count.is_none_or(|either| either.contains(&found))
}

impl Misfit {
    pub fn warn(&self, log: &mut Log) {
        log.warn_first(self.at, say::LINE_WIDTH, self.cause(log));
    }

    /// An error above the line has nothing to do with it, and digits in groups are a better account of it.
    pub fn blame(&self, error: Diagnostic, text: &[u8]) -> Diagnostic {
        let log = Log::new(text);
        let stands = error.line < log.line(self.at) || error.code() == say::GROUPED_DIGITS.code;
        if stands { error } else { log.error(self.at, self.cause(&log)) }
    }

    fn cause(&self, log: &Log) -> Message {
        let spelt = |number: usize| {
            [say::ONE, say::TWO, say::THREE, say::FOUR, say::FIVE]
                .get(number - 1)
                .map_or(Arg::from(number), |&word| word.into())
        };
        let cause = match self.found {
            0 => say::LINE_MISSING.message(),
            count => say::LINE_WIDTH
                .with("count", count)
                .with("found", spelt(count))
                .with("needed", spelt(self.record.width)),
        };
        cause.with("line", log.line(self.at)).with("record", self.record.name)
    }
}

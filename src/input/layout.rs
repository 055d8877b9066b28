//! How a problem's input is laid out when it is written a record a line.
//!
//! A judge reads numbers and ignores lines, so a wrong count silently shifts all that follows. Where
//! the lines have the problem's shape, they show which count is wrong.

use super::scanner::{self, Token};
use super::{Diagnostic, Log, say, text};
use crate::message::{Message, Phrase};
use crate::pace::Pace;

pub struct Layout {
    /// The first lines.
    pub head: &'static [Record],
    pub blocks: &'static [Block],
    /// If the blocks come as many times as the head's last value says, what a round is called.
    pub rounds: Option<&'static Phrase>,
}

/// What one line holds.
pub struct Record {
    pub width: usize,
    pub name: &'static Phrase,
}

/// A line that ends in a count, and that many rows.
pub struct Block {
    pub header: Record,
    pub row: Record,
    /// Names `{count}` of the rows.
    pub items: &'static Phrase,
}

/// What the lines of a text with the right shape show.
pub struct Survey {
    /// The first count that disagrees with the lines under it.
    pub miscount: Option<Miscount>,
    /// Whether every block is there.
    is_whole: bool,
    has_final_line_end: bool,
}

pub struct Miscount {
    at: usize,
    announced: i64,
    found: usize,
    items: &'static Phrase,
    /// Whether the text ends with the lines that were counted.
    is_last: bool,
}

/// A line of numbers: how many, and the last two of them.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub width: usize,
    pub last: i64,
    pub before_last: i64,
    /// The offsets of the first number and of the last.
    pub start: usize,
    pub at: usize,
}

pub(super) const LINES_BETWEEN_PAUSES: usize = 1 << 14;
/// So many rows are not missing by a slip.
const FAR_SHORT: i64 = 100;
/// No record is wider, so a long line is not read to its end.
const WIDEST: usize = 8;

impl Layout {
    /// `None` unless the lines from `start` on have this shape, whatever their counts say.
    pub async fn survey(&self, text: &[u8], start: usize, pace: &Pace) -> Option<Survey> {
        let mut lines = lines(text, start).peekable();
        let mut rounds = None;
        for record in self.head {
            rounds = Some(lines.next().filter(|line| line.width == record.width)?);
        }
        let (mut miscount, mut blocks, mut seen) = (None, 0_usize, 0);
        for block in self.blocks.iter().cycle() {
            let Some(count) = lines.next() else { break };
            if count.width != block.header.width
                || (self.rounds.is_none() && blocks == self.blocks.len())
            {
                return None;
            }
            let mut found = 0;
            loop {
                seen += 1;
                if seen % LINES_BETWEEN_PAUSES == 0 {
                    pace.pause(lines.peek().map_or(0, |line| line.at as u64), text.len() as u64)
                        .await;
                }
                match lines.next_if(|line| line.width == block.row.width) {
                    Some(_) => found += 1,
                    None => break,
                }
            }
            let is_last = lines.peek().is_none();
            // Any text with one number a line would pass for rounds without rows.
            if self.rounds.is_some() && found == 0 && count.last != 0 {
                return None;
            }
            miscount = miscount.or(Miscount::of(count, found, block.items, is_last));
            blocks += 1;
        }
        if let Some((items, count)) = self.rounds.zip(rounds) {
            miscount = Miscount::of(count, blocks / self.blocks.len(), items, true).or(miscount);
        }
        let tail = &text[text.iter().rposition(u8::is_ascii_digit)?..];
        let has_final_line_end = text::has_line_end(tail);
        (blocks > 0).then_some(Survey {
            miscount,
            is_whole: blocks >= self.blocks.len(),
            has_final_line_end,
        })
    }

    /// Visits the values of each row, going by the counts as a judge does.
    pub fn rows<'a>(&self, text: &'a [u8], mut take: impl FnMut(&[Token<'a>])) -> Option<()> {
        let mut tokens = scanner::tokens(text, scanner::skip_titles(text, &mut Log::new(text)));
        let head = tokens.by_ref().take(self.head.iter().map(|record| record.width).sum()).last();
        let rounds = if self.rounds.is_some() { head?.number()? } else { 1 };
        let mut row = Vec::new();
        for block in (0..rounds).flat_map(|_| self.blocks) {
            for _ in 0..tokens.nth(block.header.width - 1)?.number()? {
                row.clear();
                row.extend(tokens.by_ref().take(block.row.width));
                take(row.get(..block.row.width)?);
            }
        }
        Some(())
    }
}

/// The lines that are not blank. One that holds anything but numbers of a readable length has no width.
pub(super) fn lines(text: &[u8], start: usize) -> impl Iterator<Item = Line> {
    let mut tokens = scanner::tokens(text, start).take_while(|token| !token.is_fence()).peekable();
    let value = |token: Token| if token.is_cut() { None } else { token.number() };
    std::iter::from_fn(move || {
        let (mut token, mut width) = (tokens.next()?, 1);
        let (start, mut before_last, mut last) = (token.start, 0, value(token));
        while let Some(number) = last
            && width <= WIDEST
            && let Some(next) =
                tokens.next_if(|next| !text::has_line_end(&text[token.end()..next.start]))
        {
            (before_last, last, token, width) = (number, value(next), next, width + 1);
        }
        Some(Line {
            width: last.map_or(0, |_| width),
            last: last.unwrap_or(0),
            before_last,
            start,
            at: token.start,
        })
    })
}

impl Miscount {
    fn of(count: Line, found: usize, items: &'static Phrase, is_last: bool) -> Option<Self> {
        let Line { at, last: announced, .. } = count;
        (announced != found as i64).then_some(Self { at, announced, found, items, is_last })
    }

    pub fn warn(&self, log: &mut Log) {
        log.warn(self.at, say::MISCOUNT, &|| self.cause());
    }

    fn cause(&self) -> Message {
        let found = self.items.with("count", self.found);
        say::MISCOUNT.with("announced", self.announced).with("found", found)
    }
}

impl Survey {
    /// An error that comes after a wrong count is the count's.
    pub fn blame(&self, error: Diagnostic, text: &[u8]) -> Diagnostic {
        let Some(miscount) = &self.miscount else { return error };
        let blamed = Log::new(text).error(miscount.at, miscount.cause());
        let ends_early = miscount.is_last
            && miscount.announced > miscount.found as i64
            && error.code() == say::LIST_ENDS_EARLY.code;
        // A text that stops within a line, with much still to come, was more likely cut off.
        let is_far_short = !self.is_whole || miscount.announced - miscount.found as i64 > FAR_SHORT;
        let is_cut_off = ends_early && !self.has_final_line_end && is_far_short;
        let is_before = error.line < blamed.line || (error.line == blamed.line && !ends_early);
        match ends_early {
            _ if is_before || is_cut_off => error,
            true => Diagnostic { cause: error.cause, ..blamed },
            false => blamed,
        }
    }
}

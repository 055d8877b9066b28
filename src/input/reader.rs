//! Reads named values and lists of rows, holding each value to its limits.

use super::plain::Batch;
use super::scanner::{self, Token};
use super::{Diagnostic, Field, List, Log, grouping, say, text};
use crate::message::Phrase;
use crate::pace::Pace;
use std::ops::{Range, RangeInclusive};

/// How many bytes are read between pauses.
const SLICE: usize = 1 << 17;

pub struct Reader<'a> {
    text: &'a [u8],
    /// Where reading goes on; never inside a token.
    at: usize,
    paused_at: usize,
    /// `None` turns the fast path off.
    batch: Option<Box<Batch>>,
    pace: Pace,
    /// Whether a list began or ended within a line, or was left out. A wrong count or a missing number leads to that.
    pub is_ragged: bool,
    pub log: Log<'a>,
}

impl<'a> Reader<'a> {
    /// A reader at the first number of a decoded text.
    pub fn new(text: &'a [u8], pace: Pace) -> Self {
        let mut log = Log::new(text);
        let at = scanner::skip_titles(text, &mut log);
        Self {
            text,
            at,
            paused_at: 0,
            batch: Some(Box::new(Batch::new())),
            pace,
            is_ragged: false,
            log,
        }
    }

    /// The same reader on the general path alone: the reference for the fast path.
    pub fn without_fast_path(self) -> Self {
        Self { batch: None, ..self }
    }

    /// The offset of the next value, for a diagnostic about it.
    pub fn upcoming(&self) -> usize {
        self.peek().map_or(self.at, |token| token.start)
    }

    /// Whether the text ends here, in which case it gets this warning.
    pub fn forgives_end(&mut self, warning: &'static Phrase) -> bool {
        let is_at_end = self.peek().is_none();
        if is_at_end {
            self.is_ragged = true;
            self.log.warn(self.at, warning, &|| warning.message());
        }
        is_at_end
    }

    /// How many of `count` announced rows the rest of the text could hold. Memory is reserved by
    /// this, never by the count alone.
    pub fn room_for(&self, count: usize, values_in_a_row: usize) -> usize {
        count.min((self.text.len() - self.at) / (2 * values_in_a_row) + 1)
    }

    pub fn value(&mut self, field: &Field) -> Result<i64, Diagnostic> {
        self.numbered_value(field, 0)
    }

    /// A value whose name includes a number: "N of test 3".
    pub fn numbered_value(&mut self, field: &Field, index: usize) -> Result<i64, Diagnostic> {
        self.next_value(field, index)?.ok_or_else(|| {
            if scanner::token(self.text, 0).is_none() {
                return self.log.error(0, say::EMPTY.message());
            }
            self.log.error(self.at, say::ENDS_EARLY.with("field", field.label(index)))
        })
    }

    /// Reads `count` rows and hands each to `take`, with the offset at which it starts.
    pub async fn rows<const K: usize>(
        &mut self,
        list: &List<K>,
        count: usize,
        mut take: impl FnMut([i64; K], usize, &mut Log) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let mut done = 0;
        self.is_ragged |= !scanner::ends_line(self.text, self.at);
        loop {
            self.breathe().await;
            if done == count {
                self.is_ragged |= !scanner::ends_line(self.text, self.at);
                return Ok(());
            }
            let plain = self.plain_rows(list, done..count, &mut take)?;
            done += plain;
            if plain == 0 {
                let at = self.upcoming();
                let taken = self
                    .general_row(list, done, count)
                    .and_then(|row| take(row, at, &mut self.log));
                taken.map_err(|error| scanner::with_alignment(error, self.text, at, K))?;
                done += 1;
            }
        }
    }

    /// Warns of whatever follows the last value.
    pub async fn finish(mut self) -> Log<'a> {
        let Some(first) = scanner::token(self.text, self.at) else {
            scanner::note_separators(self.text, self.at..self.text.len(), &mut self.log);
            return self.log;
        };
        // The pieces of a token that was cut count as one.
        let mut count = 0_usize;
        while let Some(token) = scanner::token(self.text, self.at) {
            (self.at, count) =
                (token.end(), count + usize::from(count == 0 || token.start > self.at));
            self.breathe().await;
        }
        let cause = || say::LEFT_OVER.with("count", count).with("found", &*text::quote(first.text));
        self.log.warn(first.start, say::LEFT_OVER, &cause);
        self.log
    }

    async fn breathe(&mut self) {
        if self.at - self.paused_at >= SLICE {
            self.paused_at = self.at;
            self.pace.pause(self.at as u64, self.text.len() as u64).await;
        }
    }

    /// Takes as many of the `wanted` rows as one scan of the fast path finds.
    #[inline(never)]
    fn plain_rows<const K: usize>(
        &mut self,
        list: &List<K>,
        wanted: Range<usize>,
        take: &mut impl FnMut([i64; K], usize, &mut Log) -> Result<(), Diagnostic>,
    ) -> Result<usize, Diagnostic> {
        let Some(batch) = &mut self.batch else { return Ok(0) };
        let found = batch.scan(self.text, self.at, wanted.len() * K);
        let (rows, starts) =
            (batch.values[..found].as_chunks::<K>().0, batch.starts.as_chunks::<K>().0);
        // As a least value and a span, a range takes one comparison.
        let limits = list.fields.each_ref().map(|field| {
            (*field.statement.start(), field.most().abs_diff(*field.statement.start()))
        });
        for (index, (row, starts)) in wanted.zip(rows.iter().zip(starts)) {
            let row = row.map(i64::from);
            let aligned = |error| scanner::with_alignment(error, self.text, starts[0] as usize, K);
            if !row
                .iter()
                .zip(limits)
                .all(|(&value, (min, span))| value.wrapping_sub(min) as u64 <= span)
            {
                for ((field, value), &at) in list.fields.iter().zip(row).zip(starts) {
                    admit(self.text, at as usize, value, field, index + 1, &mut self.log)
                        .map_err(aligned)?;
                }
            }
            take(row, starts[0] as usize, &mut self.log).map_err(aligned)?;
        }
        if let Some(last) = rows.len().checked_sub(1) {
            self.at = text::skip_while(self.text, starts[last][K - 1] as usize, |c| c > ' ');
        }
        Ok(rows.len())
    }

    fn general_row<const K: usize>(
        &mut self,
        list: &List<K>,
        done: usize,
        count: usize,
    ) -> Result<[i64; K], Diagnostic> {
        let mut row = [0; K];
        for (value, field) in row.iter_mut().zip(&list.fields) {
            *value = self.next_value(field, done + 1)?.ok_or_else(|| {
                let cause = say::LIST_ENDS_EARLY.with("announced", list.items.with("count", count));
                self.log.error(self.at, cause.with("found", done))
            })?;
        }
        Ok(row)
    }

    /// The next token of the data, which a closing Markdown fence ends.
    fn peek(&self) -> Option<Token<'a>> {
        scanner::token(self.text, self.at).filter(|token| !token.is_fence())
    }

    fn next_value(&mut self, field: &Field, index: usize) -> Result<Option<i64>, Diagnostic> {
        let Some(token) = self.peek() else { return Ok(None) };
        let refuse = |phrase: &'static Phrase, end: usize| {
            let cause = phrase.with("found", &*text::quote(&self.text[token.start..end]));
            self.log.error(token.start, cause.with("field", field.label(index)))
        };
        if let Some(end) = grouping::grouped_end(self.text, token, field) {
            return Err(refuse(say::GROUPED_DIGITS, end));
        }
        let value = token.number().ok_or_else(|| refuse(say::NOT_A_NUMBER, token.end()))?;
        scanner::note_separators(self.text, self.at..token.start, &mut self.log);
        if let Some(sign) = token.unsigned().1.filter(|&sign| text::is_typeset_minus(sign)) {
            self.log
                .warn(token.start, say::MINUS, &|| say::MINUS.with("found", &*sign.to_string()));
        }
        admit(self.text, token.start, value, field, index, &mut self.log)?;
        self.at = token.end();
        Ok(Some(value))
    }
}

/// Holds the value at offset `at` to its field's limits.
fn admit(
    text: &[u8],
    at: usize,
    value: i64,
    field: &Field,
    index: usize,
    log: &mut Log,
) -> Result<(), Diagnostic> {
    let cause = |phrase: &'static Phrase, range: &RangeInclusive<i64>| {
        let found = scanner::token(text, at).map_or(&[][..], |token| token.text);
        let cause = phrase.with("found", &*text::quote(found)).with("field", field.label(index));
        cause.with("min", *range.start()).with("max", *range.end())
    };
    if !field.accepted.contains(&value) {
        let from_zero = field.is_coordinate && value == 0;
        let phrase = if from_zero { say::COUNTED_FROM_ZERO } else { say::OUT_OF_RANGE };
        return Err(log.error(at, cause(phrase, &field.accepted)));
    }
    if !field.statement.contains(&value) {
        log.warn(at, field.name, &|| cause(field.beyond, &field.statement));
    }
    Ok(())
}

//! Judges an answer, and says in what way it is wrong.

use super::diagnose::{self, Cause};
use super::numbers::{numbers, same_number, same_numbers};
use super::say;
use crate::input::{Diagnostic, text};
use crate::message::Message;
use crate::pace::Pace;
use crate::session::Session;
use serde::Serialize;

const MOST_DIFFERENCES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    /// Right under the reading of the open rule that was not chosen.
    OtherReading,
    /// The right values in the wrong layout.
    Layout,
    Wrong,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Report {
    pub verdict: Verdict,
    pub headline: Message,
    /// The first few values that differ.
    pub differences: Vec<Message>,
    /// Every known mistake that gives this answer.
    pub causes: Vec<Cause>,
    /// How far the causes can be trusted.
    pub remarks: Vec<Message>,
}

impl Verdict {
    /// The statement allows either reading of its open rule, unless the user has chosen one.
    pub fn passes(self, session: &Session) -> bool {
        self == Self::Accepted || (self == Self::OtherReading && session.setup.chosen.is_none())
    }
}

pub fn verdict(session: &Session, answer: &[u8]) -> Result<Verdict, Diagnostic> {
    let (answer, expected) = (text::decode(answer)?, session.run().output());
    let other = session.run().dispute().map(|dispute| dispute.other_output);
    Ok(if same_lines(&answer, expected.as_bytes()) {
        Verdict::Accepted
    } else if same_numbers(&answer, expected.as_bytes()) {
        Verdict::Layout
    } else if other.is_some_and(|other| same_numbers(&answer, other.as_bytes())) {
        Verdict::OtherReading
    } else {
        Verdict::Wrong
    })
}

pub async fn check(session: &Session, answer: &[u8], pace: Pace) -> Result<Report, Diagnostic> {
    let verdict = verdict(session, answer)?;
    let (answer, expected) = (text::decode(answer)?, session.run().output());
    let headline = match (verdict, &session.setup.kind.info().open_rule) {
        (Verdict::Accepted, _) => say::ACCEPTED.message(),
        (Verdict::Layout, _) => say::LAYOUT.with("expected", &*expected),
        (Verdict::OtherReading, Some(rule)) => {
            let chosen = session.setup.reading();
            let [chosen, other] = [chosen, chosen.opposite()].map(|r| rule.readings[r as usize]);
            let headline = say::OTHER_READING.with("rule", rule.title).with("other", other);
            headline.with("chosen", chosen).with("expected", &*expected)
        }
        _ => say::WRONG.message(),
    };
    let mut report =
        Report { verdict, headline, differences: vec![], causes: vec![], remarks: vec![] };
    if verdict == Verdict::Wrong {
        report.differences = differences(session, &answer, &expected);
        (report.causes, report.remarks) = diagnose::causes(session, &answer, pace).await;
    }
    Ok(report)
}

/// Judges ignore spaces at the end of a line, and blank lines at the end.
fn same_lines(yours: &[u8], expected: &[u8]) -> bool {
    let lines = |text| text::lines(<[u8]>::trim_ascii_end(text)).map(<[u8]>::trim_ascii_end);
    lines(yours).eq(lines(expected))
}

fn differences(session: &Session, answer: &[u8], expected: &str) -> Vec<Message> {
    let columns = session.run().columns();
    let has_many_lines = expected.trim_end().contains('\n');
    let field = |index: usize| match columns[index % columns.len()] {
        column if has_many_lines => {
            say::ON_LINE.with("field", column).with("line", index / columns.len() + 1)
        }
        column => column.message(),
    };
    let mut yours = numbers(answer);
    let differing = numbers(expected.as_bytes()).enumerate().filter_map(|(index, expected)| {
        let difference = match yours.next() {
            Some(yours) if same_number(yours, expected) => return None,
            Some(yours) => say::DIFFERS.with("yours", yours),
            None => say::MISSING.message(),
        };
        Some(difference.with("field", field(index)).with("expected", expected))
    });
    let mut found: Vec<_> = differing.take(MOST_DIFFERENCES).collect();
    let extra = numbers(answer).count().saturating_sub(numbers(expected.as_bytes()).count());
    found.extend((extra > 0).then(|| say::EXTRA.with("count", extra)));
    found
}

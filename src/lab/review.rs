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

/// What can be said of one answer to one input.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Review {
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

pub async fn review(session: &Session, answer: &[u8], pace: Pace) -> Result<Review, Diagnostic> {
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
    let mut review =
        Review { verdict, headline, differences: vec![], causes: vec![], remarks: vec![] };
    if verdict == Verdict::Wrong {
        review.differences = differences(session, &answer, &expected);
        (review.causes, review.remarks) = diagnose::causes(session, &answer, pace).await;
    }
    Ok(review)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pace::finish;
    use crate::problems::Kind;

    const SAMPLE: &str = "2 8 24  8 1 6 2 3 3 7 4 5 5 2 6 8 7 4 8 1  7 1 2 1 3 2 5 3 1 3 3 3 4 3 5";
    const WALLS_ONLY: &str = "1 8 24  8 1 6 2 3 3 7 4 5 5 2 6 8 7 4 8 1  0";
    const CHASE: &str = "3 8 20  0  7 1 2 1 3 1 4 1 5 1 6 1 7 1 8";

    fn reviewed(kind: Kind, input: &str, answer: &str) -> Review {
        finish(review(
            &Session::load(input.as_bytes(), kind).unwrap(),
            answer.as_bytes(),
            Pace::default(),
        ))
        .unwrap()
    }

    fn words(messages: &[impl ToString]) -> Vec<String> {
        messages.iter().map(ToString::to_string).collect()
    }

    #[test]
    fn verdicts() {
        for (answer, verdict) in [
            ("1 7 8", Verdict::Accepted),
            ("\u{feff}1 7 8 \r\n\r\n", Verdict::Accepted),
            ("1\n7\n8\n", Verdict::Layout),
            ("Answer: (1, 7), 8", Verdict::Layout),
            ("1 7", Verdict::Wrong),
            ("1 7 8 0", Verdict::Wrong),
            ("", Verdict::Wrong),
        ] {
            assert_eq!(reviewed(Kind::Snake, SAMPLE, answer).verdict, verdict, "{answer}");
        }
        let chase = reviewed(Kind::Snake, CHASE, "1 8 8 1 1");
        assert_eq!(chase.verdict, Verdict::OtherReading);
    }

    #[test]
    fn a_wrong_answer_names_its_fields() {
        assert_eq!(
            words(&reviewed(Kind::Snake, SAMPLE, "1 7 7").differences),
            ["length: you have 7, it is 8"]
        );
        assert_eq!(
            words(&reviewed(Kind::Darts, "2 1 0 0 1 0 0", "#1 10\n#2 20").differences),
            ["total (line 2): you have 20, it is 10"]
        );
        assert_eq!(
            words(&reviewed(Kind::Snake, SAMPLE, "9 9 99").remarks),
            ["None of the usual mistakes gives this answer."]
        );
    }

    #[test]
    fn a_cause_gives_the_step_at_which_it_departs() {
        let causes = reviewed(Kind::Snake, WALLS_ONLY, "8 3").causes;
        let found: Vec<_> =
            causes.iter().map(|cause| (cause.message.to_string(), cause.step)).collect();
        assert_eq!(found, [("You get 8 3 if a turn uses up a move.".to_owned(), 5)]);
    }

    #[test]
    fn mistakes_are_left_untried_on_an_endless_input() {
        let remarks = reviewed(Kind::Snake, "1 8 1000000000000000 0 0", "9 9").remarks;
        assert_eq!(remarks[1].code(), "cause.untried");
    }
}

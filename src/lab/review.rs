//! Judges an answer, and says in what way it is wrong.

use super::diagnose::{self, Cause};
use super::numbers::{numbers, same_number, same_numbers};
use super::say;
use crate::input::{Diagnostic, text};
use crate::message::{Message, Phrase};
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
    Ok(nearest_output(session, &text::decode(answer)?).0)
}

/// Whether a judge would take this answer.
pub fn passes(session: &Session, answer: &[u8]) -> bool {
    verdict(session, answer).is_ok_and(|verdict| verdict.passes(session))
}

/// The verdict, and the output that the answer is to be held against.
fn nearest_output(session: &Session, answer: &[u8]) -> (Verdict, String) {
    let expected = session.run().output();
    let other = session.run().dispute().map(|dispute| dispute.other_output);
    match other.filter(|other| same_numbers(answer, other.as_bytes())) {
        Some(other) if session.setup.chosen.is_none() && !same_lines(answer, other.as_bytes()) => {
            (Verdict::Layout, other)
        }
        Some(_) => (Verdict::OtherReading, expected),
        None if same_lines(answer, expected.as_bytes()) => (Verdict::Accepted, expected),
        None if same_numbers(answer, expected.as_bytes()) => (Verdict::Layout, expected),
        None if extra_text(answer, &expected).is_some() => (Verdict::Layout, expected),
        None => (Verdict::Wrong, expected),
    }
}

pub async fn review(session: &Session, answer: &[u8], pace: Pace) -> Result<Review, Diagnostic> {
    let answer = text::decode(answer)?;
    let mut review = at_a_glance(session, &answer);
    if review.verdict == Verdict::Wrong {
        (review.causes, review.remarks) = diagnose::causes(session, &answer, pace).await;
        review.remarks.extend(session.solved.testable().caveat().map(Phrase::message));
    }
    Ok(review)
}

/// The headline and the differences, without a search for causes.
pub fn symptoms(session: &Session, answer: &[u8]) -> Vec<Message> {
    let review = at_a_glance(session, &text::decode(answer).unwrap_or_default());
    [review.headline].into_iter().chain(review.differences).collect()
}

fn at_a_glance(session: &Session, answer: &[u8]) -> Review {
    let (verdict, expected) = nearest_output(session, answer);
    let headline = match (verdict, &session.setup.kind.info().open_rule) {
        (Verdict::Accepted, _) => say::ACCEPTED.message(),
        (Verdict::Layout, _) => match extra_text(answer, &expected).as_deref() {
            Some([(prompt, true), ..]) => say::PROMPT.with("found", &*text::quote(prompt)),
            Some(extra @ [(first, _), ..]) => {
                say::EXTRA_LINES.with("count", extra.len()).with("found", &*text::quote(first))
            }
            _ => match numbers(answer).find(|number| number.contains('.')) {
                Some(number) => say::DECIMALS.with("found", number).with("expected", &*expected),
                None => say::LAYOUT.with("expected", &*expected),
            },
        },
        (Verdict::OtherReading, Some(rule)) => {
            let chosen = session.setup.reading();
            let [chosen, other] = [chosen, chosen.opposite()].map(|r| rule.names[r as usize]);
            let headline = say::OTHER_READING.with("rule", rule.title).with("other", other);
            headline.with("chosen", chosen).with("expected", &*expected)
        }
        _ => say::WRONG.message(),
    };
    let differences = match verdict {
        Verdict::Layout => invisible_difference(answer, &expected).into_iter().collect(),
        Verdict::Wrong => differences(session, answer, &expected),
        _ => Vec::new(),
    };
    Review { verdict, headline, differences, causes: vec![], remarks: vec![] }
}

/// If the answer has every line of the output in order, what else can be seen in it: other lines, and
/// prompts at the starts of lines, which are marked as such.
fn extra_text<'a>(answer: &'a [u8], expected: &str) -> Option<Vec<(&'a [u8], bool)>> {
    let (mut wanted, mut extra) = (expected.lines().peekable(), Vec::new());
    for line in text::lines(answer).map(<[u8]>::trim_ascii_end) {
        let start = wanted.peek().and_then(|wanted| line.strip_suffix(wanted.as_bytes()));
        match start.filter(|start| {
            start.is_empty() || is_prompt(&String::from_utf8_lossy(start), expected)
        }) {
            Some(prompt) => extra.extend(wanted.next().map(|_| (prompt, true))),
            None => extra.push((line, false)),
        }
    }
    extra.retain(|(text, _)| text.iter().any(u8::is_ascii_graphic));
    (wanted.peek().is_none() && !extra.is_empty()).then_some(extra)
}

/// Whether a text that stands before the right answer is a question or a label, such as "Enter n:" or "Sum is".
/// Before an answer in words, more words may change what it says, so there it must end in a sign.
pub fn is_prompt(before: &str, answer: &str) -> bool {
    let ends_in_sign = before.trim_end().ends_with([':', '?', '=', '>']);
    let is_label = before.ends_with(' ') && !answer.contains(char::is_alphabetic);
    before.contains(|c: char| c.is_alphabetic() || c == '>' || c == '?')
        && (ends_in_sign || is_label)
}

/// Judges ignore spaces at the end of a line, and blank lines at the end.
fn same_lines(yours: &[u8], expected: &[u8]) -> bool {
    let lines = |text| text::lines(<[u8]>::trim_ascii_end(text)).map(<[u8]>::trim_ascii_end);
    lines(yours).eq(lines(expected))
}

/// The first space or invisible character that is out of place, if nothing else is.
fn invisible_difference(answer: &[u8], expected: &str) -> Option<Message> {
    let answer = std::str::from_utf8(answer).ok()?;
    let is_unseen =
        |c: char| !text::is_line_end(c) && (text::is_space(c) || c.is_control() || c == '\u{ad}');
    let seen = |text: &str| -> String { text.chars().filter(|&c| !is_unseen(c)).collect() };
    if !same_lines(seen(answer).as_bytes(), seen(expected).as_bytes()) {
        return None;
    }
    let lines =
        answer.lines().map(str::trim_ascii_end).zip(expected.lines().chain(std::iter::repeat("")));
    let (line, (yours, right)) = (1_u32..).zip(lines).find(|(_, (yours, right))| yours != right)?;
    let column = yours.chars().zip(right.chars()).take_while(|(a, b)| a == b).count();
    let found = yours.chars().nth(column).filter(|&c| is_unseen(c))?;
    let point = format!("U+{:04X}", u32::from(found));
    let name = match found {
        '\t' => say::TAB.message(),
        ' ' => say::EXTRA_SPACE.message(),
        _ if found.is_whitespace() => say::ODD_SPACE.with("point", &*point),
        _ => say::NO_WIDTH.with("point", &*point),
    };
    let message = say::INVISIBLE.with("name", name).with("point", &*point);
    Some(message.with("line", line).with("column", column + 1))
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
    fn the_other_reading_is_held_to_the_layout_too() {
        let review = reviewed(Kind::Snake, CHASE, "Answer: 1,8,8,1,1");
        assert_eq!(review.verdict, Verdict::Layout);
        assert!(review.headline.to_string().ends_with("expects “1 8 8 1 1”."));
    }

    #[test]
    fn a_difference_that_cannot_be_seen_is_named() {
        for (answer, line, column, name) in [
            ("1\u{a0}7 8", 1, 2, "an unusual kind of space (U+00A0), such as web pages use"),
            ("1 7 8\u{200b}\n", 1, 6, "invisible (U+200B)"),
            ("1 7 8\n\0", 2, 1, "invisible (U+0000)"),
            ("1 7\t8", 1, 4, "a tab"),
            ("1  7 8", 1, 3, "an extra space"),
        ] {
            let expected = format!("Character {column} on line {line} of the output is {name}.");
            assert_eq!(words(&reviewed(Kind::Snake, SAMPLE, answer).differences), [expected]);
        }
        assert_eq!(reviewed(Kind::Snake, SAMPLE, "1,\t7 8").differences, []);
    }

    #[test]
    fn a_debug_line_is_extra_and_not_a_wrong_value() {
        let review = reviewed(Kind::Darts, "1 1 30 0", "9\n#1 9\n");
        assert_eq!((review.verdict, review.differences), (Verdict::Layout, vec![]));
        assert!(review.headline.to_string().starts_with(
            "The answer is right, but the program also prints 1 extra line, such as “9”."
        ));
    }

    #[test]
    fn a_chance_match_is_called_weak_and_a_doubtful_board_gets_its_caveat() {
        for (input, answer) in
            [("1 8 9 4 8 1 5 8 1 2 6 1 0", "1 2"), ("1 8 9 4 1 5 4 4 3 8 2 1 0", "3 1")]
        {
            let remarks = reviewed(Kind::Snake, input, answer).remarks;
            assert_eq!(
                remarks.iter().map(Message::code).collect::<Vec<_>>(),
                ["cause.weak", "snake.caveat"]
            );
        }
    }

    #[test]
    fn a_wrong_answer_names_its_fields() {
        assert_eq!(
            words(&reviewed(Kind::Snake, SAMPLE, "1 7 7").differences),
            ["length: 7, but it should be 8."]
        );
        assert_eq!(
            words(&reviewed(Kind::Darts, "2 1 0 0 1 0 0", "#1 10\n#2 20").differences),
            ["total (line 2): 20, but it should be 10."]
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
        assert_eq!(found, [("You get 8 3 if a turn counts as a move.".to_owned(), 5)]);
    }

    #[test]
    fn mistakes_are_left_untried_on_an_endless_input() {
        let remarks = reviewed(Kind::Snake, "1 8 1000000000000000 0 0", "9 9").remarks;
        assert_eq!(remarks[1].code(), "cause.untried");
    }
}

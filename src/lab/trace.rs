//! Compares a program's debug lines, one a step, with the true run.

use super::numbers::{numbers, same_numbers};
use super::say;
use crate::input::{Diagnostic, text};
use crate::message::Message;
use crate::problem::TraceFormat;
use crate::problems::Ghost;
use crate::session::Session;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Comparison {
    /// Whether every line agrees and the trace reaches the end.
    pub agrees: bool,
    /// The step of the first line that differs, or else of the last line.
    pub step: u64,
    /// What the line that differs shows, if one does.
    pub ghost: Option<Ghost>,
    pub message: Message,
}

/// Lines without numbers are passed over, and so is a last line that holds the program's answer.
pub fn compare(session: &Session, trace: &[u8]) -> Result<Comparison, Diagnostic> {
    let trace = text::decode(trace)?;
    // Some programs print the start as well. The alignment that agrees for longer is taken.
    let (from_one, lines_from_one) = compare_from(session, &trace, 1)?;
    match compare_from(session, &trace, 0) {
        Ok((from_zero, lines))
            if !from_one.agrees && (from_zero.agrees || lines > lines_from_one) =>
        {
            Ok(from_zero)
        }
        _ => Ok(from_one),
    }
}

/// The comparison when the first line stands for step `first`, and how many lines agree.
fn compare_from(
    session: &Session,
    trace: &[u8],
    first: u64,
) -> Result<(Comparison, u64), Diagnostic> {
    let (steps, testable) = (session.run().steps(), session.solved.testable());
    let TraceFormat { fields, required } = testable.trace_format();
    let mut lines = (1_u32..)
        .zip(text::lines(trace))
        .filter(|(_, line)| numbers(line).next().is_some())
        .peekable();
    if lines.peek().is_none() {
        return Err(Diagnostic::new(1, 1, say::TRACE_EMPTY.message()));
    }
    let mut step = first;
    while let Some((number, line)) = lines.next() {
        let values = without_label(line);
        let yours: Vec<i64> =
            numbers(values).take(fields.len() + 1).map(|n| n.parse().unwrap_or(i64::MAX)).collect();
        let differs = |message: Message| {
            let message = message.with("line", number).with("yours", &*text::quote(values));
            let shown = step.min(steps);
            // Clamped to what a JavaScript number holds exactly.
            let line: Vec<_> =
                yours.iter().map(|&value| value.clamp(-(1 << 52), 1 << 52)).collect();
            let ghost = (line.len() >= required).then(|| session.setup.kind.traced(&line));
            Ok((
                Comparison {
                    agrees: false,
                    step: shown,
                    ghost,
                    message: message.with("step", shown),
                },
                step - first,
            ))
        };
        if step > steps {
            if lines.peek().is_none() && same_numbers(line, session.run().output().as_bytes()) {
                break;
            }
            return differs(say::TRACE_LONG.message());
        }
        if !(required..=fields.len()).contains(&yours.len()) {
            let cause = say::TRACE_SHAPE
                .with("count", numbers(values).count())
                .with("found", &*text::quote(line));
            return Err(Diagnostic::new(
                number,
                1,
                cause.with("min", required).with("max", fields.len()),
            ));
        }
        let expected = &testable.trace_line(step)[..yours.len()];
        if yours != expected {
            let expected: Vec<_> = expected.iter().map(i64::to_string).collect();
            return differs(say::TRACE_DIFFERS.with("expected", &*expected.join(" ")));
        }
        step += 1;
    }
    let (last, agrees) = (step - 1, step > steps);
    let short = || say::TRACE_SHORT.with("step", last).with("steps", steps);
    let message = if agrees { say::TRACE_SAME.message() } else { short() };
    Ok((Comparison { agrees, step: last, ghost: None, message }, step - first))
}

/// A line without its leading "step 3:", if it has one.
fn without_label(line: &[u8]) -> &[u8] {
    let Some(colon) = line.iter().position(|&byte| byte == b':') else { return line };
    let (label, rest) = (line[..colon].trim_ascii_end(), &line[colon + 1..]);
    let is_label = numbers(label).count() == 1 && label.last().is_some_and(u8::is_ascii_digit);
    if is_label && numbers(rest).next().is_some() { rest } else { line }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::Kind;
    use crate::problems::darts::DartsGhost;
    use crate::problems::fishing::FishingGhost;

    /// After each of the three seconds the total is 7, and one shark is alive.
    const SEA: &str = "2 3 3  1 1 0 1 7  2 2 1 3 5  2 3 0 1 2";
    /// Points 10, 9 and 0; totals 10, 19 and 0.
    const THROWS: &str = "2  2 0 0 30 0  1 200 1";

    fn comparison(kind: Kind, input: &str, trace: &str) -> Result<Comparison, Diagnostic> {
        compare(&Session::load(input.as_bytes(), kind).unwrap(), trace.as_bytes())
    }

    /// The code and the step of the comparison, or the code and the line of the error.
    fn summary(
        kind: Kind,
        input: &str,
        trace: &str,
    ) -> Result<(&'static str, u64), (&'static str, u32)> {
        let found = comparison(kind, input, trace).map_err(|error| (error.code(), error.line))?;
        Ok((found.message.code(), found.step))
    }

    #[test]
    fn a_snake_line_is_the_head_and_perhaps_the_length() {
        let compared = |trace| summary(Kind::Snake, "2 8 3 0 1 1 3", trace);
        assert_eq!(compared("1 2\n1 3 2\n1 4"), Ok(("trace.same", 3)));
        assert_eq!(compared("start\n1 1\n1 2\n\nr=1 c=3\n1 4\n1 4 2\n"), Ok(("trace.same", 3)));
        assert_eq!(compared("1 2\n1 3 1\n1 4"), Ok(("trace.differs", 2)));
        assert_eq!(compared("1 1\n1 2\n2 2"), Ok(("trace.differs", 2)));
        assert_eq!(compared("step 1: 1 2\n2: 1 3 2\nrow: 1 col: 4"), Ok(("trace.same", 3)));
        assert_eq!(compared("2 1"), Ok(("trace.differs", 1)));
        assert_eq!(compared("1 2"), Ok(("trace.short", 1)));
        assert_eq!(compared("1 2\n1 3\n1 4\n1 5"), Ok(("trace.long", 3)));
        assert_eq!(compared("1 2\n3"), Err(("trace.shape", 2)));
        assert_eq!(compared("nothing"), Err(("trace.empty", 1)));
    }

    #[test]
    fn a_fishing_line_is_the_total_and_perhaps_the_sharks_alive() {
        let compared = |trace| summary(Kind::Fishing, SEA, trace);
        assert_eq!(compared("7 1\n7\n7 1\n7"), Ok(("trace.same", 3)));
        assert_eq!(compared("7 1\n7 2"), Ok(("trace.differs", 2)));
        assert_eq!(compared("7 1 1"), Err(("trace.shape", 1)));
        let ghost = comparison(Kind::Fishing, SEA, "7\n12").unwrap().ghost;
        assert_eq!(ghost, Some(Ghost::Fishing(FishingGhost { total: 12, strays: vec![] })));
    }

    #[test]
    fn a_darts_line_is_the_points_and_perhaps_the_total_of_their_test() {
        let compared = |trace| summary(Kind::Darts, THROWS, trace);
        assert_eq!(compared("10 10\n9 19\n0 0"), Ok(("trace.same", 3)));
        assert_eq!(compared("10\n9"), Ok(("trace.short", 2)));
        assert_eq!(compared("10 10\n9 19\n0 19"), Ok(("trace.differs", 3)));
        let ghost = comparison(Kind::Darts, THROWS, "11").unwrap().ghost;
        assert_eq!(ghost, Some(Ghost::Darts(DartsGhost { points: 11, total: None })));
    }
}

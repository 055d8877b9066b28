//! Compares a program's debug lines, one a step, with the true run.

use super::numbers::{numbers, same_numbers};
use super::say;
use crate::input::{Diagnostic, text};
use crate::message::Message;
use crate::session::Session;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Comparison {
    /// Whether every line agrees and the trace reaches the end.
    pub agrees: bool,
    /// The step of the first line that differs, or else of the last line.
    pub step: u64,
    /// The numbers of the line that differs; empty if none does.
    pub yours: Vec<f64>,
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
    let (steps, (fields, required)) = (session.run().steps(), session.setup.kind.guide().trace);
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
            let (shown, yours) =
                (step.min(steps), yours.iter().map(|&value| value as f64).collect());
            Ok((
                Comparison {
                    agrees: false,
                    step: shown,
                    yours,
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
        let expected = &session.solved.lab().trace_line(step)[..yours.len()];
        if yours != expected {
            let expected: Vec<_> = expected.iter().map(i64::to_string).collect();
            return differs(say::TRACE_DIFFERS.with("expected", &*expected.join(" ")));
        }
        step += 1;
    }
    let (last, agrees) = (step - 1, step > steps);
    let short = || say::TRACE_SHORT.with("step", last).with("steps", steps);
    let message = if agrees { say::TRACE_SAME.message() } else { short() };
    Ok((Comparison { agrees, step: last, yours: Vec::new(), message }, step - first))
}

/// A line without its leading "step 3:", if it has one.
fn without_label(line: &[u8]) -> &[u8] {
    let Some(colon) = line.iter().position(|&byte| byte == b':') else { return line };
    let (label, rest) = (line[..colon].trim_ascii_end(), &line[colon + 1..]);
    let is_label = numbers(label).count() == 1 && label.last().is_some_and(u8::is_ascii_digit);
    if is_label && numbers(rest).next().is_some() { rest } else { line }
}

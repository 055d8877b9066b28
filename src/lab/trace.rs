//! Compares a program's debug lines with the true run.
//!
//! A line may start with its step. Where the words do not say whether it does, each way of reading
//! the trace is tried, and the comparison says which was taken.

use super::numbers::same_numbers;
use super::say;
use super::trace_text::{TraceLine, trace_lines};
use crate::input::{Diagnostic, text};
use crate::message::Message;
use crate::problems::Ghost;
use crate::session::Session;
use crate::setup::Setup;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Comparison {
    /// Whether every line agrees, and the trace did not just stop short.
    pub agrees: bool,
    /// The step of the first line that differs, or else of the last line.
    pub step: u64,
    /// What the line that differs shows, if one does.
    pub ghost: Option<Ghost>,
    pub message: Message,
    /// How the trace was read.
    pub remarks: Vec<Message>,
    /// The fields that were compared.
    pub fields: Vec<Message>,
}

/// Which step each line stands for.
#[derive(Clone, Copy, PartialEq)]
enum Numbering {
    /// One step after another, from this one.
    From(i64),
    /// Its first number, plus this.
    Labels(i64),
}

/// How far a trace agrees under one numbering.
struct Attempt {
    numbering: Numbering,
    agreed: usize,
    /// Why the next line does not agree.
    fault: Option<Result<Comparison, Diagnostic>>,
}

/// The statement allows either reading of its open rule, unless the user has chosen one.
pub fn compare(session: &Session, trace: &[u8]) -> Result<Comparison, Diagnostic> {
    let mut comparison = compare_with(session, trace)?;
    let (setup, other) = (session.setup, session.setup.reading().opposite());
    if let Some(rule) = setup.kind.info().open_rule.as_ref().filter(|_| !comparison.agrees)
        && session.run().dispute().is_some()
        && let text = session.solved.testable().text()
        && let Ok(session) = Session::load(text.as_bytes(), Setup { chosen: Some(other), ..setup })
        && let Ok(by_other) = compare_with(&session, trace)
        && by_other.agrees
    {
        if setup.chosen.is_none() {
            comparison = by_other;
        }
        let remark = say::TRACE_OTHER_READING.with("rule", rule.title);
        comparison.remarks.insert(0, remark.with("other", rule.names[other as usize]));
    }
    Ok(comparison)
}

fn compare_with(session: &Session, trace: &[u8]) -> Result<Comparison, Diagnostic> {
    let trace = text::decode(trace)?;
    let format = session.solved.testable().trace_format();
    let (mut lines, mut answers) =
        without_answers(trace_lines(&trace, &format)?, &session.run().output());
    if lines.is_empty() {
        return Err(Diagnostic::new(1, 1, say::TRACE_EMPTY.message()));
    }
    let mut best = best_attempt(session, &lines);
    if let [_, .., last] = &lines[..]
        && is_answer(session, last, &lines[0], best.agreed == lines.len())
    {
        answers.extend(lines.pop());
        best = best_attempt(session, &lines);
    }
    let mut comparison = match best.fault {
        Some(fault) => fault?,
        None => agreement(session, &lines, best.numbering, &answers),
    };
    let is_labelled = matches!(best.numbering, Numbering::Labels(_));
    let compared = &lines[..lines.len().min(best.agreed + 1)];
    let holds = |line: &TraceLine, field| {
        form_of(session, line.values.len() - usize::from(is_labelled))
            .is_some_and(|form| form.contains(&field))
    };
    let fields =
        (0..format.fields.len()).filter(|&field| compared.iter().any(|line| holds(line, field)));
    comparison.fields = fields.map(|field| format.fields[field].message()).collect();
    comparison.remarks.extend(is_labelled.then(|| say::TRACE_LABELS.message()));
    let is_from_zero = best.numbering == Numbering::Labels(1);
    comparison.remarks.extend(is_from_zero.then(|| say::TRACE_FROM_ZERO.message()));
    comparison.remarks.extend(match best.numbering {
        Numbering::From(0) if !comparison.agrees => Some(say::TRACE_START.message()),
        Numbering::From(1) if best.agreed == 0 && is_one_behind(session, &lines) => {
            Some(say::TRACE_BEHIND.message())
        }
        _ => None,
    });
    let ignored = lines[0].ignored.join(", ");
    comparison
        .remarks
        .extend((!ignored.is_empty()).then(|| say::TRACE_IGNORED.with("labels", &*ignored)));
    if is_labelled && !is_from_zero && best.agreed < lines.len() && lines.len() > 1 {
        for (shift, remark) in [(-1, say::TRACE_LATE), (1, say::TRACE_EARLY)] {
            let fits = attempt(session, &lines, Numbering::Labels(shift)).fault.is_none();
            comparison.remarks.extend(fits.then(|| remark.message()));
        }
    }
    Ok(comparison)
}

/// Sets apart the lines that have the marks of the judge output, such as "#1 25", unless all have.
fn without_answers<'a>(
    lines: Vec<TraceLine<'a>>,
    output: &str,
) -> (Vec<TraceLine<'a>>, Vec<TraceLine<'a>>) {
    let marks = |line: &[u8]| -> Vec<u8> {
        line.iter()
            .copied()
            .filter(|byte| !byte.is_ascii_digit() && !b" \t-".contains(byte))
            .collect()
    };
    let wanted = marks(output.lines().next().unwrap_or_default().as_bytes());
    let (answers, steps): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|line| !wanted.is_empty() && marks(line.text) == wanted);
    if steps.is_empty() { (answers, steps) } else { (steps, answers) }
}

/// Whether a last line is the program's answer: it is not written as the first is, or it is the
/// judge output and no step.
fn is_answer(session: &Session, last: &TraceLine, first: &TraceLine, agrees: bool) -> bool {
    let is_unlike =
        last.values.len() != first.values.len() || last.is_labelled != first.is_labelled;
    let has_the_shape = last.values.len() == session.run().columns().len() && !last.is_labelled;
    !agrees
        && ((has_the_shape && is_unlike)
            || same_numbers(last.text, session.run().output().as_bytes()))
}

fn best_attempt(session: &Session, lines: &[TraceLine]) -> Attempt {
    let mut labelled = attempt(session, lines, Numbering::Labels(0));
    // A first line for step 0 is either the start, or the first move of a loop that counts from 0.
    if lines[0].values[0] == 0 && labelled.fault.is_some() {
        let shifted = attempt(session, lines, Numbering::Labels(1));
        if shifted.agreed > labelled.agreed || labelled.agreed == 0 {
            labelled = shifted;
        }
    }
    if lines[0].is_labelled
        || lines.iter().filter(|line| line.is_labelled).count() > lines.len() / 2
    {
        return labelled;
    }
    // Some programs print the start as well.
    let [from_one, from_zero] = [1, 0].map(|first| attempt(session, lines, Numbering::From(first)));
    let plain = if from_zero.agreed > from_one.agreed && !is_one_behind(session, lines) {
        from_zero
    } else {
        from_one
    };
    let rises = || lines.windows(2).map(|pair| pair[1].values[0] - pair[0].values[0]);
    let could_be_steps =
        !lines[0].is_named && lines[0].values[0] >= 0 && rises().all(|rise| rise > 0);
    let counts_up = lines.len() > 1 && lines[0].values[0] <= 1 && rises().all(|rise| rise == 1);
    let is_readable = |attempt: &Attempt| !matches!(attempt.fault, Some(Err(_)));
    let is_better = counts_up || labelled.agreed > plain.agreed || !is_readable(&plain);
    if plain.fault.is_some() && could_be_steps && is_readable(&labelled) && is_better {
        labelled
    } else {
        plain
    }
}

/// A line for each step, each with the step before it. It need not be a right trace that starts early: a program
/// that spends a move on something else prints the same.
fn is_one_behind(session: &Session, lines: &[TraceLine]) -> bool {
    lines.len() as u64 == session.run().steps()
        && attempt(session, lines, Numbering::From(0)).fault.is_none()
}

fn attempt(session: &Session, lines: &[TraceLine], numbering: Numbering) -> Attempt {
    let first = lines.iter().enumerate().find_map(|(index, line)| {
        let (step, yours) = numbering.split(index, line);
        fault(session, line, step, yours).map(|fault| (index, fault))
    });
    let (agreed, fault) = first.unzip();
    Attempt { numbering, agreed: agreed.unwrap_or(lines.len()), fault }
}

impl Numbering {
    /// A line's step, and its values.
    fn split<'a>(self, index: usize, line: &'a TraceLine) -> (i64, &'a [i64]) {
        match self {
            Self::From(first) => (first + index as i64, &line.values),
            Self::Labels(shift) => (line.values[0] + shift, &line.values[1..]),
        }
    }
}

fn form_of(session: &Session, width: usize) -> Option<&'static [usize]> {
    session.solved.testable().trace_format().forms.iter().copied().find(|form| form.len() == width)
}

/// What is wrong with a line, if anything is.
fn fault(
    session: &Session,
    line: &TraceLine,
    step: i64,
    yours: &[i64],
) -> Option<Result<Comparison, Diagnostic>> {
    let (shown, testable) = (session.clamp(step), session.solved.testable());
    let Some(form) = form_of(session, yours.len()) else {
        let format = testable.trace_format();
        let cause =
            say::TRACE_SHAPE.with("count", yours.len()).with("found", &*text::quote(line.text));
        let cause = cause.with("min", format.forms[0].len()).with("max", format.fields.len());
        return Some(Err(Diagnostic::new(line.number, 1, cause)));
    };
    let truth = testable.trace_line(shown);
    let expected: Vec<_> = form.iter().map(|&field| truth[field]).collect();
    let message = match step {
        _ if step != shown as i64 => {
            say::TRACE_LONG.with("late", step).with("step", session.run().steps())
        }
        _ if yours != expected => {
            say::TRACE_DIFFERS.with("step", step).with("expected", &*spelt(&expected))
        }
        _ => return None,
    };
    let message = message.with("line", line.number).with("yours", &*spelt(yours));
    let ghost = Some(session.setup.kind.traced(yours));
    Some(Ok(Comparison {
        agrees: false,
        step: shown,
        ghost,
        message,
        remarks: vec![],
        fields: vec![],
    }))
}

/// The comparison of a trace whose every step agrees.
fn agreement(
    session: &Session,
    lines: &[TraceLine],
    numbering: Numbering,
    answers: &[TraceLine],
) -> Comparison {
    let (steps, output) = (session.run().steps(), session.run().output());
    let step = numbering.split(lines.len() - 1, &lines[lines.len() - 1]).0 as u64;
    let wrong = answers
        .iter()
        .zip(output.lines())
        .find(|(yours, right)| !same_numbers(yours.text, right.as_bytes()));
    let (agrees, message) = match (wrong, numbering) {
        (Some((yours, right)), _) => {
            let message = say::TRACE_ANSWER.with("line", yours.number).with("expected", right);
            (false, message.with("yours", &*text::quote(yours.text)))
        }
        _ if step == steps && lines.len() as u64 >= steps => (true, say::TRACE_SAME.message()),
        (_, Numbering::From(_)) => {
            (false, say::TRACE_SHORT.with("step", step).with("steps", steps))
        }
        (_, Numbering::Labels(_)) => {
            (true, say::TRACE_SOME.with("count", lines.len()).with("steps", steps))
        }
    };
    Comparison { agrees, step, ghost: None, message, remarks: vec![], fields: vec![] }
}

fn spelt(values: &[i64]) -> String {
    values.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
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
        assert_eq!(compared("step 1: 1 2\n2: 1 3 2\n3) row: 1 col: 4"), Ok(("trace.same", 3)));
        assert_eq!(compared("2 1"), Ok(("trace.differs", 1)));
        assert_eq!(compared("1 2"), Ok(("trace.short", 1)));
        assert_eq!(compared("1 2\n1 3\n1 4\n1 5"), Ok(("trace.long", 3)));
        assert_eq!(compared("1 2\n3"), Err(("trace.shape", 2)));
        assert_eq!(compared("nothing"), Err(("trace.empty", 1)));
    }

    #[test]
    fn a_turn_that_is_counted_as_a_move_is_not_taken_for_the_start() {
        let compared = |trace| summary(Kind::Snake, "1 8 3 1 1 2 0", trace);
        assert_eq!(compared("1 1\n2 1\n3 1"), Ok(("trace.differs", 1)));
        assert_eq!(compared("1 1\n2 1\n3 1\n4 1"), Ok(("trace.same", 3)));
    }

    #[test]
    fn a_trace_may_follow_either_reading_of_the_open_rule() {
        let setup = Setup::from(Kind::Snake);
        let input = "3 4 6  3 1 3 3 2 2 4  3 1 2 2 2 2 1";
        let [own, other] = [setup.reading(), setup.reading().opposite()]
            .map(|reading| Setup { chosen: Some(reading), ..setup });
        let load = |setup| Session::load(input.as_bytes(), setup).unwrap();
        let played = load(other);
        let line = |step| spelt(&played.solved.testable().trace_line(step)[..2]) + "\n";
        let trace = String::from_iter((1..=played.run().steps()).map(line));
        for (setup, agrees) in [(setup, true), (own, false)] {
            let found = compare(&load(setup), trace.as_bytes()).unwrap();
            assert_eq!((found.agrees, found.remarks[0].code()), (agrees, "trace.other-reading"));
        }
    }

    /// Heads (1, 2), (1, 3), (1, 4), (1, 5); the length is 2 from step 2.
    const WALK: &str = "2 8 4 0 1 1 3";

    fn words(trace: &str) -> String {
        let found = comparison(Kind::Snake, WALK, trace).unwrap();
        let all = [&found.message].into_iter().chain(&found.remarks).chain(&found.fields);
        all.map(ToString::to_string).collect::<Vec<_>>().join(" / ")
    }

    #[test]
    fn labels_are_honoured_so_a_late_trace_differs() {
        for trace in
            ["1: 1 1\n2: 1 2\n3: 1 3\n4: 1 4", "step 1 1 1\nstep 2 1 2", "1 1 1\n2 1 2\n3 1 3"]
        {
            assert_eq!(
                words(trace),
                "Line 1 is the first to differ: at step 1 you have 1 1; it should be 1 2. / \
                 The first number of each line was read as the step's number. / \
                 Each line has the values from one step earlier than its step number. / head row / head column"
            );
        }
        assert!(words("1: 1 3\n2: 1 4").contains("from one step later"));
    }

    #[test]
    fn a_trace_that_counts_from_0_is_sent_to_the_move_that_is_wrong() {
        let compared = |trace| summary(Kind::Snake, WALK, trace);
        assert_eq!(compared("0: 1 2\n1: 1 3\n2: 1 4\n3: 1 5"), Ok(("trace.same", 4)));
        assert_eq!(compared("0 1 2\n1 1 3\n2 2 3"), Ok(("trace.differs", 3)));
        assert_eq!(compared("0: 2 1\n1: 3 1"), Ok(("trace.differs", 1)));
        assert_eq!(compared("0: 1 1\n1: 1 2\n2: 2 2"), Ok(("trace.differs", 2)));
        assert!(
            words("step 0 col=2 row=1 dir=0")
                .contains("its 0 is step 1 here. / Not compared: dir.")
        );
    }

    #[test]
    fn a_trace_may_have_bare_steps_some_steps_an_answer_and_the_words_of_an_ide() {
        let compared = |trace| summary(Kind::Snake, WALK, trace);
        assert_eq!(compared("1 1 2\n2 1 3\n3 1 4\n4 1 5"), Ok(("trace.same", 4)));
        assert_eq!(compared("2 1 3 2\n4 1 5 2"), Ok(("trace.some", 4)));
        assert_eq!(compared("2: 1 3\n9: 1 5"), Ok(("trace.long", 4)));
        assert_eq!(compared("3: 1 4\n1 5 2"), Ok(("trace.some", 3)));
        assert_eq!(compared("1 2\n1 3\n1 5 2"), Ok(("trace.short", 2)));
        assert_eq!(compared("1 2\n1 3\n1 4\n1 5\n1 5 3"), Ok(("trace.answer", 4)));
        let ide = "1 2\n1 3\n1 4\n1 5\n1 5 2\n\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key.";
        assert_eq!(compared(ide), Ok(("trace.same", 4)));
        let darts = |trace| summary(Kind::Darts, THROWS, trace);
        assert_eq!(darts("10\n9\n#1 19\n0\n#2 0"), Ok(("trace.same", 3)));
        assert_eq!(darts("10\n9\n#1 19\n0\n#2 19"), Ok(("trace.answer", 3)));
    }

    #[test]
    fn a_snake_line_may_carry_the_tail_and_the_fields_compared_are_named() {
        assert!(
            words("1 2 1 2\n1 3 1 2").ends_with("head row / head column / tail row / tail column")
        );
        assert_eq!(
            words("1 2 1 1 2\n1 3 2 1 3"),
            "Line 2 is the first to differ: at step 2 you have 1 3 2 1 3; it should be 1 3 2 1 2. / \
             head row / head column / length / tail row / tail column"
        );
    }

    #[test]
    fn a_fishing_line_is_the_total_and_perhaps_the_sharks_alive() {
        let compared = |trace| summary(Kind::Fishing, SEA, trace);
        assert_eq!(compared("7 1\n7\n7 1\n7"), Ok(("trace.same", 3)));
        assert_eq!(compared("7 1\n7 2"), Ok(("trace.differs", 2)));
        assert_eq!(compared("7 1 1 1"), Err(("trace.shape", 1)));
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

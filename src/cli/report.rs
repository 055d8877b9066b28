//! What the lab has found, as text for a terminal.

use super::args::Keeping;
use super::problem::Problem;
use super::{Exit, link, writer};
use std::fmt::Write;
use std::path::PathBuf;
use stepjudge::judge::report::{Failure, Report};
use stepjudge::judge::run::outcome::Grade;
use stepjudge::judge::say;
use stepjudge::lab::review::Review;
use stepjudge::message::{Message, inert};
use stepjudge::session::Session;

/// The most lines of an input, and of anything else, that are printed.
pub const INPUT_LINES: usize = 24;
const OTHER_LINES: usize = 6;
const WIDEST: usize = 160;

pub fn review(review: &Review, session: &Session) -> String {
    let mut lines = vec![review.headline.to_string()];
    lines.extend(review.differences.iter().map(|difference| format!("  {difference}")));
    lines.extend(review.causes.iter().map(|cause| {
        format!(
            "{} It first matters at step {}.",
            cause.message,
            cause.step.min(session.run().steps())
        )
    }));
    lines.extend(review.remarks.iter().map(ToString::to_string));
    lines.join("\n") + "\n"
}

/// `said` is what the compiler said of a source that it refused.
pub fn whole(report: &Report, said: Option<&str>) -> String {
    let findings = match &report.failure {
        Some(failure) => {
            let input = shortened(&failure.input, INPUT_LINES);
            format!("The smallest failing input found:\n{input}\n{}", explanation(failure))
        }
        None if report.verdict == Grade::Accepted => format!("{}\n", say::ACCEPTED.message()),
        None => {
            format!("{}\n{}", report.summary, shortened(said.unwrap_or_default(), 2 * INPUT_LINES))
        }
    };
    let others = report.notes.iter().filter(|note| !report.warnings.contains(note));
    format!("{}\n{findings}{}", scores(report), notes(others))
}

/// The score and what passed.
fn scores(report: &Report) -> String {
    let mut text = format!("Score: {}/100 on {}.\n", report.score, whose_tests(report.own_tests));
    text.extend(report.warnings.iter().map(|warning| format!("Warning: {warning}\n")));
    let names: Vec<_> = report.groups.iter().map(|group| group.name.to_string()).collect();
    let width = names.iter().map(String::len).max().unwrap_or(0);
    for (group, name) in report.groups.iter().zip(names) {
        let points = if group.points == 0 {
            "no points".into()
        } else {
            format!("{:>2}/{} points", group.score, group.points)
        };
        let _ = writeln!(
            text,
            "  {name:<width$}  {:>2} of {:>2} passed  {points}",
            group.passed, group.tests
        );
    }
    text
}

pub fn whose_tests(are_own: bool) -> &'static str {
    if are_own {
        "the tests that were given"
    } else {
        "stepjudge's tests, which are not the official ones"
    }
}

/// All of a failure but its input.
pub fn explanation(failure: &Failure) -> String {
    let mut text = String::new();
    if let Some((board, key)) = &failure.picture {
        let _ = writeln!(text, "{}{key}\n", shortened(board, INPUT_LINES));
    }
    for (title, answer) in [("Right answer:", &failure.expected), ("Your answer: ", &failure.got)] {
        let _ = match answer.lines().count() {
            0 => writeln!(text, "{title}  (nothing)"),
            1 => write!(text, "{title}{}", shortened(answer, 1)),
            _ => write!(text, "{title}\n{}", shortened(answer, OTHER_LINES)),
        };
    }
    text += &format!("\n{}", sentences(&failure.symptoms));
    for line in failure.last_words.lines() {
        let _ = writeln!(text, "  | {}", inert(line).collect::<String>());
    }
    text + &sentences(&failure.causes)
}

pub fn notes<'a>(notes: impl IntoIterator<Item = &'a Message>) -> String {
    notes.into_iter().map(|note| format!("Note: {note}\n")).collect()
}

pub fn sentences(messages: &[Message]) -> String {
    messages.iter().map(|message| format!("{message}\n")).collect()
}

/// Indented, unable to drive a terminal, and no longer than so many lines.
pub fn shortened(text: &str, most: usize) -> String {
    let line = |line| format!("  {}\n", inert(line).take(WIDEST).collect::<String>());
    match text.lines().count() {
        count if count <= most => text.lines().map(line).collect(),
        count => {
            text.lines().take(most / 2).map(line).collect::<String>()
                + &format!("  … and {} more lines\n", count - most / 2)
        }
    }
}

/// Saves a failing input, and says where.
pub fn save(failure: &Failure, problem: &Problem, keeping: &Keeping) -> Result<(), Exit> {
    let path = keeping.save.clone().unwrap_or_else(|| unused_name(&problem.name()));
    writer::save(&path, &failure.input)?;
    tell!("Saved the input as {}.", path.display());
    Ok(())
}

pub fn tell_link(failure: &Failure, problem: &Problem, keeping: &Keeping) {
    let Problem::Builtin(setup) = problem else { return };
    let answer = Some(&*failure.got).filter(|answer| !answer.is_empty());
    match link::link(
        &keeping.playground,
        setup.kind,
        failure.option.or(setup.option()),
        &failure.input,
        failure.step.unwrap_or(0),
        answer,
    ) {
        Some(link) if link.len() <= INPUT_LINES * 40 => tell!("Watch it in the playground: {link}"),
        _ => tell!("It is too large for a link; open the file in the playground."),
    }
}

fn unused_name(problem: &str) -> PathBuf {
    let mut path = PathBuf::from(format!("{problem}-failure.in"));
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path = format!("{problem}-failure-{number}.in").into();
    }
    path
}

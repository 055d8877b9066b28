//! What the lab has found, as text for a terminal.

use super::args::Keeping;
use super::{Exit, link, writer};
use std::fmt::{Display, Write};
use std::path::PathBuf;
use stepjudge::judge::report::{Basis, Failure, NamedLine, Report};
use stepjudge::judge::say;
use stepjudge::lab::review::Review;
use stepjudge::message::{Arg, Message, Phrase, inert};
use stepjudge::problem::Problem;
use stepjudge::run::outcome::Grade;
use stepjudge::session::Session;
use stepjudge::terminal;

/// The most lines of an input, and of anything else, that are printed.
pub const INPUT_LINES: usize = 24;
const OTHER_LINES: usize = 6;
const WIDEST: usize = 160;

pub fn review(review: &Review, session: &Session) -> String {
    let mut lines = vec![review.headline.to_string()];
    lines.extend(review.differences.iter().map(|difference| format!("  {difference}")));
    lines.extend(review.causes.iter().map(|cause| {
        let step = cause.step.min(session.run().steps());
        terminal::FIRST_MATTERS.with("cause", cause.message.clone()).with("step", step).to_string()
    }));
    lines.extend(review.remarks.iter().map(ToString::to_string));
    lines.join("\n") + "\n"
}

/// `said` is what the compiler said of a source that it refused.
pub fn whole(report: &Report, said: Option<&str>) -> String {
    let findings = match &report.failure {
        Some(failure) => {
            let input = shortened(&failure.input, INPUT_LINES);
            format!("{}\n{input}\n{}", terminal::SMALLEST.message(), explanation(failure))
        }
        None if report.verdict == Grade::Accepted => format!("{}\n", say::ACCEPTED.message()),
        None => {
            format!(
                "{}\n{}",
                report.summary,
                quoted(terminal::COMPILER_SAYS, said.unwrap_or_default(), 2 * INPUT_LINES)
            )
        }
    };
    let others = report.notes.iter().filter(|note| !report.warnings.contains(note));
    format!("{}\n{findings}{}", scores(report), notes(others))
}

/// The score and what passed.
fn scores(report: &Report) -> String {
    let score = if report.partial { terminal::AT_LEAST } else { terminal::SCORE };
    let score = score.with("score", report.score).with("tests", whose_tests(report.own_tests));
    let wrong = report
        .fails_beyond_points
        .then(|| format!("{}\n", terminal::WRONG_BEYOND_POINTS.message()));
    let mut text = format!("{}{score}\n", wrong.unwrap_or_default())
        + &labelled(terminal::WARNING, &report.warnings);
    let names: Vec<_> = report.groups.iter().map(|group| group.name.to_string()).collect();
    let widest = names.iter().map(|name| width(name)).max().unwrap_or(0);
    let aligned = |number: usize| verbatim(format!("{number:>2}"));
    for (group, name) in report.groups.iter().zip(names) {
        let points = match group.points {
            0.0 => terminal::NO_POINTS.message(),
            points => terminal::POINTS
                .with("score", verbatim(format!("{:>2}", group.score)))
                .with("points", verbatim(points)),
        };
        let passed = terminal::PASSED
            .with("passed", aligned(group.passed))
            .with("tests", aligned(group.tests));
        let not_run = match group.not_run {
            0 => String::new(),
            count => format!("  {}", terminal::NOT_RUN.with("count", count)),
        };
        let _ = writeln!(text, "  {}  {passed}  {points}{not_run}", padded(&name, widest));
    }
    text
}

pub fn whose_tests(are_own: bool) -> &'static Phrase {
    if are_own { terminal::GIVEN_TESTS } else { terminal::OUR_TESTS }
}

/// An argument that is not cut short.
pub fn verbatim(text: impl Display) -> Arg {
    Arg::Text(text.to_string())
}

/// In a terminal's columns, of which a Korean syllable takes two.
pub fn width(text: &str) -> usize {
    text.chars().map(|letter| 1 + usize::from(('가'..='힣').contains(&letter))).sum()
}

pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// Another program's own words, after a sentence that says whose they are.
pub fn quoted(sentence: &'static Phrase, text: &str, most: usize) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("{}\n{}", sentence.message(), shortened(text, most))
    }
}

/// All of a failure but its input.
pub fn explanation(failure: &Failure) -> String {
    let mut text = String::new();
    if let Some((board, key)) = &failure.picture {
        let _ = writeln!(text, "{}{key}\n", shortened(board, INPUT_LINES));
    }
    let titles = [terminal::EXPECTED, terminal::GOT].map(|title| title.message().to_string());
    let widest = width(&titles[0]).max(width(&titles[1]));
    for (title, answer) in titles.iter().zip([&failure.expected, &failure.got]) {
        let title = padded(title, widest);
        let _ = match answer.lines().count() {
            0 => writeln!(text, "{title}  {}", terminal::NOTHING.message()),
            1 => write!(text, "{title}{}", shortened(answer, 1)),
            _ => write!(text, "{title}\n{}", shortened(answer, OTHER_LINES)),
        };
    }
    text += &format!("\n{}", sentences(&failure.symptoms));
    if !failure.last_words.is_empty() {
        let _ = writeln!(text, "{}", terminal::PROGRAM_SAYS.message());
    }
    for line in failure.last_words.lines() {
        let _ = writeln!(text, "  | {}", inert(line).collect::<String>());
    }
    text + &sentences(&failure.causes) + &where_to_look(failure)
}

/// Empty unless the lines have been searched for.
fn where_to_look(failure: &Failure) -> String {
    let Some(lines) = &failure.places else { return String::new() };
    let mut text = format!("\n{}\n", terminal::WHERE.message());
    for line in lines {
        text += &format!("  {}\n", named_line(line));
        if let Some(help) = &line.help {
            let indented = |text| shortened(text, INPUT_LINES).replace("\n  ", "\n      ");
            text += &format!("    {}\n    {}", terminal::AS_IT_IS.message(), indented(&help.old));
            text +=
                &format!("    {}\n    {}", terminal::AS_IT_PASSES.message(), indented(&help.new));
        }
    }
    if !failure.trail.is_empty() && lines.first().is_none_or(|first| first.basis != Basis::Mend) {
        text += &format!("{}\n", terminal::TRAIL.message());
        text.extend(failure.trail.iter().map(|line| format!("  {}\n", named_line(line))));
    }
    let none = lines.is_empty().then(|| terminal::NO_LINE.message());
    none.iter().chain(&failure.why_no_edits).fold(text, |text, note| format!("{text}  {note}\n"))
}

pub fn named_line(NamedLine { line, basis, sentence, .. }: &NamedLine) -> String {
    match basis {
        // Its sentence starts with the line.
        Basis::Fault => sentence.to_string(),
        _ => terminal::LINE.with("line", *line).with("sentence", sentence.clone()).to_string(),
    }
}

pub fn notes<'a>(notes: impl IntoIterator<Item = &'a Message>) -> String {
    labelled(terminal::NOTE, notes)
}

fn labelled<'a>(label: &'static Phrase, messages: impl IntoIterator<Item = &'a Message>) -> String {
    messages
        .into_iter()
        .map(|message| format!("{}\n", label.with("text", message.clone())))
        .collect()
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
                + &format!("  {}\n", terminal::MORE_LINES.with("count", count - most / 2))
        }
    }
}

/// Saves a failing input, and says where.
pub fn save(failure: &Failure, problem: &Problem, keeping: &Keeping) -> Result<(), Exit> {
    let path = keeping.save.clone().unwrap_or_else(|| unused_name(&problem.settings().name()));
    writer::save(&path, &failure.input)?;
    tell!("{}", terminal::SAVED.with("file", verbatim(path.display())));
    Ok(())
}

/// A link opens an input on the board, so it needs a game.
pub fn tell_link(failure: &Failure, problem: &Problem, keeping: &Keeping) {
    let Some(setup) = problem.game.map(|game| game.setup) else { return };
    let answer = Some(&*failure.got).filter(|answer| !answer.is_empty());
    match link::link(
        &keeping.playground,
        setup.kind,
        failure.option.or(setup.option()),
        &failure.input,
        failure.step.unwrap_or(0),
        answer,
    ) {
        Some(link) if link.len() <= INPUT_LINES * 40 => {
            tell!("{}", terminal::WATCH.with("link", verbatim(link)))
        }
        _ => tell!("{}", terminal::NO_LINK.message()),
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

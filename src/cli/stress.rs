//! Hunts for an input on which a program fails, shrinks it, and explains it.

use super::args::Stress;
use super::program::{INTERRUPTED, OUTPUT_CAP, Outcome, Program};
use super::{Failure, describe, files, link};
use std::io::{self, IsTerminal, Write};
use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};
use stepjudge::lab::answer;
use stepjudge::lab::generate::{Shape, generate};
use stepjudge::lab::shrink::{Case, Trial, shrink};
use stepjudge::message::excerpt;
use stepjudge::pace::{self, Pace};
use stepjudge::session::Session;

/// Shrinking is greedy and can get stuck, so several failures are shrunk and the smallest is kept.
const FAILURES_SHRUNK: usize = 8;
/// How long the search for a smaller input goes on after the first failure.
const PATIENCE: Duration = Duration::from_secs(20);

pub fn run(options: &Stress) -> Result<(), Failure> {
    let trouble = |error| Failure::Trouble(format!("cannot watch for Ctrl+C: {error}"));
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(trouble)?;
    let program =
        Program::new(&options.command, options.problem.0.kind.info().name, options.timeout);
    let plan = plan(options);
    match hunt(options, &program, &plan)? {
        Some(case) => explain(options, &case).and(Err(Failure::Negative)),
        None => {
            tell!("Passed: the program is right on all {} inputs.", plan.len());
            Ok(())
        }
    }
}

/// The shape of each input: the small ones in turn, then each large one once.
fn plan(options: &Stress) -> Vec<&'static Shape> {
    let shapes = options.problem.0.kind.guide().shapes.iter();
    let small =
        shapes.clone().filter(|shape| !shape.is_large()).cycle().take(options.runs as usize);
    small.chain(shapes.filter(|shape| shape.is_large())).collect()
}

fn hunt(
    options: &Stress,
    program: &Program,
    plan: &[&Shape],
) -> Result<Option<Case<Outcome>>, Failure> {
    let setup = options.problem.0;
    let (mut cases, mut deadline) = (Vec::<Case<Outcome>>::new(), None);
    for (index, shape) in plan.iter().enumerate() {
        if deadline.is_some_and(|deadline| {
            shape.is_large() || cases.len() == FAILURES_SHRUNK || Instant::now() > deadline
        }) {
            break;
        }
        if cases.is_empty() {
            show_progress(index, plan.len());
        }
        let (name, seed) = (shape.name.name(), options.seed.wrapping_add(index as u64));
        let text = generate(setup.kind, Some(name), seed, None).map_err(Failure::Trouble)?;
        let session = Session::load(text.as_bytes(), setup)
            .map_err(|error| Failure::Trouble(error.to_string()))?;
        let failure = attempt(program, &text, &session).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => Failure::Trouble("interrupted".into()),
            _ => Failure::Trouble(format!(
                "cannot run {}: {error}. Name a compiled program, or an interpreter and its script, as in “-- python3 solution.py”.",
                options.command[0].display()
            )),
        })?;
        let Some(failure) = failure else { continue };
        let kind = discriminant(&failure);
        match cases.first() {
            None => tell!("Input {} fails (--shape {name} --seed {seed}). Shrinking…", index + 1),
            Some(first) if discriminant(&first.failure) != kind => continue,
            Some(_) => {}
        }
        let deadline = *deadline.get_or_insert(Instant::now() + PATIENCE);
        cases.push(shrink(Case { text, session, failure }, |text, session| {
            if Instant::now() > deadline {
                return Trial::Stop;
            }
            match attempt(program, text, session) {
                Ok(Some(failure)) if discriminant(&failure) == kind => Trial::Fails(failure),
                Ok(_) => Trial::Passes,
                Err(_) => Trial::Stop,
            }
        }));
    }
    Ok(cases.into_iter().min_by_key(|case| (case.text.lines().count(), case.text.len())))
}

/// How the program fails on an input, if it does.
fn attempt(program: &Program, text: &str, session: &Session) -> io::Result<Option<Outcome>> {
    let passes =
        |answer| answer::verdict(session, answer).is_ok_and(|verdict| verdict.passes(session));
    let outcome = program.run(text)?;
    let is_right = matches!(&outcome, Outcome::Answer(answer) if passes(answer));
    Ok((!is_right).then_some(outcome))
}

/// On a terminal one line is rewritten; a log gets a line for every hundred inputs.
fn show_progress(done: usize, total: usize) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "Input {} of {total}\r", done + 1);
    } else if done.is_multiple_of(100) {
        tell!("Input {} of {total}", done + 1);
    }
}

fn explain(
    options: &Stress,
    Case { text, session, failure }: &Case<Outcome>,
) -> Result<(), Failure> {
    files::print(text)?;
    let (mut step, mut shown_answer) = (0, None);
    match failure {
        Outcome::Answer(answer) => {
            let report = pace::finish(answer::check(session, answer, Pace::default()));
            let report = report.map_err(|error| Failure::Trouble(error.to_string()))?;
            let answer = shown_answer.insert(String::from_utf8_lossy(answer));
            tell!(
                "Your answer:  {}\nJudge output: {}",
                excerpt(answer),
                excerpt(&session.run().output())
            );
            tell!("{}", describe(&report, session).trim_end());
            step = report.causes.first().map_or(0, |cause| cause.step.min(session.run().steps()));
        }
        Outcome::Crash(status, last_words) => {
            tell!("Crash: the program ended with {status}.");
            for line in last_words.lines() {
                tell!("  | {}", line.replace(char::is_control, " "));
            }
        }
        Outcome::TimeOut => {
            tell!("Time-out: the program was still running after {:?}.", options.timeout)
        }
        Outcome::Flood => {
            tell!("Too much output: the program wrote more than {} MiB.", OUTPUT_CAP >> 20)
        }
    }
    let path = options.save.clone().unwrap_or_else(|| unused_name(session.setup.kind.info().name));
    files::replace(&path, text)?;
    tell!("Saved the input as {}.", path.display());
    match link::link(&options.playground, session.setup, text, step, shown_answer.as_deref()) {
        Some(link) => tell!("Watch it in the playground: {link}"),
        None => tell!("It is too large for a link; open the file in the playground."),
    }
    Ok(())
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

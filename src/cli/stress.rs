//! Hunts for an input on which a program fails, and shrinks it.

use super::Failure;
use super::args::Stress;
use super::finding::Finding;
use super::program::{INTERRUPTED, Outcome, Program};
use std::io::{self, IsTerminal, Write};
use std::mem::discriminant;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};
use stepjudge::lab::answer;
use stepjudge::lab::generate::{Shape, generate};
use stepjudge::lab::shrink::{Case, Trial, shrink};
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
        Some(finding) => finding.tell(options).and(Err(Failure::Negative)),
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

fn hunt(options: &Stress, program: &Program, plan: &[&Shape]) -> Result<Option<Finding>, Failure> {
    let setup = options.problem.0;
    let (mut finding, mut deadline) = (None::<Finding>, None::<Instant>);
    for (index, shape) in plan.iter().enumerate() {
        let is_late = deadline.is_some_and(|deadline| Instant::now() > deadline);
        match &finding {
            Some(found) if found.count == FAILURES_SHRUNK || shape.is_large() || is_late => break,
            Some(_) => {}
            None => show_progress(index, plan.len()),
        }
        let (name, seed) = (shape.name.name(), options.seed.wrapping_add(index as u64));
        let text = generate(setup.kind, Some(name), seed, None).map_err(Failure::Trouble)?;
        let session = Session::load(text.as_bytes(), setup)
            .map_err(|error| Failure::Trouble(error.to_string()))?;
        let failure =
            attempt(program, &text, &session).map_err(|error| not_run(options, &error))?;
        let Some(failure) = failure else { continue };
        match &finding {
            Some(found) if discriminant(&found.smallest.failure) != discriminant(&failure) => {
                continue;
            }
            Some(_) => {}
            None => tell!("Input {} fails (--shape {name} --seed {seed}). Shrinking…", index + 1),
        }
        let deadline = *deadline.get_or_insert(Instant::now() + PATIENCE);
        finding = Some(Finding::add(finding, Case { text, session, failure }, |case| {
            shrunk(case, program, deadline)
        }));
    }
    Ok(finding)
}

/// The simplest input found in time on which the program fails in the same way.
fn shrunk(case: Case<Outcome>, program: &Program, deadline: Instant) -> Case<Outcome> {
    let kind = discriminant(&case.failure);
    shrink(case, |text, session| {
        if Instant::now() > deadline {
            return Trial::Stop;
        }
        match attempt(program, text, session) {
            Ok(Some(failure)) if discriminant(&failure) == kind => Trial::Fails(failure),
            Ok(_) => Trial::Passes,
            Err(_) => Trial::Stop,
        }
    })
}

fn not_run(options: &Stress, error: &io::Error) -> Failure {
    if error.kind() == io::ErrorKind::Interrupted {
        return Failure::Trouble("interrupted".into());
    }
    let advice =
        "Name a compiled program, or an interpreter and its script: -- python3 solution.py";
    Failure::Trouble(format!("cannot run {}: {error}. {advice}", options.command[0].display()))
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

//! Drives the lab's search with processes.

use super::args::Stress;
use super::program::{INTERRUPTED, Program};
use super::{Exit, report};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::Ordering;
use std::time::Instant;
use stepjudge::lab::inquiry::{Stage, Turn};
use stepjudge::lab::search::Search;

pub fn run(options: &Stress) -> Result<(), Exit> {
    let trouble = |error| Exit::Trouble(format!("cannot watch for Ctrl+C: {error}"));
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(trouble)?;
    let search = Search { setup: options.problem.0, seed: options.seed, runs: options.runs };
    let program = Program::new(&options.command, search.setup.kind.info().name, options.timeout);
    let (started, mut turn, mut stage) = (Instant::now(), search.start(), Stage::Starting);
    let found = loop {
        let inquiry = match turn {
            Turn::Asks(inquiry) => inquiry,
            Turn::Done(found) => break found,
        };
        if std::mem::replace(&mut stage, inquiry.stage()) != stage {
            show(stage);
        }
        let behaviour = program.run(&inquiry.input()).map_err(|error| not_run(options, &error))?;
        turn = inquiry.tell(behaviour, started.elapsed());
    };
    match found {
        Some(found) => report::tell(&found, options).and(Err(Exit::Negative)),
        None => {
            tell!("Passed: the program is right on all {} inputs.", search.plan().len());
            Ok(())
        }
    }
}

fn not_run(options: &Stress, error: &io::Error) -> Exit {
    if error.kind() == io::ErrorKind::Interrupted {
        return Exit::Trouble("interrupted".into());
    }
    let advice =
        "Name a compiled program, or an interpreter and its script: -- python3 solution.py";
    Exit::Trouble(format!("cannot run {}: {error}. {advice}", options.command[0].display()))
}

/// On a terminal one line is rewritten; a log gets a line for every hundred inputs.
fn show(stage: Stage) {
    match stage {
        Stage::Searching { number, total } if io::stderr().is_terminal() => {
            let _ = write!(io::stderr(), "Input {number} of {total}\r");
        }
        Stage::Searching { number, total } if number % 100 == 1 => {
            tell!("Input {number} of {total}")
        }
        Stage::Shrinking { number, shape, seed } => {
            tell!("Input {number} fails (--shape {shape} --seed {seed}). Shrinking…")
        }
        Stage::Starting | Stage::Searching { .. } => {}
    }
}

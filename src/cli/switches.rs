//! Runs a combined program, whose hook is switches.c or switched.py.
//!
//! `STEPJUDGE_SWITCHES` has whole numbers: the number of slots, the edit, the pass, the fuel, the milliseconds of a
//! timed run or else 0, 1 if it is traced, and the slots that are on. `STEPJUDGE_COUNTS` names a file of 64-bit floats, which the hook
//! fills: whether it ended the run, the steps, each slot's count, each slot's time, and the trace.

use super::program::Program;
use std::path::Path;
use std::{fs, io};
use stepjudge::run::outcome::{Execution, Exit};
use stepjudge::run::request::{Counted, Run, Switches};

/// `start` runs the program once its settings have been added.
pub fn run(
    mut program: Program,
    run: &Run,
    switches: &Switches,
    file: &Path,
    start: impl FnOnce(&Program) -> io::Result<Execution>,
) -> io::Result<Counted> {
    let &Switches { slots, edit, ref on, pass, fuel, is_timed, is_traced } = switches;
    let milliseconds = if is_timed { run.limit.as_millis() } else { 0 };
    let on = String::from_iter(on.iter().map(|slot| format!(" {slot}")));
    let settings =
        format!("{slots} {edit} {pass} {fuel} {milliseconds} {}{on}", u8::from(is_traced));
    let room = if is_traced { fuel as usize } else { 0 };
    program.environment.push(("STEPJUDGE_SWITCHES".into(), settings.into()));
    program.environment.push(("STEPJUDGE_COUNTS".into(), file.into()));
    program.confinement = program.confinement.map(|own| own.writing(file));
    fs::write(file, vec![0; (2 + 2 * slots + room) * size_of::<f64>()])?;

    let mut execution = start(&program)?;
    let bytes = fs::read(file)?;
    let mut numbers = bytes.as_chunks().0.iter().map(|&bytes| f64::from_ne_bytes(bytes));
    if numbers.next() == Some(1.0) {
        execution.exit = Exit::TimeOut;
    }
    // An edit may make the program write outside its arrays, and so over the hook's own numbers.
    let steps = fuel.min(numbers.next().unwrap_or_default() as u32);
    let counts = numbers.by_ref().take(slots).map(|count| count as u32).collect();
    let times = numbers.by_ref().take(slots).collect();
    let trace = numbers.take(steps as usize).map(|slot| slot as u32).collect();
    Ok(Counted { execution, steps, counts, times, trace })
}

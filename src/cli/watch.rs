//! Runs a command until it ends or must be ended.

use super::confinement::{Confinement, start_in};
use super::process::Family;
use super::{signals, usage};
use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use stepjudge::run::outcome::{Execution, Exit, MEMORY_CAP};

/// How often a running program's time and files are looked up.
const WATCH_EVERY: Duration = Duration::from_millis(5);
/// A busy computer slows a program down without stopping it, so one that stands still this long is asleep.
const LEAST_SLEEP: Duration = Duration::from_millis(250);
/// macOS tells CPU time only at the end. Until then, a program is taken to have a third of the processor.
const SHARE: u32 = if cfg!(windows) { 1 } else { 3 };

/// Gives all the facts of the run but what it wrote. `excess` tells if that has become too much.
pub fn watch(
    command: &mut Command,
    confinement: Option<&Confinement>,
    limit: Duration,
    excess: impl Fn() -> Option<Exit>,
) -> io::Result<Execution> {
    prepare()?;
    let (before, started) = (usage::of_ended_children(), Instant::now());
    let mut family = start_in(confinement, || Family::spawn(command))?;
    let (mut used, mut watched, mut progressed) = (Duration::ZERO, started, started);
    let (mut memory, mut stack) = (0, 0);
    let exit = loop {
        std::thread::sleep((started.elapsed() / 4).min(Duration::from_millis(3)));
        if signals::is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if let Some(status) = family.try_wait()? {
            break exit_of(status);
        }
        let [own_memory, own_stack] = usage::peaks(family.id());
        (memory, stack) = (memory.max(own_memory), stack.max(own_stack));
        if watched.elapsed() < WATCH_EVERY {
            continue;
        }
        watched = Instant::now();
        let now = usage::so_far(family.id());
        let (time, bytes) = now.map_or((started.elapsed() / SHARE, 0), |now| (now.time, now.bytes));
        memory = memory.max(bytes);
        if time > used {
            (used, progressed) = (time, watched);
        }
        match excess() {
            Some(exit) => break exit,
            None if memory > MEMORY_CAP => break Exit::OutOfMemory,
            None if used > limit => break Exit::TimeOut,
            None if progressed.elapsed() > limit.max(LEAST_SLEEP) => break Exit::Asleep,
            None if started.elapsed() > limit * 10 + 8 * LEAST_SLEEP => break Exit::TimeOut,
            None => {}
        }
    };
    drop(family);
    let cpu = before.zip(usage::of_ended_children()).map(|(before, after)| after - before);
    let time = cpu.unwrap_or(started.elapsed());
    let was_idle = exit == Exit::TimeOut && time * 50 < started.elapsed();
    let exit = if was_idle { Exit::Asleep } else { exit };
    Ok(Execution { exit, seconds: time.as_secs_f64(), memory, stack, ..Execution::default() })
}

/// Until the first program is started, Ctrl+C simply ends the command.
fn prepare() -> io::Result<()> {
    static IS_PREPARED: AtomicBool = AtomicBool::new(false);
    if IS_PREPARED.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    usage::set_limits();
    signals::watch()
}

/// Windows tells of a fault by a status with its highest bit set.
fn exit_of(status: ExitStatus) -> Exit {
    match status.code() {
        Some(code @ 0..) => Exit::Status(code.into()),
        _ => Exit::Fault(status.to_string()),
    }
}

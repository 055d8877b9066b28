//! Runs the user's program on one input, in a scratch folder.

use super::process::Family;
use super::{signals, usage};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use stepjudge::judge::run::files::{ANSWER_CAP, Files};
use stepjudge::judge::run::outcome::{Execution, Exit};
use stepjudge::judge::run::request::Run;
use stepjudge::lab::language::decode;
use tempfile::TempDir;

/// The most that a program may write in all.
const WRITING_CAP: u64 = 64 << 20;
/// Not a judge's limit: it only keeps the computer usable.
const MEMORY_CAP: u64 = 2 << 30;
const ERRORS_SHOWN: u64 = 600;
/// How often a running program's use of the machine is looked up.
const WATCH_EVERY: Duration = Duration::from_millis(15);

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub files: Files,
}

pub fn scratch() -> io::Result<TempDir> {
    let made = tempfile::Builder::new().prefix("stepjudge-").tempdir();
    made.map_err(|error| io::Error::other(format!("a scratch folder cannot be made: {error}")))
}

impl Program {
    pub fn run(&self, Run { input, limit }: &Run) -> io::Result<Execution> {
        let folder = scratch()?;
        for name in self.files.inputs() {
            fs::write(folder.path().join(name), &**input)?;
        }
        let (mut output, mut errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .envs(self.environment.iter().cloned())
            .current_dir(folder.path());
        command
            .stdin(File::open(folder.path().join(self.files.own("in")))?)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);

        // Standard error never fails a run; it is emptied when it grows too large.
        let floods = || {
            if size(errors.metadata()) > WRITING_CAP {
                let _ = errors.set_len(0).and_then(|()| (&errors).rewind());
            }
            let files = entries(folder.path())
                .map(|path| size(path.metadata()).saturating_sub(input.len() as u64));
            files.sum::<u64>() + size(output.metadata()) > WRITING_CAP
        };
        let (exit, time) = watch(command, *limit, floods)?;

        let is_written = |path: &PathBuf| match size(path.metadata()) {
            0 => false,
            length => {
                length != input.len() as u64
                    || fs::read(path).is_ok_and(|bytes| bytes != input.as_bytes())
            }
        };
        let text = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.to_owned();
            Some((name, read_end(&mut File::open(path).ok()?, ANSWER_CAP + 1).ok()?))
        };
        Ok(Execution {
            exit,
            seconds: time.as_secs_f64(),
            printed: read_end(&mut output, ANSWER_CAP + 1)?,
            errors: read_end(&mut errors, ERRORS_SHOWN)?,
            written: entries(folder.path()).filter(is_written).filter_map(text).collect(),
        })
    }
}

/// Runs a command until it ends or must be stopped, and gives its time.
fn watch(
    command: Command,
    limit: Duration,
    floods: impl Fn() -> bool,
) -> io::Result<(Exit, Duration)> {
    let (before, started) = (usage::of_ended_children(), Instant::now());
    let mut family = Family::spawn(command)?;
    let (mut used, mut watched, mut progressed) = (Duration::ZERO, started, started);
    let exit = loop {
        if signals::is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if let Some(status) = family.try_wait()? {
            break status
                .code()
                .map_or(Exit::Fault(status.to_string()), |code| Exit::Status(code.into()));
        }
        if watched.elapsed() > WATCH_EVERY {
            watched = Instant::now();
            let (time, bytes) = usage::so_far(family.id())
                .map_or((started.elapsed(), 0), |now| (now.time, now.bytes));
            if time > used {
                (used, progressed) = (time, watched);
            }
            // A busy computer slows a program down without stopping it, so only one that sleeps makes no progress.
            let is_asleep = progressed.elapsed() > limit.max(Duration::from_millis(250));
            match () {
                () if floods() => break Exit::Flood,
                () if bytes > MEMORY_CAP => break Exit::OutOfMemory,
                () if used > limit
                    || is_asleep
                    || started.elapsed() > limit * 30 + Duration::from_secs(5) =>
                {
                    break Exit::TimeOut;
                }
                () => {}
            }
        }
        std::thread::sleep((started.elapsed() / 4).min(Duration::from_millis(5)));
    };
    drop(family);
    let time = before
        .zip(usage::of_ended_children())
        .map_or(started.elapsed(), |(before, after)| after - before);
    Ok((exit, time))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
}

fn size(metadata: io::Result<fs::Metadata>) -> u64 {
    metadata.map_or(0, |metadata| metadata.len())
}

/// The last bytes of a file, `most` at most.
fn read_end(file: &mut File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(decode(&bytes))
}

//! Runs the user's program on one input, in a scratch folder.
//!
//! The input is both standard input and `PROBLEM.in`; the answer is `PROBLEM.out` if the program
//! writes that, and standard output otherwise. So no flag needs to say which kind of program it is.

use super::process::Family;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use stepjudge::lab::inquiry::Behaviour;

/// The most that a program may write as its answer. Standard error may take more, for debugging.
pub const OUTPUT_CAP: u64 = 1 << 20;
const ERRORS_CAP: u64 = 64 << 20;
const ERRORS_SHOWN: u64 = 400;

/// Set by Ctrl+C, which does not reach a program in a process group of its own.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    command: Vec<OsString>,
    problem: &'static str,
    timeout: Duration,
}

impl Program {
    /// Words that name files here are made absolute, since the program runs elsewhere.
    pub fn new(command: &[OsString], problem: &'static str, timeout: Duration) -> Self {
        let own_files = ["in", "out"].map(|ending| OsString::from(format!("{problem}.{ending}")));
        let anchored = |word: &OsString| match std::path::absolute(word) {
            Ok(path) if path.exists() && !own_files.contains(word) => path.into(),
            _ => word.clone(),
        };
        let mut words: Vec<_> = command.iter().map(anchored).collect();
        if Path::new(&words[0]).is_dir() {
            words[0] = command[0].clone();
        }
        Self { command: words, problem, timeout }
    }

    pub fn run(&self, input: &str) -> io::Result<Behaviour> {
        let folder = tempfile::Builder::new().prefix("stepjudge-").tempdir()?;
        let [input_file, answer_file] =
            ["in", "out"].map(|ending| folder.path().join(format!("{}.{ending}", self.problem)));
        fs::write(&input_file, input)?;
        let (mut output, mut errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(folder.path()).stdin(File::open(&input_file)?);
        let mut family =
            Family::spawn(command.stdout(output.try_clone()?).stderr(errors.try_clone()?))?;

        let size =
            |metadata: io::Result<fs::Metadata>| metadata.map_or(0, |metadata| metadata.len());
        let started = Instant::now();
        let status = loop {
            let status = family.try_wait()?;
            // A program that answers in a file is free to use standard output for debugging.
            let output_cap = if answer_file.is_file() { ERRORS_CAP } else { OUTPUT_CAP };
            if size(output.metadata()) > output_cap
                || size(answer_file.metadata()) > OUTPUT_CAP
                || size(errors.metadata()) > ERRORS_CAP
            {
                return Ok(Behaviour::Flood);
            }
            match status {
                _ if INTERRUPTED.load(Ordering::Relaxed) => {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                Some(status) => break status,
                None if started.elapsed() > self.timeout => return Ok(Behaviour::TimeOut),
                None => std::thread::sleep((started.elapsed() / 4).min(Duration::from_millis(5))),
            }
        };
        drop(family);

        if !status.success() {
            let last_words = read_end(&mut errors, ERRORS_SHOWN)?;
            return Ok(Behaviour::Crash {
                status: status.to_string(),
                last_words: String::from_utf8_lossy(&last_words).into_owned(),
            });
        }
        if size(answer_file.metadata()) > 0 {
            output = File::open(answer_file)?;
        }
        read_end(&mut output, OUTPUT_CAP).map(Behaviour::Answer)
    }
}

/// The last bytes of a file, `most` at most.
fn read_end(file: &mut File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

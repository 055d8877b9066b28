//! Runs the user's program on one input, in a scratch folder.

use super::watch::watch;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use stepjudge::lab::language::decode;
use stepjudge::run::files::ANSWER_CAP;
use stepjudge::run::outcome::{Execution, Exit};
use stepjudge::run::request::Run;
use tempfile::TempDir;

/// The most that a program may write in all, since some of it may be logs.
const WRITING_CAP: u64 = 32 * ANSWER_CAP;
const ERRORS_SHOWN: u64 = 600;

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
}

pub fn scratch() -> io::Result<TempDir> {
    let made = tempfile::Builder::new().prefix("stepjudge-").tempdir();
    made.map_err(|error| io::Error::other(format!("a temporary folder cannot be made: {error}")))
}

impl Program {
    pub fn new(command: Vec<OsString>) -> Self {
        Self { command, environment: Vec::new() }
    }

    pub fn run(&self, Run { input, supply, limit }: &Run) -> io::Result<Execution> {
        let folder = scratch()?;
        for name in &supply.files {
            fs::write(folder.path().join(name), &**input)?;
        }
        for (name, text) in &supply.texts {
            fs::write(folder.path().join(name), &**text)?;
        }
        let given = |path: &Path| supply.texts.iter().any(|(name, _)| path.ends_with(name));
        let entries = || entries(folder.path()).filter(|path| !given(path));
        let [answer_cap, writing_cap] =
            [ANSWER_CAP, WRITING_CAP].map(|cap| cap + u64::from(supply.room));
        let (mut output, mut errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(if supply.on_stdin { input.as_bytes() } else { &[] })?;
        stdin.rewind()?;
        let fallback = supply.files.first().filter(|_| supply.in_any_file);
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .args(&supply.arguments)
            .envs(self.environment.iter().cloned())
            .current_dir(folder.path());
        command.env("ONLINE_JUDGE", "1").env("STEPJUDGE_INPUT", fallback.map_or("", |name| name));
        command.stdin(stdin).stdout(output.try_clone()?).stderr(errors.try_clone()?);

        let excess = || {
            // Standard error never fails a run; it is emptied when it grows too large.
            if size(errors.metadata()) > writing_cap {
                let _ = errors.set_len(0).and_then(|()| (&errors).rewind());
            }
            let files =
                entries().map(|path| size(path.metadata()).saturating_sub(input.len() as u64));
            let flood = (size(output.metadata()) > writing_cap).then_some(Exit::Flood);
            flood.or((files.sum::<u64>() > writing_cap).then_some(Exit::HugeFile))
        };
        let watched = watch(&mut command, *limit, excess)?;

        let is_written = |path: &PathBuf| match size(path.metadata()) {
            0 => false,
            length => {
                length != input.len() as u64
                    || fs::read(path).is_ok_and(|bytes| bytes != input.as_bytes())
            }
        };
        let text = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.to_owned();
            Some((name, read_end(&mut File::open(path).ok()?, answer_cap + 1).ok()?))
        };
        Ok(Execution {
            printed: read_end(&mut output, answer_cap + 1)?,
            errors: read_end(&mut errors, ERRORS_SHOWN)?,
            written: entries().filter(is_written).filter_map(text).collect(),
            ..watched
        })
    }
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

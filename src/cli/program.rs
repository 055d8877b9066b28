//! Runs the user's program on one input, in a scratch folder.

use super::confinement::Confinement;
use super::watch::watch;
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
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
/// The only environment variables that a confined program is given, since it may need them to start. The others may be
/// secret. Their size also moves the stack, and so changes what a variable with no value holds.
const INHERITED: &str =
    "PATH LD_LIBRARY_PATH DYLD_LIBRARY_PATH LANG LC_ALL LC_CTYPE SYSTEMROOT TEMP TMP";

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    /// Each run may also write in its own folder. A command of the user's has none.
    pub confinement: Option<Confinement>,
}

pub fn scratch() -> io::Result<TempDir> {
    scratch_in(&env::temp_dir())
}

pub fn scratch_in(folder: &Path) -> io::Result<TempDir> {
    let made = tempfile::Builder::new().prefix("stepjudge-").tempdir_in(folder);
    made.map_err(|error| io::Error::other(format!("a temporary folder cannot be made: {error}")))
}

impl Program {
    pub fn to_command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        if self.confinement.is_some() {
            let inherited =
                INHERITED.split(' ').filter_map(|name| Some((name, env::var_os(name)?)));
            command.env_clear().envs(inherited);
        }
        command.args(&self.command[1..]).envs(self.environment.iter().cloned());
        command
    }

    pub fn run(&self, run: &Run) -> io::Result<Execution> {
        let files = RunFiles::new(run, scratch()?)?;
        let confinement = self.confinement.clone().map(|own| own.writing(files.scratch.path()));
        let [input, output, errors] =
            files.streams().map(|path| File::options().read(true).write(true).open(path));
        let errors = errors?;
        let mut command = self.to_command();
        command.args(&run.supply.arguments).current_dir(files.folder()).envs(files.environment());
        command.stdin(input?).stdout(output?).stderr(errors.try_clone()?);
        let excess = || {
            // Standard error never fails a run; it is emptied when it grows too large.
            if size(errors.metadata()) > files.most_written() {
                let _ = errors.set_len(0).and_then(|()| (&errors).rewind());
            }
            files.excess()
        };
        Ok(files.read_into(watch(&mut command, confinement.as_ref(), run.limit, excess)?))
    }
}

/// The folder that a program runs in, and beside it the files of its standard streams.
pub struct RunFiles<'a> {
    run: &'a Run,
    scratch: TempDir,
}

impl<'a> RunFiles<'a> {
    pub fn new(run: &'a Run, scratch: TempDir) -> io::Result<Self> {
        let (files, Run { input, supply, .. }) = (Self { run, scratch }, run);
        fs::create_dir(files.folder())?;
        let texts = supply.texts.iter().map(|(name, text)| (name, text));
        for (name, text) in supply.files.iter().map(|name| (name, input)).chain(texts) {
            fs::write(files.folder().join(name), &**text)?;
        }
        for (path, text) in
            files.streams().iter().zip([if supply.on_stdin { input } else { "" }, "", ""])
        {
            fs::write(path, text)?;
        }
        Ok(files)
    }

    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("run")
    }

    pub fn streams(&self) -> [PathBuf; 3] {
        ["stdin", "stdout", "stderr"].map(|name| self.scratch.path().join(name))
    }

    pub fn environment(&self) -> [(&'static str, &str); 2] {
        let fallback = self.run.supply.files.first().filter(|_| self.run.supply.in_any_file);
        [("ONLINE_JUDGE", "1"), ("STEPJUDGE_INPUT", fallback.map_or("", |name| name))]
    }

    pub fn most_written(&self) -> u64 {
        WRITING_CAP + u64::from(self.run.supply.room)
    }

    /// Why the program must be ended, if it has written too much.
    fn excess(&self) -> Option<Exit> {
        let grown =
            |path: PathBuf| size(path.metadata()).saturating_sub(self.run.input.len() as u64);
        let flood =
            (size(self.streams()[1].metadata()) > self.most_written()).then_some(Exit::Flood);
        flood.or((self.entries().map(grown).sum::<u64>() > self.most_written())
            .then_some(Exit::HugeFile))
    }

    /// Adds what the program has written to the other facts of its run.
    pub fn read_into(&self, execution: Execution) -> Execution {
        let (input, [_, output, errors]) = (self.run.input.as_bytes(), self.streams());
        let longest = ANSWER_CAP + u64::from(self.run.supply.room) + 1;
        let is_written = |path: &PathBuf| match size(path.metadata()) {
            0 => false,
            length => {
                length != input.len() as u64 || fs::read(path).is_ok_and(|bytes| bytes != input)
            }
        };
        let text = |path: PathBuf| {
            Some((path.file_name()?.to_str()?.to_owned(), read_end(&path, longest)))
        };
        Execution {
            printed: read_end(&output, longest),
            errors: read_end(&errors, ERRORS_SHOWN),
            written: self.entries().filter(is_written).filter_map(text).collect(),
            ..execution
        }
    }

    /// The files in the folder, but for those that a checker is given.
    fn entries(&self) -> impl Iterator<Item = PathBuf> {
        let is_given =
            |path: &Path| self.run.supply.texts.iter().any(|(name, _)| path.ends_with(name));
        let paths =
            fs::read_dir(self.folder()).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(move |path| path.is_file() && !is_given(path))
    }
}

fn size(metadata: io::Result<fs::Metadata>) -> u64 {
    metadata.map_or(0, |metadata| metadata.len())
}

/// The last bytes of a file, `most` at most. It is empty if the program has removed the file.
fn read_end(path: &Path, most: u64) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|mut file| {
        file.seek(io::SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
        file.take(most).read_to_end(&mut bytes)
    });
    decode(&bytes)
}

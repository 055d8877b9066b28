//! Reading inputs within the size limit, and writing results safely.

use super::Failure;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use stepjudge::input::{Diagnostic, text};

/// A file, or standard input.
pub struct Source(Option<PathBuf>);

impl Source {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self(path.filter(|path| path.as_os_str() != "-"))
    }

    pub fn is_standard_input(&self) -> bool {
        self.0.is_none()
    }

    /// The bytes; one more than the limit if there are too many, so that the engine refuses them.
    pub fn read(&self) -> Result<Vec<u8>, Failure> {
        let trouble = |error| Failure::Trouble(format!("cannot read {self}: {error}"));
        let Some(path) = &self.0 else {
            if io::stdin().is_terminal() {
                tell!(
                    "Type or paste the text, then end it with Ctrl+D (on Windows, Ctrl+Z and Enter)."
                );
            }
            return read_within_limit(io::stdin().lock(), 0).map_err(trouble);
        };
        let file = File::open(path).map_err(trouble)?;
        let size = file.metadata().map_err(trouble)?.len();
        text::check_size(size).map_err(|error| self.refuse(&error))?;
        read_within_limit(file, size as usize).map_err(trouble)
    }

    pub fn report(&self, severity: &str, diagnostic: &Diagnostic) {
        tell!("{severity}: {self}, {diagnostic} [{}]", diagnostic.code());
    }

    pub fn refuse(&self, error: &Diagnostic) -> Failure {
        self.report("error", error);
        Failure::Negative
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.as_deref().map_or(Path::new("standard input"), Path::new).display().fmt(out)
    }
}

/// The buffer doubles, but never past the limit: an endless stream costs the limit, not twice it.
fn read_within_limit(mut source: impl Read, expected: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        let more = (expected + 1).max(bytes.len()).max(1 << 16).min(text::LIMIT + 1 - bytes.len());
        bytes.try_reserve_exact(more)?;
        if source.by_ref().take(more as u64).read_to_end(&mut bytes)? < more || more == 0 {
            return Ok(bytes);
        }
    }
}

/// A reader that has seen enough, such as `head`, is no failure.
pub fn print(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Trouble(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes beside the file and renames, so that the file is never left half written.
pub fn replace(path: &Path, text: &str) -> Result<(), Failure> {
    let write = || match fs::metadata(path) {
        Ok(old) if old.is_file() => {
            let target = fs::canonicalize(path)?;
            let mut new = tempfile::NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
            new.write_all(text.as_bytes())?;
            new.as_file().set_permissions(old.permissions())?;
            new.persist(target).map(drop).map_err(io::Error::from)
        }
        // Nothing is there to keep, or it is a device or a pipe.
        _ => fs::write(path, text),
    };
    write().map_err(|error| Failure::Trouble(format!("cannot write {}: {error}", path.display())))
}

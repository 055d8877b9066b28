//! Reading inputs within the size limit.

use super::{Exit, writer};
use std::fmt;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use stepjudge::input::{Diagnostic, text};
use stepjudge::message::{Arg, Phrase};
use stepjudge::terminal;

pub type Bytes = Box<dyn Deref<Target = [u8]>>;

const WORTH_MAPPING: u64 = 1 << 16;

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
    pub fn read(&self) -> Result<Bytes, Exit> {
        let trouble = |error| Exit::Trouble(format!("cannot read {self}: {error}"));
        let mut file = self.0.as_ref().map_or_else(standard_input, File::open).map_err(trouble)?;
        if file.is_terminal() {
            tell!(
                "Type or paste the text, then end it with Ctrl+D (on Windows, Ctrl+Z and Enter)."
            );
        }
        if let Ok(metadata) = file.metadata()
            && metadata.is_file()
            && file.stream_position().is_ok_and(|position| position == 0)
        {
            text::check_size(metadata.len()).map_err(|error| self.refuse(&error))?;
            if metadata.len() > WORTH_MAPPING
                && let Ok(mapped) = map(&file)
            {
                return Ok(Box::new(mapped));
            }
        }
        Ok(Box::new(read_within_limit(file).map_err(trouble)?))
    }

    pub fn report(&self, label: &'static Phrase, diagnostic: &Diagnostic) {
        let place = terminal::PLACE.with("line", diagnostic.line).with("column", diagnostic.column);
        let fault = place.with("cause", Arg::Text(diagnostic.message()));
        writer::tell_as(label, format!("{self}, {fault} [{}]", diagnostic.code()));
    }

    pub fn refuse(&self, error: &Diagnostic) -> Exit {
        self.report(terminal::ERROR_LABEL, error);
        Exit::Negative
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.as_deref().map_or(Path::new("standard input"), Path::new).display().fmt(out)
    }
}

/// Standard input as a file, since it often is one.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// Copying a large input into fresh memory would take as long as reading its numbers.
#[expect(unsafe_code)]
fn map(file: &File) -> io::Result<memmap2::Mmap> {
    // SAFETY: the map is only read, as plain bytes, for the moment that loading takes. As with any
    // tool that maps its input, another process must not rewrite the file in that moment.
    unsafe { memmap2::MmapOptions::new().populate().map(file) }
}

/// The buffer doubles, but never past the limit: an endless stream costs the limit, not twice it.
fn read_within_limit(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        let more = bytes.len().max(1 << 16).min(text::LIMIT + 1 - bytes.len());
        bytes.try_reserve_exact(more)?;
        if source.by_ref().take(more as u64).read_to_end(&mut bytes)? < more || more == 0 {
            return Ok(bytes);
        }
    }
}

/// The files in a folder and in those under it, in order. Hidden ones and links to folders are left out.
pub fn within(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let seen = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<_> = seen
        .flat_map(|entry| {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                within(&entry.path())
            } else {
                vec![entry.path()]
            }
        })
        .collect();
    files.sort();
    files
}

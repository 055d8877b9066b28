//! Many files under one name: a folder, or a ZIP file.

use super::Exit;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;
use stepjudge::archive::{Allowance, File};
use stepjudge::input::text;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The most files in one, and the most bytes that they may hold together.
const MOST: (usize, u64) = (10_000, 1 << 30);

/// A set of tests.
pub struct Bundle {
    files: Vec<File>,
    /// Of those, in order. Hidden files are left out.
    pub names: Vec<String>,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

/// The last part of its whole path, so that `.` has a name too.
pub fn name_of(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or(path.into());
    whole
        .file_name()
        .map_or("files".into(), |name| name.to_string_lossy().trim_start_matches('.').into())
}

/// A file, or all that is in a folder, under a name. Links to folders are not followed.
pub fn listed(path: &Path, name: &str) -> Result<Vec<File>, Exit> {
    let trouble =
        |error: io::Error| Exit::Trouble(format!("cannot read {}: {error}", path.display()));
    let (metadata, own) = (path.metadata().map_err(trouble)?, path.to_owned());
    if !metadata.is_dir() {
        // A device or a pipe may never end.
        let read = move || own.is_file().then(|| fs::read(&own).ok()).flatten();
        return Ok(vec![File::new(name, metadata.len(), read)]);
    }
    let mut files = vec![File::new(&format!("{name}/"), 0, || None)];
    for entry in path.read_dir().map_err(trouble)?.flatten() {
        let (path, name) = (entry.path(), format!("{name}/{}", entry.file_name().display()));
        match path.is_symlink() && path.is_dir() {
            true => files.push(File::new(&format!("{name}/"), 0, || None)),
            false => files.extend(
                listed(&path, &name).unwrap_or_else(|_| vec![File::new(&name, 0, || None)]),
            ),
        }
    }
    Ok(files)
}

impl Bundle {
    pub fn open(path: &Path) -> Result<Self, Exit> {
        let refuse = |why: String| Exit::Trouble(format!("cannot read {}: {why}", path.display()));
        let mut files = match is_zip(path) {
            true => listed(path, "It")?[0]
                .entries(&Allowance::new(MOST.1))
                .map_err(|why| refuse(why.to_string()))?,
            false if path.is_file() => {
                return Err(refuse("it is not a folder or a ZIP file.".into()));
            }
            false => listed(path, "")?,
        };
        files.retain(|file| !file.is_hidden() && !file.is_folder());
        files.sort_by(|one, other| one.path.cmp(&other.path));
        if files.len() > MOST.0
            || files.iter().map(|file| file.size).fold(0, u64::saturating_add) > MOST.1
        {
            return Err(refuse(format!(
                "it has more than {} files or {} GiB.",
                MOST.0,
                MOST.1 >> 30
            )));
        }
        Ok(Self { names: files.iter().map(|file| file.path.join("/")).collect(), files })
    }

    pub fn read(&self, place: usize) -> Result<Vec<u8>, Exit> {
        self.files[place].read(text::LIMIT as u64).map_err(|why| Exit::Trouble(why.to_string()))
    }
}

pub fn zipped(contents: &[(String, String)]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in contents {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

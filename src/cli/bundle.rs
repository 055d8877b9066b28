//! Many files under one name: a folder, or a ZIP file.

use super::Exit;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;
use stepjudge::archive::File;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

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

/// A file, or all that is in a folder. A link to a folder is listed as a link.
pub fn files(path: &Path) -> Result<Vec<File>, Exit> {
    listed(path, &name_of(path))
}

fn listed(path: &Path, name: &str) -> Result<Vec<File>, Exit> {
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
            true => {
                let target = path.read_link().unwrap_or_default();
                files.push(File::new(&format!("{name}/"), 0, || None));
                files.push(File::link(&name, target.display().to_string()));
            }
            false => files.extend(
                listed(&path, &name).unwrap_or_else(|_| vec![File::new(&name, 0, || None)]),
            ),
        }
    }
    Ok(files)
}

/// Whether a file of a pack must be executable.
pub fn is_script(path: &str) -> bool {
    path.ends_with("/build")
}

pub fn zipped(contents: &[(String, String)]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in contents {
        let mode = if is_script(path) { 0o755 } else { 0o644 };
        archive.start_file(path, SimpleFileOptions::default().unix_permissions(mode))?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

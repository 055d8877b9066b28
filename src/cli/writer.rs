//! The one way in which commands write. A file ends up whole, or as it was.

use super::{Exit, signals};
use std::fmt::Display;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::Path;
use stepjudge::lab::language::is_source_file;
use stepjudge::message::{Phrase, inert};
use tempfile::NamedTempFile;

/// To standard error, unable to drive a terminal. Unlike `eprintln!`, it survives a closed stream.
pub fn tell(message: &str) {
    let lines = message.split('\n').flat_map(|line| inert(line).chain(['\n']));
    let _ = io::stderr().write_all(lines.collect::<String>().as_bytes());
}

/// Tells of a warning, a note or an error.
pub fn tell_as(label: &'static Phrase, message: impl Display) {
    tell(&format!("{}: {message}", label.message()));
}

/// A reader that has seen enough, such as `head`, is not a failure.
pub fn print(content: impl AsRef<[u8]>) -> Result<(), Exit> {
    match io::stdout().write_all(content.as_ref()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Exit::Trouble(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Before any work: refuses a path that is a source, an input or a file in a folder of inputs, or that cannot be written.
pub fn check<'a>(
    path: Option<&Path>,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Exit> {
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else { return Ok(()) };
    let (name, own) = (path.to_string_lossy(), fs::canonicalize(path).ok());
    // A table of marks may be kept beside the problem or the class, and written again.
    let is_table = name.ends_with(".csv") && !name.ends_with("points.csv");
    let holds_it = |input: &Path| match (fs::canonicalize(input), &own) {
        (Ok(input), Some(own)) => *own == input || (own.starts_with(input) && !is_table),
        _ => false,
    };
    let refusal = match fs::metadata(path) {
        _ if is_source_file(&name)
            || own.iter().any(|own| is_source_file(&own.to_string_lossy())) =>
        {
            "it is named like a source file. Did you leave out the output file's name?"
        }
        Ok(old) if old.is_dir() => "it is a folder",
        Ok(old) if !old.is_file() => return Ok(()),
        Ok(_) if inputs.into_iter().any(holds_it) => "it is also an input",
        Ok(old) if old.permissions().readonly() => "the file is read-only",
        Ok(_) => return Ok(()),
        Err(_) => return beside(path).map(drop).map_err(|error| cannot_write(path, &error)),
    };
    Err(cannot_write(path, &io::Error::other(refusal)))
}

/// To a file if one is named.
pub fn deliver(path: Option<&Path>, content: &str) -> Result<(), Exit> {
    path.map_or_else(|| print(content), |path| save(path, content))
}

/// `-` is standard output.
pub fn save(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Exit> {
    let content = content.as_ref();
    signals::survive_full_files();
    // Opening one of our own streams afresh would lose its place, and erase a log that it appends to.
    let written = if path.as_os_str() == "-" || is_stream(path, io::stdout()) {
        return print(content);
    } else if is_stream(path, io::stderr()) {
        io::stderr().write_all(content)
    } else {
        write_whole(path, content)
    };
    written.map_err(|error| cannot_write(path, &error))
}

/// Writes files into a folder that has none. If one fails, the folder is left as it was.
pub fn fill(folder: &Path, files: &[(String, String)]) -> Result<(), Exit> {
    signals::survive_full_files();
    let was_there = folder.exists();
    let write = |(name, text): &(String, String)| {
        let path = folder.join(name);
        fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(&path, text))?;
        #[cfg(unix)]
        if super::bundle::is_script(name) {
            fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        }
        Ok(())
    };
    files.iter().try_for_each(write).map_err(|error| {
        for (name, _) in files {
            let top = folder.join(name.split('/').next().unwrap_or(name));
            let _ = fs::remove_dir_all(&top).or_else(|_| fs::remove_file(&top));
        }
        let _ = (!was_there).then(|| fs::remove_dir(folder));
        cannot_write(folder, &error)
    })
}

fn cannot_write(path: &Path, error: &io::Error) -> Exit {
    Exit::Trouble(format!("cannot write {}: {error}", path.display()))
}

fn write_whole(path: &Path, content: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) if old.is_file() => old,
        // A device, a pipe, or a link to a file that is yet to be made.
        _ if path.symlink_metadata().is_ok() => return fs::write(path, content),
        _ => return put_in_place(beside(path)?, path, content),
    };
    if old.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let (file, target) = (OpenOptions::new().write(true).open(path)?, fs::canonicalize(path)?);
    match beside(&target) {
        Ok(new) => {
            drop(file);
            new.as_file().set_permissions(old.permissions())?;
            put_in_place(new, &target, content)
        }
        Err(_) => overwrite(file, content),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// An empty file that goes when it is dropped, with the permissions of any new one.
fn beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))
}

fn put_in_place(mut new: NamedTempFile, path: &Path, content: &[u8]) -> io::Result<()> {
    new.write_all(content)?;
    new.persist(path).map(drop).map_err(io::Error::from)
}

/// For a file whose folder takes no new one. The room is claimed first, so that a full disk leaves the old text.
fn overwrite(mut file: File, content: &[u8]) -> io::Result<()> {
    let length = file.seek(io::SeekFrom::End(0))?;
    if let Err(error) = file.write_all(content.get(length as usize..).unwrap_or_default()) {
        return file.set_len(length).and(Err(error));
    }
    file.rewind().and_then(|()| file.write_all(content))?;
    file.set_len(content.len() as u64)
}

#[cfg(unix)]
fn is_stream(path: &Path, stream: impl std::os::fd::AsFd) -> bool {
    use std::os::unix::fs::MetadataExt;
    let own = stream.as_fd().try_clone_to_owned().and_then(|own| File::from(own).metadata());
    own.is_ok_and(|own| {
        fs::metadata(path).is_ok_and(|named| (named.dev(), named.ino()) == (own.dev(), own.ino()))
    })
}

#[cfg(not(unix))]
fn is_stream<S>(_: &Path, _: S) -> bool {
    false
}

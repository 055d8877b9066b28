//! Many files under one name: a folder, or a ZIP file.

use super::Exit;
use super::files::{self, Source};
use std::fs::File;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The most files in one, and the most bytes that they may hold together.
const MOST: (usize, u64) = (10_000, 1 << 30);

pub struct Bundle {
    path: PathBuf,
    archive: Option<ZipArchive<File>>,
    /// Within it, in order. Hidden files are left out.
    pub names: Vec<String>,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

impl Bundle {
    pub fn open(path: &Path) -> Result<Self, Exit> {
        let mut bundle = Self::list(path)?;
        let size = |name: &String| match &mut bundle.archive {
            Some(archive) => archive.by_name(name).map_or(0, |file| file.size()),
            None => path.join(name).metadata().map_or(0, |file| file.len()),
        };
        if bundle.names.len() > MOST.0
            || bundle.names.iter().map(size).fold(0, u64::saturating_add) > MOST.1
        {
            let (path, gigabytes) = (path.display(), MOST.1 >> 30);
            return Err(Exit::Trouble(format!(
                "{path} has more than {} files or {gigabytes} GiB, which is too much.",
                MOST.0
            )));
        }
        Ok(bundle)
    }

    fn list(path: &Path) -> Result<Self, Exit> {
        let trouble =
            |error: io::Error| Exit::Trouble(format!("cannot read {}: {error}", path.display()));
        if !is_zip(path) {
            path.read_dir().map_err(trouble)?;
            let name =
                |file: &PathBuf| file.strip_prefix(path).unwrap_or(file).display().to_string();
            return Ok(Self {
                path: path.into(),
                archive: None,
                names: files::within(path).iter().map(name).collect(),
            });
        }
        let archive =
            File::open(path).and_then(|file| Ok(ZipArchive::new(file)?)).map_err(trouble)?;
        let is_seen =
            |name: &String| !name.split('/').any(|part| part.is_empty() || part.starts_with('.'));
        let mut names: Vec<_> =
            archive.file_names().flatten().map(String::from).filter(is_seen).collect();
        names.sort();
        Ok(Self { path: path.into(), archive: Some(archive), names })
    }

    pub fn read(&mut self, name: &str) -> Result<Vec<u8>, Exit> {
        let path = self.path.join(name);
        let Some(archive) = &mut self.archive else {
            return Ok(Source::new(Some(path)).read()?.to_vec());
        };
        let bytes =
            archive.by_name(name).map_err(io::Error::from).and_then(files::read_within_limit);
        bytes.map_err(|error| Exit::Trouble(format!("cannot read {}: {error}", path.display())))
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

//! `pack` and `audit`: tests for a teacher's own judge.

use super::args::PackOptions;
use super::files::{self, Source};
use super::{Exit, writer};
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use stepjudge::lab::pack::audit::{self, Audit};
use stepjudge::lab::pack::layout::File;
use stepjudge::lab::pack::{Named, Order, Pack};
use stepjudge::setup::Setup;
use zip::write::{SimpleFileOptions, ZipWriter};

pub fn pack(options: &PackOptions) -> Result<(), Exit> {
    let target = &options.output;
    let is_zip = target.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    // Tests of an earlier pack would mix with the new ones.
    if !is_zip
        && fs::read_dir(target).map_or(target.exists(), |mut entries| entries.next().is_some())
    {
        return Err(Exit::Trouble(format!(
            "{} is there already, and is no empty folder.",
            target.display()
        )));
    }
    let own =
        options.add.iter().map(|path| own_tests(path)).collect::<Result<Vec<_>, _>>()?.concat();
    let order = Order { setup: options.problem.0, count: options.tests, seed: options.seed, own };
    let pack = Pack::new(&order).map_err(|refusal| {
        tell!("error: {refusal}");
        Exit::Negative
    })?;
    let contents = pack.files(options.layout);
    if is_zip {
        let bytes = zipped(&contents)
            .map_err(|error| Exit::Trouble(format!("cannot pack the files: {error}")))?;
        writer::save(target, bytes)?;
    } else {
        writer::fill(target, &contents)?;
    }
    let audit = pack.audit();
    tell!("Wrote {} tests to {}.", audit.count, target.display());
    tell!("{}", told(&audit).trim_end());
    Ok(())
}

pub fn audit(setup: Setup, folder: &Path) -> Result<(), Exit> {
    let (paths, names) = listed(folder)?;
    let audit = audit::of_files(setup, &names, |place| read(&paths[place]))?;
    writer::print(told(&audit))?;
    audit.faults.is_empty().then_some(()).ok_or(Exit::Negative)
}

fn told(audit: &Audit) -> String {
    audit.sentences().iter().map(|sentence| format!("{sentence}\n")).collect()
}

fn read(path: &Path) -> Result<Vec<u8>, Exit> {
    Ok(Source::new(Some(path.into())).read()?.to_vec())
}

/// The files of a folder that has tests in it, and their names within it.
fn listed(folder: &Path) -> Result<(Vec<PathBuf>, Vec<String>), Exit> {
    let paths = files::within(folder);
    let name = |path: &PathBuf| path.strip_prefix(folder).unwrap_or(path).display().to_string();
    let names: Vec<_> = paths.iter().map(name).collect();
    if audit::pairs(&names).is_empty() {
        return Err(Exit::Trouble(format!(
            "{} is no folder with inputs such as 1.in or input1.txt.",
            folder.display()
        )));
    }
    Ok((paths, names))
}

/// A file, or the inputs in a folder.
fn own_tests(path: &Path) -> Result<Vec<Named>, Exit> {
    let named = |path: &Path| Ok((path.display().to_string(), read(path)?));
    if !path.is_dir() {
        return Ok(vec![named(path)?]);
    }
    let (paths, names) = listed(path)?;
    audit::pairs(&names).into_iter().map(|(input, _)| named(&paths[input])).collect()
}

fn zipped(contents: &[File]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in contents {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

//! A class as a list of pupils, from the files that a school platform exports or a teacher collects.

pub mod choice;
pub mod exercise;
mod gather;
mod join;
mod names;
mod platform;
mod program;
mod pupil;
mod roster;
pub mod say;
pub mod table;
#[cfg(test)]
mod tests;

use crate::archive::{self, Allowance, File};
use exercise::Exercises;
pub use names::is_header;
pub(crate) use names::natural;
pub use program::{LARGEST_SOURCE, Program};
pub use pupil::Pupil;
use roster::{Group, Roster};
use serde::Serialize;

/// In bytes: the largest ZIP file, and the most that is taken out of all of them.
pub const MOST_UNPACKED: u64 = 200 << 20;

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Class {
    pub pupils: Vec<Pupil>,
    /// The files that lie among the pupils and belong to none, such as tests.
    pub others: Vec<String>,
    /// The parts of one program's path, of which the user may choose the one that is the name.
    pub parts: Vec<String>,
}

/// A file, with its path from the folder that is being looked at.
#[derive(Clone)]
struct Item {
    path: Vec<String>,
    file: File,
    is_draft: bool,
}

impl Class {
    /// `name_part` is the part of each path that is the pupil's name, counted from 0, if the
    /// user has chosen one.
    pub fn of(files: Vec<File>, exercises: &Exercises, name_part: Option<usize>) -> Self {
        let items = Vec::from_iter(without_litter(files).iter().map(Item::of));
        let sources = items.iter().filter(|item| names::is_source(item.name()));
        let parts = sources
            .rev()
            .max_by_key(|item| item.path.len())
            .map_or(Vec::new(), |item| item.path.clone());
        let mut all = match name_part {
            Some(part) => Roster::named_by(part, items.clone()),
            None => Roster::found(items.clone(), exercises),
        };
        all.groups = gather::by_pupil(all.groups, exercises);
        all.groups.sort_by_cached_key(|group| names::natural(&group.name));
        let pupil = |(place, group): (usize, &Group)| {
            let is_namesake = |other: &&Group| other.name == group.name;
            let name = match all.groups.iter().filter(is_namesake).count() {
                1 => group.name.clone(),
                _ => {
                    let number = all.groups[..=place].iter().filter(is_namesake).count();
                    format!("{} ({})", group.name, group.id.clone().unwrap_or(number.to_string()))
                }
            };
            // A program that has a row of its own may still use a file beside it.
            let is_beside = |item: &&Item| match &group.items[..] {
                [only] => item.folder() == only.folder() && item.file.path != only.file.path,
                _ => false,
            };
            let beside = items
                .iter()
                .filter(is_beside)
                .map(|item| Item { path: vec![item.name().into()], ..item.clone() });
            let shared = Vec::from_iter(beside.chain(all.others.iter().cloned()));
            Pupil::new(name, group, &shared, exercises)
        };
        let others = all.others.iter().filter(|item| !names::is_header(item.name()));
        Self {
            pupils: all.groups.iter().enumerate().map(pupil).collect(),
            others: others.map(|item| item.name().into()).collect(),
            parts,
        }
    }
}

/// One source with the headers that it includes. `None` for a text that is not a program.
pub(crate) fn program_among(source: &File, files: &[File]) -> Option<Program> {
    let (own, near) = (Item::of(source), Vec::from_iter(files.iter().map(Item::of)));
    let mut program = Program::read(&own)?;
    join::complete(&mut program, &own, &Vec::from_iter(&near));
    Some(program)
}

/// In the place of litter stands the folder that it was in, since that may be all that shows a pupil.
fn without_litter(files: Vec<File>) -> Vec<File> {
    let mut files = archive::unpacked(files, &Allowance::new(MOST_UNPACKED));
    files.retain(|file| !file.is_link);
    let markers = files.iter().filter(|file| file.name() == "pyvenv.cfg");
    let environments: Vec<_> =
        markers.map(|file| file.path[..file.path.len() - 1].to_vec()).collect();
    for File { path, .. } in &mut files {
        let is_litter = |&depth: &usize| {
            let name = &path[depth];
            archive::is_hidden(name)
                || names::is_litter_folder(name)
                || names::is_litter_file(name)
                || (depth > 0 && environments.iter().any(|folder| *folder == path[..=depth]))
        };
        if let Some(depth) = (0..path.len()).find(is_litter) {
            path.splice(depth.., [String::new()]);
        }
    }
    files
}

impl Item {
    fn of(file: &File) -> Self {
        Self { path: file.path.clone(), file: file.clone(), is_draft: false }
    }

    fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// The one that it is in, from the top of the upload.
    fn folder(&self) -> &[String] {
        self.file.path.split_last().map_or(&[], |(_, folder)| folder)
    }
}

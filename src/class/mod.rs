//! A class as a list of pupils, from the files that a school platform exports or a teacher collects.
//!
//! Each file or folder at the class's level is one pupil's. That level lies under any folders that hold
//! everything. If it looks like one person's project, it is that of a pupil who handed in alone.

mod join;
mod names;
mod program;
mod pupil;
pub mod say;
#[cfg(test)]
mod tests;

use crate::archive::{self, Allowance, File};
pub(crate) use names::natural;
pub use program::{LARGEST_SOURCE, Program};
pub use pupil::Pupil;
use serde::Serialize;
use std::collections::BTreeMap;

/// In bytes: the largest ZIP file, and the most that is taken out of all of them.
pub const MOST_UNPACKED: u64 = 200 << 20;
/// Teams keeps each pupil's folder twice: in one of these what was handed in, and in the other the drafts.
const TEAMS: [&str; 2] = ["Submitted files", "Working files"];

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Class {
    pub pupils: Vec<Pupil>,
    /// The files that lie among the pupils and belong to none, such as tests.
    pub others: Vec<String>,
}

/// A file, with its path from the folder that is being looked at.
#[derive(Clone)]
struct Item {
    path: Vec<String>,
    file: File,
    is_draft: bool,
}

/// What lies under one name at some level.
struct Group {
    name: String,
    /// The pupil's number on the platform.
    id: Option<String>,
    is_folder: bool,
    items: Vec<Item>,
}

struct Level {
    groups: Vec<Group>,
    others: Vec<Item>,
}

impl Class {
    pub fn of(files: Vec<File>, problem: &str) -> Self {
        let files = without_litter(files).into_iter().map(|file| {
            let mut path = file.path.clone();
            path.retain(|part| !TEAMS.contains(&&**part));
            Item { path, is_draft: file.path.iter().any(|part| part == TEAMS[1]), file }
        });
        let Level { groups, others } = Level::of(files.collect());
        // Each folder or ZIP file that was given may be a class or a pupil.
        let (is_alone, mut all) = (groups.len() == 1, Level { groups: Vec::new(), others });
        for group in groups {
            match group.is_folder && group.id.is_none() {
                true => all.take_folder(group, is_alone),
                false => all.groups.push(group),
            }
        }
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
            Pupil::new(name, &group.items, &all.others, problem)
        };
        let others = all.others.iter().filter(|item| !names::is_header(item.name()));
        Self {
            pupils: all.groups.iter().enumerate().map(pupil).collect(),
            others: others.map(|item| item.name().into()).collect(),
        }
    }
}

/// One source with the headers that it includes. `None` for a text that is not a program.
pub(crate) fn program_among(source: &File, files: &[File]) -> Option<Program> {
    let item = |file: &File| Item { path: file.path.clone(), file: file.clone(), is_draft: false };
    let (own, near) = (item(source), Vec::from_iter(files.iter().map(item)));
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
    fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }
}

impl Group {
    fn has_source(&self) -> bool {
        self.items.iter().any(|item| names::is_source(item.name()))
    }
}

impl Level {
    fn of(mut items: Vec<Item>) -> Self {
        items.retain(|item| !item.path[0].is_empty());
        let loose_sources =
            items.iter().filter(|item| item.path.len() == 1 && names::is_source(item.name()));
        let stems: Vec<String> =
            loose_sources.map(|item| names::stem(item.name()).into()).collect();
        let (mut groups, mut others) = (BTreeMap::<_, Group>::new(), Vec::new());
        for mut item in items {
            let (first, is_folder) = (item.path[0].clone(), item.path.len() > 1);
            let owner = names::owner(&first);
            let key = match &owner {
                Some(owner) => format!("/{}/{}", owner.name, owner.id),
                None if is_folder => format!("{first}/"),
                None if names::is_source(&first) => first.clone(),
                // What a compiler made of ana.cpp, or its project.
                None if stems.iter().any(|stem| stem == names::stem(&first))
                    && !names::is_header(&first) =>
                {
                    continue;
                }
                None if names::is_nobody(&first) && !item.file.is_zip() => {
                    others.push(item);
                    continue;
                }
                None => names::stem(&first).into(),
            };
            match &owner {
                _ if is_folder => drop(item.path.remove(0)),
                Some(owner) => item.path[0] = owner.own.into(),
                None => {}
            }
            let name = owner.as_ref().map_or(&*first, |owner| owner.name).into();
            let id = owner.map(|owner| owner.id.into());
            groups
                .entry(key)
                .or_insert(Group { name, id, is_folder, items: Vec::new() })
                .items
                .push(item);
        }
        Self { groups: groups.into_values().collect(), others }
    }

    /// Adds the pupils in a folder, or the folder as one pupil.
    fn take_folder(&mut self, folder: Group, is_alone: bool) {
        let (mut way, mut level) = (vec![folder.name.clone()], Self::of(folder.items.clone()));
        let mut beside = Self { groups: Vec::new(), others: Vec::new() };
        while let Some(place) = level.wrapper() {
            let inner = level.groups.remove(place);
            way.push(inner.name);
            beside.append(std::mem::replace(&mut level, Self::of(inner.items)));
        }
        if level.is_class() {
            level.append(beside);
            for group in level.groups.iter_mut().filter(|_| !is_alone) {
                group.name = format!("{}/{}", folder.name, group.name);
            }
            return self.append(level);
        }
        if is_alone && level.groups.is_empty() {
            return self.others.extend(level.others);
        }
        // Any of these may be the pupil's name.
        way.extend(
            level
                .groups
                .iter()
                .filter(|only| level.groups.len() == 1 && !only.is_folder)
                .map(|only| only.name.clone()),
        );
        let is_zip = folder.items.iter().any(|item| item.file.is_packed);
        way.retain(|name| !names::is_common(name));
        way.dedup_by(|inner, outer| names::stem(inner) == outer);
        let name = match way.last() {
            None => folder.name.clone(),
            Some(file) if is_alone && !is_zip && names::is_source(file) => file.clone(),
            Some(_) => way.join("/"),
        };
        self.groups.push(Group { name, ..folder });
    }

    fn append(&mut self, other: Self) {
        self.groups.extend(other.groups);
        self.others.extend(other.others);
    }

    /// The folder that holds everything, or a whole class with only documents beside it.
    fn wrapper(&self) -> Option<usize> {
        let is_plain = |group: &Group| group.is_folder && group.id.is_none();
        let place = self.groups.iter().position(is_plain)?;
        let is_document =
            |group: &&Group| !group.is_folder && group.id.is_none() && !group.has_source();
        let holds_class = || {
            self.groups.iter().filter(is_document).count() + 1 == self.groups.len()
                && Self::of(self.groups[place].items.clone()).named_programs() > 1
        };
        (self.groups.len() == 1 || holds_class()).then_some(place)
    }

    fn named_programs(&self) -> usize {
        self.groups
            .iter()
            .filter(|group| group.has_source() && !names::is_common(&group.name))
            .count()
    }

    /// One person's project has a program with a name such as `main.cpp`, and at most one other.
    fn is_class(&self) -> bool {
        let has_common =
            self.groups.iter().any(|group| group.has_source() && names::is_common(&group.name));
        self.groups.iter().any(|group| group.id.is_some())
            || (self.groups.len() > 1 && (!has_common || self.named_programs() > 1))
    }
}

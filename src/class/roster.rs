//! Decides which files are one pupil's. Two programs go together only on evidence, and otherwise each has a row.
//!
//! The evidence is a school platform's name for the pupil, or the shape of the whole upload: most of the folders at
//! one level look like one person's work.

use super::Item;
use super::exercise::Exercises;
use super::names;
use super::platform::{Platform, TEAMS};
use std::collections::{BTreeMap, BTreeSet};

/// One pupil hands in no more programs with different names than one for each exercise, and so many others.
const MOST_OTHERS: usize = 5;

/// What lies under one name at some level.
pub(super) struct Group {
    pub name: String,
    /// The pupil's number on the platform.
    pub id: Option<String>,
    pub items: Vec<Item>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    File,
    Folder,
    /// A platform says that all of it is one pupil's.
    Owned,
}

/// A group for each pupil, and the files that are nobody's.
#[derive(Default)]
pub(super) struct Roster {
    pub groups: Vec<Group>,
    pub others: Vec<Item>,
}

impl Roster {
    pub fn found(items: Vec<Item>, exercises: &Exercises) -> Self {
        let mut all = Self::default();
        all.add_level(items, exercises);
        all
    }

    /// The user has said which part of each path is the name, counted from 0. A shorter path is a name itself.
    pub fn named_by(part: usize, items: Vec<Item>) -> Self {
        let mut levels = BTreeMap::<_, Vec<_>>::new();
        for mut item in items {
            let above = Vec::from_iter(item.path.drain(..part.min(item.path.len() - 1)));
            levels.entry(above).or_default().push(item);
        }
        let mut all = Self::default();
        for level in levels.into_values().map(Self::level) {
            all.groups.extend(level.groups);
            all.others.extend(level.others);
        }
        all
    }

    fn add_level(&mut self, items: Vec<Item>, exercises: &Exercises) {
        let Self { groups, others } = Self::level(items);
        self.others.extend(others);
        let folders = Folders::new(&groups, exercises);
        let has_rivals = groups.iter().filter(|group| !group.programs().is_empty()).count() > 1;
        let is_alone = groups.len() == 1;
        for group in groups {
            let is_for_several = folders.is_for_several(&group);
            if group.kind != Kind::Folder {
                self.groups.push(group);
            } else if !folders.is_pupil(&group) {
                // Its name may tell namesakes apart, or be the name of a pupil after all.
                let is_named = has_rivals || (!is_for_several && folders.looks_personal(&group));
                let first = self.groups.len();
                self.add_level(group.items, exercises);
                for inner in self.groups[first..].iter_mut().filter(|_| is_named) {
                    inner.name = format!("{}/{}", group.name, inner.name);
                }
            } else if is_alone && Self::level(group.items.clone()).groups.is_empty() {
                self.others.extend(group.items.into_iter().filter(|item| !item.name().is_empty()));
            } else if is_alone || is_for_several {
                self.groups.push(Group { name: group.name_in_path(), ..group });
            } else {
                self.groups.push(group);
            }
        }
    }

    /// One group for each name at the top of the paths.
    fn level(mut items: Vec<Item>) -> Self {
        items.retain(|item| !item.path[0].is_empty());
        let firsts = BTreeSet::from_iter(items.iter().map(|item| &*item.path[0]));
        let platform = Platform::of(&Vec::from_iter(firsts));
        let loose =
            items.iter().filter(|item| item.path.len() == 1 && names::is_source(item.name()));
        let stems = Vec::from_iter(loose.map(|item| names::stem(item.name()).to_owned()));
        let (mut groups, mut others) = (BTreeMap::<_, Group>::new(), Vec::new());
        for mut item in items {
            let (first, is_folder) = (item.path[0].clone(), item.path.len() > 1);
            let (key, name, id, kind) = match platform.owner(&first) {
                _ if item.path.len() > 2 && TEAMS.contains(&&*first) => {
                    item.is_draft = first == TEAMS[1];
                    let name = item.path.drain(..2).next_back().unwrap_or_default();
                    (format!("/{name}"), name, None, Kind::Owned)
                }
                _ if TEAMS.contains(&&*first) && item.name().is_empty() => continue,
                Some(owner) => {
                    let own = owner.own.iter().filter(|_| !is_folder).map(|&part| part.into());
                    item.path.splice(..1, own);
                    (
                        format!("/{}/{}", owner.name, owner.id),
                        owner.name.into(),
                        Some(owner.id.into()),
                        Kind::Owned,
                    )
                }
                None if is_folder => (format!("{first}/"), item.path.remove(0), None, Kind::Folder),
                None if names::is_source(&first) => (first.clone(), first, None, Kind::File),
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
                None => (names::stem(&first).into(), first, None, Kind::File),
            };
            groups
                .entry(key)
                .or_insert(Group { name, id, kind, items: Vec::new() })
                .items
                .push(item);
        }
        Self { groups: groups.into_values().collect(), others }
    }
}

impl Group {
    pub fn named(name: String) -> Self {
        Self { name, id: None, items: Vec::new(), kind: Kind::Owned }
    }

    /// The paths of its programs, without their versions. A source that goes with a header is a part of another.
    fn programs(&self) -> BTreeSet<Vec<&str>> {
        let has_header = |source: &Item| {
            let is_its = |item: &Item| {
                names::is_header(item.name())
                    && names::stem(item.name()) == names::stem(source.name())
            };
            !names::is_common(source.name()) && self.items.iter().any(is_its)
        };
        let sources =
            self.items.iter().filter(|item| names::is_source(item.name()) && !has_header(item));
        sources
            .map(|item| {
                item.path
                    .iter()
                    .map(String::as_str)
                    .filter(|part| !names::is_version(part))
                    .collect()
            })
            .collect()
    }

    /// Whether a platform has named pupils somewhere in it.
    fn has_owners(&self) -> bool {
        let is_named =
            |part: &String| TEAMS.contains(&&**part) || Platform::of(&[part]).owner(part).is_some();
        self.items.iter().any(|item| item.path.iter().any(is_named))
    }

    /// Whether it has several files or folders side by side, each of which could be a pupil's.
    fn has_several(&self) -> bool {
        let mut groups = Roster::level(self.items.clone()).groups;
        groups.retain(|group| !names::is_version(names::stem(&group.name)));
        match &groups[..] {
            [only] => only.kind == Kind::Folder && only.has_several(),
            all => !all.is_empty(),
        }
    }

    /// For a folder whose own name may not be the pupil's: all that may be, in the path that its programs share.
    fn name_in_path(&self) -> String {
        let programs = self.programs();
        let ends =
            programs.first().into_iter().flatten().zip(programs.last().into_iter().flatten());
        let shared = ends.map_while(|(one, other)| (one == other).then_some(*one));
        let mut way = Vec::from_iter([&*self.name].into_iter().chain(shared));
        way.retain(|name| !names::is_common(name));
        way.dedup_by(|inner, outer| names::stem(inner) == *outer);
        match way.last() {
            None => self.name.clone(),
            Some(&file)
                if names::is_source(file) && self.items.iter().all(|item| !item.file.is_packed) =>
            {
                file.into()
            }
            Some(_) => way.join("/"),
        }
    }
}

/// What the folders at one level show together.
struct Folders<'a> {
    exercises: &'a Exercises,
    /// Whether there is no other to compare a folder with.
    is_single: bool,
    /// Whether there are more folders than exercises, so that a number in a name is a pupil's.
    are_many: bool,
    /// Names that most folders have a program by, and that so are the names of exercises.
    usual_names: BTreeSet<String>,
    /// Whether most look like one person's work.
    are_personal: bool,
}

impl<'a> Folders<'a> {
    fn new(groups: &[Group], exercises: &'a Exercises) -> Self {
        let mut folders = Vec::from_iter(groups.iter().filter(|group| group.kind == Kind::Folder));
        let mut all = Self {
            exercises,
            is_single: folders.len() == 1,
            are_many: folders.len() > exercises.count(),
            usual_names: BTreeSet::new(),
            are_personal: false,
        };
        folders.retain(|folder| !folder.programs().is_empty());
        // Two classes may have an Ana each, and so may two exercises.
        if !folders.iter().any(|folder| all.is_for_several(folder)) {
            let labels = Vec::from_iter(folders.iter().flat_map(|folder| all.labels(folder)));
            let is_usual = |label: &&String| {
                let times = labels.iter().filter(|other| other == label).count();
                times > 1 && 2 * times > folders.len()
            };
            all.usual_names = labels.iter().filter(is_usual).cloned().collect();
        }
        let personal = folders.iter().filter(|folder| all.looks_personal(folder)).count();
        Self { are_personal: 2 * personal > folders.len(), ..all }
    }

    fn is_pupil(&self, folder: &Group) -> bool {
        let is_project = folder.items.iter().any(|item| names::is_project(item.name()));
        let (programs, labels) = (folder.programs().len(), self.labels(folder).len());
        let is_for_several = self.is_for_several(folder);
        match programs {
            _ if folder.has_owners() => false,
            // It may also hold the folders or documents of pupils who have no program.
            0 | 1 => {
                let may_be_class = is_for_several || (self.is_single && labels == programs);
                !(may_be_class && !is_project && folder.has_several())
            }
            _ if self.is_single => {
                let is_homework = programs <= self.exercises.count() && !is_for_several;
                (is_project || is_homework) && self.are_personal && !names::is_group(&folder.name)
            }
            _ => self.are_personal && !is_for_several && labels <= self.most_programs(),
        }
    }

    fn is_for_several(&self, folder: &Group) -> bool {
        let name = &folder.name;
        let is_pupils_number = self.are_many
            && self.exercises.numbered_in(name).is_some()
            && self.exercises.named_in(name).is_empty()
            && !names::is_common(name);
        names::is_group(name) || (self.exercises.explains(name) && !is_pupils_number)
    }

    fn most_programs(&self) -> usize {
        self.exercises.count() + MOST_OTHERS
    }

    /// It has one program; or else no more names that may be a person's than there are exercises, and some that
    /// cannot be. Among other folders, it is enough to have no more programs than there are exercises.
    fn looks_personal(&self, folder: &Group) -> bool {
        let (programs, labels) = (folder.programs().len(), self.labels(folder));
        let (unexplained, count) =
            (labels.difference(&self.usual_names).count(), self.exercises.count());
        let has_few_programs = programs <= if self.is_single { 1 } else { count };
        let has_few_names =
            unexplained <= count && labels.len() <= self.most_programs() && programs > unexplained;
        (has_few_programs || has_few_names) && (unexplained <= 1 || !self.may_hold_pupils(folder))
    }

    /// Whether a folder in it may be a person's. Where other folders are pupils', one with one program is a project.
    fn may_hold_pupils(&self, folder: &Group) -> bool {
        let inner = Roster::level(folder.items.clone()).groups;
        inner.iter().filter(|one| one.kind == Kind::Folder).any(|one| {
            match self.exercises.explains(&one.name) || names::is_version(&one.name) {
                true => self.may_hold_pupils(one),
                false => one.programs().len() > usize::from(!self.is_single),
            }
        })
    }

    /// For each program, the first name in its path that may be a person's.
    fn labels(&self, folder: &Group) -> BTreeSet<String> {
        let label = |path: Vec<&str>| {
            Some(
                names::stem(path.into_iter().find(|part| !self.exercises.explains(part))?)
                    .to_lowercase(),
            )
        };
        folder.programs().into_iter().filter_map(label).collect()
    }
}

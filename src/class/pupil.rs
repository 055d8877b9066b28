//! One pupil's files, and the programs among them.

use super::choice::Claim;
use super::exercise::Exercises;
use super::names;
use super::program::Program;
use super::roster::Group;
use super::{Item, join, say};
use crate::lab::language::Language;
use crate::message::Message;
use serde::Serialize;
use std::cmp::Reverse;

/// Of a pupil's files, only so many of the likeliest are read.
const MOST_READ: usize = 20;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Pupil {
    pub name: String,
    /// On a school platform. It stays the same for late work.
    pub id: Option<String>,
    /// By their names alone, the likeliest to be the one that was meant comes first.
    pub programs: Vec<Program>,
    /// What there is instead, if there is no program.
    pub lack: Option<Message>,
}

impl Pupil {
    /// `shared` are the class's own files, which may be headers.
    pub(super) fn new(
        name: String,
        Group { items, id, .. }: &Group,
        shared: &[Item],
        exercises: &Exercises,
    ) -> Self {
        let mut files: Vec<_> = items.iter().filter(|item| !item.name().is_empty()).collect();
        files.sort_by_cached_key(|item| rank(item, exercises));
        let may_be_program = |item: &&&Item| {
            names::is_source(item.name())
                || item.file.is_zip()
                || ["txt", ""].contains(&&*names::ending(item.name()))
        };
        let candidates = files.iter().filter(may_be_program).take(MOST_READ);
        let mut programs: Vec<_> =
            candidates.filter_map(|item| Some((*item, Program::read(item)?))).collect();
        let (near, mut parts) = (Vec::from_iter(items.iter().chain(shared)), Vec::new());
        // One that has no `main` may have it in a header, unless it is a part of one that has.
        for has_main in [true, false] {
            for (item, program) in &mut programs {
                if program.can_start() == has_main && (has_main || !parts.contains(&&item.path)) {
                    parts.extend(join::complete(program, item, &near));
                }
            }
        }
        // A part of another program is none itself, unless there would be none left.
        let is_whole = |(item, program): &(&Item, Program)| {
            program.can_start() && !parts.contains(&&item.path)
        };
        if programs.iter().any(is_whole) {
            programs.retain(is_whole);
        }
        let all = Vec::from_iter(programs.iter().map(|(item, _)| *item));
        let claimed =
            |(item, program)| match all.iter().any(|later| replaces(later, item, exercises)) {
                true => Program { claim: Claim::Replaced, ..program },
                false => Program { claim: claim(item, exercises), ..program },
            };
        let mut programs = Vec::from_iter(programs.into_iter().map(claimed));
        programs.sort_by_key(|program| {
            (program.claim, program.languages.first().is_none_or(|&first| first == Language::Java))
        });
        programs.dedup_by(|one, other| one.source == other.source && one.error == other.error);
        let lack = programs.is_empty().then(|| match &files[..] {
            [] => say::NO_FILES.message(),
            _ => say::NO_PROGRAM.with("files", say::listed(files.iter().map(|item| item.name()))),
        });
        Self { name, id: id.clone(), programs, lack }
    }
}

fn claim(item: &Item, exercises: &Exercises) -> Claim {
    match item.path.iter().any(|part| !exercises.named_in(part).is_empty()) {
        true => Claim::Named,
        false if names::stem(item.name()).eq_ignore_ascii_case("main") => Claim::Main,
        false => Claim::Other,
    }
}

/// The folder that holds the versions of a piece of work, and this file's version.
fn version(item: &Item) -> Option<(&[String], impl Ord + use<>)> {
    let depth = item.path.iter().position(|part| names::is_version(part))?;
    Some((&item.path[..depth], names::natural(&item.path[depth])))
}

/// Whether one is a later version of the other. Under a name of its own, it may be another exercise.
fn replaces(later: &Item, earlier: &Item, exercises: &Exercises) -> bool {
    let place = |item: &Item| {
        Vec::from_iter(item.path.iter().filter(|part| !names::is_version(part)).cloned())
    };
    let is_same_work = match exercises.count() {
        1 => later.name() == earlier.name() || claim(later, exercises) != Claim::Other,
        _ => place(later) == place(earlier),
    };
    is_same_work
        && match (version(later), version(earlier)) {
            (Some((folder, new)), Some((same, old))) => folder == same && new > old,
            (Some((folder, _)), None) => earlier.is_draft && earlier.path.starts_with(folder),
            _ => earlier.is_draft && !later.is_draft && later.path == earlier.path,
        }
}

/// Low for what is named after an exercise, and for what was handed in last.
fn rank(item: &Item, exercises: &Exercises) -> impl Ord + use<> {
    (
        !names::is_source(item.name()),
        claim(item, exercises),
        item.is_draft,
        Reverse(version(item).map(|(_, version)| version)),
        item.path.len(),
        names::natural(&item.path.join("/")),
    )
}

//! One pupil's files, and the programs among them.

use super::program::Program;
use super::{Item, join, names, say};
use crate::lab::language::Language;
use crate::message::Message;
use crate::problems::Kind;
use serde::Serialize;
use std::cmp::Reverse;

/// Of a pupil's files, only so many of the likeliest are read.
const MOST_READ: usize = 20;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Pupil {
    pub name: String,
    /// The likeliest to be the one that was meant comes first.
    pub programs: Vec<Program>,
    /// What there is instead, if there is no program.
    pub lack: Option<Message>,
}

impl Pupil {
    /// `shared` are the class's own files, which may be headers.
    pub(super) fn new(name: String, items: &[Item], shared: &[Item], problem: &str) -> Self {
        let mut files: Vec<_> = items.iter().filter(|item| !item.name().is_empty()).collect();
        files.sort_by_cached_key(|item| rank(item, problem));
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
        let mut programs: Vec<_> = programs.into_iter().map(|(_, program)| program).collect();
        programs.sort_by_key(|program| {
            program.languages.first().is_none_or(|&first| first == Language::Java)
        });
        programs.dedup_by(|one, other| one.source == other.source && one.error == other.error);
        let lack = programs.is_empty().then(|| match &files[..] {
            [] => say::NO_FILES.message(),
            _ => say::NO_PROGRAM.with("files", say::listed(files.iter().map(|item| item.name()))),
        });
        Self { name, programs, lack }
    }
}

/// Low for what was handed in last, is named after the problem, and is called `main`.
fn rank(item: &Item, problem: &str) -> impl Ord + use<> {
    let path = item.path.join("/").to_lowercase();
    let version =
        item.path.iter().find_map(|part| part.strip_prefix("Version ")?.parse::<u32>().ok());
    let is_named = |kind: &Kind| path.contains(kind.info().name);
    let stem = names::stem(item.name()).to_lowercase();
    let topic = (!path.contains(problem), Kind::ALL.iter().any(is_named));
    let is_plain = stem == "main" || stem == problem;
    (
        !names::is_source(item.name()),
        item.is_draft,
        Reverse(version),
        topic,
        !is_plain,
        item.path.len(),
        names::natural(&path),
    )
}

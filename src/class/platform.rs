//! The names by which school platforms say whose a file is.

use super::names;
use std::collections::{HashMap, HashSet};

/// Teams has each pupil's folder twice: in the first of these is what was handed in, and in the second the drafts.
pub const TEAMS: [&str; 2] = ["Submitted files", "Working files"];

/// The pupil to whom a file or a folder belongs.
pub struct Owner<'a> {
    pub name: &'a str,
    pub id: &'a str,
    /// The file's path as the pupil had it, after the try that it is from if the platform tells.
    pub own: Vec<&'a str>,
}

/// The platform that has named the files and folders at one level.
#[derive(Clone, Copy)]
pub struct Platform {
    is_canvas: bool,
}

impl Platform {
    /// Moodle's and Blackboard's names cannot be taken for anything else. Canvas's are only a word and two numbers,
    /// like `tema_2024_10_ana.c`. So they count only if every source has one, each number of a file is used once, and
    /// each number of a pupil goes with one name.
    pub fn of(names: &[&str]) -> Self {
        let (mut pupils, mut files) = (HashMap::new(), HashSet::new());
        let is_consistent = names.iter().all(|name| match canvas(name) {
            Some((Owner { name, id, .. }, file)) => {
                *pupils.entry(id).or_insert(name) == name
                    && file.is_none_or(|file| files.insert(file))
            }
            None => !names::is_source(name),
        });
        let has_several = HashSet::<_>::from_iter(pupils.values()).len() > 1;
        Self { is_canvas: is_consistent && (has_several || files.len() == pupils.len()) }
    }

    pub fn owner(self, name: &str) -> Option<Owner<'_>> {
        let in_canvas = || canvas(name).filter(|_| self.is_canvas).map(|(owner, _)| owner);
        moodle(name).or_else(|| blackboard(name)).or_else(in_canvas)
    }
}

/// `Ana Pop_123_assignsubmission_file`, perhaps with `_main.cpp` after it.
fn moodle(name: &str) -> Option<Owner<'_>> {
    let (pupil, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) = pupil.rsplit_once('_')?;
    Some(Owner { name, id, own: vec![rest.split_once('_').map_or("", |(_, own)| own)] })
}

/// `Lab 1_apop_attempt_2026-03-02-10-15-00_main.cpp`. Beside it is a receipt, with only `.txt` after the time.
fn blackboard(name: &str) -> Option<Owner<'_>> {
    let (id, rest) = name.split_once("_attempt_")?;
    let (time, file) = rest.split_at_checked(19).filter(|(time, _)| names::is_version(time))?;
    let own = vec![time, file.strip_prefix('_').unwrap_or(rest)];
    Some(Owner { name: id.rsplit('_').next()?, id, own })
}

/// `popana_123_456_main.cpp`, perhaps with `_LATE` after the name, and the file's number. Typed text is
/// `popana_123_text.html`.
fn canvas(name: &str) -> Option<(Owner<'_>, Option<&str>)> {
    fn number(text: &str) -> Option<(&str, &str)> {
        text.split_once('_').filter(|(digits, _)| digits.parse::<u64>().is_ok())
    }
    let (name, rest) = name.split_once('_')?;
    let (id, rest) = number(rest.trim_start_matches("LATE_").trim_start_matches("late_"))?;
    let (file, own) = match rest {
        "text.html" | "link.html" => (None, rest),
        _ => number(rest).map(|(file, own)| (Some(file), own))?,
    };
    let is_name = !name.contains(char::is_numeric) && !names::is_common(name);
    is_name.then(|| (Owner { name, id, own: vec![own] }, file))
}

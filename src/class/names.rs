//! What the names of files and folders tell: whose they are, or that they are nobody's.

use crate::lab::language::{Language, is_source_file};
use crate::problems::Kind;

/// Folders that tools fill.
const LITTER_FOLDERS: &[&str] =
    &["venv", "site-packages", "__pycache__", "node_modules", "CMakeFiles"];
/// Files that tools write. Visual Studio's headers hold nothing that a solution needs.
const LITTER_FILES: &str = "thumbs.db desktop.ini cmakecxxcompilerid.cpp cmakeccompilerid.c activate_this.py \
    stdafx.h stdafx.cpp pch.h pch.cpp targetver.h";
/// Words that name no pupil, in English and Romanian.
const COMMON_WORDS: &str = "main program prog src source sursa code cod solution solutie sol project proiect \
    homework tema test tests untitled consoleapplication pythonproject version student work submissions \
    bin obj build debug release include readme notes input output cmakelists makefile";
const HEADERS: &[&str] = &["h", "hpp", "hh", "hxx"];
/// Tests, and what a teacher keeps beside a class.
const DATA: &[&str] = &["in", "out", "ok", "ans", "csv", "md"];

/// The pupil to whom a school platform says that a file or a folder belongs.
pub struct Owner<'a> {
    pub name: &'a str,
    pub id: &'a str,
    /// The file's name as the pupil had it.
    pub own: &'a str,
}

pub fn owner(name: &str) -> Option<Owner<'_>> {
    moodle(name).or_else(|| canvas(name))
}

/// `Ana Pop_123_assignsubmission_file`, perhaps with `_main.cpp` after it.
fn moodle(name: &str) -> Option<Owner<'_>> {
    let (pupil, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) = pupil.rsplit_once('_')?;
    Some(Owner { name, id, own: rest.split_once('_').map_or("", |(_, own)| own) })
}

/// `popana_123_456_main.cpp`, perhaps with `_LATE` after the name. Typed text is `popana_123_text.html`.
fn canvas(name: &str) -> Option<Owner<'_>> {
    fn number(text: &str) -> Option<(&str, &str)> {
        text.split_once('_').filter(|(digits, _)| digits.parse::<u64>().is_ok())
    }
    name.match_indices('_').find_map(|(at, _)| {
        let (id, rest) = number(&name[at + 1..])?;
        let typed = ["text.html", "link.html"].contains(&rest).then_some(rest);
        let own = typed.or(number(rest).map(|(_, own)| own))?;
        Some(Owner {
            name: name[..at].trim_end_matches("_LATE").trim_end_matches("_late"),
            id,
            own,
        })
    })
}

pub fn is_litter_folder(name: &str) -> bool {
    LITTER_FOLDERS.contains(&name) || name.starts_with("cmake-build-")
}

pub fn is_litter_file(name: &str) -> bool {
    name.starts_with("~$") || LITTER_FILES.split(' ').any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether it has only words such as "main" and "snake", and so says nothing of whose it is.
pub fn is_common(name: &str) -> bool {
    let stem = stem(name).to_lowercase();
    let is_problem = |word: &str| Kind::named(word).is_some();
    let mut words =
        stem.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some()
        && words.all(|word| is_problem(word) || COMMON_WORDS.split(' ').any(|known| known == word))
}

/// Without the `.txt` that Notepad adds to `ana.cpp`.
pub fn meant(name: &str) -> &str {
    let inner = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("txt"));
    inner.map(|(inner, _)| inner).filter(|inner| is_source_file(inner)).unwrap_or(name)
}

pub fn stem(name: &str) -> &str {
    meant(name).rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn ending(name: &str) -> String {
    meant(name).rsplit_once('.').map_or("", |(_, ending)| ending).to_ascii_lowercase()
}

pub fn language(name: &str) -> Option<Language> {
    Language::of_file(meant(name))
}

pub fn is_source(name: &str) -> bool {
    is_source_file(meant(name))
}

pub fn is_header(name: &str) -> bool {
    HEADERS.contains(&&*ending(name))
}

/// Whether a file that lies among the pupils is none of them.
pub fn is_nobody(name: &str) -> bool {
    !is_source(name) && (is_header(name) || DATA.contains(&&*ending(name)) || is_common(name))
}

/// Sorts `2` before `10`, and ignores case.
pub fn natural(name: &str) -> Vec<(u64, String)> {
    let lower = name.to_lowercase();
    let runs =
        lower.as_bytes().chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
    runs.map(String::from_utf8_lossy)
        .map(|run| (run.parse().unwrap_or(u64::MAX), run.into()))
        .collect()
}

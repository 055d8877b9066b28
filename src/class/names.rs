//! What the names of files and folders tell: that they may be a person's, or that they are nobody's.

use crate::lab::language::{Language, is_source_file};
use crate::problems::Kind;

/// Folders that tools fill.
const LITTER_FOLDERS: &[&str] =
    &["venv", "site-packages", "__pycache__", "node_modules", "CMakeFiles"];
/// Files that tools write. Visual Studio's headers hold nothing that a solution needs.
const LITTER_FILES: &str = "thumbs.db desktop.ini cmakecxxcompilerid.cpp cmakeccompilerid.c activate_this.py \
    stdafx.h stdafx.cpp pch.h pch.cpp targetver.h";
/// Words that name no pupil, in English, Romanian and Korean.
const COMMON_WORDS: &str = "main program prog src source sursa code cod solution solutie sol project proiect \
    homework hw tema temă test tests untitled consoleapplication pythonproject version work submissions \
    run helper helpers util utils ex exercise exercitiu exercitiul problem problema task assignment 과제 숙제 문제 \
    bin obj build debug release include readme notes input output cmakelists makefile";
/// Words that name several pupils together.
const GROUP_WORDS: &str =
    "class clasa group grupa section period late intarziati pupils students elevi 반 학년";
const PROJECTS: &[&str] = &["cbp", "dev", "layout", "sln", "vcxproj"];
const HEADERS: &[&str] = &["h", "hpp", "hh", "hxx"];
/// Tests, and what a teacher keeps beside a class.
const DATA: &[&str] = &["in", "out", "ok", "ans", "csv", "md"];

pub fn is_litter_folder(name: &str) -> bool {
    LITTER_FOLDERS.contains(&name) || name.starts_with("cmake-build-")
}

pub fn is_litter_file(name: &str) -> bool {
    name.starts_with("~$") || LITTER_FILES.split(' ').any(|known| name.eq_ignore_ascii_case(known))
}

/// In lower case, and without numbers.
pub fn words(name: &str) -> Vec<String> {
    let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether it has only words such as "main" and "snake", and so says nothing of whose it is.
pub fn is_common(name: &str) -> bool {
    let words = words(stem(name));
    !words.is_empty()
        && words.iter().all(|word| Kind::named(word).is_some() || is_among(COMMON_WORDS, word))
}

/// Whether it is what a browser calls the second download of one name: `main (1).py`.
pub fn is_copy(name: &str) -> bool {
    let inside = stem(name).strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    inside.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}

/// Whether a folder is named like a class or a part of one: `9A`, `1-3` or `late`.
pub fn is_group(name: &str) -> bool {
    let numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let letters = name.chars().filter(char::is_ascii_alphabetic).count();
    let is_short = name.len() <= 5 && name.starts_with(|c: char| c.is_ascii_digit());
    (is_short && numbers + letters > 1)
        || words(name).iter().any(|word| is_among(GROUP_WORDS, word))
}

/// Whether an editor keeps it beside the sources of one program.
pub fn is_project(name: &str) -> bool {
    PROJECTS.contains(&&*ending(name)) || name == "CMakeLists.txt"
}

/// Whether a folder holds one try: `Version 2` in Teams, or a time in VPL and Blackboard.
pub fn is_version(name: &str) -> bool {
    let is_time = name.len() == 19
        && name
            .split('-')
            .map(|number| number.parse::<u16>().map(|_| number.len()).ok())
            .eq([4, 2, 2, 2, 2, 2].map(Some));
    is_time || name.strip_prefix("Version ").is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Whether a word of a title is enough to tell that a file is named after it.
pub fn is_telling(word: &str) -> bool {
    word.len() >= 3 && !is_among("the and for", word) && !is_among(COMMON_WORDS, word)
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

//! Files that were not used, and may still bear on marks. Other judges' settings are only recognised, never read.

use super::folder::{
    Folder, LARGEST_SETTINGS, extension, is_among, is_named, path_of, shown, text_of, words_of,
};
use super::programs::{has_any, is_named_as_checker, takes_files};
use super::{Format, kattis, kilonova, pairs};
use crate::archive::File;
use crate::lab::language::is_source_file;
use crate::message::{Message, Phrase};
use crate::problem::say;

const MOST_NAMED: usize = 5;
const SETTINGS_EXTENSIONS: &str = "yml yaml ini conf cfg properties toml xml json";
/// A package has many files with those extensions, so there only these names count.
const SETTINGS_NAMES: [&str; 5] = ["init", "task", "config", "grader", "problem"];
const TABLE_EXTENSIONS: [&str; 6] = ["", "txt", "csv", "tsv", "xlsx", "ods"];
const TABLE_WORDS: &str = "teste tests score scores scoring points punctaj punctaje subtask subtasks \
    groups weights limits timelimit config gen";
const PROGRAM_EXTENSIONS: [&str; 7] = ["", "exe", "sh", "bat", "jar", "pl", "class"];

#[derive(Default)]
pub struct Unread {
    /// The files that stop the marking, each with the reason.
    doubts: Vec<(File, &'static Phrase)>,
    /// Sources that have no bearing on it.
    spare: Vec<File>,
}

impl Unread {
    /// Those that may belong to the tests or their points.
    pub(super) fn of_tests(folder: &Folder, format: Format) -> Self {
        let is_package = is_package(folder, format);
        let doubt = |file: &File| {
            if holds_settings(file, is_package) {
                Some(say::OTHER_SETTINGS)
            } else {
                (!is_package && is_lone_answer(folder, file)).then_some(say::LONE_ANSWER)
            }
        };
        let doubts =
            left_over(folder, format).filter_map(|file| Some((file.clone(), doubt(file)?)));
        Self { doubts: doubts.collect(), spare: Vec::new() }
    }

    pub(super) fn add_programs(&mut self, folder: &Folder, format: Format) {
        let changes_runs = |file: &&File| match format {
            Format::Kattis => kattis::changes_runs(file),
            Format::Kilonova => kilonova::changes_runs(folder, file),
            Format::Loose | Format::Polygon => false,
        };
        let (changing, is_package) =
            (folder.unused().filter(changes_runs), is_package(folder, format));
        self.doubts.extend(changing.map(|file| (file.clone(), say::CHANGES_RUNS)));
        for file in left_over(folder, format).filter(|file| !changes_runs(file)) {
            let is_source = is_source_file(file.name());
            let is_program = is_source || PROGRAM_EXTENSIONS.contains(&&*extension(file));
            let makes_tests = has_any(file, &["registerGen (", "registerValidation ("]);
            let may_check = is_named_as_checker(file) || (!is_package && takes_files(file));
            if is_program && may_check && !makes_tests {
                self.doubts.push((file.clone(), say::MAY_CHECK));
            } else if is_source && !is_package {
                self.spare.push(file.clone());
            }
        }
    }

    /// The error has the doubts, unless they are skipped.
    pub fn notes(self, skips: bool) -> Result<Vec<Message>, Vec<Message>> {
        let named = |(file, reason): &(File, &'static Phrase)| {
            if skips { say::SKIPPED } else { *reason }.with("file", shown(file))
        };
        let mut notes = Vec::from_iter(self.doubts.iter().take(MOST_NAMED).map(named));
        let more = self.doubts.len() - notes.len();
        notes.extend((more > 0).then(|| say::MORE_UNREAD.with("count", more)));
        if !notes.is_empty() && !skips {
            return Err(notes);
        }
        let spare = self.spare.iter().take(MOST_NAMED);
        notes.extend(spare.map(|file| say::UNUSED.with("file", shown(file))));
        Ok(notes)
    }
}

/// Whether a format says what each of its folders is for.
fn is_package(folder: &Folder, format: Format) -> bool {
    format == Format::Polygon || (format == Format::Kattis && kattis::has_data(folder))
}

/// The unused files, but for those in a folder whose purpose is known.
fn left_over(folder: &Folder, format: Format) -> impl Iterator<Item = &File> {
    let is_package = is_package(folder, format);
    folder.unused().filter(move |file| match file.folders() {
        [] => true,
        [top, ..] if format == Format::Kattis && kattis::is_known_folder(top) => false,
        [top, ..] if format == Format::Kilonova && top == "submissions" => false,
        [top, ..] if format == Format::Kilonova && top == "attachments" => {
            is_source_file(file.name())
        }
        _ => !is_package,
    })
}

fn holds_settings(file: &File, is_in_package: bool) -> bool {
    let extension = extension(file);
    if is_among(SETTINGS_EXTENSIONS, &extension) {
        return if is_in_package {
            is_named(file, &SETTINGS_NAMES)
        } else {
            !is_named(file, &["desktop"])
        };
    }
    let has_name = is_among(TABLE_WORDS, &words_of(file.name())[0]);
    TABLE_EXTENSIONS.contains(&&*extension)
        && text_of(file, LARGEST_SETTINGS).is_ok_and(|text| match has_name {
            // With no extension it may be a compiled program.
            true => !extension.is_empty() || !text.contains('\0'),
            false => kilonova::is_score_table(&text),
        })
}

/// Unless it is a compiler's `a.out`, or a copy of the answer that a test has under another extension.
fn is_lone_answer(folder: &Folder, file: &File) -> bool {
    let stem = |file: &File| path_of(file).rsplit_once('.').map(|(stem, _)| stem.to_owned());
    let is_copy = |other: &File| {
        other.size == file.size
            && other.path != file.path
            && stem(other) == stem(file)
            && other.read(file.size) == file.read(file.size)
    };
    let is_data = !is_source_file(file.name()) && file.name() != "a.out";
    is_data && pairs::is_answer(&path_of(file)) && !folder.files().any(is_copy)
}

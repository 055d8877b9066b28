//! A homework: a folder or a ZIP file with a problem in each of its folders.

use super::folder::{self, KATTIS_FILE, LARGEST_SETTINGS, POLYGON_FILE, is_among, is_named};
use super::programs::SOLUTION;
use super::saved::SETTINGS_FILE;
use super::settings::bad_file;
use super::{pairs, points};
use crate::archive::{self, Allowance, File};
use crate::class::{MOST_UNPACKED, natural};
use crate::lab::language::is_source_file;
use crate::message::Message;
use crate::problem::say;
use crate::problems::Kind;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a saved homework has beside its folders. docs/formats.md describes it.
const PLAN_FILE: &str = "homework.json";
const VERSION: u32 = 1;
/// Words in the names of the folders that one problem keeps its tests in.
const GROUP_WORDS: &str = "test tests teste data secret sample samples example examples in out input inputs output \
    outputs subtask subtasks sub group groups grupa set batch level easy medium hard tiny small big large huge edge \
    corner random public hidden private";

pub struct Homework {
    pub title: String,
    /// What it was saved with, if it was saved by the page.
    pub saved: Option<Saved>,
    /// In the order of their folders' names.
    pub exercises: Vec<Exercise>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    /// It is the same in a corrected version.
    pub id: String,
    pub is_for_pupils: bool,
}

pub struct Exercise {
    pub folder: String,
    /// It is the same in a corrected version, even if the exercise has another title or place.
    pub id: String,
    pub content: Content,
}

pub enum Content {
    BuiltIn(Kind),
    /// For [`super::package`].
    Files(Vec<File>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Plan {
    id: String,
    title: String,
    #[serde(default)]
    is_for_pupils: bool,
    /// Each folder's ID. That of a built-in problem is its name, and it has no files.
    exercises: BTreeMap<String, String>,
}

/// The innermost folder that holds all the files.
struct Top {
    name: String,
    loose: Vec<File>,
    folders: BTreeMap<String, Vec<File>>,
}

impl Top {
    fn of(files: Vec<File>) -> Self {
        let mut files = archive::unpacked(files, &Allowance::new(MOST_UNPACKED));
        files.retain(|file| {
            !file.is_folder() && !file.folders().iter().any(|one| archive::is_hidden(one))
        });
        let root = folder::shared_by(files.iter().filter(|file| !file.is_hidden())).to_vec();
        let (mut loose, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for mut file in files.into_iter().filter(|file| file.folders().starts_with(&root)) {
            file.path.drain(..root.len());
            match file.folders().first() {
                Some(name) => folders.entry(name.clone()).or_default().push(file),
                None => loose.push(file),
            }
        }
        Self { name: root.last().cloned().unwrap_or_default(), loose, folders }
    }
}

/// Whether stepjudge has saved the files, as a homework or as one problem. Others may as well be a class.
pub fn is_saved(files: Vec<File>) -> bool {
    Top::of(files).loose.iter().any(|file| [PLAN_FILE, SETTINGS_FILE].contains(&file.name()))
}

/// `None` if the files are not a homework. They may then be one problem.
pub fn homework(files: Vec<File>) -> Result<Option<Homework>, Message> {
    let Top { name, loose, folders } = Top::of(files);
    let plan = loose.iter().find(|file| file.name() == PLAN_FILE).map(Plan::read).transpose()?;
    if plan.is_none() && (loose.iter().any(is_of_a_problem) || !are_problems(&name, &folders)) {
        return Ok(None);
    }
    let ids = plan.as_ref().map(|plan| plan.exercises.clone()).unwrap_or_default();
    let built_in = ids.iter().filter(|(folder, _)| !folders.contains_key(*folder));
    let mut contents = Vec::from_iter(
        built_in
            .filter_map(|(folder, id)| Some((folder.clone(), Content::BuiltIn(Kind::named(id)?)))),
    );
    contents.extend(folders.into_iter().map(|(folder, files)| (folder, Content::Files(files))));
    contents.sort_by_cached_key(|(folder, _)| natural(folder));
    if contents.is_empty() {
        return Err(say::NOTHING.message());
    }
    let exercise = |(folder, content): (String, Content)| Exercise {
        id: ids.get(&folder).unwrap_or(&folder).clone(),
        folder,
        content,
    };
    Ok(Some(Homework {
        exercises: contents.into_iter().map(exercise).collect(),
        title: plan.as_ref().map_or(name, |plan| plan.title.clone()),
        saved: plan.map(|Plan { id, is_for_pupils, .. }| Saved { id, is_for_pupils }),
    }))
}

impl Plan {
    fn read(file: &File) -> Result<Self, Message> {
        let refusal = |error| bad_file(PLAN_FILE, error);
        let text = folder::text_of(file, LARGEST_SETTINGS)?;
        let value: serde_json::Value = serde_json::from_str(&text).map_err(refusal)?;
        if value["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(say::NEWER.with("file", PLAN_FILE));
        }
        serde_json::from_value(value).map_err(refusal)
    }
}

/// Whether the folder that it lies in is one problem's.
fn is_of_a_problem(file: &File) -> bool {
    is_package_file(file)
        || is_source_file(file.name())
        || is_named(file, &["statement"])
        || file.name().eq_ignore_ascii_case(points::FILE)
        || has_tests(std::slice::from_ref(file))
}

fn is_package_file(file: &File) -> bool {
    [KATTIS_FILE, POLYGON_FILE].contains(&file.name())
}

fn has_tests(files: &[File]) -> bool {
    !pairs::pairs(&Vec::from_iter(files.iter().map(folder::path_of))).is_empty()
}

/// One problem may have a folder for each group of tests. So folders with nothing but tests are exercises only if
/// no name says that they are groups.
fn are_problems(outer: &str, folders: &BTreeMap<String, Vec<File>>) -> bool {
    let is_whole = |files: &&Vec<File>| {
        let has = |names| files.iter().any(|file| is_named(file, names));
        files.iter().any(is_package_file)
            || ((has(SOLUTION) || has(&["statement"])) && (has_tests(files) || has(&["generator"])))
    };
    let is_group = |name: &str| {
        folder::words_of(name).iter().all(|word| word.len() <= 1 || is_among(GROUP_WORDS, word))
    };
    let are_exercises = folders.iter().all(|(name, files)| has_tests(files) && !is_group(name));
    folders.values().filter(is_whole).count() > 1
        || (folders.len() > 1
            && are_exercises
            && !is_among("tests teste data", &outer.to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAN: &str =
        r#"{"version": 1, "id": "x", "title": "T", "exercises": {"2-b": "snake", "1-a": "my-a"}}"#;

    /// The IDs of the exercises. The paths are parted by spaces.
    fn ids(paths: &str) -> Option<String> {
        let file = |path| File::new(path, 1, || Some(PLAN.into()));
        let read = homework(paths.split(' ').map(file).collect()).unwrap()?;
        Some(Vec::from_iter(read.exercises.into_iter().map(|one| one.id)).join(" "))
    }

    #[test]
    fn folders_that_are_problems_are_a_homework() {
        for (paths, expected) in [
            ("w/sum/1.in w/sum/1.out w/max/1.in w/max/1.out w/README.md w/.DS_Store", "max sum"),
            ("10/solution.py 10/1.in 2/solution.c 2/generator.py", "2 10"),
            ("a/problem.yaml b/problem.xml img/a.png", "a b img"),
            ("w/homework.json w/1-a/1.in w/3-c/1.in", "my-a snake 3-c"),
            ("homework.json", "snake"),
        ] {
            assert_eq!(ids(paths).as_deref(), Some(expected), "{paths}");
        }
    }

    #[test]
    fn one_problem_with_folders_is_none() {
        for paths in [
            "p/1.in p/1.out",
            "p/solution.py p/odd/1.in p/even/1.in",
            "p/statement.md p/odd/1.in p/even/1.in",
            "p/subtask1/1.in p/subtask2/1.in",
            "p/samples/1.in p/odd/1.in",
            "p/1/1.in p/2/1.in",
            "tests/odd/1.in tests/even/1.in",
            "p/statement/statement.md p/sol/solution.c p/tests/1.in",
            "p/problem.yaml p/data/1.in p/submissions/solution.c",
        ] {
            assert_eq!(ids(paths), None, "{paths}");
        }
    }
}

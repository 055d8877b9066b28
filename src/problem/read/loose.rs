//! Tests that follow no package's format. A group is a folder, or a row of points.csv.

use super::folder::{Folder, extension, is_among, path_of};
use super::pairs::pairs;
use super::points;
use crate::archive::File;
use crate::lab::language::is_source_file;
use crate::message::Message;
use crate::problem::package::{SAMPLES, Test, TestGroup};

const NO_TESTS: &str =
    "md tex pdf doc docx html png jpg svg yaml yml json xml h exe csv properties";

pub fn groups(folder: &Folder) -> Result<Vec<TestGroup>, Message> {
    groups_of(folder, tests(folder, folder.files())?)
}

pub fn groups_of(folder: &Folder, tests: Vec<Test>) -> Result<Vec<TestGroup>, Message> {
    let mut groups = by_folder(tests);
    let Some(table) = folder.files().find(|file| file.name().eq_ignore_ascii_case(points::FILE))
    else {
        return Ok(groups);
    };
    let scored = groups.extract_if(.., |group| group.name != SAMPLES);
    let scored = Vec::from_iter(scored.flat_map(|group| group.tests));
    groups.extend(points::groups(folder, table, &scored)?);
    Ok(groups)
}

/// Those among some of a folder's files.
pub fn tests<'a>(
    folder: &Folder,
    files: impl Iterator<Item = &'a File>,
) -> Result<Vec<Test>, Message> {
    let may_be_test =
        |file: &&File| !is_source_file(file.name()) && !is_among(NO_TESTS, &extension(file));
    let data = Vec::from_iter(files.filter(may_be_test));
    let names = Vec::from_iter(data.iter().map(|file| path_of(file)));
    let test = |(input, answer): (usize, Option<usize>)| {
        folder.test(data[input], answer.map(|place| data[place]))
    };
    pairs(&names).into_iter().map(test).collect()
}

/// Each test has the same points, but for samples, which have none.
fn by_folder(tests: Vec<Test>) -> Vec<TestGroup> {
    let mut all = Vec::<(String, Vec<Test>)>::new();
    for test in tests {
        let folder = test.name.rsplit_once('/').map_or("", |(folder, _)| folder);
        match all.iter_mut().find(|(own, _)| own == folder) {
            Some((_, tests)) => tests.push(test),
            None => all.push((folder.into(), vec![test])),
        }
    }
    all.into_iter().map(|(folder, tests)| counted(name_of(&folder), tests)).collect()
}

/// A group with a point for each test, unless it is the samples.
pub fn counted(name: &str, tests: Vec<Test>) -> TestGroup {
    TestGroup::new(name, if name == SAMPLES { 0.0 } else { tests.len() as f64 }, tests)
}

/// The innermost folder whose name tells something.
fn name_of(folder: &str) -> &str {
    const PLAIN: [&str; 8] = ["data", "secret", "tests", "test", "teste", "in", "input", "inputs"];
    let mut folders = folder.rsplit('/');
    let name = folders.find(|name| !PLAIN.contains(&&*name.to_lowercase())).unwrap_or_default();
    let is_samples = ["sample", "example"].contains(&name.to_lowercase().trim_end_matches('s'));
    if is_samples { SAMPLES } else { name }
}

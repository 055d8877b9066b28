//! The tests of a Kattis package, and the settings of the folders that they are in.

use super::FILE;
use crate::archive::File;
use crate::message::Message;
use crate::problem::package::{SAMPLES, Test, TestGroup};
use crate::problem::read::folder::{Folder, path_of};
use crate::problem::read::loose::counted;
use crate::problem::read::settings::Settings;
use std::collections::BTreeMap;

pub const SAMPLE: &str = "data/sample";
pub const SECRET: &str = "data/secret";
const FLAGS: [&str; 2] = ["output_validator_args", "output_validator_flags"];

pub fn is_data(file: &File) -> bool {
    matches!(file.folders(), [data, kind, ..] if data == "data" && (kind == "sample" || kind == "secret"))
}

pub struct Data {
    tests: Vec<Test>,
    /// By the path of a folder, or of a test without its extension.
    pub settings: BTreeMap<String, Settings>,
    /// The whole problem's, which go before a test's own. `None` with no problem.yaml.
    flags: Option<Vec<String>>,
    /// Whether the package shows that it was made for DOMjudge.
    pub is_for_domjudge: bool,
    unset: Settings,
}

impl Data {
    pub fn read(folder: &Folder, yaml: &Settings) -> Result<Self, Message> {
        let (mut tests, mut settings) = (Vec::new(), BTreeMap::new());
        for file in folder.under("data").filter(|file| is_data(file) || file.path.len() == 2) {
            let path = path_of(file);
            match path.rsplit_once('.').filter(|_| !path.contains(".files/")) {
                Some((stem, "in")) if is_data(file) => {
                    let answer =
                        ["ans", "out"].iter().find_map(|end| folder.get(&format!("{stem}.{end}")));
                    tests.push(folder.test(file, answer)?);
                }
                Some((stem, "yaml")) => {
                    let text = folder.text_at(&path)?.unwrap_or_default();
                    let own = Settings::from_yaml(&path, &super::with_constants(&text, yaml))?;
                    own.allow_only("args", &[])?;
                    own.allow_only("static_validation_score", &[])?;
                    let owner = stem.trim_end_matches("/testdata").trim_end_matches("/test_group");
                    settings.insert(owner.to_owned(), own);
                }
                _ => {}
            }
        }
        let flags = yaml.words(&["validator_flags"]).into_iter().map(String::from);
        let flags = folder.get(FILE).map(|_| flags.collect());
        let is_for_domjudge = super::is_for_domjudge(folder);
        Ok(Self { tests, settings, flags, is_for_domjudge, unset: Settings::new(FILE) })
    }

    /// Those of a folder or a test, or of the nearest folder above it, that have one of the keys.
    pub fn nearest(&self, path: &str, keys: &[&str]) -> &Settings {
        let paths = std::iter::successors(Some(path), |path| Some(path.rsplit_once('/')?.0));
        let mut all = paths.filter_map(|path| self.settings.get(path));
        all.find(|settings| settings.mentions(keys)).unwrap_or(&self.unset)
    }

    /// At any depth in a folder, or the one test that has this path.
    pub fn tests_in(&self, path: &str) -> Vec<Test> {
        let is_in = |test: &&Test| {
            test.name.strip_prefix(path).is_some_and(|rest| rest.starts_with('/') || rest == ".in")
        };
        self.tests.iter().filter(is_in).cloned().collect()
    }

    /// The paths of a folder's own tests and folders, in the order in which a judge runs them.
    pub fn children(&self, folder: &str) -> Vec<String> {
        let child = |test: &Test| {
            let inside = stem(test).strip_prefix(folder)?.strip_prefix('/')?;
            Some(format!("{folder}/{}", inside.split('/').next()?))
        };
        let mut all = Vec::from_iter(self.tests.iter().filter_map(child));
        all.sort();
        all.dedup();
        all
    }

    pub fn is_test(&self, path: &str) -> bool {
        self.tests.iter().any(|test| stem(test) == path)
    }

    /// For an input that is in no group.
    pub fn usual_flags(&self) -> Option<Vec<String>> {
        self.flags_at(SECRET)
    }

    fn flags_at(&self, path: &str) -> Option<Vec<String>> {
        let own = self.nearest(path, &FLAGS).words(&FLAGS);
        let common = self.flags.clone().or((!own.is_empty()).then(Vec::new))?;
        Some(common.into_iter().chain(own.into_iter().map(String::from)).collect())
    }

    /// Some tests, named after a path. They must have the same flags.
    pub fn group(&self, path: &str, points: f64, tests: Vec<Test>) -> Result<TestGroup, Message> {
        let flags = tests.first().and_then(|test| self.flags_at(stem(test)));
        if let Some(odd) = tests.iter().find(|test| self.flags_at(stem(test)) != flags) {
            let own = [odd, &tests[0]].map(|test| self.nearest(stem(test), &FLAGS));
            let deeper = std::cmp::max_by_key(own[0], own[1], |settings| settings.file.len());
            return Err(deeper.cannot_follow(&FLAGS));
        }
        let flags = (flags != self.usual_flags()).then(|| flags.unwrap_or_default());
        Ok(TestGroup { flags, ..TestGroup::new(name_of(path), points, tests) })
    }

    /// Such a problem has only a verdict, so the score is the share of the secret tests that pass.
    pub fn pass_fail_groups(&self) -> Result<Vec<TestGroup>, Message> {
        let mut tests = self.tests.clone();
        tests.sort_by_key(|test| folder_of(test).to_owned());
        let is_alike = |one: &Test, next: &Test| {
            folder_of(one) == folder_of(next)
                && self.flags_at(stem(one)) == self.flags_at(stem(next))
        };
        let group = |run: &[Test]| {
            let folder = if run[0].name.starts_with(SAMPLE) { SAMPLE } else { folder_of(&run[0]) };
            let TestGroup { points, tests, .. } = counted(name_of(folder), run.into());
            self.group(folder, points, tests)
        };
        tests.chunk_by(is_alike).map(group).collect()
    }
}

/// Of the group at a path.
pub fn name_of(path: &str) -> &str {
    match path.strip_prefix(SECRET) {
        Some(inside) => inside.trim_start_matches('/'),
        None if path == SAMPLE => SAMPLES,
        None => path.trim_start_matches("data").trim_start_matches('/'),
    }
}

fn stem(test: &Test) -> &str {
    test.name.strip_suffix(".in").unwrap_or(&test.name)
}

fn folder_of(test: &Test) -> &str {
    test.name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

//! A pack as files.

use super::test::Test;
use super::{Group, Pack};
use crate::lab::csv::csv;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PackLayout {
    /// `01.in`, `01.out` and so on, with a table of the groups.
    Pairs,
    /// The legacy version of the Kattis problem package format, which is the one that importers know.
    Kattis,
}

/// A path with forward slashes, and a text.
pub type File = (String, String);

impl Pack {
    pub fn files(&self, layout: PackLayout) -> Vec<File> {
        match layout {
            PackLayout::Pairs => self.as_pairs(),
            PackLayout::Kattis => self.as_package(),
        }
    }

    /// Each group, with its tests and their numbers. The numbers are of one width, so that they sort.
    fn numbered(&self) -> Vec<(&Group, Vec<(String, &Test)>)> {
        let (width, mut numbers) = (self.tests().count().to_string().len().max(2), 1..);
        let mut number = |test| (format!("{:0width$}", numbers.next().unwrap_or(0)), test);
        self.groups
            .iter()
            .map(|group| (group, group.tests.iter().map(&mut number).collect()))
            .collect()
    }

    fn as_pairs(&self) -> Vec<File> {
        let groups = self.numbered();
        let row = |(group, tests): &(&Group, Vec<(String, &Test)>)| {
            [
                &group.name.to_string(),
                &group.points.to_string(),
                &tests[0].0,
                &tests[tests.len() - 1].0,
            ]
            .map(String::from)
        };
        let table = (
            "points.csv".into(),
            csv(&["group", "points", "first test", "last test"], groups.iter().map(row), ','),
        );
        let tests = groups.iter().flat_map(|(_, tests)| tests);
        tests.flat_map(|(number, test)| pair(number, "out", test)).chain([table]).collect()
    }

    /// A group gives its points only if all its tests pass. The samples are in a group too, to earn theirs.
    fn as_package(&self) -> Vec<File> {
        let kind = self.setup.kind;
        let (title, handouts) = (kind.info().title.english, kind.handouts(self.setup.reading()));
        let (source, seconds) = (handouts.source, kind.plan().time_limit.as_secs());
        let grading = "grading:\n  show_test_data_groups: true";
        let mut files = [
            (
                "problem.yaml",
                format!("name: {title}\nsource: {source}\ntype: scoring\n{grading}\n"),
            ),
            ("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
            (
                "problem_statement/problem.en.tex",
                format!("\\problemname{{{title}}}\n\n{}", handouts.statement),
            ),
            ("submissions/accepted/model.cpp", handouts.cpp),
        ]
        .map(|(path, text)| (path.to_owned(), text))
        .to_vec();
        files.extend(scoring_files());
        for (place, (group, tests)) in self.numbered().into_iter().enumerate() {
            let (folder, points) =
                (format!("data/secret/{}-{}", place + 1, group.name.name()), group.points);
            files.push(group_file(&folder, points, true));
            for (number, test) in tests {
                files.extend(pair(&format!("{folder}/{number}"), "ans", test));
                files.extend(
                    (place == 0)
                        .then(|| pair(&format!("data/sample/{number}"), "ans", test))
                        .into_iter()
                        .flatten(),
                );
            }
        }
        files
    }
}

/// What makes a Kattis package's score the sum of its secret groups.
pub fn scoring_files() -> [File; 3] {
    [
        ("data/testdata.yaml", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n"),
        (
            "data/sample/testdata.yaml",
            "on_reject: continue\nrange: 0 0\naccept_score: 0\ngrader_flags: first_error\n",
        ),
        (
            "data/secret/testdata.yaml",
            "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n",
        ),
    ]
    .map(|(path, text)| (path.into(), text.into()))
}

/// Unless it is all or nothing, each test earns its share of the points.
pub fn group_file(folder: &str, points: u32, is_all_or_nothing: bool) -> File {
    let (on_reject, flags) = if is_all_or_nothing { ("break", "min") } else { ("continue", "avg") };
    let scoring = format!(
        "on_reject: {on_reject}\nrange: 0 {points}\naccept_score: {points}\ngrader_flags: {flags}\n"
    );
    (format!("{folder}/testdata.yaml"), scoring)
}

fn pair(stem: &str, ending: &str, test: &Test) -> [File; 2] {
    [
        (format!("{stem}.in"), test.input.clone()),
        (format!("{stem}.{ending}"), test.session.run().output()),
    ]
}

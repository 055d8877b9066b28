//! The legacy version of the Kattis problem package format, which is the one that importers know.

use super::layout::{Contents, File, filled, pair};
use crate::pack_layout::PackLayout;
use crate::problem::statement::as_latex;
use crate::setup::Setup;

/// What makes a package's score the sum of its secret groups.
const SCORING: [(&str, &str); 3] = [
    ("data/testdata.yaml", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n"),
    (
        "data/sample/testdata.yaml",
        "on_reject: continue\nrange: 0 0\naccept_score: 0\ngrader_flags: first_error\n",
    ),
    (
        "data/secret/testdata.yaml",
        "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n",
    ),
];

/// The settings and the statement. `more` goes into problem.yaml.
pub fn common_files(
    contents: &Contents,
    layout: PackLayout,
    [title, statement]: [&str; 2],
    more: &str,
) -> Vec<File> {
    let is_scored = layout == PackLayout::Kattis;
    let scoring =
        if is_scored { "type: scoring\ngrading:\n  show_test_data_groups: true\n" } else { "" };
    let (name, megabytes) = (yaml_text(title), contents.megabytes);
    let files = [
        ("problem.yaml", format!("name: {name}\n{more}limits:\n  memory: {megabytes}\n{scoring}")),
        ("domjudge-problem.ini", format!("timelimit = {}\n", contents.time_limit.as_secs_f64())),
        ("problem_statement/problem.en.tex", as_latex(title, statement)),
        // DOMjudge shows no LaTeX.
        ("problem.txt", statement.into()),
    ];
    let scoring = SCORING.iter().filter(|_| is_scored).map(|&(path, text)| (path, text.into()));
    files.into_iter().chain(scoring).map(|(path, text)| (path.into(), text)).collect()
}

/// A string in JSON is one in YAML.
pub fn yaml_text(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Lines of a group's testdata.yaml. Unless it is all or nothing, each test earns its share of the points.
pub fn group_scoring(points: u32, is_all_or_nothing: bool) -> String {
    let (on_reject, flags) = if is_all_or_nothing {
        ("break", "min")
    } else {
        ("continue", "avg accept_if_any_accepted")
    };
    format!(
        "on_reject: {on_reject}\nrange: 0 {points}\naccept_score: {points}\ngrader_flags: {flags}\n"
    )
}

/// The package of a game, whose first group is the samples.
pub(super) fn of_game(setup: Setup, contents: &Contents, layout: PackLayout) -> Vec<File> {
    let (kind, reading) = (setup.kind, setup.reading());
    let (texts, limits) = (kind.package_texts(reading), kind.limits().numbers);
    let with_limits = |template: &str, between: &str| {
        let ranges = limits.iter().map(|limit| (limit.name, [limit.least, limit.most]));
        filled(
            template,
            ranges.map(|(name, [least, most])| (name, format!("{least}{between}{most}"))),
        )
    };
    let title = kind.info().title.english;
    let statement = format!("# {title}\n\n{}", with_limits(&texts.statement, " to "));
    let source = format!("source: {}\n", yaml_text(texts.source));
    let validator = include_str!("validator.py").replace("RULES", &with_limits(texts.rules, ", "));

    let mut files = common_files(contents, layout, [title, &statement], &source);
    files.push(("submissions/accepted/model.cpp".into(), kind.handouts(reading).cpp));
    files.push(("input_validators/validator.py".into(), validator));
    for (place, (group, numbers)) in (1..).zip(contents.numbered()) {
        let mut folders = Vec::from_iter((place == 1).then(|| "data/sample".to_owned()));
        if layout == PackLayout::Kattis {
            // The samples are in a secret group too, to earn their points.
            let folder = format!("data/secret/{place}-{}", group.name.name());
            files.push((format!("{folder}/testdata.yaml"), group_scoring(group.points, true)));
            folders.push(folder);
        } else if place > 1 {
            folders.push("data/secret".into());
        }
        for (number, test) in numbers.iter().zip(&group.tests) {
            files.extend(
                folders.iter().flat_map(|folder| pair(&format!("{folder}/{number}"), "ans", test)),
            );
        }
    }
    files
}

use crate::archive::File;
use crate::message::Message;
use crate::problem::groups;
use crate::problem::package::Package;

fn opened(files: &[(&str, &'static str)]) -> Result<Package, Message> {
    let file = |&(path, text): &(&str, &'static str)| {
        File::new(path, text.len() as u64, move || Some(text.into()))
    };
    super::package(files.iter().map(file).collect()).map(|(problem, _)| problem)
}

/// Of each group: how many tests it has, and its points.
fn shares(files: &[(&str, &'static str)]) -> Vec<(usize, u32)> {
    let scored = groups::scored(&opened(files).unwrap().groups);
    scored.iter().map(|group| (group.inputs.len(), group.points)).collect()
}

#[test]
fn points_come_from_a_table_or_else_from_the_numbers_of_tests() {
    let tests = [("p/1.in", "1"), ("p/2.in", "2"), ("p/10.in", "3")];
    assert_eq!(shares(&tests), [(3, 100)]);
    let table = ("p/points.csv", "group;points;first;last\r\neasy;3;1;2\r\nhard;7;3;10");
    assert_eq!(shares(&[&tests[..], &[table]].concat()), [(2, 30), (1, 70)]);
    let folders =
        [("p/a/1.in", "1"), ("p/b/1.in", "2"), ("p/b/2.in", "3"), ("p/samples/1.in", "4")];
    let mut found = shares(&folders);
    found.sort();
    assert_eq!(found, [(1, 0), (1, 33), (2, 67)]);
}

#[test]
fn a_legacy_package_gives_its_title_its_limits_and_its_statement() {
    let definition = opened(&[
        ("x/p/problem.yaml", "limits:\n  memory: 64"),
        ("x/p/.timelimit", "2.5\n"),
        ("x/p/problem_statement/problem.en.tex", "\\problemname{Sum}\nAdd \\textbf{two} numbers."),
        ("x/p/data/secret/1.in", "1 2"),
        ("x/p/submissions/accepted/a.py", "print(3)"),
        ("x/p/submissions/wrong_answer/b.cpp", "int main() {}"),
    ])
    .unwrap()
    .definition;
    let settings = &definition.settings;
    assert_eq!((&*settings.title, settings.seconds, settings.megabytes), ("Sum", 2.5, 64));
    assert_eq!(definition.statement.trim(), "# Sum\nAdd **two** numbers.");
    assert_eq!(definition.solution.unwrap().file, "a.py");
}

#[test]
fn a_file_name_in_the_settings_cannot_leave_the_scratch_folder() {
    let settings = r#"{"version": 1, "title": "", "seconds": 1, "megabytes": 1, "files": ["../a", "b"],
        "flags": [], "hasKattisChecker": false, "board": null, "groups": []}"#;
    assert_eq!(
        opened(&[("1.in", "1"), ("stepjudge.json", settings)]).err().unwrap().code(),
        "own.file-name"
    );
}

use crate::archive::File;
use crate::message::Message;
use crate::problem::groups;
use crate::problem::package::Package;

type Files<'a> = &'a [(&'a str, &'a str)];

/// `stems` are tests, each with an input of its own.
fn read(stems: &str, files: Files, skips_unread: bool) -> Result<Package, String> {
    let file = |path: &str, text: &str| match (text.strip_prefix("-> "), Vec::from(text)) {
        (Some(target), _) => File::link(path, target.into()),
        (None, bytes) => File::new(path, bytes.len() as u64, move || Some(bytes.clone())),
    };
    let tests = stems.split_whitespace().map(|stem| file(&format!("p/{stem}.in"), stem));
    let others = files.iter().map(|(path, text)| file(&format!("p/{path}"), text));
    let told =
        |faults: Vec<Message>| Vec::from_iter(faults.iter().map(Message::to_string)).join("\n");
    let reading =
        super::package(tests.chain(others).collect()).map_err(|fault| told(vec![fault]))?;
    reading.accept(skips_unread).map(|(package, _)| package).map_err(told)
}

/// Each group as `name tests=points`. `!` marks all or nothing, and `<0` a group that it requires.
fn outline(stems: &str, files: Files) -> String {
    let groups = read(stems, files, false).unwrap().groups;
    let outline = groups.iter().zip(groups::scored(&groups)).map(|(group, scored)| {
        let mark = if group.is_all_or_nothing { "!" } else { "" };
        let required = String::from_iter(scored.requires.iter().map(|place| format!("<{place}")));
        let points = (100.0 * scored.points).round() / 100.0;
        format!("{} {}={points}{mark}{required}", group.name, group.tests.len()).trim().to_owned()
    });
    Vec::from_iter(outline).join(", ")
}

#[track_caller]
fn assert_refused(stems: &str, files: Files, words: &str) {
    let refusal = read(stems, files, false).err().unwrap_or_default();
    assert!(refusal.contains(words), "{files:?} gave {refusal:?}");
}

#[test]
fn loose_tests_have_equal_points_and_samples_none() {
    assert_eq!(outline("1 2 10", &[]), "3=100");
    assert_eq!(outline("a/1 b/1 b/2 samples/1", &[]), "a 1=33.33, b 2=66.67, sample 1=0");
}

#[test]
fn a_table_of_points_is_read_as_spreadsheets_save_it() {
    for table in [
        "easy,25,1,2\nhard,75,3,3",
        "\u{feff}group;points;first;last\r\neasy;2,5;01;02\r\nhard;7,5;03;03\r\n;;;\r\n",
        "easy\t25.0\t1\t2\t\nhard\t75.0\t3\t3\t",
        "Week 3\n\n\"easy\",1,1,2,\"a note, with a comma\"\rhard,3,3,3,",
        "Last test,First test,Group,Points\n2,1,easy,25\n3,3,hard,75",
    ] {
        for stems in ["1 2 3", "p2_1 p2_2 p2_3", "t/1-n9 t/2-n8 t/3-n7"] {
            assert_eq!(outline(stems, &[("points.csv", table)]), "easy 2=25, hard 1=75", "{table}");
        }
    }
}

#[test]
fn a_table_of_points_that_does_not_fit_is_named() {
    for (stems, table, words) in [
        ("1 2", "a,10,1,1\nb,ten,2,2", "Line 2 of points.csv"),
        ("1 2", "a 10 1 2", "Line 1 of points.csv"),
        ("1 2", "a,10,2,1", "Line 1 of points.csv"),
        ("1 2", "a,10,1,1", "2.in is in none of the groups"),
        ("1 2", "a,10,1,99999999999", "points to test 3"),
        ("a/1 b/1", "a,10,1,2", "do not each have a number"),
    ] {
        assert_refused(stems, &[("points.csv", table)], words);
    }
}

#[test]
fn a_file_that_may_bear_on_marks_stops_the_reading_unless_it_is_skipped() {
    for (path, text) in [
        ("init.yml", "points: 5"),
        ("task.yaml", "name: a"),
        ("testdata/config.yaml", "type: default"),
        ("teste.txt", "1 5 1.in"),
        ("score.txt", ""),
        ("a.txt", "1 10\n2 90"),
        ("points (1).csv", "a,1,1,1"),
        ("gen/GEN", "#ST: 50"),
        ("scorer.cpp", "int main() {}"),
        ("mine.py", "import sys\nopen(sys.argv[2])"),
        ("cor/correttore", "\0"),
        ("2.out", "4"),
    ] {
        assert_refused("1", &[(path, text)], path);
        assert!(read("1", &[(path, text)], true).unwrap().definition.solution.is_none());
    }
    let harmless = [
        ("compare.cpp", "int main(int argc, char *argv[]) { std::cin >> argc; }"),
        ("a.out", "\0"),
        ("desktop.ini", ""),
        ("notes.txt", "Week 3"),
        ("1.out", "2"),
        ("1.ok", "2"),
    ];
    assert_eq!(
        read("1", &harmless, false).unwrap().definition.solution.unwrap().file,
        "compare.cpp"
    );
    assert_refused("1", &[("1.out", "2"), ("1.ok", "3")], "1.ok looks like an answer");
}

#[test]
fn several_problems_and_files_that_are_not_text_are_refused() {
    assert_refused(
        "a/1 b/1",
        &[("a/solution.py", "1"), ("b/solution.py", "2")],
        "several problems",
    );
    assert_refused("", &[("a/problem.yaml", ""), ("b/problem.yaml", "")], "several problems");
    assert_refused("1", &[("1.out", "2\0\n\0")], "1.out is not text in UTF-8");
}

#[test]
fn links_are_followed_within_the_files() {
    let links = [
        ("data/secret/b/1.in", "-> ../a/1.in"),
        ("data/secret/c", "-> b"),
        ("data/secret/a/1.in", "-> ../../sample/1.in"),
    ];
    let groups = read("data/sample/1", &links, false).unwrap().groups;
    let inputs = Vec::from_iter(groups.iter().map(|group| &*group.tests[0].input));
    assert_eq!(inputs, ["data/sample/1\n"; 4]);
    for target in ["-> /etc/hosts", "-> ../../3.in", "-> 2.in", "-> ."] {
        assert_refused("1", &[("2.in", target)], "2.in is a link");
    }
}

#[test]
fn a_legacy_package_gives_its_title_its_limits_and_its_statement() {
    let files = [
        ("problem.yaml", "limits:\n  memory: 64"),
        (".timelimit", "2.5\n"),
        ("problem_statement/problem.en.tex", "\\problemname{Sum}\nAdd \\textbf{two} numbers."),
        ("submissions/accepted/a.py", "#!/usr/bin/env python2\nprint 3"),
        ("submissions/accepted/b.py", "print(3)"),
        ("submissions/wrong_answer/b.cpp", "int main() {}"),
    ];
    let definition = read("data/secret/1", &files, false).unwrap().definition;
    let settings = &definition.settings;
    assert_eq!((&*settings.title, settings.seconds, settings.megabytes), ("Sum", 2.5, 64));
    assert_eq!(definition.statement.trim(), "# Sum\nAdd **two** numbers.");
    assert_eq!(definition.solution.unwrap().file, "b.py");
}

const KATTIS: &str = "data/sample/1 data/secret/a/1 data/secret/a/2 data/secret/b/1";

#[test]
fn legacy_scores_follow_the_default_grader() {
    let scored = |data, secret, a, b| {
        let files = [
            ("problem.yaml", "type: scoring"),
            ("data/testdata.yaml", data),
            ("data/secret/testdata.yaml", secret),
            ("data/secret/a/testdata.yaml", a),
            ("data/secret/b/testdata.yaml", b),
        ];
        outline(KATTIS, &files)
    };
    let (top, b) = ("on_reject: continue\ngrader_flags: ignore_sample", "accept_score: 70");
    let least = "accept_score: 30\ngrader_flags: min";
    assert_eq!(scored(top, "", least, b), "sample 1=0, a 2=30!, b 1=70");
    assert_eq!(scored(top, "", "accept_score: 15", b), "sample 1=0, a 2=30, b 1=70");
    assert_eq!(scored(top, "grader_flags: min", least, b), "sample 1=0, 3=100!");
    assert_eq!(
        scored("grader_flags: ignore_sample", "", least, b),
        "sample 1=0, a 2=30!<0, b 1=70<0<1"
    );
    assert_eq!(
        scored(top, "", "accept_score: 15\non_reject: break", b),
        "sample 1=0, a/1 1=15, a/2 1=15<1, b 1=70"
    );
}

#[test]
fn scores_that_domjudge_and_kattis_read_differently_are_refused() {
    let group = ("data/secret/a/testdata.yaml", "accept_score: 30");
    let files = [("problem.yaml", "type: scoring"), ("domjudge-problem.ini", ""), group];
    assert_refused(KATTIS, &files, "once for the whole group");
}

#[test]
fn current_scores_follow_the_groups_settings() {
    let problem = ("problem.yaml", "problem_format_version: 2025-09\ntype: [scoring]");
    let a = ("data/secret/a/test_group.yaml", "max_score: 30\nscore_aggregation: sum");
    let b = ("data/secret/b/test_group.yaml", "max_score: 70\nrequire_pass: [sample, secret/a]");
    assert_eq!(outline(KATTIS, &[problem]), "sample 1=0, 3=100");
    assert_eq!(outline(KATTIS, &[problem, a, b]), "sample 1=0, a 2=30, b 1=70!<0<1");
    assert_refused(KATTIS, &[problem, a], "data/secret/b/test_group.yaml does not give max_score");
}

#[test]
fn what_a_kattis_package_asks_and_cannot_have_is_named() {
    for (path, text, words) in [
        ("data/secret/testdata.yaml", "grading: custom", "“grading: custom”"),
        ("data/secret/testdata.yaml", "reject_score: 1", "“reject_score: 1”"),
        ("data/secret/a/testdata.yaml", "grader_flags: max", "“grader_flags: max”"),
        ("data/secret/a/testdata.yaml", "accept_score: many", "“accept_score: many”"),
        ("data/secret/a/1.yaml", "args: [--fast]", "“args: --fast”"),
        ("data/secret/a/1.files/map.in", "1", "1.files/map.in changes how"),
        ("data/secret/testdata.yaml", "output_validator_flags: exact", "the flag “exact”"),
        ("include/cpp/driver.cpp", "int main() {}", "driver.cpp changes how"),
        ("domjudge-problem.ini", "special_compare = float", "special_compare"),
        ("domjudge-problem.ini", "timelimit = 100", "over 60 s"),
        (".timelimit", "two", "Line 1 of .timelimit"),
        ("init.yml", "", "init.yml may set points"),
    ] {
        assert_refused(KATTIS, &[("problem.yaml", "type: scoring"), (path, text)], words);
    }
}

fn polygon(tests: &str, more: &str) -> String {
    format!(
        "<problem><judging><testset name='tests'><input-path-pattern>t/%02d.in</input-path-pattern>\
         <tests>{tests}</tests>{more}</testset></judging></problem>"
    )
}

#[test]
fn polygon_gives_points_by_test_or_by_group() {
    let scored = |tests, more| outline("t/01 t/02 t/03", &[("problem.xml", &polygon(tests, more))]);
    assert_eq!(scored("<test sample='true'/><test/><test/>", ""), "sample 1=0, 2=100");
    let tests =
        "<test points='1' group='a'/><test points='3' group='a'/><test points='6' group='b'/>";
    let groups = "<groups><group name='a' points-policy='each-test'/><group name='b' points='16.0' \
        points-policy='complete-group'><dependencies><dependency group='a'/></dependencies></group></groups>";
    assert_eq!(scored(tests, groups), "a #1 1=5, a #2 1=15, b 1=80!<0<1");
    let lacking = polygon("<test/><test method='generated'/>", "");
    assert_refused("t/01", &[("problem.xml", &lacking)], "Download the full package");
}

#[test]
fn kilonova_gives_points_by_subtask_or_by_test() {
    let properties = |text| [("grader.properties", text)];
    let subtasks = properties("groups=1;3,2\nweights=12.5,87.5\ndependencies=,1\n# a comment");
    assert_eq!(outline("1-sum 2-sum 3-sum", &subtasks), "1 2=12.5!, 2 3=87.5!");
    let table = [properties("time=0.2")[0], ("tests.txt", "1 10\n2 10")];
    assert_eq!(outline("grader_test1 grader_test2 grader_test3", &table), "#1–2 2=20, #3 1=80");
    assert_refused("1 2", &properties("groups=1\nweights=100"), "2.in is in none");
    assert_refused("1 2", &properties("groups=1,2\nweights=100"), "“weights: 100”");
    assert_refused("1", &properties("default_score=10"), "“default_score: 10”");
    let grader = [("attachments/a.h", ""), ("attachments/a.h.att_props", r#"{"exec": true}"#)];
    assert_refused("1", &grader, "attachments/a.h changes how");
}

#[test]
fn a_file_name_in_the_settings_cannot_leave_the_scratch_folder() {
    let settings = r#"{"version": 2, "files": ["../a", "b"], "groups": []}"#;
    assert_refused("1", &[("stepjudge.json", settings)], "cannot be used as a file name");
}

//! A count that disagrees with the lines under it, and a line with the wrong number of numbers.
//! A slash stands for a line end.

use crate::load;
use stepjudge::input::Diagnostic;
use stepjudge::lab::generate::generate;
use stepjudge::problems::Kind::{self, Darts, Fishing, Snake};
use stepjudge::session::Session;

/// The error, or else the warning about a count.
fn complaint(kind: Kind, text: &str) -> Option<Diagnostic> {
    match Session::load(text.replace('/', "\n").as_bytes(), kind) {
        Ok(session) => session
            .warnings
            .into_iter()
            .find(|warning| ["miscount", "line-width", "line-missing"].contains(&warning.code())),
        Err(error) => Some(error),
    }
}

#[test]
fn numbers_that_happen_to_parse_are_read_as_a_judge_would_with_a_warning() {
    let text = include_str!("../cases/snake/sample-2.in").replacen("\n8\n", "\n7\n", 1);
    let session = load(Snake, &text);
    assert_eq!(session.run().output(), "1 7 9\n");
    assert_eq!(
        session.warnings[0].to_string(),
        "line 3, column 1: This line says 7, but the list under it has 8 walls."
    );
}

#[test]
fn the_count_is_blamed_and_no_other_problem_is_offered() {
    for (kind, text, line, words) in [
        (Snake, "1/8 5/2/3 3/0", 3, "says 2, but the list under it has 1 wall."),
        (Snake, "2/8 5/1/3 3/5 5/1/1 2", 3, "says 1, but the list under it has 2 walls."),
        (Snake, "snake.in/2/8 5/0//1/1 2/1 3/", 6, "says 1, but the list under it has 2 apples."),
        (Snake, "2/8 5/0/3/1 2/1 3/", 4, "3 apples, but has only 2."),
        (Snake, "2/8 10/0/20/1 2", 4, "20 apples, but has only 1."),
        (Snake, "1/8 10/1/1 5/3 3", 3, "says 1, but the list under it has 2 walls."),
        (Fishing, "3 3 1/1 1 1 1 1/2 2 1 1 2", 1, "says 1, but the list under it has 2 sharks."),
        (Fishing, "3 3 3/1 1 1 1 1/2 2 1 1 2", 1, "3 sharks, but has only 2."),
        (Darts, "2/1/5 5/6 6/1/7 7", 2, "says 1, but the list under it has 2 darts."),
        (Darts, "2/2/5 5/1/7 7", 2, "says 2, but the list under it has 1 dart."),
        (Darts, "1/1/5 5/1/7 7", 1, "says 1, but the list under it has 2 tests."),
        (Darts, "3/1/5 5/1/7 7/", 1, "says 3, but the list under it has 2 tests."),
    ] {
        let found = complaint(kind, text).unwrap();
        assert!(found.message().ends_with(words), "{text}: {found}");
        assert_eq!((found.line, found.reads_as), (line, None), "{text}");
    }
}

#[test]
fn an_earlier_error_and_a_text_that_was_cut_off_keep_their_own_places() {
    assert_eq!(complaint(Snake, "4/8 5/2/3 3/0").unwrap().line, 1);
    assert_eq!(complaint(Snake, "2/8 5/3/3 3/5 5").unwrap().line, 5);
    assert_eq!(complaint(Darts, "1/900/5 5/6 6").unwrap().line, 4);
}

#[test]
fn lines_of_another_shape_are_no_evidence() {
    for (kind, text) in [
        (Snake, "2 8 5 1 3 3 0"),
        (Snake, "2/8/5/1/3/3/0"),
        (Snake, "2/8 5/2/5 5/3/3/0"),
        (Snake, "2/8 5/2/5 5 3 3/0"),
        (Darts, "1/2/5/5/6/6"),
        (Darts, "1/2/5 5/6/6"),
        (Fishing, "3 3/1/1 1 1 1 1"),
    ] {
        assert_eq!(complaint(kind, text), None, "{text}");
    }
}

#[test]
fn any_count_of_a_generated_input_that_is_off_by_one_or_two_is_found() {
    for (&kind, seed) in Kind::ALL.iter().flat_map(|kind| (0..150).map(move |seed| (kind, seed))) {
        let text = generate(kind, None, seed, None).unwrap();
        let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let is_count =
            |&line: &usize| [1, 3].contains(&lines[line].len()) && (kind, line) != (Snake, 0);
        for (line, by) in
            (0..lines.len()).filter(is_count).flat_map(|line| [-2, -1, 1, 2].map(|by| (line, by)))
        {
            let mut changed = lines.clone();
            let count = (lines[line].last().unwrap().parse::<i64>().unwrap() + by).to_string();
            *changed[line].last_mut().unwrap() = &count;
            let changed: String = changed.iter().map(|line| line.join(" ") + "/").collect();
            assert_eq!(
                complaint(kind, &changed).map(|found| found.line),
                Some(line as u32 + 1),
                "{changed}"
            );
        }
    }
}

#[test]
fn a_line_with_the_wrong_number_of_numbers_is_named_with_what_it_needs() {
    let sample = include_str!("../cases/snake/sample-1.in");
    for (kind, text, words) in [
        (
            Snake,
            &*sample.replacen("\n2 3\n", "\n2\n", 1),
            "Line 5 has one number; a wall needs two.",
        ),
        (Snake, "1/8/0/0", "Line 2 has one number; the line with N and M needs two."),
        (Snake, "2/8 5/3 3/5 5/0", "Line 3 should have Z (the number of walls), which is missing."),
        (Fishing, "3 3 1/1 1 1 1 1 7", "Line 2 has 6 numbers; a shark needs five."),
    ] {
        assert_eq!(complaint(kind, text).unwrap().message(), words);
    }
}

#[test]
fn a_number_taken_from_or_added_to_any_place_of_a_sample_is_reported_first_and_at_its_line() {
    let mut tried = 0;
    for &kind in Kind::ALL {
        let folder = format!("{}/tests/cases/{}", env!("CARGO_MANIFEST_DIR"), kind.info().name);
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_name().unwrap().to_str().unwrap();
            if !name.starts_with("sample") || !name.ends_with(".in") {
                continue;
            }
            let text = std::fs::read_to_string(&path).unwrap();
            let lines: Vec<Vec<&str>> =
                text.lines().map(|line| line.split(' ').collect()).collect();
            for (line, own) in lines.iter().enumerate() {
                let fewer = (0..own.len()).map(|place| [&own[..place], &own[place + 1..]].concat());
                let more = (0..=own.len()).flat_map(|place| {
                    ["1", "3"].map(|extra| [&own[..place], &[extra], &own[place..]].concat())
                });
                // Without its last line, an input only ends early.
                for changed in fewer
                    .chain(more)
                    .filter(|changed| !changed.is_empty() || line + 1 < lines.len())
                {
                    let all = [&lines[..line], &[changed], &lines[line + 1..]].concat();
                    let text: String = all.iter().map(|line| line.join(" ") + "\n").collect();
                    let first = Session::load(text.as_bytes(), kind)
                        .map_or_else(|error| error, |session| session.warnings[0].clone());
                    assert_eq!(
                        (first.line as usize, &first.code()[..5]),
                        (line + 1, "line-"),
                        "{text}{first}"
                    );
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 500);
}

#[test]
fn a_very_long_number_is_refused_as_one_number() {
    let error = complaint(Snake, &format!("1/8 {}/0/0", "7".repeat(10_000))).unwrap();
    assert_eq!((error.line, error.code()), (2, "out-of-range"));
}

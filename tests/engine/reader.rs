//! The reader: what it forgives, what it refuses, and that its two paths agree.

use crate::{codes, load, seeded};
use proptest::prelude::*;
use stepjudge::input::{Diagnostic, Field, List, Reader, text};
use stepjudge::message::Phrase;
use stepjudge::pace::{Pace, finish};
use stepjudge::problems::Kind;
use stepjudge::session::Session;

const NAME: &Phrase = &Phrase::new("value", "value {index}");
const PAIRS: List<2> = List {
    items: NAME,
    fields: [
        Field::new(NAME, -500..=500, i64::MIN..=i64::MAX),
        Field::new(NAME, 0..=99_999, -99_999_999..=999_999_999),
    ],
};

type Reading = (Vec<([i64; 2], usize)>, Result<Vec<Diagnostic>, Diagnostic>);

fn read_pairs(mut reader: Reader, count: usize) -> Reading {
    let mut rows = Vec::new();
    let result = finish(reader.rows(&PAIRS, count, |row, at, _| {
        rows.push((row, at));
        Ok(())
    }));
    (rows, result.map(|()| finish(reader.finish()).into_warnings()))
}

/// Mostly plain text, so that the fast path runs, with every kind of surprise in it.
fn texts() -> impl Strategy<Value = String> {
    let token = prop_oneof![
        150 => "-?[1-9][0-9]{0,2}|0",
        30 => "-?[1-9][0-9]{3,7}",
        4 => "[1-9][0-9]{8}|[+−][1-9]|-0|0[0-9]{1,3}",
        1 => "[1-9] 000|[1-9] 500 0[0-9]0|[1-9],[0-9]{3}|-|--1|1-2|[1-9]x|2\\.5|\\x00|[0-9]{20}|```",
    ];
    let gap =
        prop_oneof![100 => "[ \n]", 20 => "\r\n|\t|  ", 3 => "[\u{a0}\u{200b}\u{b};]|, | {70}"];
    prop::collection::vec((token, gap), 0..400)
        .prop_map(|pieces| pieces.into_iter().map(|(token, gap)| token + &gap).collect())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_fast_path_equals_the_general_path(text in texts(), count in 0..200_usize) {
        let reader = || Reader::new(text.as_bytes(), Pace::default());
        prop_assert_eq!(read_pairs(reader(), count), read_pairs(reader().without_fast_path(), count));
    }
}

fn refusal(kind: Kind, text: &str) -> String {
    Session::load(text.as_bytes(), kind).err().expect("an error").to_string()
}

#[test]
fn grouped_digits_are_refused_by_their_field() {
    for number in [
        "1,000,000",
        "1.000.000",
        "1 000 000",
        "1\u{a0}000",
        "100 000",
        "1 500 000",
        "12,345",
        "1,234,567",
        "1_000",
        "1'000",
    ] {
        let expected = format!(
            "line 2, column 3: Found “{number}” for M (the number of moves). Write it with no comma, dot or space."
        );
        assert_eq!(refusal(Kind::Snake, &format!("1\n8 {number}\n0\n0\n")), expected);
    }
}

#[test]
fn neighbours_that_look_grouped_are_still_two_numbers() {
    assert_eq!(load(Kind::Snake, "1\n8 100\n0\n0").run().output(), "1 5\n");
    assert_eq!(codes(Kind::Snake, "1\n900,100\n1\n100,200\n0"), ["separator"]);
    assert_eq!(codes(Kind::Snake, "1\n900 100\n1\n100 050\n0"), [""; 0]);
    assert_eq!(load(Kind::Darts, "1\n1\n80,114\n").run().output(), "#1 4\n");
}

#[test]
fn utf_16_with_a_mark_and_legacy_titles_are_read() {
    let text = "\u{feff}1\r\n8 3\r\n0\r\n0\r\n";
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        let session = Session::load(&bytes, Kind::Snake).unwrap();
        assert_eq!((session.run().output().as_str(), session.warnings.len()), ("1 4\n", 0));
    }
    let legacy = Session::load(b"\xbf\xb9\xc1\xa6 1\n1\n8\xa03\n0\n0", Kind::Snake).unwrap();
    assert_eq!(legacy.run().output(), "1 4\n");
}

#[test]
fn places_count_every_line_end_once_and_columns_in_characters() {
    for end in ["\n", "\r\n", "\r", "\u{2028}"] {
        assert!(
            refusal(Kind::Snake, &["1", "", "\u{3000}8\u{a0}x"].join(end))
                .starts_with("line 3, column 4:")
        );
    }
}

#[test]
fn a_typo_in_the_first_line_is_no_title() {
    assert!(refusal(Kind::Snake, "1 8 x 0 0\n1 8 5 0 0").contains("“x”"));
    assert!(refusal(Kind::Snake, "hello\nworld").starts_with("line 1, column 1: Found “hello”"));
}

#[test]
fn warnings_of_one_kind_fold_and_what_is_left_over_is_counted() {
    let warnings = load(Kind::Snake, "1\n8, 5\n2\n3, 3\n5, 5\n0\n7 7 7").warnings;
    let summary: Vec<_> =
        warnings.iter().map(|warning| (warning.code(), warning.line, warning.count)).collect();
    assert_eq!(summary, [("separator", 2, 3), ("left-over", 7, 1)]);
    assert!(warnings[0].message().ends_with("This happens 3 times in all."));
    assert!(warnings[1].message().starts_with("Ignored 3 extra items"));
}

#[test]
fn data_left_over_suggests_the_problem_it_suits() {
    let warnings = load(Kind::Darts, "1\n1 5\n1\n3 3\n0\n").warnings;
    assert_eq!(warnings[0].reads_as, None, "N = 1 is beyond Snake's statement");
    let warnings = load(Kind::Darts, "2 2 2\n1 1 1 1 1\n2 2 1 1 2\n").warnings;
    assert_eq!(warnings[0].reads_as.map(|(name, _)| name), Some("fishing"));
}

#[test]
fn a_row_that_straddles_lines_points_at_the_count() {
    let hint = "a count above it may be wrong.";
    assert!(refusal(Kind::Snake, "2 8 5\n2\n1 4\n1\n1 2").ends_with(hint));
    for aligned in ["2\n8 5\n1\n1 1\n0", "2 8 5 1 1 1 0", "2\n8\n5\n1\n1\n1\n0"] {
        assert!(!refusal(Kind::Snake, aligned).ends_with(hint), "{aligned}");
    }
}

#[test]
fn size_is_refused_only_past_the_limit() {
    assert!(text::check_size(128 << 20).is_ok());
    assert_eq!(text::check_size((128 << 20) + 1).unwrap_err().code(), "too-large");
}

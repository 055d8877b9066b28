//! Points for tests by their numbers: from points.csv, and for the formats that give each test its own.

use super::folder::{Folder, LARGEST_SETTINGS, path_of};
use super::settings::{amount, bad_line};
use crate::archive::File;
use crate::message::Message;
use crate::problem::package::{Test, TestGroup};
use crate::problem::{quoted, say};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

pub const FILE: &str = "points.csv";
/// Parts of the headings of the points, the first test and the last test, in the languages that packs are written in.
const HEADINGS: [&[&str]; 3] =
    [&["point", "score", "punct", "점"], &["first", "prim", "첫"], &["last", "ultim", "마지막"]];

/// A test's number, and the test.
pub type Numbered<'a> = BTreeMap<u64, &'a Test>;

struct Row {
    name: String,
    points: f64,
    tests: RangeInclusive<u64>,
}

pub fn groups(folder: &Folder, table: &File, tests: &[Test]) -> Result<Vec<TestGroup>, Message> {
    let (file, text) = (&path_of(table), folder.text(table, LARGEST_SETTINGS)?);
    let rows = rows(file, &text)?;
    let with = |numbered: &Numbered| {
        let group = |row: &Row| {
            Ok(TestGroup::new(&row.name, row.points, pick(file, numbered, row.tests.clone())?))
        };
        all_placed(file, tests, rows.iter().map(group).collect::<Result<_, Message>>()?)
    };
    // A name may have several numbers, as p2_1.in has. The table shows which is meant.
    let tried = numberings(tests).map(|numbered| with(&numbered)).reduce(Result::or);
    tried.unwrap_or(Err(say::NO_NUMBERS.with("file", quoted(file))))
}

/// Each way to give every test a number of its own from its name: by the first number in it, the last, and so on.
fn numberings(tests: &[Test]) -> impl Iterator<Item = Numbered<'_>> {
    let numbers = |test: &Test| -> Vec<u64> {
        let name = test.name.rsplit('/').next().unwrap_or_default();
        name.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse).collect()
    };
    let ways = (0..3).flat_map(|place| [(place, false), (place, true)]);
    ways.filter_map(move |(place, is_from_end)| {
        let number = |test| {
            let mut all = numbers(test).into_iter();
            Some((if is_from_end { all.nth_back(place) } else { all.nth(place) }?, test))
        };
        let numbered: Numbered = tests.iter().map(number).collect::<Option<_>>()?;
        (numbered.len() == tests.len()).then_some(numbered)
    })
}

/// The tests with the numbers that a file names.
pub fn pick(
    file: &str,
    tests: &Numbered,
    numbers: impl IntoIterator<Item = u64>,
) -> Result<Vec<Test>, Message> {
    let missing = |number| say::NO_SUCH_TEST.with("file", quoted(file)).with("number", number);
    let test = |number| tests.get(&number).map(|&test| test.clone()).ok_or_else(|| missing(number));
    numbers.into_iter().map(test).collect()
}

/// The groups, if they leave no test out.
pub fn all_placed(
    file: &str,
    tests: &[Test],
    groups: Vec<TestGroup>,
) -> Result<Vec<TestGroup>, Message> {
    let placed = groups.iter().flat_map(|group| &group.tests).map(|test| &test.name);
    let placed = BTreeSet::from_iter(placed);
    match tests.iter().find(|test| !placed.contains(&test.name)) {
        Some(test) => Err(say::IN_NO_GROUP.with("file", quoted(file)).with("test", test.title())),
        None => Ok(groups),
    }
}

/// A test that earns its own points.
pub struct Priced {
    pub number: u64,
    pub points: f64,
    pub test: Test,
}

/// Neighbours with the same points make a group. If there are several, each is named with its tests' numbers.
pub fn by_points(name: &str, tests: &[Priced]) -> Vec<TestGroup> {
    let group = |run: &[Priced]| {
        let (first, last) = (run[0].number, run[run.len() - 1].number);
        let range = if first == last { format!("#{first}") } else { format!("#{first}–{last}") };
        let name = if run.len() == tests.len() { name.into() } else { format!("{name} {range}") };
        let points = run.iter().map(|one| one.points).sum();
        TestGroup::new(name.trim(), points, run.iter().map(|one| one.test.clone()).collect())
    };
    tests.chunk_by(|one, next| one.points == next.points).map(group).collect()
}

/// Titles and a heading may stand above the rows, and notes anywhere.
fn rows(file: &str, text: &str) -> Result<Vec<Row>, Message> {
    let numbers = |separator: &u8| {
        text.lines().flat_map(|line| cells(line, *separator)).filter_map(|one| number(&one)).count()
    };
    let separator = b",;\t".iter().copied().max_by_key(numbers).unwrap_or(b',');
    let fault = |number, line| say::then(bad_line(file, number, line), say::POINTS_FORM.message());
    let (mut rows, mut columns) = (Vec::new(), [0, 1, 2, 3]);
    for (place, line) in (1..).zip(text.lines()) {
        let cells = cells(line, separator);
        let has_numbers = cells.iter().any(|cell| number(cell).is_some());
        match row(&cells, columns) {
            Some(row) => rows.push(row),
            None if cells.iter().filter(|cell| !cell.is_empty()).count() <= 1 => {}
            None if !has_numbers && rows.is_empty() => columns = headed(&cells).unwrap_or(columns),
            None => return Err(fault(place, line)),
        }
    }
    if rows.is_empty() { Err(fault(1, text.lines().next().unwrap_or_default())) } else { Ok(rows) }
}

fn cells(line: &str, separator: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).delimiter(separator).from_reader(line.as_bytes());
    let record = reader.into_records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| cell.trim().into()).collect()
}

/// The columns of the name, the points, the first test and the last test, if a heading names the last three.
fn headed(cells: &[String]) -> Option<[usize; 4]> {
    let column = |parts: &[&str]| {
        cells.iter().position(|cell| parts.iter().any(|part| cell.to_lowercase().contains(part)))
    };
    let [points, first, last] = HEADINGS.map(column);
    let known = [points?, first?, last?];
    let name = (0..cells.len()).find(|place| !known.contains(place) && !cells[*place].is_empty());
    Some([name?, known[0], known[1], known[2]])
}

fn row(cells: &[String], [name, points, first, last]: [usize; 4]) -> Option<Row> {
    let value = |column: usize| number(cells.get(column)?);
    let whole = |column| value(column).filter(|one| one.fract() == 0.0).map(|one| one as u64);
    let tests = whole(first)?..=whole(last)?;
    let row = Row { name: cells.get(name)?.clone(), points: value(points)?, tests };
    (!row.tests.is_empty()).then_some(row)
}

fn number(cell: &str) -> Option<f64> {
    amount(&cell.replace(',', "."))
}

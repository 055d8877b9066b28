//! The tests among some files, with their groups and points.

use super::pairs::pairs;
use super::yaml::Yaml;
use crate::archive::File;
use crate::class::natural;
use crate::input::text::LIMIT;
use crate::lab::language::{decode, is_source_file};
use crate::message::Message;
use crate::problem::package::{SAMPLES, Test, TestGroup};
use crate::problem::{quoted, say};

/// In bytes: of a file of settings.
const LARGEST_SETTINGS: u64 = 1 << 20;
const NO_TESTS: [&str; 8] = [".md", ".tex", ".pdf", ".yaml", ".json", ".h", ".exe", ".csv"];

/// With plain line ends, and one at its end.
pub(super) fn text_of(file: &File, most: u64) -> Result<String, Message> {
    let text = decode(&file.read(most)?).replace("\r\n", "\n");
    Ok(if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" })
}

/// `None` if there is no such file.
pub(super) fn text_at(files: &[File], path: &str) -> Result<Option<String>, Message> {
    let file = files.iter().find(|file| file.path.join("/").eq_ignore_ascii_case(path));
    file.map(|file| text_of(file, LARGEST_SETTINGS)).transpose()
}

pub(super) fn yaml_at(files: &[File], path: &str) -> Result<Option<Yaml>, Message> {
    let refusal =
        |cause: String| say::BAD_FILE.with("file", quoted(path)).with("cause", quoted(&cause));
    text_at(files, path)?.map(|text| Yaml::read(&text).map_err(refusal)).transpose()
}

/// The settings of a Kattis group, in the legacy format or the current one.
pub(super) fn settings_of(files: &[File], folder: &str) -> Result<Yaml, Message> {
    let legacy = yaml_at(files, &format!("{folder}/testdata.yaml"))?;
    Ok(yaml_at(files, &format!("{folder}/test_group.yaml"))?.or(legacy).unwrap_or_default())
}

/// A test from the files of its input and its answer.
pub fn test(name: String, input: &File, answer: Option<&File>) -> Result<Test, Message> {
    let text = |file| text_of(file, LIMIT as u64).map(Into::into);
    Ok(Test {
        name,
        input: text(input)?,
        answer: answer.map(text).transpose()?,
        input_file: Some(input.clone()),
        answer_file: answer.cloned(),
    })
}

/// A group while it is being read.
struct Found {
    /// Its folder, or its name in points.csv.
    key: String,
    /// Those that the files give it.
    points: Option<u32>,
    group: TestGroup,
}

/// A group is a folder, or a row of a pack's points.csv. `files` have their paths from the problem's folder.
pub(super) fn read(files: &[File]) -> Result<Vec<TestGroup>, Message> {
    let is_kattis = files.iter().any(is_kattis_data);
    let may_be_test = |file: &&File| {
        let name = file.name().to_lowercase();
        is_kattis_data(file) == is_kattis
            && !is_source_file(&name)
            && !NO_TESTS.iter().any(|end| name.ends_with(end))
    };
    let mut data: Vec<_> = files.iter().filter(may_be_test).collect();
    data.sort_by_cached_key(|file| natural(&file.path.join("/")));
    let names: Vec<_> = data.iter().map(|file| file.path.join("/")).collect();
    let table = text_at(files, "points.csv")?.unwrap_or_default();
    let rows: Vec<_> = table.lines().filter_map(Row::of).collect();

    let mut all = Vec::<Found>::new();
    for (input, answer) in pairs(&names) {
        let file = data[input];
        let row = rows.iter().find(|row| row.holds(file.name()));
        // A Kattis group is a folder such as data/secret/easy, with all that is under it.
        let depth = (file.path.len() - 1).min(if is_kattis { 3 } else { usize::MAX });
        let folders = &file.path[..depth];
        let key = row.map_or(folders.join("/"), |row| row.name.clone());
        let place = all.iter().position(|found| found.key == key).unwrap_or_else(|| {
            let group = TestGroup::new(&row.map_or(name_of(folders), |row| row.name.clone()), 0);
            all.push(Found { key, points: row.map(|row| row.points), group });
            all.len() - 1
        });
        let test = test(names[input].clone(), file, answer.map(|place| data[place]))?;
        all[place].group.tests.push(test);
    }
    for Found { key, points, group } in all.iter_mut().filter(|_| is_kattis) {
        (*points, group.is_all_or_nothing) = kattis_points(files, key, group.tests.len())?;
    }
    Ok(with_points(all))
}

fn is_kattis_data(file: &File) -> bool {
    matches!(&file.path[..], [data, kind, _, ..] if data == "data" && (kind == "sample" || kind == "secret"))
}

/// Groups that have no points of their own share what is left, by their numbers of tests. Samples get none.
fn with_points(all: Vec<Found>) -> Vec<TestGroup> {
    let given = all.iter().filter_map(|found| found.points).fold(0, u32::saturating_add);
    let sharing = all.iter().filter(|found| found.points.is_none() && found.group.name != SAMPLES);
    let sharing_tests = sharing.map(|found| found.group.tests.len() as u32).sum::<u32>().max(1);
    let finished = |Found { points, group, .. }| {
        let count = group.tests.len() as u32;
        let points = match points {
            _ if group.name == SAMPLES => 0,
            Some(points) => points,
            None if given == 0 => count,
            None => (100_u32.saturating_sub(given) * count / sharing_tests).max(1),
        };
        TestGroup { points, ..group }
    };
    all.into_iter().map(finished).collect()
}

/// The innermost folder whose name tells something.
fn name_of(folders: &[String]) -> String {
    const PLAIN: [&str; 8] = ["data", "secret", "tests", "test", "teste", "in", "input", "inputs"];
    let name = folders
        .iter()
        .rfind(|name| !PLAIN.contains(&&*name.to_lowercase()))
        .cloned()
        .unwrap_or_default();
    let is_samples = ["sample", "example"].contains(&name.to_lowercase().trim_end_matches('s'));
    if is_samples { SAMPLES.into() } else { name }
}

/// A group's points if it has any, and whether all its tests must pass.
fn kattis_points(
    files: &[File],
    folder: &str,
    tests: usize,
) -> Result<(Option<u32>, bool), Message> {
    if folder.matches('/').count() < 2 {
        return Ok((None, false));
    }
    let (own, outer) = (settings_of(files, folder)?, settings_of(files, "data/secret")?);
    if let Some(points) = own.number(&["max_score", "scoring.score"]) {
        let how = own.text(&["score_aggregation", "scoring.aggregation"]);
        return Ok((Some(points.round() as u32), how != Some("sum")));
    }
    let flags = own.text(&["grader_flags"]).or(outer.text(&["grader_flags"])).unwrap_or_default();
    let has = |flag| flags.split_whitespace().any(|own| own == flag);
    let counted = if has("min") || has("max") || has("avg") { 1 } else { tests };
    let points =
        own.number(&["accept_score"]).map(|each| each * counted as f64).or(own.number(&["range"]));
    Ok((points.map(|points| points.round() as u32), has("min")))
}

/// Of points.csv.
struct Row {
    name: String,
    points: u32,
    tests: std::ops::RangeInclusive<u32>,
}

impl Row {
    fn of(line: &str) -> Option<Self> {
        let mut cells = line.rsplitn(4, [',', ';']).map(|cell| cell.trim_matches([' ', '"']));
        let mut number = || cells.next()?.parse().ok();
        let (last, first, points) = (number()?, number()?, number()?);
        Some(Self { name: cells.next()?.replace("\"\"", "\""), points, tests: first..=last })
    }

    fn holds(&self, file: &str) -> bool {
        let number =
            file.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
        number.is_some_and(|number| self.tests.contains(&number))
    }
}

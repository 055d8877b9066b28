//! The tests among some files, with their groups and points.

use super::yaml::Yaml;
use super::{OwnTest, TestGroup, quoted, say};
use crate::archive::File;
use crate::class::natural;
use crate::input::text::LIMIT;
use crate::judge::oracle::Group;
use crate::lab::language::{decode, is_source_file};
use crate::message::Message;
use crate::pack::{audit, share_out};
use std::rc::Rc;

/// The names of groups that are shown in the user's language.
pub const SAMPLES: &str = "sample";
pub const SMALL: &str = "small";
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

/// A group is a folder, or a row of a pack's points.csv. `files` have their paths from the problem's folder.
pub(super) fn read(files: &[File]) -> Result<Vec<TestGroup>, Message> {
    let is_data = |file: &File| matches!(&file.path[..], [data, kind, _, ..] if data == "data" && ["sample", "secret"].contains(&&**kind));
    let is_kattis = files.iter().any(is_data);
    let may_be_test = |file: &&File| {
        let name = file.name().to_lowercase();
        is_data(file) == is_kattis
            && !is_source_file(&name)
            && !NO_TESTS.iter().any(|end| name.ends_with(end))
    };
    let mut data: Vec<_> = files.iter().filter(may_be_test).collect();
    data.sort_by_cached_key(|file| natural(&file.path.join("/")));
    let names: Vec<_> = data.iter().map(|file| file.path.join("/")).collect();
    let table = text_at(files, "points.csv")?.unwrap_or_default();
    let rows: Vec<_> = table.lines().filter_map(Row::of).collect();

    let mut groups = Vec::<(String, Option<u32>, TestGroup)>::new();
    for (input, answer) in audit::pairs(&names) {
        let text = |place: usize| text_of(data[place], LIMIT as u64).map(Rc::from);
        let test = OwnTest {
            name: names[input].clone(),
            input: text(input)?,
            answer: answer.map(text).transpose()?,
        };
        let (path, row) =
            (&data[input].path, rows.iter().find(|row| row.holds(data[input].name())));
        let folders = &path[..(path.len() - 1).min(if is_kattis { 3 } else { usize::MAX })];
        let key = row.map_or(folders.join("/"), |row| row.name.clone());
        match groups.iter_mut().find(|(own, ..)| *own == key) {
            Some((.., group)) => group.tests.push(test),
            None => {
                let name = row.map_or(name_of(folders), |row| row.name.clone());
                groups.push((
                    key,
                    row.map(|row| row.points),
                    TestGroup { tests: vec![test], ..TestGroup::new(&name, 0) },
                ));
            }
        }
    }
    for (folder, points, group) in groups.iter_mut().filter(|_| is_kattis) {
        (*points, group.is_all_or_nothing) = kattis_points(files, folder, group.tests.len())?;
    }
    // Groups that have no points of their own share what is left by their numbers of tests.
    let given = groups.iter().filter_map(|(_, points, _)| *points).fold(0, u32::saturating_add);
    let lacks = |(_, points, group): &&(_, Option<u32>, TestGroup)| {
        points.is_none() && group.name != SAMPLES
    };
    let lacking: u32 =
        groups.iter().filter(lacks).map(|(.., group)| group.tests.len() as u32).sum();
    let finished = |(_, points, group): (_, Option<u32>, TestGroup)| {
        let count = group.tests.len() as u32;
        let share = if given == 0 {
            count
        } else {
            (100_u32.saturating_sub(given) * count / lacking.max(1)).max(1)
        };
        TestGroup {
            points: if group.name == SAMPLES { 0 } else { points.unwrap_or(share) },
            ..group
        }
    };
    Ok(groups.into_iter().map(finished).collect())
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

impl TestGroup {
    pub fn new(name: &str, points: u32) -> Self {
        Self { name: name.into(), points, is_all_or_nothing: false, tests: Vec::new() }
    }
}

/// As the judge runs them, with 100 points in all.
pub fn scored(groups: &[TestGroup]) -> Vec<Group> {
    let groups = groups.iter().filter(|group| !group.tests.is_empty());
    let has_points = groups.clone().any(|group| group.points > 0);
    let scored = |group: &TestGroup| Group {
        name: match &*group.name {
            "" => say::TESTS.message(),
            SAMPLES => say::SAMPLES.message(),
            SMALL => say::SMALL.message(),
            name => say::NAMED.with("name", name),
        },
        points: if has_points { group.points } else { group.tests.len() as u32 },
        is_all_or_nothing: group.is_all_or_nothing,
        inputs: group.tests.iter().map(|test| test.input.clone()).collect(),
    };
    let mut all: Vec<_> = groups.map(scored).collect();
    share_out(all.iter_mut().map(|group| &mut group.points).collect());
    all
}

/// Adds an input to the last group that is scored, unless it is a test already.
pub fn add(groups: &mut Vec<TestGroup>, input: &str) {
    let input = Rc::<str>::from(format!("{}\n", input.trim_end()));
    let known: Vec<_> = groups.iter().flat_map(|group| &group.tests).collect();
    if known.iter().any(|test| test.input.trim_end() == input.trim_end()) {
        return;
    }
    let test = OwnTest { name: format!("added-{}.in", known.len() + 1), input, answer: None };
    match groups.iter_mut().rfind(|group| ![SAMPLES, SMALL].contains(&&*group.name)) {
        Some(group) => group.tests.push(test),
        None => groups.push(TestGroup { tests: vec![test], ..TestGroup::new("", 100) }),
    }
}

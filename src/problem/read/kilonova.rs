//! A Kilonova archive: tests, a `.properties` file, perhaps a table of scores, and folders of attachments and submissions.

use super::folder::{Folder, LARGEST_SETTINGS, extension, is_named, path_of, text_of};
use super::points::{Numbered, Priced, all_placed, by_points, pick};
use super::settings::{Settings, amount, bad_line};
use super::{loose, programs};
use crate::archive::File;
use crate::lab::language::is_source_file;
use crate::message::Message;
use crate::problem::package::{Definition, Package, Protocol, Test, TestGroup};
use crate::problem::{quoted, say};
use std::collections::{BTreeMap, BTreeSet};

const ATTACHMENTS: &str = "attachments";
const SUBMISSIONS: &str = "submissions";

pub fn is_archive(folder: &Folder) -> bool {
    let is_checker = |file: &File| protocol(file).is_some();
    properties_file(folder).is_some()
        || folder.under(ATTACHMENTS).any(|file| extension(file) == "att_props" || is_checker(file))
}

fn properties_file(folder: &Folder) -> Option<&File> {
    folder.files().find(|file| extension(file) == "properties")
}

fn is_loose(file: &&File) -> bool {
    !file.folders().iter().any(|name| [ATTACHMENTS, SUBMISSIONS].contains(&&**name))
}

pub fn read(folder: &Folder) -> Result<Package, Message> {
    let path = properties_file(folder).map_or("grader.properties".into(), path_of);
    let properties = &Settings::from_lines(&path, &folder.text_at(&path)?.unwrap_or_default())?;
    if properties.text(&["task_type"]) == Some("communication") {
        return Err(say::INTERACTIVE.with("file", quoted(&path)));
    }
    properties.allow_only("task_type", &["batch"])?;
    if properties.amount(&["default_score"])?.is_some_and(|points| points > 0.0) {
        return Err(properties.cannot_follow(&["default_score"]));
    }
    let mut definition = Definition::default();
    let settings = &mut definition.settings;
    settings.title = properties.text(&["problem_name"]).unwrap_or_default().into();
    settings.seconds = properties.amount(&["time"])?.unwrap_or(settings.seconds);
    properties.amount(&["memory"])?.into_iter().for_each(|most| settings.limit_memory(most));
    let uses_files = properties.text(&["console_input"]) == Some("false");
    let stem = properties.text(&["test_name"]).filter(|_| uses_files);
    settings.files = stem.map(|stem| (format!("{stem}.in"), format!("{stem}.out")));

    let tests = loose::tests(folder, folder.files().filter(is_loose))?;
    let scores = scores(folder)?;
    let groups = match (properties.text(&["groups"]), scores) {
        (Some(_), _) => subtasks(properties, &tests)?,
        (None, Some((file, scores))) => priced(&file, &scores, &tests)?,
        // Points from points.csv or from folders are still the teacher's.
        (None, None) => loose::groups_of(folder, tests)?,
    };
    Ok(Package { definition, groups })
}

/// A test's number starts its name, as in `3-sum`, or ends it. If any test has none, they count from 0 in the order of
/// their names.
fn numbered<'a>(file: &str, tests: &'a [Test]) -> Result<Numbered<'a>, Message> {
    let key = |test: &'a Test| {
        let name = test.name.rsplit('/').next().unwrap_or_default();
        let stem = name.strip_suffix(".in").or(name.strip_suffix(".input"));
        stem.unwrap_or(name.trim_start_matches("input"))
    };
    let number = |test: &'a Test| {
        let first = key(test).split_once('-').and_then(|(first, _)| first.parse().ok());
        let last = key(test).trim_start_matches("grader_test").rsplit(['-', '.', '_']).next();
        Some((first.or(last?.parse().ok())?, test))
    };
    let numbered = tests.iter().map(number).collect::<Option<Numbered>>().unwrap_or_else(|| {
        let mut sorted = Vec::from_iter(tests);
        sorted.sort_by_key(|&test| key(test));
        (0..).zip(sorted).collect()
    });
    (numbered.len() == tests.len())
        .then_some(numbered)
        .ok_or(say::NO_NUMBERS.with("file", quoted(file)))
}

/// A list such as `1-3;7`. No list of tests or groups is longer than `most`.
fn listed(list: &str, most: usize) -> Option<BTreeSet<u64>> {
    let mut all = BTreeSet::new();
    for item in list.split(';').filter(|item| !item.trim().is_empty()) {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        all.extend((first.trim().parse::<u64>().ok()?..=last.trim().parse().ok()?).take(most + 1));
    }
    Some(all)
}

/// A subtask earns its points only if all its tests pass. Those include the tests of the subtasks that it depends on.
fn subtasks(properties: &Settings, tests: &[Test]) -> Result<Vec<TestGroup>, Message> {
    let items =
        |key| Vec::from_iter(properties.text(&[key]).into_iter().flat_map(|all| all.split(',')));
    let (lists, weights, dependencies) = (items("groups"), items("weights"), items("dependencies"));
    let own = |list: &&str| listed(list, tests.len()).filter(|own| !own.is_empty());
    let lists: Vec<_> =
        lists.iter().map(own).collect::<Option<_>>().ok_or(properties.bad(&["groups"]))?;
    let weights: Option<Vec<_>> = weights.into_iter().map(amount).collect();
    let weights =
        weights.filter(|all| all.len() == lists.len()).ok_or(properties.bad(&["weights"]))?;
    let (numbered, mut groups) = (numbered(&properties.file, tests)?, Vec::new());
    for (place, (own, points)) in lists.iter().zip(weights).enumerate() {
        let list = if dependencies.is_empty() { Some(&"") } else { dependencies.get(place) };
        let tests_of = |number: u64| lists.get(usize::try_from(number).ok()?.checked_sub(1)?);
        let others: Option<Vec<_>> =
            list.and_then(|list| listed(list, lists.len())?.into_iter().map(tests_of).collect());
        let others = others.ok_or_else(|| properties.bad(&["dependencies"]))?;
        let numbers = BTreeSet::from_iter(others.into_iter().flatten().chain(own).copied());
        let group = TestGroup::new(
            &(place + 1).to_string(),
            points,
            pick(&properties.file, &numbered, numbers)?,
        );
        groups.push(TestGroup { is_all_or_nothing: true, ..group });
    }
    all_placed(&properties.file, tests, groups)
}

fn score_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn score_in(line: &str) -> Option<(u64, f64)> {
    let (number, points) = line.split_once(char::is_whitespace)?;
    Some((number.parse().ok()?, amount(points)?))
}

/// Whether a text has lines of a test's number and its points, and no others.
pub fn is_score_table(text: &str) -> bool {
    let mut lines = score_lines(text).map(|(_, line)| score_in(line)).peekable();
    lines.peek().is_some() && lines.all(|score| score.is_some())
}

type Scores = BTreeMap<u64, f64>;

/// From the first text file that has any, after that file's path.
fn scores(folder: &Folder) -> Result<Option<(String, Scores)>, Message> {
    let has_scores = |file: &&File| {
        let text = text_of(file, LARGEST_SETTINGS).unwrap_or_default();
        score_lines(&text).any(|(_, line)| score_in(line).is_some())
    };
    let mut texts = folder.unused().filter(is_loose).filter(|file| extension(file) == "txt");
    let Some(file) = texts.find(has_scores) else { return Ok(None) };
    let (path, text) = (path_of(file), folder.text(file, LARGEST_SETTINGS)?);
    let score = |(number, line)| score_in(line).ok_or_else(|| bad_line(&path, number, line));
    let scores = score_lines(&text).map(score).collect::<Result<_, _>>()?;
    Ok(Some((path, scores)))
}

/// Tests that the table leaves out share what is left of 100 points.
fn priced(file: &str, scores: &Scores, tests: &[Test]) -> Result<Vec<TestGroup>, Message> {
    let numbered = numbered(file, tests)?;
    pick(file, &numbered, scores.keys().copied())?;
    let left = (100.0 - scores.values().sum::<f64>()).max(0.0);
    let share = left / (tests.len() - scores.len()).max(1) as f64;
    let priced = numbered.into_iter().map(|(number, test)| Priced {
        number,
        points: scores.get(&number).copied().unwrap_or(share),
        test: test.clone(),
    });
    Ok(by_points("", &Vec::from_iter(priced)))
}

/// Of an attachment that is a checker.
fn protocol(file: &File) -> Option<Protocol> {
    let all = [("checker", Protocol::Kilonova), ("checker_legacy", Protocol::KilonovaLegacy)];
    let named =
        all.into_iter().find_map(|(name, protocol)| is_named(file, &[name]).then_some(protocol));
    named.filter(|_| is_source_file(file.name()))
}

/// Whether an attachment is used in judging, if the archive says.
fn is_executed(folder: &Folder, file: &File) -> Option<bool> {
    let text = folder.text_at(&format!("{}.att_props", path_of(file))).ok()??;
    Some(serde_json::from_str::<serde_json::Value>(&text).ok()?["exec"] == true)
}

/// A submission's name ends with its score, as `7-100p.cpp` does.
pub fn add_programs(folder: &Folder, definition: &mut Definition) -> Result<(), Message> {
    programs::by_name(folder, folder.files().filter(is_loose), definition)?;
    if definition.solution.is_none() {
        let perfect = folder.under(SUBMISSIONS).filter(|file| file.name().contains("-100p."));
        definition.solution = programs::runnable(folder, perfect).into_iter().next();
    }
    let attached =
        folder.under(ATTACHMENTS).filter(|file| is_executed(folder, file) != Some(false));
    if let Some((file, protocol)) = attached.filter_map(|file| Some((file, protocol(file)?))).next()
    {
        definition.checker = programs::best(folder, [file].into_iter())?;
        definition.settings.protocol = protocol;
    }
    Ok(())
}

/// Whether a file that was not used is a grader or a header that programs are compiled with.
pub fn changes_runs(folder: &Folder, file: &File) -> bool {
    !file.name().starts_with('_') && is_executed(folder, file) == Some(true)
}

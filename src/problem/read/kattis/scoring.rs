//! The groups of a Kattis scoring problem, with points in the package's own units.
//!
//! The format scores a tree of folders. Here that becomes a list of groups, each of which may require others.

use super::data::{Data, SAMPLE, SECRET, name_of};
use crate::message::Message;
use crate::problem::package::{SAMPLES, TestGroup};
use crate::problem::read::settings::Settings;
use crate::problem::{quoted, say};

/// The keys of the current format. A draft of it had the second of each pair.
const MAX_SCORE: [&str; 2] = ["max_score", "scoring.score"];
const AGGREGATION: [&str; 2] = ["score_aggregation", "scoring.aggregation"];
const REQUIRE_PASS: [&str; 2] = ["require_pass", "scoring.require_pass"];
/// Those of the legacy format.
const GRADER_FLAGS: [&str; 1] = ["grader_flags"];
const ON_REJECT: [&str; 1] = ["on_reject"];
const ACCEPT_SCORE: [&str; 1] = ["accept_score"];

/// Packages from the time of the drafts state one version and have the other's keys, so the keys decide.
pub fn groups(data: &Data, says_legacy: bool) -> Result<Vec<TestGroup>, Message> {
    let has = |keys: &[&str]| data.settings.values().any(|settings| settings.mentions(keys));
    for settings in data.settings.values() {
        settings.allow_only("grading", &["default"])?;
        settings.allow_only("reject_score", &["0", "0.0"])?;
    }
    let is_legacy = says_legacy || has(&[GRADER_FLAGS, ON_REJECT, ACCEPT_SCORE].concat());
    match has(&[MAX_SCORE, AGGREGATION, REQUIRE_PASS].concat()) || !is_legacy {
        true => current(data),
        false => legacy(data, "data"),
    }
}

fn current(data: &Data) -> Result<Vec<TestGroup>, Message> {
    let samples = data.tests_in(SAMPLE);
    let mut groups = Vec::from_iter(
        (!samples.is_empty()).then(|| data.group(SAMPLE, 0.0, samples)).transpose()?,
    );
    let (unset, children) = (Settings::new(""), data.children(SECRET));
    let secret = data.settings.get(SECRET).unwrap_or(&unset);
    let is_group = |path: &String| !data.is_test(path) && data.settings.contains_key(path);
    if !children.iter().any(is_group) {
        let group =
            (!children.is_empty()).then(|| data.group(SECRET, 100.0, data.tests_in(SECRET)));
        let is_all_or_nothing = aggregation(secret, "sum")? != "sum";
        let requires = required(secret, &groups)?;
        groups.extend(group.transpose()?.map(|one| TestGroup {
            is_all_or_nothing,
            requires,
            ..one
        }));
        return Ok(groups);
    }
    if aggregation(secret, "sum")? != "sum" {
        return Err(secret.cannot_follow(&AGGREGATION));
    }
    for path in &children {
        let missing = Settings::new(&format!("{path}/test_group.yaml"));
        let own = data.settings.get(path).unwrap_or(&missing);
        let points = own.amount(&MAX_SCORE)?.ok_or_else(|| own.lacks(MAX_SCORE[0]))?;
        let is_inner = |(inner, settings): &(&String, &Settings)| {
            inner.starts_with(&format!("{path}/"))
                && settings.mentions(&[MAX_SCORE, AGGREGATION].concat())
        };
        if let Some((_, inner)) = data.settings.iter().find(is_inner) {
            return Err(inner.cannot_follow(&[MAX_SCORE, AGGREGATION].concat()));
        }
        groups.push(TestGroup {
            is_all_or_nothing: aggregation(own, "pass-fail")? != "sum",
            requires: [required(secret, &groups)?, required(own, &groups)?].concat(),
            ..data.group(path, points, data.tests_in(path))?
        });
    }
    Ok(groups)
}

fn aggregation<'a>(settings: &'a Settings, usual: &'a str) -> Result<&'a str, Message> {
    let how = settings.text(&AGGREGATION).unwrap_or(usual);
    ["pass-fail", "sum", "min"]
        .contains(&how)
        .then_some(how)
        .ok_or_else(|| settings.bad(&AGGREGATION))
}

/// The names of the earlier groups that some settings require.
fn required(settings: &Settings, earlier: &[TestGroup]) -> Result<Vec<String>, Message> {
    let name = |written: &str| {
        let name = name_of(&format!("data/{written}")).to_owned();
        let is_known = name == SAMPLES || earlier.iter().any(|group| group.name == name);
        is_known.then_some(name).ok_or_else(|| settings.bad(&REQUIRE_PASS))
    };
    settings.words(&REQUIRE_PASS).into_iter().map(name).collect()
}

/// How the default grader makes a folder's score from those of its tests and folders.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Sum,
    Average,
    Least,
    Greatest,
}

impl Mode {
    fn named(flag: &str) -> Option<Self> {
        let all = [
            ("sum", Self::Sum),
            ("avg", Self::Average),
            ("min", Self::Least),
            ("max", Self::Greatest),
        ];
        all.into_iter().find_map(|(name, mode)| (name == flag).then_some(mode))
    }
}

/// The groups at or under a path. As in problemtools and DOMjudge, a folder keeps its score if some tests fail.
fn legacy(data: &Data, path: &str) -> Result<Vec<TestGroup>, Message> {
    let each = data.nearest(path, &ACCEPT_SCORE).amount(&ACCEPT_SCORE)?.unwrap_or(1.0);
    let (grader, children) = (data.nearest(path, &GRADER_FLAGS), data.children(path));
    let flags = grader.words(&GRADER_FLAGS);
    let ignores_sample = path == "data" && flags.contains(&"ignore_sample");
    let mode = flags.iter().rev().find_map(|flag| Mode::named(flag));
    let mode = mode.filter(|_| children.len() > 1 && !ignores_sample).unwrap_or(Mode::Sum);
    let on_reject = data.nearest(path, &ON_REJECT);
    on_reject.allow_only(ON_REJECT[0], &["break", "continue"])?;
    let breaks = on_reject.text(&ON_REJECT) != Some("continue") && children.len() > 1;

    if children.iter().all(|child| data.is_test(child)) {
        let tests = data.tests_in(path);
        // A range shows that its author knew that accept_score is for each test.
        let is_open =
            data.is_for_domjudge && data.nearest(path, &["range"]).text(&["range"]).is_none();
        if let Some(stated) = data.settings.get(path).filter(|own| own.mentions(&ACCEPT_SCORE))
            && (is_open && mode == Mode::Sum && tests.len() > 1 && each > 0.0)
        {
            return Err(say::TWO_READINGS.with("file", quoted(&stated.file)));
        }
        let points = match mode {
            _ if each == 0.0 => Some(0.0),
            Mode::Sum if !breaks => Some(each * tests.len() as f64),
            Mode::Average if !breaks => Some(each),
            Mode::Least => Some(each),
            _ => None,
        };
        if let Some(points) = points {
            let group = data.group(path, points, tests)?;
            return Ok(vec![TestGroup { is_all_or_nothing: mode == Mode::Least, ..group }]);
        }
    }
    let mut parts =
        children.iter().map(|child| legacy(data, child)).collect::<Result<Vec<_>, _>>()?;
    if ignores_sample && children[0] == SAMPLE {
        parts[0].iter_mut().for_each(|group| group.points = 0.0);
    }
    let is_whole = |part: &Vec<TestGroup>| matches!(&part[..], [one] if one.is_all_or_nothing || one.tests.len() == 1);
    match mode {
        Mode::Least if parts.iter().all(is_whole) => {
            let points = parts.iter().map(|part| part[0].points).fold(f64::MAX, f64::min);
            let group = data.group(path, points, data.tests_in(path))?;
            return Ok(vec![TestGroup { is_all_or_nothing: true, ..group }]);
        }
        Mode::Average if !breaks => {
            parts.iter_mut().flatten().for_each(|group| group.points /= children.len() as f64);
        }
        Mode::Sum if breaks => require_in_turn(data, &children, &mut parts)?,
        Mode::Sum => {}
        _ => return Err(grader.cannot_follow(&GRADER_FLAGS)),
    }
    Ok(parts.concat())
}

/// Where judging stops at the first failure, each part of a folder requires the one before it.
fn require_in_turn(
    data: &Data,
    paths: &[String],
    parts: &mut [Vec<TestGroup>],
) -> Result<(), Message> {
    for (place, path) in paths.iter().enumerate().take(parts.len() - 1) {
        // With these flags a folder can be accepted although a test in it fails.
        let inner = data.settings.iter().filter(|(own, _)| own.starts_with(&format!("{path}/")));
        let mut graders = inner.map(|(_, one)| one).chain([data.nearest(path, &GRADER_FLAGS)]);
        let is_lenient =
            |one: &&Settings| one.words(&GRADER_FLAGS).iter().any(|flag| flag.contains("accept"));
        if let Some(grader) = graders.find(is_lenient).filter(|_| !data.is_test(path)) {
            return Err(grader.cannot_follow(&GRADER_FLAGS));
        }
        let names = Vec::from_iter(parts[place].iter().map(|group| group.name.clone()));
        parts[place + 1].iter_mut().for_each(|group| group.requires.extend(names.clone()));
    }
    Ok(())
}

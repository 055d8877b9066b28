//! A problem from a folder, a ZIP file or loose files.

mod groups;
mod pairs;
mod programs;
pub mod saved;
#[cfg(test)]
mod tests;
mod yaml;

use super::package::{Definition, Package, ProblemSettings, TestGroup};
use super::{quoted, say, statement};
use crate::archive::{self, Allowance, File};
use crate::class::{LARGEST_SOURCE, MOST_UNPACKED};
use crate::message::Message;
pub use groups::test;
use groups::{settings_of, text_at, text_of, yaml_at};
use programs::{Sources, is_named};
use saved::Saved;
use yaml::Yaml;

const KATTIS_FILE: &str = "problem.yaml";
const TIME_FILE: &str = ".timelimit";

/// With notes on what was left out.
pub fn package(files: Vec<File>) -> Result<(Package, Vec<Message>), Message> {
    let (files, folder) = from_root(files, MOST_UNPACKED)?;
    if let Some(file) = files.iter().find(|file| is_named(file, &["interactor"])) {
        return Err(say::INTERACTIVE.with("file", quoted(file.name())));
    }
    let (saved, kattis) = (Saved::read(&files)?, yaml_at(&files, KATTIS_FILE)?);
    let (mut settings, Sources { solution, generator, checker, unused }) = match &kattis {
        Some(yaml) => of_package(&files, yaml, saved.is_some())?,
        None => (ProblemSettings::default(), programs::loose(&files)?),
    };
    let (statement, mut groups) = (statement_in(&files)?, groups::read(&files)?);
    if settings.title.is_empty() {
        settings.title = statement::title(&statement).unwrap_or(&folder).into();
    }
    if let Some(saved) = saved {
        saved.restore(&mut groups);
        settings = saved.settings;
    }
    settings.files()?;
    if solution.is_none() && groups.is_empty() {
        return Err(say::NOTHING.message());
    }
    let definition = Definition { settings, statement, solution, generator, checker };
    Ok((Package { definition, groups }, unused))
}

/// Tests alone, of which there may be none. The files may hold so many bytes in all.
pub fn tests(files: Vec<File>, most_bytes: u64) -> Result<Vec<TestGroup>, Message> {
    groups::read(&from_root(files, most_bytes)?.0)
}

/// The files with their paths from the problem's own folder, and that folder's name.
fn from_root(files: Vec<File>, most_bytes: u64) -> Result<(Vec<File>, String), Message> {
    let mut files = archive::unpacked(files, &Allowance::new(most_bytes));
    files.retain(|file| !file.is_folder() && (!file.is_hidden() || file.name() == TIME_FILE));
    // Reading a ZIP file that is still there gives the reason.
    for file in files.iter().filter(|file| file.is_zip()) {
        file.read(0)?;
    }
    if files.iter().map(|file| file.size).fold(0, u64::saturating_add) > most_bytes {
        let name = files[0].path[0].as_str();
        return Err(archive::say::TOO_LARGE.with("name", name).with("limit", most_bytes >> 20));
    }
    let folders = |file: &File| file.path[..file.path.len() - 1].to_vec();
    let shared = |mut one: Vec<String>, other: Vec<String>| {
        one.truncate(one.iter().zip(&other).take_while(|(a, b)| a == b).count());
        one
    };
    let packages = files.iter().filter(|file| file.name() == KATTIS_FILE).map(folders);
    let root = packages
        .min_by_key(Vec::len)
        .or_else(|| files.iter().map(folders).reduce(shared))
        .unwrap_or_default();
    files.retain(|file| folders(file).starts_with(&root));
    files.iter_mut().for_each(|file| drop(file.path.drain(..root.len())));
    Ok((files, root.last().cloned().unwrap_or_default()))
}

/// Of the legacy format, or of the current one.
fn of_package(
    files: &[File],
    yaml: &Yaml,
    is_ours: bool,
) -> Result<(ProblemSettings, Sources), Message> {
    let (kinds, validation) = (yaml.words(&["type"]), yaml.words(&["validation"]));
    let refusals = [
        ("interactive", say::INTERACTIVE),
        ("multi-pass", say::INTERACTIVE),
        ("score", say::PARTIAL_SCORES),
        ("submit-answer", say::NO_PROGRAM_WANTED),
    ];
    if let Some((_, refusal)) =
        refusals.iter().find(|(word, _)| kinds.contains(word) || validation.contains(word))
    {
        return Err(refusal.with("file", KATTIS_FILE));
    }
    let has_checker = validation.contains(&"custom")
        || files.iter().any(|file| file.path[0] == "output_validator");
    let programs = programs::of_package(files, has_checker, is_ours)?;
    if has_checker && programs.checker.is_none() {
        return Err(say::NO_CHECKER.with("file", KATTIS_FILE));
    }

    let mut flags: Vec<String> =
        yaml.words(&["validator_flags"]).into_iter().map(String::from).collect();
    let outer = [settings_of(files, "data/secret")?, settings_of(files, "data")?];
    let mut of_groups =
        outer.iter().map(|group| group.words(&["output_validator_flags", "output_validator_args"]));
    flags.extend(of_groups.find(|words| !words.is_empty()).into_iter().flatten().map(String::from));
    let ini = text_at(files, "domjudge-problem.ini")?.unwrap_or_default();
    let in_ini = ini.lines().find_map(|line| line.strip_prefix("timelimit")).map(String::from);
    let written = text_at(files, TIME_FILE)?.or(in_ini);
    let seconds =
        written.and_then(|text| text.trim_matches([' ', '=', '"', '\'', '\n']).parse().ok());
    let usual = ProblemSettings::default();
    let settings = ProblemSettings {
        title: yaml.text(&["name.en", "name"]).unwrap_or_default().into(),
        seconds: yaml.number(&["limits.time_limit"]).or(seconds).unwrap_or(usual.seconds),
        megabytes: yaml.number(&["limits.memory"]).map_or(1024, |megabytes| megabytes as u32),
        flags,
        has_kattis_checker: has_checker,
        ..usual
    };
    Ok((settings, programs))
}

/// Markdown goes before LaTeX, and English before other languages.
fn statement_in(files: &[File]) -> Result<String, Message> {
    let is_latex = |file: &File| file.name().ends_with(".tex");
    let is_text = |file: &File| {
        is_latex(file) || [".md", ".txt"].iter().any(|end| file.name().ends_with(end))
    };
    let all =
        files.iter().filter(|file| is_named(file, &["statement", "problem"]) && is_text(file));
    let Some(file) = all.min_by_key(|file| (is_latex(file), !file.name().contains(".en."))) else {
        return Ok(String::new());
    };
    let text = text_of(file, LARGEST_SOURCE)?;
    Ok(if is_latex(file) { statement::from_latex(&text) } else { text })
}

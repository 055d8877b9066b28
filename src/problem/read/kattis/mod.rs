//! The Kattis problem package format, in its legacy version and its current one, with DOMjudge's files for the time limit.

mod data;
mod scoring;

use super::folder::{
    Folder, KATTIS_FILE as FILE, LARGEST_SETTINGS, TIME_FILE, is_named, path_of, shown, text_of,
};
use super::saved::SETTINGS_FILE;
use super::settings::{Settings, amount, bad_line};
use super::{loose, programs};
use crate::archive::File;
use crate::message::Message;
use crate::problem::package::{Definition, Package, Protocol, TimeRule};
use crate::problem::say;
use data::Data;

const DOMJUDGE_FILE: &str = "domjudge-problem.ini";
/// The format leaves the memory limit to each judge.
const USUAL_MEGABYTES: u32 = 1024;

pub fn is_package(folder: &Folder) -> bool {
    folder.get(FILE).is_some() || has_data(folder)
}

pub fn has_data(folder: &Folder) -> bool {
    folder.files().any(data::is_data)
}

/// Whether the format says what one of a package's folders is for.
pub fn is_known_folder(name: &str) -> bool {
    ["submissions", "generators", "attachments", "solution", "include"].contains(&name)
        || ["validator", "visualizer", "statement"].iter().any(|part| name.contains(part))
}

pub fn read(folder: &Folder) -> Result<Package, Message> {
    let yaml = &folder.yaml_at(FILE)?;
    refuse_other_kinds(yaml)?;
    let data = Data::read(folder, yaml)?;
    let mut definition = Definition::default();
    let settings = &mut definition.settings;
    settings.title = yaml.text(&["name.en", "name"]).unwrap_or_default().into();
    settings.flags = data.usual_flags();
    settings.megabytes = USUAL_MEGABYTES;
    yaml.amount(&["limits.memory"])?.into_iter().for_each(|most| settings.limit_memory(most));
    if let Some(seconds) = stated_seconds(folder, yaml)? {
        settings.seconds = seconds;
    } else if accepted(folder).next().is_some() {
        let keys = ["limits.time_multipliers.ac_to_time_limit", "limits.time_multiplier"];
        let multiplier = yaml.amount(&keys)?.unwrap_or(if is_legacy(yaml) { 5.0 } else { 2.0 });
        settings.time_rule = Some(TimeRule { multiplier });
        settings.seconds = yaml.amount(&["limits.time_resolution"])?.unwrap_or(1.0);
    }
    let groups = match yaml.words(&["type"]).contains(&"scoring") {
        _ if !has_data(folder) => loose::groups(folder)?,
        true => scoring::groups(&data, is_legacy(yaml))?,
        false => data.pass_fail_groups()?,
    };
    Ok(Package { definition, groups })
}

fn is_legacy(yaml: &Settings) -> bool {
    yaml.text(&["problem_format_version"]).is_none_or(|version| version.starts_with("legacy"))
}

fn is_for_domjudge(folder: &Folder) -> bool {
    let declares_score = |file: &File| {
        text_of(file, LARGEST_SETTINGS).is_ok_and(|source| source.contains("@EXPECTED_SCORE@"))
    };
    folder.get(DOMJUDGE_FILE).is_some() || accepted(folder).any(declares_score)
}

fn refuse_other_kinds(yaml: &Settings) -> Result<(), Message> {
    let words = [yaml.words(&["type"]), yaml.words(&["validation"])].concat();
    let refusals = [
        ("interactive", say::INTERACTIVE),
        ("multi-pass", say::INTERACTIVE),
        ("score", say::PARTIAL_SCORES),
        ("submit-answer", say::NO_PROGRAM_WANTED),
    ];
    if let Some((_, refusal)) = refusals.iter().find(|(word, _)| words.contains(word)) {
        return Err(refusal.with("file", FILE));
    }
    yaml.allow_only("type", &["pass-fail", "scoring"])?;
    yaml.allow_only("validation", &["default", "custom"])?;
    yaml.allow_only("grading.objective", &["max"])?;
    yaml.allow_only("languages", &["all"])
}

fn stated_seconds(folder: &Folder, yaml: &Settings) -> Result<Option<f64>, Message> {
    let ini = folder.text_at(DOMJUDGE_FILE)?.unwrap_or_default();
    let ini = Settings::from_lines(DOMJUDGE_FILE, &ini)?;
    ini.allow_only("special_run", &[])?;
    ini.allow_only("special_compare", &[])?;
    let alone = |text: String| amount(&text).ok_or_else(|| bad_line(TIME_FILE, 1, &text));
    let alone = folder.text_at(TIME_FILE)?.map(alone).transpose()?;
    Ok(yaml.amount(&["limits.time_limit"])?.or(alone).or(ini.amount(&["timelimit"])?))
}

/// Those that are a single file.
fn accepted(folder: &Folder) -> impl Iterator<Item = &File> {
    folder.files().filter(|file| file.folders() == ["submissions", "accepted"])
}

/// The package's own generators take other arguments than ours, so only ours is used.
pub fn add_programs(folder: &Folder, definition: &mut Definition) -> Result<(), Message> {
    let (yaml, is_ours) = (folder.yaml_at(FILE)?, folder.get(SETTINGS_FILE).is_some());
    let mut accepted = programs::runnable(folder, accepted(folder)).into_iter();
    definition.solution = accepted.next();
    definition.also_accepted.extend(accepted.filter(|_| definition.settings.time_rule.is_some()));
    let is_generator =
        |file: &&File| is_named(file, &["generator"]) && (is_ours || file.folders().is_empty());
    definition.generator = programs::best(folder, folder.files().filter(is_generator))?;

    let is_custom = yaml.text(&["validation"]) == Some("custom");
    let legacy = folder.under("output_validators").filter(|_| is_custom || !is_legacy(&yaml));
    let mut files = Vec::from_iter(folder.under("output_validator").chain(legacy));
    files.retain(|file| !is_script(file) || is_ours);
    // In the legacy format each entry of the folder is a validator, and all of them must accept.
    let entries = files.iter().filter(|file| file.path[0] == "output_validators");
    let mut entries = entries.filter(|file| !file.name().ends_with(".h"));
    if let Some(first) = entries.next()
        && let Some(second) = entries.find(|file| file.path[1] != first.path[1])
    {
        return Err(say::CHANGES_RUNS.with("file", shown(second)));
    }
    definition.checker = programs::best(folder, files.into_iter())?;
    if is_custom && definition.checker.is_none() {
        return Err(say::NO_CHECKER.with("file", FILE));
    } else if definition.checker.is_some() && !is_ours {
        definition.settings.protocol = Protocol::Kattis;
    }

    let Definition { solution, checker, also_accepted, .. } = definition;
    for program in solution.iter_mut().chain(checker).chain(also_accepted) {
        program.source = with_constants(&program.source, &yaml);
    }
    Ok(())
}

fn with_constants(text: &str, yaml: &Settings) -> String {
    yaml.under("constants").fold(text.into(), |text, (key, value)| {
        let name = key.trim_end_matches(".value");
        let full = if name.contains('.') { name.into() } else { format!("{name}.value") };
        [name, &full].iter().fold(text, |text, one| text.replace(&format!("{{{{{one}}}}}"), value))
    })
}

fn is_script(file: &File) -> bool {
    ["build", "run"].contains(&file.name())
}

/// Whether a file that was not used takes part in building, running or checking a program.
pub fn changes_runs(file: &File) -> bool {
    let does_more_than_compile = || {
        let script = file.read(1 << 16).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        file.name() == "run"
            || !script.is_ok_and(|text| !text.contains(" -D") && !text.contains('>'))
    };
    match file.folders().first().map(|top| &**top) {
        Some("include" | "static_validator") => true,
        Some("output_validator" | "output_validators") => {
            is_script(file) && does_more_than_compile()
        }
        _ => data::is_data(file) && path_of(file).contains(".files/"),
    }
}

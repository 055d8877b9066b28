//! `judge`: one program's score and explanation.

use super::args::Judge;
use super::candidate::{self, Candidate};
use super::toolchain::Toolchains;
use super::{Exit, class, marks, report, signals, writer};
use serde::Serialize;
use std::path::Path;
use stepjudge::judge::job::Job;
use stepjudge::judge::report::Report;
use stepjudge::judge::run::outcome::Grade;
use stepjudge::judge::source::build::Built;

const PAGE_DOES_MORE: &str = "For C, C++ and Python the page can do more: it names the lines to look at, and steps through the program.";

/// One program's result, as `--json` gives it.
#[derive(Serialize)]
struct Entry {
    name: String,
    #[serde(flatten)]
    report: Option<Report>,
    /// What the compiler said of a source that it refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    compiler: Option<String>,
    /// Why the program could not be judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Entry {
    fn new(name: String, result: Result<Report, Exit>) -> Self {
        let error =
            if let Err(Exit::Trouble(reason)) = &result { Some(reason.clone()) } else { None };
        Self { name, error, report: result.ok(), compiler: None }
    }
}

pub fn run(options: &Judge) -> Result<(), Exit> {
    let inputs =
        || options.sources.iter().map(AsRef::as_ref).chain(options.command.iter().map(Path::new));
    writer::check(options.csv.as_deref(), inputs())?;
    writer::check(options.keeping.save.as_deref(), inputs())?;
    candidate::prepare()?;
    if class::is_class(&options.sources) {
        return class::run(options);
    }
    let entry = match options.sources.first() {
        Some(path) => of_source(path, options),
        None => {
            let name = options
                .command
                .iter()
                .map(|word| word.to_string_lossy())
                .collect::<Vec<_>>()
                .join(" ");
            let result = judged(
                Candidate::of_command(&options.command, options.problem.0.kind),
                &name,
                options,
            );
            Entry::new(name, result)
        }
    };
    if let Some(path) = &options.csv {
        writer::save(path, marks::csv(&[serde_json::json!(entry)], options.csv_separator))?;
    }
    tell_of(&entry, options)?;
    match entry.report.is_some_and(|report| report.verdict == Grade::Accepted) {
        true if signals::is_interrupted() => Err(candidate::interrupted()),
        true => Ok(()),
        false => Err(Exit::Negative),
    }
}

fn of_source(path: &Path, options: &Judge) -> Entry {
    let name = path.display().to_string();
    match Candidate::of_source(
        path,
        &mut Toolchains::new(&options.running.compiler, &options.sources),
    ) {
        Ok(Ok(program)) => Entry::new(name.clone(), judged(program, &name, options)),
        Ok(Err(refusal)) => {
            let report = Report::not_compiled(options.problem.0.kind, refusal.cause);
            Entry { compiler: Some(refusal.said), ..Entry::new(name, Ok(report)) }
        }
        Err(trouble) => Entry::new(name, Err(trouble)),
    }
}

fn judged(
    (mut program, built): (Candidate, Built),
    name: &str,
    options: &Judge,
) -> Result<Report, Exit> {
    let mut job = Job::new(options.problem.0, built);
    job.limits = options.running.time_limit.map_or(job.limits, |time| job.limits.with_time(time));
    let judged = program.serve(&job.progress.clone(), name, |host| job.judge(host))?;
    judged.map_err(|reason| Exit::Trouble(reason.to_string()))
}

fn print_json(value: &impl Serialize) -> Result<(), Exit> {
    let json =
        serde_json::to_string_pretty(value).map_err(|error| Exit::Trouble(error.to_string()))?;
    writer::print(&(json + "\n"))
}

fn tell_of(entry: &Entry, options: &Judge) -> Result<(), Exit> {
    if options.json {
        print_json(entry)?;
    } else if let Some(judged) = &entry.report {
        writer::print(report::whole(judged, entry.compiler.as_deref()))?;
    }
    if let Some(failure) = entry.report.as_ref().and_then(|judged| judged.failure.as_ref()) {
        let is_cut_short = !options.json && failure.input.lines().count() > report::INPUT_LINES;
        if options.keeping.save.is_some() || is_cut_short {
            report::save(failure, options.problem.0, &options.keeping)?;
        }
        if !options.json {
            report::tell_link(failure, options.problem.0, &options.keeping);
            tell!("{PAGE_DOES_MORE}");
        }
    }
    entry
        .error
        .as_ref()
        .map_or(Ok(()), |reason| Err(Exit::Trouble(format!("not judged: {reason}"))))
}

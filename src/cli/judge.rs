//! `judge`: one program's score and explanation, or a class's table.

use super::args::Judge;
use super::candidate::{self, Candidate};
use super::class::Entry;
use super::compile::language_of;
use super::{Exit, class, files, report, signals, writer};
use serde::Serialize;
use std::path::{Path, PathBuf};
use stepjudge::judge::job::Job;
use stepjudge::judge::report::Report;
use stepjudge::judge::run::outcome::Grade;

pub fn run(options: &Judge) -> Result<(), Exit> {
    candidate::prepare()?;
    let kind = options.problem.0.kind;
    let is_class =
        options.sources.len() > 1 || options.sources.iter().any(|source| source.is_dir());
    let entries = match &options.sources[..] {
        [] => {
            let name = options
                .command
                .iter()
                .map(|word| word.to_string_lossy())
                .collect::<Vec<_>>()
                .join(" ");
            vec![judged(Candidate::of_command(&options.command, kind), name, options)?]
        }
        [source] if !is_class => vec![of_source(source, source.display().to_string(), options)?],
        _ => of_class(options)?,
    };
    match &entries[..] {
        [entry] if !is_class && options.json => print_json(entry)?,
        [entry] if !is_class => tell_of(entry)?,
        _ if options.json => print_json(&entries)?,
        _ => writer::print(class::table(&entries))?,
    }
    if let Some(path) = &options.csv {
        writer::save(path, class::csv(&entries))?;
    }
    let failure = entries
        .iter()
        .find_map(|entry| entry.report.as_ref()?.failure.as_ref())
        .filter(|_| !is_class);
    if let Some(failure) = failure {
        let is_cut_short = !options.json && failure.input.lines().count() > report::INPUT_LINES;
        if options.keeping.save.is_some() || is_cut_short {
            report::save(failure, options.problem.0, &options.keeping)?;
        }
        if !options.json {
            report::tell_link(failure, options.problem.0, &options.keeping);
        }
    }
    let passes = |entry: &Entry| {
        entry.report.as_ref().is_some_and(|report| report.verdict == Grade::Accepted)
    };
    match entries.iter().all(passes) {
        true if signals::is_interrupted() => Err(candidate::interrupted()),
        true => Ok(()),
        false => Err(Exit::Negative),
    }
}

/// A program that cannot be judged costs only its own row, and Ctrl+C keeps the rows so far.
fn of_class(options: &Judge) -> Result<Vec<Entry>, Exit> {
    let named = |source: &PathBuf| -> Vec<(PathBuf, String)> {
        if !source.is_dir() {
            return vec![(source.clone(), source.display().to_string())];
        }
        let base = if options.sources.len() == 1 { source.as_path() } else { Path::new("") };
        let sources = files::within(source).into_iter().filter(|path| language_of(path).is_some());
        sources
            .map(|path| {
                (path.clone(), path.strip_prefix(base).unwrap_or(&path).display().to_string())
            })
            .collect()
    };
    let sources: Vec<_> = options.sources.iter().flat_map(named).collect();
    if sources.is_empty() {
        return Err(Exit::Trouble("there is no .c, .cpp, .py or .java file in the folder.".into()));
    }
    let mut entries = Vec::new();
    for (path, name) in sources.into_iter().take_while(|_| !signals::is_interrupted()) {
        entries.push(match of_source(&path, name.clone(), options) {
            Err(Exit::Trouble(error)) => {
                Entry { name, report: None, compiler: None, error: Some(error) }
            }
            entry => entry?,
        });
    }
    Ok(entries)
}

fn of_source(path: &Path, name: String, options: &Judge) -> Result<Entry, Exit> {
    let kind = options.problem.0.kind;
    match Candidate::of_source(path, kind)? {
        Ok(program) => judged(program, name, options),
        Err(errors) => Ok(Entry {
            name,
            report: Some(Report::not_compiled(kind)),
            compiler: Some(errors),
            error: None,
        }),
    }
}

fn judged(mut program: Candidate, name: String, options: &Judge) -> Result<Entry, Exit> {
    let setup = options.problem.0;
    let limits = program.limits(setup.kind);
    let job =
        Job::new(setup, options.limit.time_limit.map_or(limits, |time| limits.with_time(time)));
    program.try_out(setup.kind, job.limits.time)?;
    let judged = program.serve(&job.progress.clone(), &name, |host| job.judge(host))?;
    let mut report = judged.map_err(|reason| Exit::Trouble(reason.to_string()))?;
    report.notes.append(&mut program.notes);
    Ok(Entry { name, report: Some(report), compiler: None, error: None })
}

fn print_json(value: &impl Serialize) -> Result<(), Exit> {
    let json =
        serde_json::to_string_pretty(value).map_err(|error| Exit::Trouble(error.to_string()))?;
    writer::print(&(json + "\n"))
}

fn tell_of(entry: &Entry) -> Result<(), Exit> {
    let Some(judged) = &entry.report else { return Ok(()) };
    let findings = match (&judged.failure, &entry.compiler) {
        (Some(failure), _) => {
            let input = report::shortened(&failure.input, report::INPUT_LINES);
            format!("The smallest failing input found:\n{input}\n{}", report::explanation(failure))
        }
        (None, Some(errors)) => {
            format!("{}\n{}", judged.summary, report::shortened(errors, 2 * report::INPUT_LINES))
        }
        (None, None) => format!("{}\n", judged.summary),
    };
    writer::print(format!("{}\n{findings}{}", report::scores(judged), report::notes(&judged.notes)))
}

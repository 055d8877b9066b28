//! `judge`: one program's score and explanation, or a class's table.

use super::args::Judge;
use super::candidate::{self, Candidate};
use super::class::Entry;
use super::toolchain::Toolchains;
use super::{Exit, class, files, report, signals, writer};
use serde::Serialize;
use std::path::{Path, PathBuf};
use stepjudge::judge::job::Job;
use stepjudge::judge::report::Report;
use stepjudge::judge::run::outcome::Grade;
use stepjudge::judge::source::build::Built;
use stepjudge::lab::language::is_source_file;

const PAGE_DOES_MORE: &str = "For C, C++ and Python the page can do more: it names the lines to look at, and steps through the program.";

pub fn run(options: &Judge) -> Result<(), Exit> {
    let is_class = options.sources.len() > 1 || options.sources.iter().any(|one| one.is_dir());
    let sources = named_sources(&options.sources)?;
    let inputs =
        || sources.iter().map(|(path, _)| &**path).chain(options.command.iter().map(Path::new));
    writer::check(options.csv.as_deref(), inputs())?;
    writer::check(options.keeping.save.as_deref(), inputs())?;
    candidate::prepare()?;

    // A program that cannot be judged costs only its own row, and Ctrl+C keeps the rows so far.
    let mut toolchains = Toolchains::new(&options.running.compiler, &options.sources);
    let reached = sources.iter().take_while(|_| !signals::is_interrupted());
    let mut entries: Vec<_> = reached
        .map(|(path, name)| of_source(path, name.clone(), options, &mut toolchains))
        .collect();
    if sources.is_empty() {
        let name =
            options.command.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let result =
            judged(Candidate::of_command(&options.command, options.problem.0.kind), &name, options);
        entries.push(Entry::new(name, result));
    }
    if let Some(path) = &options.csv {
        writer::save(path, class::csv(&entries))?;
    }
    match &entries[..] {
        [entry] if !is_class => tell_of(entry, options)?,
        _ if options.json => print_json(&entries)?,
        _ => writer::print(class::table(&entries))?,
    }
    let passes =
        |entry: &Entry| entry.report.as_ref().is_some_and(|one| one.verdict == Grade::Accepted);
    match entries.iter().all(passes) {
        _ if toolchains.has_failed() => Err(Exit::Trouble(
            "a compiler is missing or does not work; see the rows that were not judged.".into(),
        )),
        true if signals::is_interrupted() => Err(candidate::interrupted()),
        true => Ok(()),
        false => Err(Exit::Negative),
    }
}

/// The files, and the sources in the folders, each with the name of its row.
fn named_sources(paths: &[PathBuf]) -> Result<Vec<(PathBuf, String)>, Exit> {
    let is_source = |path: &PathBuf| is_source_file(&path.to_string_lossy());
    let base = if let [only] = paths
        && only.is_dir()
    {
        only.as_path()
    } else {
        Path::new("")
    };
    let files = paths.iter().flat_map(|path| match path.is_dir() {
        true => files::within(path).into_iter().filter(is_source).collect(),
        false => vec![path.clone()],
    });
    let name = |path: &Path| path.strip_prefix(base).unwrap_or(path).display().to_string();
    let sources: Vec<_> = files.map(|path| (path.clone(), name(&path))).collect();
    if sources.is_empty() && !paths.is_empty() {
        return Err(Exit::Trouble("there is no .c, .cpp, .py or .java file in the folder.".into()));
    }
    Ok(sources)
}

fn of_source(path: &Path, name: String, options: &Judge, toolchains: &mut Toolchains) -> Entry {
    match Candidate::of_source(path, toolchains) {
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

/// Of a program that was judged alone.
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

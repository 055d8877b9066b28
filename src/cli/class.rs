//! `judge` for a class: one row for each pupil.

use super::args::Judge;
use super::marks::{self, Entry, Row};
use super::server::interrupted;
use super::submission::Submission;
use super::toolchain::Toolchains;
use super::{Exit, bundle, signals, workers, writer};
use std::path::{Path, PathBuf};
use std::thread;
use stepjudge::class::{Class, Program, Pupil, say};
use stepjudge::lab::language::Language;
use stepjudge::problem::Problem;

/// A pupil before the marking.
struct Handed {
    name: String,
    /// From a folder or a ZIP file: the programs, of which the first is marked.
    programs: Vec<Program>,
    has_program: bool,
    /// The error says why there is nothing to judge.
    submission: Result<Submission, String>,
}

pub fn is_class(sources: &[PathBuf]) -> bool {
    sources.len() > 1 || sources.iter().any(|path| path.is_dir() || bundle::is_zip(path))
}

pub fn run(options: &Judge, problem: &Problem, mut toolchains: Toolchains) -> Result<(), Exit> {
    let mut class = Vec::new();
    for path in &options.sources {
        if is_class(std::slice::from_ref(path)) {
            class.extend(pupils_in(path, problem, options)?.into_iter().map(handed));
        } else {
            let (name, submission) = (path.display().to_string(), Submission::read(path));
            class.push(Handed { name, programs: Vec::new(), has_program: true, submission });
        }
    }
    // Each compiler is tried here, so that one that does not work is told from a program that cannot be judged.
    for Handed { submission, .. } in &mut class {
        if let Ok(Submission { language, .. }) = submission
            && let Err(trouble) = toolchains.for_language(*language)
            && !signals::is_interrupted()
        {
            *submission = Err(trouble);
        }
    }
    let cores = options.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let submissions = Vec::from_iter(class.iter().flat_map(|pupil| &pupil.submission));
    let trouble = |error| Exit::Trouble(format!("cannot mark the class: {error}"));
    let mut marked = workers::mark(&submissions, cores).map_err(trouble)?.into_iter();

    let (mut rows, mut is_accepted) = (Vec::new(), true);
    for Handed { name, programs, has_program, submission } in &class {
        let row = match submission {
            Ok(_) => marked.next().flatten(),
            Err(reason) => Some(Row::of(&Entry::not_judged(reason))),
        };
        is_accepted &= !has_program || row.as_ref().is_none_or(|row| row.is_accepted);
        let row = row.unwrap_or_else(|| Row::of(&Entry::not_judged(say::NOT_REACHED.message())));
        rows.push(row.for_pupil(name, programs));
    }
    if let Some(path) = &options.csv {
        writer::save(path, marks::csv(&rows, problem, options.csv_separator))?;
    }
    writer::print(if options.json { marks::json(&rows) } else { marks::table(&rows, problem) })?;
    match is_accepted {
        _ if toolchains.has_failed() => Err(Exit::Trouble(
            "a compiler is missing or does not work; see the rows that were not judged.".into(),
        )),
        _ if !class.iter().any(|pupil| pupil.has_program) => {
            Err(Exit::Trouble("there is no .c, .cpp, .py or .java file to mark.".into()))
        }
        true if signals::is_interrupted() => Err(interrupted()),
        true => Ok(()),
        false => Err(Exit::Negative),
    }
}

fn handed(Pupil { name, programs, lack }: Pupil) -> Handed {
    let first = programs.first();
    // What may be C or C++ is likelier to compile as C++.
    let submission = match first.map(|program| (program, &program.error, program.languages.last()))
    {
        Some((program, None, Some(&language))) => {
            let file = program.file.rsplit('/').next().unwrap_or_default();
            Ok(Submission::new(
                file,
                language,
                program.bytes.as_deref().unwrap_or(program.source.as_bytes()),
            ))
        }
        _ => {
            let reason = first.map_or(lack, |program| program.error.clone());
            Err(reason.map(|reason| reason.to_string()).unwrap_or_default())
        }
    };
    Handed { name, has_program: first.is_some(), programs, submission }
}

fn pupils_in(path: &Path, problem: &Problem, options: &Judge) -> Result<Vec<Pupil>, Exit> {
    let own = bundle::name_of(path);
    let files = bundle::files(path)?;
    for target in [&options.csv, &options.keeping.save] {
        let sources = super::files::within(path)
            .into_iter()
            .filter(|file| Language::of_file(&file.to_string_lossy()).is_some());
        writer::check(target.as_deref(), sources.collect::<Vec<_>>().iter().map(AsRef::as_ref))?;
    }
    let Class { mut pupils, others } = Class::of(files, &problem.settings().name());
    if !others.is_empty() {
        tell!("{}", say::LEFT_OUT.with("files", say::listed(others.iter().map(String::as_str))));
    }
    if pupils.is_empty() && options.sources.len() == 1 {
        return Err(Exit::Trouble(format!("{}: {}", path.display(), say::EMPTY.message())));
    }
    let stem = own.trim_end_matches(".zip");
    for pupil in pupils
        .iter_mut()
        .filter(|pupil| options.sources.len() > 1 && pupil.name.split('/').next() != Some(stem))
    {
        pupil.name = path.join(&pupil.name).display().to_string();
    }
    Ok(pupils)
}

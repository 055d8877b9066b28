//! `judge` for a class: one row for each pupil.

use super::args::Judge;
use super::homework::Homework;
use super::marks::{self, Mark, Row};
use super::server::interrupted;
use super::submission::{Offered, Submission};
use super::toolchain::Toolchains;
use super::{Exit, bundle, confinement, signals, workers, writer};
use std::path::{Path, PathBuf};
use std::thread;
use stepjudge::class::choice::Claim;
use stepjudge::class::{Class, Program, Pupil, say};
use stepjudge::propose::doubt;
use stepjudge::terminal;

/// A pupil before the marking.
struct Handed {
    name: String,
    /// From a folder or a ZIP file.
    programs: Vec<Program>,
    /// The error says what there is in place of a program.
    submissions: Result<Vec<Offered>, String>,
}

pub fn is_class(sources: &[PathBuf]) -> bool {
    sources.len() > 1 || sources.iter().any(|path| path.is_dir() || bundle::is_zip(path))
}

pub fn run(options: &Judge, homework: &Homework, mut toolchains: Toolchains) -> Result<(), Exit> {
    let mut class = Vec::new();
    for path in &options.sources {
        if is_class(std::slice::from_ref(path)) {
            class.extend(pupils_in(path, homework, options)?.into_iter().map(handed));
        } else {
            let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let submission = Submission::read(path);
            let submissions =
                Ok(vec![Offered { file: file.clone(), claim: Claim::Other, submission }]);
            class.push(Handed {
                name: path.display().to_string(),
                programs: Vec::from_iter(
                    (!homework.is_one_problem).then(|| Program { file, ..Program::default() }),
                ),
                submissions,
            });
        }
    }
    // Each compiler is tried here, so that one that does not work is told from a program that cannot be judged.
    for Offered { claim, submission, .. } in
        class.iter_mut().flat_map(|pupil| &mut pupil.submissions).flatten()
    {
        if *claim != Claim::Replaced
            && let Ok(Submission { language, .. }) = submission
            && let Err(trouble) = toolchains.for_language(*language)
            && !signals::is_interrupted()
        {
            *submission = Err(trouble);
        }
    }
    if !confinement::is_available() {
        writer::tell_as(terminal::WARNING_LABEL, terminal::NOT_CONFINED.message());
    }
    let cores = options.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let submissions = Vec::from_iter(class.iter().flat_map(|pupil| pupil.submissions.as_deref()));
    let trouble = |error| Exit::Trouble(format!("cannot mark the class: {error}"));
    let mut marked = workers::mark(&submissions, cores).map_err(trouble)?.into_iter();

    let (mut rows, mut is_accepted) = (Vec::new(), true);
    for Handed { name, programs, submissions } in &class {
        let for_each = |mark: Mark| vec![Some(mark); homework.problems.len()];
        let marks = match submissions {
            Ok(_) => marked
                .next()
                .unwrap_or(Ok(Vec::new()))
                .unwrap_or_else(|reason| for_each(Mark::not_judged(reason))),
            Err(lack) => for_each(Mark::not_handed_in(lack)),
        };
        let is_stopped = |mark: &Mark| mark.matched.is_none() && signals::is_interrupted();
        is_accepted &= marks
            .iter()
            .flatten()
            .all(|mark| mark.is_accepted || !mark.is_handed_in || is_stopped(mark));
        rows.push(Row::new(name, marks, programs));
    }
    if let Some(path) = &options.csv {
        writer::save(path, marks::csv(&rows, homework, options.csv_separator))?;
    }
    writer::print(if options.json { marks::json } else { marks::table }(&rows, homework))?;
    for (place, title) in homework.titles().into_iter().enumerate() {
        let marks = rows.iter().filter_map(|row| row.marks.get(place)?.as_ref());
        let failed = marks.filter(|mark| mark.score.is_some()).map(|mark| mark.failed_made.clone());
        if let Some(question) = doubt::question(&Vec::from_iter(failed)) {
            writer::tell_as(terminal::WARNING_LABEL, format!("{title}: {question}"));
        }
    }
    match is_accepted {
        _ if toolchains.has_failed() => Err(Exit::Trouble(
            "a compiler is missing or does not work; see the rows that were not judged.".into(),
        )),
        _ if submissions.is_empty() => {
            Err(Exit::Trouble("there is no .c, .cpp, .py or .java file to mark.".into()))
        }
        true if signals::is_interrupted() => Err(interrupted()),
        true => Ok(()),
        false => Err(Exit::Negative),
    }
}

fn handed(Pupil { name, programs, lack, .. }: Pupil) -> Handed {
    let offered = |program: &Program| Offered {
        file: program.file.clone(),
        claim: program.claim,
        submission: submission(program),
    };
    let all = || programs.iter().map(offered).collect();
    let submissions = lack.map_or_else(|| Ok(all()), |lack| Err(lack.to_string()));
    Handed { name, programs, submissions }
}

fn submission(program: &Program) -> Result<Submission, String> {
    let file = program.file.rsplit('/').next().unwrap_or_default();
    let bytes = program.bytes.as_deref().unwrap_or(program.source.as_bytes());
    // What may be C or C++ is likelier to compile as C++.
    match (&program.error, program.languages.last()) {
        (None, Some(&language)) => Ok(Submission::new(file, language, bytes)),
        (error, _) => Err(error.as_ref().map(ToString::to_string).unwrap_or_default()),
    }
}

fn pupils_in(path: &Path, homework: &Homework, options: &Judge) -> Result<Vec<Pupil>, Exit> {
    let own = bundle::name_of(path);
    let files = bundle::files(path)?;
    let Class { mut pupils, others, .. } = Class::of(files, &homework.exercises, options.name_part);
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

//! `judge` for a class: one row for each pupil, marked on every core.

use super::args::Judge;
use super::flags::Named;
use super::language::Lang;
use super::problem::{self, Problem};
use super::program::scratch;
use super::server::{Server, interrupted};
use super::toolchain::Toolchains;
use super::{Exit, bundle, marks, signals, workers, writer};
use serde_json::{Value, json};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io, thread};
use stepjudge::class::{Class, Program, Pupil, say};
use stepjudge::lab::language::Language;

struct Row {
    /// As `--json` gives it. Until the program is marked, its error says that it was not reached.
    result: Value,
    /// The arguments that judge its program, if it has one that can be run.
    arguments: Option<Vec<OsString>>,
    has_program: bool,
    is_waiting: bool,
}

impl Row {
    fn without_run(result: Value, has_program: bool) -> Self {
        Self { result, arguments: None, has_program, is_waiting: false }
    }
}

pub fn is_class(sources: &[PathBuf]) -> bool {
    sources.len() > 1 || sources.iter().any(|path| path.is_dir() || bundle::is_zip(path))
}

pub fn run(options: &Judge, problem: &Problem, mut server: Server) -> Result<(), Exit> {
    if let (Named::Own(path), Problem::Own(own)) = (&options.problem, problem) {
        let faults = problem::checked(*own.clone(), &mut server)?.faults;
        faults.is_empty().then_some(()).ok_or(problem::refusal(path, &faults))?;
    }
    let trouble = |error: io::Error| Exit::Trouble(format!("cannot mark the class: {error}"));
    let folder = scratch().map_err(trouble)?;
    let mut marker = Marker { options, toolchains: server.toolchains, rows: Vec::new() };
    for path in &options.sources {
        if !is_class(std::slice::from_ref(path)) {
            let language = Language::of_file(&path.to_string_lossy());
            marker.add(
                json!({ "name": path.to_string_lossy() }),
                &Path::new(".").join(path),
                language,
            );
            continue;
        }
        for pupil in pupils_in(path, &problem.name(), options)? {
            marker.add_pupil(pupil, folder.path()).map_err(trouble)?;
        }
    }
    let Marker { mut rows, toolchains, .. } = marker;
    let cores = options.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let shares_cores = cores.min(rows.iter().filter(|row| row.arguments.is_some()).count()) > 1;
    mark(&mut rows, cores).map_err(trouble)?;
    // Programs that run side by side slow each other down, so one that lost points to the clock is run again alone.
    for row in &mut rows {
        row.arguments.take_if(|_| !shares_cores || row.result["lostToTime"] != true);
    }
    mark(&mut rows, 1).map_err(trouble)?;

    let results: Vec<_> = rows.iter().map(|row| row.result.clone()).collect();
    if let Some(path) = &options.csv {
        writer::save(path, marks::csv(&results, options.csv_separator))?;
    }
    writer::print(if options.json {
        format!("{:#}\n", Value::from(results))
    } else {
        marks::table(&results)
    })?;
    let is_reached = |row: &&Row| row.has_program && !row.is_waiting;
    match rows.iter().filter(is_reached).all(|row| row.result["verdict"] == "accepted") {
        _ if toolchains.has_failed() => Err(Exit::Trouble(
            "a compiler is missing or does not work; see the rows that were not judged.".into(),
        )),
        _ if !rows.iter().any(|row| row.has_program) => {
            Err(Exit::Trouble("there is no .c, .cpp, .py or .java file to mark.".into()))
        }
        true if signals::is_interrupted() => Err(interrupted()),
        true => Ok(()),
        false => Err(Exit::Negative),
    }
}

fn pupils_in(path: &Path, problem: &str, options: &Judge) -> Result<Vec<Pupil>, Exit> {
    let own = bundle::name_of(path);
    let files = bundle::listed(path, &own)?;
    for target in [&options.csv, &options.keeping.save] {
        let sources = super::files::within(path)
            .into_iter()
            .filter(|file| Language::of_file(&file.to_string_lossy()).is_some());
        writer::check(target.as_deref(), sources.collect::<Vec<_>>().iter().map(AsRef::as_ref))?;
    }
    let Class { mut pupils, others } = Class::of(files, problem);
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

/// Gathers the rows. Each compiler is proved here, once, so that one that does not work is told from a program that cannot be judged.
struct Marker<'a> {
    options: &'a Judge,
    toolchains: Toolchains,
    rows: Vec<Row>,
}

impl Marker<'_> {
    fn add_pupil(
        &mut self,
        Pupil { name, programs, lack }: Pupil,
        scratch: &Path,
    ) -> io::Result<()> {
        let mut result = json!({ "name": name });
        let Some((program, others)) = programs.split_first() else {
            result["error"] = lack.map(|lack| lack.to_string()).into();
            self.rows.push(Row::without_run(result, false));
            return Ok(());
        };
        result["file"] = program.file.clone().into();
        if !others.is_empty() {
            result["otherFiles"] = others.iter().map(|other| other.file.clone()).collect();
        }
        if let Some(note) = &program.note {
            result["joined"] = json!(note);
        }
        // What may be C or C++ is likelier to compile as C++.
        match (&program.error, program.languages.last()) {
            (None, Some(&language)) => {
                let path = written(program, language, &scratch.join(self.rows.len().to_string()))?;
                self.add(result, &path, Some(language));
            }
            (error, _) => {
                result["error"] = error.as_ref().map(ToString::to_string).into();
                self.rows.push(Row::without_run(result, true));
            }
        }
        Ok(())
    }

    fn add(&mut self, mut result: Value, source: &Path, language: Option<Language>) {
        let Judge { problem, tests, running, .. } = self.options;
        let (problem, option) = match problem {
            Named::Builtin(setup) => (setup.kind.info().name.into(), setup.option()),
            Named::Own(path) => (Path::new(".").join(path), None),
        };
        let mut arguments: Vec<OsString> =
            vec!["judge".into(), problem.into(), source.into(), "--json".into()];
        arguments.push(format!("--lang={}", Lang::chosen().name()).into());
        arguments.extend(option.map(|(name, reading)| format!("--{name}={reading}").into()));
        arguments.extend(
            tests.iter().flat_map(|path| ["--tests".into(), Path::new(".").join(path).into()]),
        );
        arguments.extend(
            running.time_limit.map(|time| format!("--time-limit={}", time.as_secs_f64()).into()),
        );
        let tool = language.map(|language| self.toolchains.for_language(language)).transpose();
        arguments.extend(self.toolchains.working().map(|(language, tool)| {
            format!("--compiler={}={}", language.extension(), tool.path.display()).into()
        }));
        let trouble = tool.err().filter(|_| !signals::is_interrupted());
        result["error"] = trouble.clone().unwrap_or(say::NOT_REACHED.message().to_string()).into();
        self.rows.push(Row {
            result,
            arguments: trouble.is_none().then_some(arguments),
            has_program: true,
            is_waiting: trouble.is_none(),
        });
    }
}

/// Under a name like its own, which the compiler's messages will have.
fn written(program: &Program, language: Language, folder: &Path) -> io::Result<PathBuf> {
    let stem =
        program.file.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or_default();
    let stem: String =
        stem.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
    let path = folder.join(format!("{stem}.{}", language.extension()));
    fs::create_dir(folder)?;
    fs::write(&path, program.bytes.as_deref().unwrap_or(program.source.as_bytes()))?;
    Ok(path)
}

fn mark(rows: &mut [Row], at_once: usize) -> io::Result<()> {
    let arguments: Vec<_> = rows.iter().filter_map(|row| row.arguments.as_deref()).collect();
    let printed = workers::run_all(&arguments, at_once)?;
    let ran = rows.iter_mut().filter(|row| row.arguments.is_some());
    for (printed, Row { result, is_waiting, .. }) in printed.into_iter().zip(ran) {
        let Some(printed) = printed else { continue };
        *is_waiting = false;
        let mut judged = serde_json::from_str::<Value>(&printed)
            .unwrap_or_else(|_| json!({ "error": "The judge ended without a result." }));
        for field in ["name", "file", "otherFiles", "joined"]
            .into_iter()
            .filter(|field| result.get(field).is_some())
            .collect::<Vec<_>>()
        {
            judged[field] = result[field].take();
        }
        *result = judged;
    }
    Ok(())
}

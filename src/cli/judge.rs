//! `judge`: one program's score and explanation.

use super::args::Judge;
use super::problem::Problem;
use super::server::{Server, interrupted};
use super::toolchain::Toolchains;
use super::{Exit, class, marks, report, signals, submission, writer};
use serde::Serialize;
use std::path::Path;
use std::rc::Rc;
use stepjudge::compile::build::Built;
use stepjudge::judge::builtin::oracle::Builtin;
use stepjudge::judge::job::Job;
use stepjudge::judge::judged::Judged;
use stepjudge::judge::oracle::Group;
use stepjudge::judge::report::Report;
use stepjudge::own::oracle::Own;
use stepjudge::run::outcome::Grade;
use stepjudge::run::request::Host;
use stepjudge::terminal;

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
    let problem = Problem::open(&options.problem)?;
    let tests = problem.tests_in(options.tests.as_deref())?;
    let server = Server::new(Toolchains::new(&options.running.compiler, &options.sources))?;
    if class::is_class(&options.sources) {
        return class::run(options, &problem, server);
    }
    let judging = Judging { options, problem: &problem, tests, server };
    let entry = match options.sources.first() {
        Some(path) => judging.of_source(path),
        None => judging.of_command(),
    };
    if let Some(path) = &options.csv {
        writer::save(path, marks::csv(&[serde_json::json!(entry)], options.csv_separator))?;
    }
    tell_of(&entry, &problem, options)?;
    match entry.report.is_some_and(|report| report.verdict == Grade::Accepted) {
        true if signals::is_interrupted() => Err(interrupted()),
        true => Ok(()),
        false => Err(Exit::Negative),
    }
}

struct Judging<'a> {
    options: &'a Judge,
    problem: &'a Problem,
    tests: Option<Vec<Group>>,
    server: Server,
}

impl Judging<'_> {
    fn of_source(mut self, path: &Path) -> Entry {
        let name = path.display().to_string();
        match submission::of_source(path, &mut self.server) {
            Ok(Ok(built)) => self.judged(name, built),
            Ok(Err(refusal)) => {
                let own_tests = self.tests.is_some() || matches!(self.problem, Problem::Own(_));
                let report = Report::not_compiled(self.problem.name(), own_tests, refusal.cause);
                Entry { compiler: Some(refusal.said), ..Entry::new(name, Ok(report)) }
            }
            Err(trouble) => Entry::new(name, Err(trouble)),
        }
    }

    fn of_command(mut self) -> Entry {
        let words = &self.options.command;
        let built = submission::of_command(words, &self.problem.name(), &mut self.server);
        self.judged(
            Vec::from_iter(words.iter().map(|word| word.to_string_lossy())).join(" "),
            built,
        )
    }

    fn judged(self, name: String, built: Built) -> Entry {
        let result = match self.problem.clone() {
            Problem::Builtin(setup) => self.report(&name, built, |_| Builtin::from(setup)),
            Problem::Own(own) => self.report(&name, built, |host| Own::new(*own, host.clone())),
        };
        Entry::new(name, result)
    }

    fn report<P: Judged + 'static>(
        mut self,
        name: &str,
        built: Built,
        problem: impl FnOnce(&Host) -> P,
    ) -> Result<Report, Exit> {
        let (progress, time) = (Rc::default(), self.options.running.time_limit);
        let judged = self.server.serve(&Rc::clone(&progress), name, |host| {
            let mut job = Job { tests: self.tests, progress, ..Job::new(problem(&host), built) };
            job.limits = time.map_or(job.limits, |time| job.limits.with_time(time));
            job.judge(host)
        });
        judged?.map_err(|reason| Exit::Trouble(reason.to_string()))
    }
}

fn print_json(value: &impl Serialize) -> Result<(), Exit> {
    let json =
        serde_json::to_string_pretty(value).map_err(|error| Exit::Trouble(error.to_string()))?;
    writer::print(&(json + "\n"))
}

fn tell_of(entry: &Entry, problem: &Problem, options: &Judge) -> Result<(), Exit> {
    if options.json {
        print_json(entry)?;
    } else if let Some(judged) = &entry.report {
        writer::print(report::whole(judged, entry.compiler.as_deref()))?;
    }
    if let Some(failure) = entry.report.as_ref().and_then(|judged| judged.failure.as_ref()) {
        let is_cut_short = !options.json && failure.input.lines().count() > report::INPUT_LINES;
        if options.keeping.save.is_some() || is_cut_short {
            report::save(failure, problem, &options.keeping)?;
        }
        if !options.json {
            report::tell_link(failure, problem, &options.keeping);
            tell!("{}", terminal::PAGE_DOES_MORE.message());
        }
    }
    entry
        .error
        .as_ref()
        .map_or(Ok(()), |reason| Err(Exit::Trouble(format!("not judged: {reason}"))))
}

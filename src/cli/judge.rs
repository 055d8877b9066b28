//! `judge`: one program's score and explanation.

use super::args::Judge;
use super::marks::{self, Entry, Row};
use super::server::{Server, interrupted};
use super::submission::{Programs, Submission};
use super::toolchain::Toolchains;
use super::{Exit, class, command, problem, report, signals, workers, writer};
use std::time::Duration;
use stepjudge::class::choice::{Candidate, Choice, choose};
use stepjudge::compile::build::Built;
use stepjudge::judge::job::Job;
use stepjudge::judge::once::passed_examples;
use stepjudge::judge::report::Report;
use stepjudge::message::Message;
use stepjudge::problem::Problem;
use stepjudge::run::outcome::Grade;
use stepjudge::terminal;

/// What `--lines` adds to the time for one program. Here each of its thousands of runs starts a process.
const TIME_FOR_LINES: Duration = Duration::from_secs(120);

/// A worker judges the sources that the command for a whole class hands it.
pub fn run(options: &Judge, is_worker: bool) -> Result<(), Exit> {
    let problem =
        &problem::open(&options.problem, options.tests.as_deref().map(|path| (path, "--tests")))?;
    let toolchains = Toolchains::new(&options.running.compiler, &options.sources);
    let mut judging = Judging { options, problem, server: Server::new(problem.host(), toolchains) };
    if is_worker {
        return workers::serve(|programs| judging.pupil(&programs));
    }
    let inputs = || {
        let programs =
            options.sources.iter().map(AsRef::as_ref).chain(command::files(&options.command));
        programs.chain(options.problem.path()).chain(options.tests.as_deref())
    };
    writer::check(options.csv.as_deref(), inputs())?;
    writer::check(options.keeping.save.as_deref(), inputs())?;
    let is_class = class::is_class(&options.sources);
    if let Some(path) = options.tests.as_deref().or(options.problem.path().filter(|_| is_class)) {
        let faults = problem::faults(problem, &mut judging.server)?;
        faults.is_empty().then_some(()).ok_or_else(|| problem::refusal(path, &faults))?;
    }
    if is_class {
        return class::run(options, problem, judging.server.toolchains);
    }
    let entry = match options.sources.first() {
        Some(path) => {
            let name = path.display().to_string();
            let judged =
                Submission::read(path).map(|submission| judging.source(&name, &submission));
            Entry { name, ..judged.unwrap_or_else(Entry::not_judged) }
        }
        None => judging.command(),
    };
    if let Some(path) = &options.csv {
        writer::save(path, marks::csv(&[Row::of(&entry)], problem, options.csv_separator))?;
    }
    tell_of(&entry, problem, options)?;
    match entry.report.is_some_and(|report| report.verdict == Grade::Accepted) {
        true if signals::is_interrupted() => Err(interrupted()),
        true => Ok(()),
        false => Err(Exit::Negative),
    }
}

struct Judging<'a> {
    options: &'a Judge,
    problem: &'a Problem,
    server: Server,
}

impl Judging<'_> {
    /// Finds the program that is for this problem, and judges it.
    fn pupil(&mut self, programs: &Programs) -> Row {
        let mut candidates =
            Vec::from_iter(programs.iter().map(|&(claim, _)| Candidate { claim, passed: None }));
        let (place, is_doubtful) = loop {
            match choose(&candidates) {
                Choice::Try { place } => {
                    let passed = programs[place].1.as_ref().ok().and_then(|one| self.examples(one));
                    candidates[place].passed = Some(passed.unwrap_or(0));
                }
                Choice::Sure { place } => break (place, false),
                Choice::Doubtful { place } => break (place, true),
            }
        };
        let entry = match &programs[place].1 {
            Ok(submission) => self.source("", submission),
            Err(reason) => Entry::not_judged(reason),
        };
        Row::of(&entry).of_program(place, is_doubtful)
    }

    /// How many it passes, if it can be run.
    fn examples(&mut self, submission: &Submission) -> Option<u32> {
        let built = submission.compile(self.problem.host(), &mut self.server).ok()?.ok()?;
        self.server.serve("", passed_examples(self.problem.anew(), built)).ok()
    }

    fn source(&mut self, label: &str, submission: &Submission) -> Entry {
        match submission.compile(self.problem.host(), &mut self.server) {
            Ok(Ok(built)) => self.judged(label, built, &submission.source),
            Ok(Err(refusal)) => {
                let report = Report::not_compiled(self.problem, refusal.cause);
                Entry { report: Some(report), compiler: Some(refusal.said), ..Entry::default() }
            }
            Err(trouble) => Entry::not_judged(trouble),
        }
    }

    fn command(&mut self) -> Entry {
        let words = &self.options.command;
        let name = Vec::from_iter(words.iter().map(|word| word.to_string_lossy())).join(" ");
        let built = self.server.begin_command(words, self.problem);
        let entry = self.judged(&name, built, "");
        Entry { name, ..entry }
    }

    fn judged(&mut self, label: &str, built: Built, source: &str) -> Entry {
        let limits = self.problem.limits(built.language);
        let limits = self.options.running.time_limit.map_or(limits, |time| limits.with_time(time));
        let mut job = Job::new(self.problem.anew(), built, limits);
        let judged = self.server.serve(label, async {
            let mut report = job.judge().await?;
            if self.options.lines {
                job.find_lines(source, &mut report, TIME_FOR_LINES).await;
            }
            Ok::<_, Message>(report)
        });
        match judged {
            Ok(Ok(report)) => Entry { report: Some(report), ..Entry::default() },
            Ok(Err(reason)) => Entry::not_judged(reason),
            Err(trouble) => Entry::not_judged(trouble),
        }
    }
}

fn tell_of(entry: &Entry, problem: &Problem, options: &Judge) -> Result<(), Exit> {
    if options.json {
        writer::print(serde_json::to_string_pretty(entry).unwrap_or_default() + "\n")?;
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
        }
        if !options.json && !options.lines {
            tell!("{}", terminal::CAN_DO_MORE.message());
        }
    }
    match &entry.error {
        Some(reason) => Err(Exit::Trouble(format!("not judged: {reason}"))),
        None => Ok(()),
    }
}

//! `judge`: one program's score and explanation.

use super::args::Judge;
use super::homework::Homework;
use super::marks::{self, Entry, Mark, Row};
use super::server::{Server, interrupted};
use super::submission::{Offered, Submission};
use super::toolchain::Toolchains;
use super::{Exit, class, command, problem, report, signals, workers, writer};
use std::time::Duration;
use stepjudge::class::choice::{Candidate, Choice, Fit, Match, choose};
use stepjudge::class::exercise::Exercises;
use stepjudge::compile::build::Built;
use stepjudge::judge::job::Job;
use stepjudge::judge::once;
use stepjudge::judge::report::Report;
use stepjudge::message::Message;
use stepjudge::problem::Problem;
use stepjudge::run::outcome::Grade;
use stepjudge::terminal;

/// What `--lines` adds to the time for one program. Here each of its thousands of runs starts a process.
const TIME_FOR_LINES: Duration = Duration::from_secs(120);

/// A worker judges the sources that the command for a whole class hands it.
pub fn run(options: &Judge, is_worker: bool) -> Result<(), Exit> {
    let homework = &Homework::open(options)?;
    let mut all = Vec::from_iter(homework.problems.iter().map(|(_, problem)| {
        let toolchains = Toolchains::new(&options.running.compiler, &options.sources);
        Judging { options, problem, server: Server::new(problem.host(), toolchains) }
    }));
    if is_worker {
        return workers::serve(|programs| marks_of(&programs, &homework.exercises, &mut all));
    }
    let inputs = || {
        let programs =
            options.sources.iter().map(AsRef::as_ref).chain(command::files(&options.command));
        programs.chain(options.problem.path()).chain(options.tests.as_deref())
    };
    writer::check(options.csv.as_deref(), inputs())?;
    writer::check(options.keeping.save.as_deref(), inputs())?;
    if !homework.is_one_problem && options.sources.is_empty() {
        return Err(Exit::Trouble(
            "a homework is marked from sources, and not from a command.".into(),
        ));
    }
    let is_class = !homework.is_one_problem || class::is_class(&options.sources);
    for ((path, problem), judging) in homework.problems.iter().zip(&mut all) {
        if options.tests.is_some() || (is_class && problem.has_users_tests()) {
            let faults = problem::faults(problem, &mut judging.server)?;
            faults.is_empty().then_some(()).ok_or_else(|| problem::refusal(path, &faults))?;
        }
    }
    let mut judging = all.swap_remove(0);
    if is_class {
        return class::run(options, homework, judging.server.toolchains);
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
        let row = Row::new(&entry.name, vec![Some(Mark::of(&entry))], &[]);
        writer::save(path, marks::csv(&[row], homework, options.csv_separator))?;
    }
    tell_of(&entry, judging.problem, options)?;
    match entry.report.is_some_and(|report| report.verdict == Grade::Accepted) {
        true if signals::is_interrupted() => Err(interrupted()),
        true => Ok(()),
        false => Err(Exit::Negative),
    }
}

/// Finds which of a pupil's programs is for each exercise, and judges it.
fn marks_of(programs: &[Offered], exercises: &Exercises, all: &mut [Judging]) -> workers::Marks {
    let candidate = |Offered { file, claim, submission }: &Offered| Candidate {
        file: file.clone(),
        source: submission.as_ref().map(|one| one.source.clone()).unwrap_or_default(),
        claim: *claim,
        fits: vec![None; exercises.count()],
    };
    let mut candidates = Vec::from_iter(programs.iter().map(candidate));
    let matches = loop {
        match choose(exercises, &candidates) {
            Choice::Try { program, exercise } => {
                let submission = programs[program].submission.as_ref().ok();
                let fit = submission.and_then(|one| all[exercise].fit(one));
                candidates[program].fits[exercise] = Some(fit.unwrap_or_default());
            }
            Choice::Made { matches } => break matches,
        }
    };
    let mark = |(matched, judging): (Option<Match>, &mut Judging)| {
        let mut mark = match &programs[matched?.program].submission {
            Ok(submission) => Mark::of(&judging.source("", submission)),
            Err(reason) => Mark::not_judged(reason),
        };
        mark.matched = matched;
        Some(mark)
    };
    matches.into_iter().zip(all).map(mark).collect()
}

struct Judging<'a> {
    options: &'a Judge,
    problem: &'a Problem,
    server: Server,
}

impl Judging<'_> {
    /// `None` if it cannot be run.
    fn fit(&mut self, submission: &Submission) -> Option<Fit> {
        let built = submission.compile(self.problem.host(), &mut self.server).ok()?.ok()?;
        self.server.serve("", once::fit(self.problem.anew(), built)).ok()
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
                job.find_lines(source, &mut report, TIME_FOR_LINES, |_| {}).await;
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

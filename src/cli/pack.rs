//! `pack` and `audit`: tests for a teacher's own judge.

use super::args::PackOptions;
use super::bundle::{self, is_zip, zipped};
use super::flags::Named;
use super::server::Server;
use super::toolchain::Toolchains;
use super::{Exit, problem, report, writer};
use std::fs;
use std::path::Path;
use stepjudge::message::Message;
use stepjudge::pack::audit::{self, Purpose};
use stepjudge::pack::{self, Order};
use stepjudge::problem::package::Test;
use stepjudge::problem::read;
use stepjudge::terminal;

pub fn pack(options: &PackOptions) -> Result<(), Exit> {
    let &PackOptions { output: ref target, layout, tests: count, seed, for_pupils, .. } = options;
    // Tests of an earlier pack would mix with the new ones.
    if !is_zip(target)
        && fs::read_dir(target).map_or(target.exists(), |mut all| all.next().is_some())
    {
        return Err(Exit::Trouble(format!(
            "{} already exists, and is not an empty folder.",
            target.display()
        )));
    }
    let inputs = options.add.iter().map(AsRef::as_ref).chain(options.problem.path());
    writer::check(is_zip(target).then_some(target), inputs)?;
    let problem = problem::open(&options.problem, None)?;
    if problem.has_users_tests() && (count.is_some() || seed != 0 || !options.add.is_empty()) {
        return Err(problem::has_its_tests("Each of --tests, --seed and --add"));
    } else if for_pupils && !problem.has_users_tests() {
        return Err(Exit::Trouble("--for-pupils is only for a problem of your own.".into()));
    }
    let added = options.add.iter().map(|path| added(path)).collect::<Result<Vec<_>, _>>()?.concat();
    let order =
        Order { layout, count, seed, added, keeps_doubtful: false, is_for_pupils: for_pupils };

    let server = &mut Server::new(problem.host(), Toolchains::default());
    let faults = problem::faults(&problem, server)?;
    if !faults.is_empty() {
        return Err(refused(&faults));
    }
    let pack = server.finish(pack::pack(&problem, &order, &Message::to_string))?;
    let pack = pack.map_err(|fault| refused(&[fault]))?;
    if is_zip(target) {
        let trouble = |error| Exit::Trouble(format!("cannot pack the files: {error}"));
        writer::save(target, zipped(&pack.files).map_err(trouble)?)?;
    } else {
        writer::fill(target, &pack.files)?;
    }
    tell!(
        "{}",
        terminal::WROTE.with("count", pack.count).with("file", report::verbatim(target.display()))
    );
    pack.notes.iter().for_each(|note| writer::tell_as(terminal::NOTE_LABEL, note));
    pack.warnings.iter().for_each(|warning| writer::tell_as(terminal::WARNING_LABEL, warning));
    pack.coverage.iter().for_each(|sentence| tell!("{sentence}"));
    Ok(())
}

/// One file, or the inputs in a folder or a ZIP file.
fn added(path: &Path) -> Result<Vec<Test>, Exit> {
    if path.is_dir() || is_zip(path) {
        let groups = problem::tests_in(path)?.unchecked();
        return Ok(groups.into_iter().flat_map(|group| group.tests).collect());
    }
    let test = read::test(path.display().to_string(), &bundle::files(path)?[0], None);
    test.map(|test| vec![test]).map_err(|fault| refused(&[fault]))
}

pub fn refused(faults: &[Message]) -> Exit {
    faults.iter().for_each(|fault| writer::tell_as(terminal::ERROR_LABEL, fault));
    Exit::Negative
}

pub fn audit(named: &Named, tests: Option<&Path>) -> Result<(), Exit> {
    let problem = problem::open(named, tests.map(|path| (path, "A second folder")))?;
    if !problem.has_users_tests() {
        return Err(Exit::Trouble("name the tests too: a folder or a ZIP file.".into()));
    }
    let server = &mut Server::new(problem.host(), Toolchains::default());
    let audit = server.finish(audit::audit(&problem, Purpose::AnyJudge))?;
    let told = [&audit.faults[..], &audit.remarks, audit.comparison.as_slice()].concat();
    writer::print(report::sentences(&told))?;
    audit.faults.is_empty().then_some(()).ok_or(Exit::Negative)
}

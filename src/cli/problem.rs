//! Opens the problem that a command names, and reads tests for it.

use super::flags::{Named, Origin, SKIP_UNREAD};
use super::server::Server;
use super::{Exit, bundle, writer};
use std::path::Path;
use stepjudge::archive::{self, Allowance, File};
use stepjudge::message::Message;
use stepjudge::pack::audit::{Purpose, audit};
use stepjudge::problem::Problem;
use stepjudge::problem::package::{Package, TestGroup};
use stepjudge::problem::read::{self, Reading};
use stepjudge::run::request::Host;
use stepjudge::terminal;

/// The most that a set of tests may hold.
const MOST_FILES: usize = 10_000;
const MOST_BYTES: u64 = 1 << 30;

/// `tests` are a teacher's, in place of the problem's. `what` is how the user gave them.
pub fn open(named: &Named, tests: Option<(&Path, &str)>) -> Result<Problem, Exit> {
    let host = &Host::default();
    match (&named.origin, tests) {
        (Origin::Builtin(setup), None) => Ok(Problem::built_in(*setup, host)),
        (Origin::Builtin(setup), Some((path, _))) => {
            let tests = accepted(tests_in(path)?, path, named)?;
            Ok(Problem::built_in(*setup, host).with_tests(tests))
        }
        (Origin::Own(_), Some((_, what))) => Err(has_its_tests(what)),
        (Origin::Own(path), None) => from_files(bundle::files(path)?, path, named),
    }
}

pub fn from_files(files: Vec<File>, path: &Path, named: &Named) -> Result<Problem, Exit> {
    Ok(Problem::from_package(accepted(package_of(files, path)?, path, named)?, &Host::default()))
}

/// For work that gives no marks, so that no unread file matters.
pub fn open_to_solve(named: &Named) -> Result<Problem, Exit> {
    match named.path() {
        Some(path) => {
            let package = package_of(bundle::files(path)?, path)?.unchecked();
            Ok(Problem::from_package(package, &Host::default()))
        }
        None => open(named, None),
    }
}

fn package_of(files: Vec<File>, path: &Path) -> Result<Reading<Package>, Exit> {
    read::package(files).map_err(|fault| refusal(path, &[fault]))
}

fn accepted<T>(reading: Reading<T>, path: &Path, named: &Named) -> Result<T, Exit> {
    let (content, notes) = reading.accept(named.skips_unread).map_err(|mut faults| {
        faults.push(terminal::GO_ON.with("flag", &*format!("--{SKIP_UNREAD}")));
        refusal(path, &faults)
    })?;
    notes.iter().for_each(|note| writer::tell_as(terminal::NOTE_LABEL, note));
    Ok(content)
}

/// From a folder or a ZIP file. There is at least one.
pub fn tests_in(path: &Path) -> Result<Reading<Vec<TestGroup>>, Exit> {
    let refuse = |why: &str| Err(Exit::Trouble(format!("cannot read {}: {why}", path.display())));
    if path.is_file() && !bundle::is_zip(path) {
        return refuse("it is not a folder or a ZIP file.");
    }
    let files = archive::unpacked(bundle::files(path)?, &Allowance::new(MOST_BYTES));
    if files.iter().filter(|file| !file.is_hidden() && !file.is_folder()).count() > MOST_FILES {
        return refuse(&format!("it has more than {MOST_FILES} files."));
    }
    read::tests(files, MOST_BYTES).map_err(|fault| refusal(path, &[fault]))
}

/// All that would make its marks wrong.
pub fn faults(problem: &Problem, server: &mut Server) -> Result<Vec<Message>, Exit> {
    Ok(server.finish(audit(problem, Purpose::Marking))?.faults)
}

pub fn has_its_tests(what: &str) -> Exit {
    Exit::Trouble(format!(
        "{what} is only for a built-in problem. Yours has its tests in its own folder."
    ))
}

pub fn refusal(path: &Path, faults: &[Message]) -> Exit {
    let faults = Vec::from_iter(faults.iter().map(Message::to_string));
    Exit::Trouble(format!("{}: {}", path.display(), faults.join("\n")))
}

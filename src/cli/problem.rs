//! The problem that a command names, read from its files if it is the user's own.

use super::flags::Named;
use super::server::{Server, interrupted};
use super::{Exit, bundle, signals, writer};
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use stepjudge::archive::File;
use stepjudge::judge::oracle::Group;
use stepjudge::judge::report::Progress;
use stepjudge::message::Message;
use stepjudge::own::check::{Checked, check};
use stepjudge::own::oracle::Own;
use stepjudge::own::{OwnProblem, groups, read};
use stepjudge::setup::Setup;
use stepjudge::terminal;

#[derive(Clone)]
pub enum Problem {
    Builtin(Setup),
    Own(Box<OwnProblem>),
}

impl Problem {
    pub fn open(named: &Named) -> Result<Self, Exit> {
        Ok(match named {
            Named::Builtin(setup) => Self::Builtin(*setup),
            Named::Own(path) => Self::Own(Box::new(own(path)?)),
        })
    }

    pub fn name(&self) -> String {
        match self {
            Self::Builtin(setup) => setup.kind.info().name.into(),
            Self::Own(own) => own.definition.settings.name(),
        }
    }

    /// A teacher's tests for a built-in problem.
    pub fn tests_in(&self, path: Option<&Path>) -> Result<Option<Vec<Group>>, Exit> {
        match (self, path) {
            (_, None) => Ok(None),
            (Self::Own(_), Some(_)) => Err(only_builtin("--tests")),
            (Self::Builtin(setup), Some(path)) => match read::tests_for(*setup, files(path)?) {
                Ok(tests) => Ok(Some(groups::scored(&tests))),
                Err(faults) => Err(refusal(path, &faults)),
            },
        }
    }
}

pub fn own(path: &Path) -> Result<OwnProblem, Exit> {
    let (problem, notes) = read::problem(files(path)?).map_err(|fault| refusal(path, &[fault]))?;
    notes.iter().for_each(|note| writer::tell_as(terminal::NOTE_LABEL, note));
    Ok(problem)
}

/// Does some work with a problem, whose programs the server runs.
pub fn with<T: 'static>(
    problem: OwnProblem,
    server: &mut Server,
    work: impl AsyncFnOnce(&Own, &RefCell<Progress>) -> T + 'static,
) -> Result<T, Exit> {
    let progress = Rc::<RefCell<Progress>>::default();
    let logic = |host| {
        let progress = progress.clone();
        async move { work(&Own::new(problem, host), &progress).await }
    };
    let result = server.serve(&progress, "", logic)?;
    if signals::is_interrupted() { Err(interrupted()) } else { Ok(result) }
}

pub fn checked(problem: OwnProblem, server: &mut Server) -> Result<Checked, Exit> {
    with(problem, server, async |own, progress| check(own, progress).await)
}

pub fn only_builtin(what: &str) -> Exit {
    Exit::Trouble(format!(
        "{what} is only for a built-in problem. Yours has its tests in its own folder."
    ))
}

pub fn refusal(path: &Path, faults: &[Message]) -> Exit {
    Exit::Trouble(format!(
        "{}: {}",
        path.display(),
        Vec::from_iter(faults.iter().map(Message::to_string)).join("\n")
    ))
}

fn files(path: &Path) -> Result<Vec<File>, Exit> {
    bundle::listed(path, &bundle::name_of(path))
}

//! `solve`: the judge output for an input.

use super::files::Source;
use super::flags::Named;
use super::server::Server;
use super::toolchain::Toolchains;
use super::{Exit, load, problem, writer};
use std::path::{Path, PathBuf};
use stepjudge::input::text;
use stepjudge::own::say;
use stepjudge::terminal;

pub fn run(problem: &Named, file: Option<PathBuf>, output: Option<&Path>) -> Result<(), Exit> {
    writer::check(output, file.as_deref())?;
    let source = Source::new(file);
    let text = match problem {
        Named::Builtin(setup) => load(&source, &source.read()?, *setup)?.run().output(),
        Named::Own(path) => by_solution(path, &source)?,
    };
    writer::deliver(output, &text)
}

fn by_solution(path: &Path, source: &Source) -> Result<String, Exit> {
    let (problem, bytes) = (problem::own(path)?, source.read()?);
    let input = text::decode(&bytes).map_err(|error| source.refuse(&error))?;
    let input = String::from_utf8_lossy(&input).into_owned();
    let server = &mut Server::new(Toolchains::default())?;
    let solved = problem::with(problem, server, async move |own, _| {
        own.solve(&input).await.map(|answer| (answer.text, own.is_legal(&input)))
    });
    let (answer, is_legal) = solved?.map_err(|fault| {
        writer::tell_as(terminal::ERROR_LABEL, fault);
        Exit::Negative
    })?;
    if !is_legal {
        writer::tell_as(terminal::NOTE_LABEL, say::UNCHECKED.message());
    }
    Ok(answer.to_string())
}

//! `solve`: the judge output for an input.

use super::files::Source;
use super::flags::Named;
use super::server::Server;
use super::toolchain::Toolchains;
use super::{Exit, load, pack, problem, writer};
use std::path::{Path, PathBuf};
use stepjudge::input::text;
use stepjudge::terminal;

pub fn run(named: &Named, file: Option<PathBuf>, output: Option<&Path>) -> Result<(), Exit> {
    // In a problem's folder, it may be meant to write an answer again.
    writer::check(
        output,
        file.as_deref().into_iter().chain(named.path().filter(|path| path.is_file())),
    )?;
    let (problem, source) = (problem::open_to_solve(named)?, Source::new(file));
    let bytes = source.read()?;
    // A game reads the input itself, and so can name the line and column of each mistake in it.
    if let Some(game) = problem.game {
        return writer::deliver(output, &load(&source, &bytes, game.setup)?.run().output());
    }
    let input = text::decode(&bytes).map_err(|error| source.refuse(&error))?;
    let input = String::from_utf8_lossy(&input);
    let solved =
        Server::new(problem.host(), Toolchains::default()).finish(problem.solve(&input))?;
    let answer = solved.map_err(|fault| pack::refused(&[fault]))?;
    problem.unchecked(&input).inspect(|note| writer::tell_as(terminal::NOTE_LABEL, note));
    writer::deliver(output, &answer.text)
}

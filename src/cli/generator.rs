//! `generator`: a generator for a problem of the user's own, made from its tests.

use super::flags::Named;
use super::pack::refused;
use super::report::{padded, verbatim};
use super::server::Server;
use super::toolchain::Toolchains;
use super::{Exit, bundle, problem, writer};
use std::path::Path;
use stepjudge::judge::made::{Proposed, Strength, propose, strength, with_chosen_tests};
use stepjudge::message::{Message, inert};
use stepjudge::problem::groups::MADE;
use stepjudge::problem::{Problem, read};
use stepjudge::propose::draw::FILE;
use stepjudge::propose::say;
use stepjudge::run::request::Role;
use stepjudge::terminal;

pub fn run(named: &Named, accepts: bool) -> Result<(), Exit> {
    let Some(path) = named.path() else {
        return Err(Exit::Trouble(
            "a built-in problem has its generator: use `stepjudge gen`.".into(),
        ));
    };
    let problem = problem::open(named, None)?;
    if !accepts {
        return writer::print(proposed(&problem)?);
    }
    let folder = path.join(MADE);
    if read::is_package(bundle::files(path)?).map_err(|fault| refused(&[fault]))? {
        return Err(Exit::Trouble(
            "--accept cannot add tests to another judge's package. Copy its solution and examples to a new folder, and use that.".into(),
        ));
    } else if !path.is_dir() {
        return Err(Exit::Trouble(
            "--accept needs a folder with the solution and the tests in it.".into(),
        ));
    } else if folder.exists() {
        return Err(Exit::Trouble(format!(
            "{} already exists. Remove it to choose new tests.",
            folder.display()
        )));
    }
    if !problem.programs.has(Role::Generator) {
        writer::save(&path.join(FILE), proposed(&problem)?)?;
    }
    add_tests(&problem::open(named, None)?, &folder)?;
    let problem = problem::open(named, None)?;
    let Strength { sentence, missed } = served(&problem, strength(&problem))?;
    tell!("{sentence}");
    missed.inspect(|(mistake, input)| tell!("{mistake}\n{}", input.trim_end()));
    Ok(())
}

fn served<T>(problem: &Problem, work: impl Future<Output = Result<T, Message>>) -> Result<T, Exit> {
    Server::new(problem.host(), Toolchains::default())
        .finish(work)?
        .map_err(|fault| refused(&[fault]))
}

/// Tells the rules, and gives the generator.
fn proposed(problem: &Problem) -> Result<String, Exit> {
    let Proposed { form, generator, notes, .. } = served(problem, propose(problem, &[]))?;
    for (depth, sentence) in &form.layout {
        tell!("{}{sentence}", padded("", 2 * depth));
    }
    for (what, settings) in &form.fields {
        let settings = settings
            .iter()
            .map(|one| format!(" {}: {}.", one.label, String::from_iter(inert(&one.value))));
        tell!("{what}{}", String::from_iter(settings));
    }
    form.rules.iter().filter(|rule| rule.is_on).for_each(|rule| tell!("{}", rule.sentence));
    let notes = notes.into_iter().filter(|note| note.code() != say::REPLACES.code);
    notes
        .chain([say::COMPARE.message()])
        .for_each(|note| writer::tell_as(terminal::NOTE_LABEL, note));
    Ok(generator)
}

fn add_tests(problem: &Problem, folder: &Path) -> Result<(), Exit> {
    let groups = served(problem, with_chosen_tests(problem))?;
    let tests = groups.iter().filter(|group| group.name == MADE).flat_map(|group| &group.tests);
    let files = Vec::from_iter(tests.map(|test| (test.name.clone(), test.input.to_string())));
    writer::fill(folder, &files)?;
    tell!(
        "{}",
        terminal::WROTE.with("count", files.len()).with("file", verbatim(folder.display()))
    );
    Ok(())
}

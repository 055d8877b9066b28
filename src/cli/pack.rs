//! `pack` and `audit`: tests for a teacher's own judge.

use super::args::PackOptions;
use super::bundle::{Bundle, is_zip, zipped};
use super::files::Source;
use super::flags::Named;
use super::server::Server;
use super::toolchain::Toolchains;
use super::{Exit, problem, report, writer};
use std::fs;
use std::path::Path;
use stepjudge::message::Message;
use stepjudge::own::check::{Checked, check};
use stepjudge::own::write::completed;
use stepjudge::pack::audit::{self, Audit};
use stepjudge::pack::{self, Order, Pack};
use stepjudge::setup::Setup;
use stepjudge::terminal;

pub fn pack(options: &PackOptions) -> Result<(), Exit> {
    let target = &options.output;
    // Tests of an earlier pack would mix with the new ones.
    if !is_zip(target)
        && fs::read_dir(target).map_or(target.exists(), |mut entries| entries.next().is_some())
    {
        return Err(Exit::Trouble(format!(
            "{} already exists, and is not an empty folder.",
            target.display()
        )));
    }
    match &options.problem {
        Named::Builtin(setup) => pack_builtin(*setup, options),
        Named::Own(path) => pack_own(path, options),
    }
}

fn pack_builtin(setup: Setup, options: &PackOptions) -> Result<(), Exit> {
    let target = &options.output;
    if options.for_pupils {
        return Err(Exit::Trouble("--for-pupils is only for a problem of your own.".into()));
    }
    writer::check(is_zip(target).then_some(target), options.add.iter().map(AsRef::as_ref))?;
    let own =
        options.add.iter().map(|path| own_tests(path)).collect::<Result<Vec<_>, _>>()?.concat();
    let order =
        Order { setup, count: options.tests, seed: options.seed, own, keeps_doubtful: false };
    let pack = Pack::new(&order).map_err(|refusal| refused(&[refusal]))?;
    let audit = pack.audit();
    let (files, note) = pack.files(options.layout, &Message::to_string);
    write(target, &files, audit.count)?;
    note.iter().for_each(|note| writer::tell_as(terminal::NOTE_LABEL, note));
    pack.warnings.iter().for_each(|warning| writer::tell_as(terminal::WARNING_LABEL, warning));
    tell!("{}", told(&audit).trim_end());
    Ok(())
}

fn pack_own(path: &Path, options: &PackOptions) -> Result<(), Exit> {
    let &PackOptions { output: ref target, layout, for_pupils, .. } = options;
    if options.tests.is_some() || options.seed != 0 || !options.add.is_empty() {
        return Err(problem::only_builtin("Each of --tests, --seed and --add"));
    }
    writer::check(is_zip(target).then_some(target), [path])?;
    let server = &mut Server::new(Toolchains::default())?;
    let whole = problem::with(problem::own(path)?, server, async move |own, progress| {
        let faults = check(own, progress).await.faults;
        faults.is_empty().then_some(()).ok_or(faults)?;
        completed(own, for_pupils).await.map_err(|fault| vec![fault])
    });
    let whole = whole?.map_err(|faults| refused(&faults))?;
    let files = whole.files(layout).map_err(|fault| refused(&[fault]))?;
    write(target, &files, whole.tests().count())?;
    whole
        .caveats(layout, for_pupils)
        .iter()
        .for_each(|caveat| writer::tell_as(terminal::NOTE_LABEL, caveat));
    Ok(())
}

fn refused(faults: &[Message]) -> Exit {
    faults.iter().for_each(|fault| writer::tell_as(terminal::ERROR_LABEL, fault));
    Exit::Negative
}

fn write(target: &Path, contents: &[(String, String)], tests: usize) -> Result<(), Exit> {
    if is_zip(target) {
        let bytes = zipped(contents)
            .map_err(|error| Exit::Trouble(format!("cannot pack the files: {error}")))?;
        writer::save(target, bytes)?;
    } else {
        writer::fill(target, contents)?;
    }
    tell!(
        "{}",
        terminal::WROTE.with("count", tests).with("file", report::verbatim(target.display()))
    );
    Ok(())
}

pub fn audit(problem: &Named, tests: Option<&Path>) -> Result<(), Exit> {
    match (problem, tests) {
        (Named::Builtin(setup), Some(tests)) => audit_tests(*setup, tests),
        (Named::Builtin(_), None) => {
            Err(Exit::Trouble("name the tests too: a folder or a ZIP file.".into()))
        }
        (Named::Own(_), Some(_)) => Err(problem::only_builtin("A second folder")),
        (Named::Own(path), None) => {
            let server = &mut Server::new(Toolchains::default())?;
            let Checked { faults, remarks } = problem::checked(problem::own(path)?, server)?;
            writer::print(report::sentences(&faults) + &report::sentences(&remarks))?;
            faults.is_empty().then_some(()).ok_or(Exit::Negative)
        }
    }
}

fn audit_tests(setup: Setup, path: &Path) -> Result<(), Exit> {
    let (tests, _) = tests_in(path)?;
    let audit = audit::of_files(setup, &tests.names, |place| tests.read(place))?;
    writer::print(told(&audit))?;
    audit.faults.is_empty().then_some(()).ok_or(Exit::Negative)
}

fn told(audit: &Audit) -> String {
    audit.sentences().iter().map(|sentence| format!("{sentence}\n")).collect()
}

/// A bundle, and the places of the inputs in it.
fn tests_in(path: &Path) -> Result<(Bundle, Vec<usize>), Exit> {
    let bundle = Bundle::open(path)?;
    let pairs = audit::pairs(&bundle.names).into_iter();
    let inputs: Vec<_> = pairs.map(|(input, _)| input).collect();
    if inputs.is_empty() {
        return Err(Exit::Trouble(format!(
            "{} has no input such as 1.in or input1.txt.",
            path.display()
        )));
    }
    Ok((bundle, inputs))
}

/// A file, or the inputs in a bundle.
fn own_tests(path: &Path) -> Result<Vec<pack::Named>, Exit> {
    if !path.is_dir() && !is_zip(path) {
        return Ok(vec![(
            path.display().to_string(),
            Source::new(Some(path.into())).read()?.to_vec(),
        )]);
    }
    let (tests, inputs) = tests_in(path)?;
    inputs.into_iter().map(|place| Ok((tests.names[place].clone(), tests.read(place)?))).collect()
}

//! `pack` and `audit`: tests for a teacher's own judge.

use super::args::PackOptions;
use super::bundle::{Bundle, is_zip, zipped};
use super::files::Source;
use super::{Exit, writer};
use std::fs;
use std::path::Path;
use stepjudge::pack::audit::{self, Audit};
use stepjudge::pack::{Named, Order, Pack};
use stepjudge::setup::Setup;

pub fn pack(options: &PackOptions) -> Result<(), Exit> {
    let target = &options.output;
    let is_zip = is_zip(target);
    // Tests of an earlier pack would mix with the new ones.
    if !is_zip
        && fs::read_dir(target).map_or(target.exists(), |mut entries| entries.next().is_some())
    {
        return Err(Exit::Trouble(format!(
            "{} is there already, and is no empty folder.",
            target.display()
        )));
    }
    writer::check(is_zip.then_some(target), options.add.iter().map(AsRef::as_ref))?;
    let own =
        options.add.iter().map(|path| own_tests(path)).collect::<Result<Vec<_>, _>>()?.concat();
    let order = Order {
        setup: options.problem.0,
        count: options.tests,
        seed: options.seed,
        own,
        keeps_doubtful: false,
    };
    let pack = Pack::new(&order).map_err(|refusal| {
        tell!("error: {refusal}");
        Exit::Negative
    })?;
    let contents = pack.files(options.layout);
    if is_zip {
        let bytes = zipped(&contents)
            .map_err(|error| Exit::Trouble(format!("cannot pack the files: {error}")))?;
        writer::save(target, bytes)?;
    } else {
        writer::fill(target, &contents)?;
    }
    let audit = pack.audit();
    tell!("Wrote {} tests to {}.", audit.count, target.display());
    pack.warnings.iter().for_each(|warning| tell!("warning: {warning}"));
    tell!("{}", told(&audit).trim_end());
    Ok(())
}

pub fn audit(setup: Setup, path: &Path) -> Result<(), Exit> {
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
fn own_tests(path: &Path) -> Result<Vec<Named>, Exit> {
    if !path.is_dir() && !is_zip(path) {
        return Ok(vec![(
            path.display().to_string(),
            Source::new(Some(path.into())).read()?.to_vec(),
        )]);
    }
    let (tests, inputs) = tests_in(path)?;
    inputs.into_iter().map(|place| Ok((tests.names[place].clone(), tests.read(place)?))).collect()
}

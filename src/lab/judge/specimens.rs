//! Small inputs from a seed, each with what happens in it.

use super::examiner::{Doubts, Examiner};
use crate::lab::generate::generate;
use crate::problem::Circumstances;
use crate::problem::shape::Rng;
use crate::session::Session;
use crate::setup::Setup;

/// How many specimens are made where some are to be chosen.
pub const POOL: usize = 12_000;

/// The suite, the search and the explanation each draw on their own.
#[derive(Clone, Copy)]
pub enum Purpose {
    Suite,
    Search,
    Contrast,
    Mistakes,
    Limits,
    Trigger,
}

impl Purpose {
    pub fn rng(self) -> Rng {
        Rng::new(self as u64)
    }
}

pub struct Specimen {
    pub text: String,
    pub doubts: Doubts,
    /// Of each step.
    pub circumstances: Vec<Circumstances>,
    /// As [`parts_of`] gives them.
    pub parts: Vec<Circumstances>,
}

/// What can be told apart in an input: each of its steps if it can be cut, and else only the whole.
pub fn parts_of(session: &Session) -> Vec<Circumstances> {
    parts(session.solved.judgeable().circumstances(), session.setup)
}

fn parts(steps: Vec<Circumstances>, setup: Setup) -> Vec<Circumstances> {
    if setup.kind.exam().can_cut { steps } else { vec![Circumstances::all(steps)] }
}

/// An endless supply.
pub fn specimens(setup: Setup, mut rng: Rng) -> impl Iterator<Item = Specimen> {
    let texts = std::iter::repeat_with(move || (setup.kind.exam().specimen)(&mut rng));
    texts.filter_map(move |text| Specimen::of(text, setup))
}

impl Specimen {
    fn of(text: String, setup: Setup) -> Option<Self> {
        let session = Session::legal(&text, setup)?;
        let circumstances = session.solved.judgeable().circumstances();
        let (doubts, parts) =
            (Doubts::among(&session, &circumstances), parts(circumstances.clone(), setup));
        Some(Self { text, doubts, circumstances, parts })
    }
}

/// Usable ones of the small shapes that `gen` has.
pub fn of_shapes(examiner: &Examiner) -> Vec<Specimen> {
    let (setup, shapes) = (examiner.setup, examiner.setup.kind.shapes());
    let small = shapes.iter().filter(|shape| !shape.is_large()).cycle().take(POOL / 4);
    let texts = small
        .zip(1..)
        .flat_map(|(shape, seed)| generate(setup.kind, Some(shape.name.name()), seed, None));
    let pool = texts.filter_map(|text| Specimen::of(text, setup));
    pool.filter(|specimen| examiner.doubts.allow(specimen.doubts)).collect()
}

/// Those of a pool that the examiner may use.
pub fn usable(examiner: &Examiner, purpose: Purpose) -> Vec<Specimen> {
    let pool = specimens(examiner.setup, purpose.rng()).take(POOL);
    pool.filter(|specimen| examiner.doubts.allow(specimen.doubts)).collect()
}

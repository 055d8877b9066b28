//! Small inputs from a seed, each with what happens in it.

use super::examiner::{Doubts, Examiner};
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
}

/// An endless supply.
pub fn specimens(setup: Setup, mut rng: Rng) -> impl Iterator<Item = Specimen> {
    let texts = std::iter::repeat_with(move || (setup.kind.exam().specimen)(&mut rng));
    texts.filter_map(move |text| {
        let session = Session::legal(&text, setup)?;
        let circumstances = session.solved.judgeable().circumstances();
        Some(Specimen { text, doubts: Doubts::among(&session, &circumstances), circumstances })
    })
}

/// Those of a pool that the examiner may use.
pub fn usable(examiner: &Examiner, purpose: Purpose) -> Vec<Specimen> {
    let pool = specimens(examiner.setup, purpose.rng()).take(POOL);
    pool.filter(|specimen| examiner.doubts.allow(specimen.doubts)).collect()
}

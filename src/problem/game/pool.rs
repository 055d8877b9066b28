//! Small inputs from a seed, to choose from by what happens in them.

use super::Doubts;
use crate::lab::generate::generate;
use crate::rules::Circumstances;
use crate::rules::shape::Rng;
use crate::session::Session;
use crate::setup::Setup;

/// Each draws inputs of its own, so that a guess is tried on others than it came from.
#[derive(Clone, Copy)]
pub enum Purpose {
    Suite,
    Search,
    Circumstances,
    Mistakes,
    Limits,
}

pub struct Candidate {
    pub input: String,
    pub doubts: Doubts,
    /// Of each step.
    pub circumstances: Vec<Circumstances>,
}

impl Candidate {
    fn of(input: String, setup: Setup) -> Option<Self> {
        let session = Session::legal(&input, setup)?;
        let circumstances = session.solved.judgeable().circumstances();
        Some(Self { input, doubts: Doubts::among(&session, &circumstances), circumstances })
    }
}

/// An endless supply, in which rare circumstances are common.
pub fn eventful(setup: Setup, mut rng: Rng) -> impl Iterator<Item = Candidate> {
    let inputs = std::iter::repeat_with(move || (setup.kind.plan().small_input)(&mut rng));
    inputs.filter_map(move |input| Candidate::of(input, setup))
}

/// An endless supply of the small shapes that `gen` has.
pub fn ordinary(setup: Setup) -> impl Iterator<Item = Candidate> {
    let shapes = setup.kind.shapes().iter().filter(|shape| !shape.is_large()).cycle();
    let inputs = shapes
        .zip(1..)
        .flat_map(move |(shape, seed)| generate(setup.kind, Some(shape.name.name()), seed, None));
    inputs.filter_map(move |input| Candidate::of(input, setup))
}

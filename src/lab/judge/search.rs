//! A hunt through generated inputs with no suite and no score, which explains what it finds.

use super::examiner::{Doubts, Examiner};
use super::explain::explain;
use super::pacing::Terms;
use super::report::Failure;
use crate::lab::generate::generate;
use crate::lab::inquiry::{Inquiry, Stage, Turn};
use crate::message::Message;
use crate::problem::shape::Shape;
use crate::session::Session;
use crate::setup::Setup;
use std::time::Duration;

/// After the first failure, so many more small inputs are tried, for comparison.
const MORE_INPUTS: usize = 40;

#[derive(Clone, Copy)]
pub struct Search {
    pub setup: Setup,
    /// Of the first input.
    pub seed: u64,
    /// How many small inputs to try, before one of each large shape.
    pub runs: u32,
    pub terms: Terms,
}

pub struct Found {
    pub failure: Failure,
    /// Why the failure may not matter to the problem's own judge.
    pub caveat: Option<Message>,
}

impl Search {
    pub fn start(self) -> Turn<Option<Found>> {
        Inquiry::start(|program| async move {
            self.hunt(Examiner::new(program, self.setup, self.terms)).await
        })
    }

    /// The shape of each input: the small ones in turn, then each large one once.
    pub fn plan(self) -> Vec<&'static Shape> {
        let shapes = self.setup.kind.shapes().iter();
        let small = shapes.clone().filter(|shape| !shape.is_large()).cycle();
        small.take(self.runs as usize).chain(shapes.filter(|shape| shape.is_large())).collect()
    }

    async fn hunt(self, mut examiner: Examiner) -> Option<Found> {
        let (plan, mut failures, mut end) = (self.plan(), Vec::new(), usize::MAX);
        for (index, shape) in plan.iter().enumerate() {
            if index > end || examiner.is_over() || (shape.is_large() && !failures.is_empty()) {
                break;
            }
            examiner.program.enter(Stage::Testing { number: index + 1, total: plan.len() });
            let seed = self.seed.wrapping_add(index as u64);
            let Ok(text) = generate(self.setup.kind, Some(shape.name.name()), seed, None) else {
                continue;
            };
            if let Some(failed) = examiner.ask(&text).await.filter(|trial| trial.fails()) {
                end = end.min(index + MORE_INPUTS);
                examiner.deadline =
                    examiner.deadline.min(examiner.program.now() + Duration::from_secs(4));
                failures.push(failed);
            }
        }
        failures.first()?;
        let failure = explain(&mut examiner, failures).await;
        let is_doubtful = Doubts::of(&Session::legal(&failure.input, self.setup)?).circumstance;
        let doubt = examiner.exam().doubt.as_ref().filter(|_| is_doubtful);
        Some(Found { failure, caveat: doubt.map(|doubt| doubt.caveat.message()) })
    }
}

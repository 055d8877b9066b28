//! A search through generated inputs with no tests and no score, which explains what it finds.

use super::builtin::oracle::Runner;
use super::explain::explain;
use super::habits::settle_files;
use super::report::{Failure, Progress, Stage};
use crate::compile::build::Built;
use crate::lab::generate::generate;
use crate::message::Message;
use crate::rules::shape::Shape;
use crate::run::budget::{Limits, Work};
use crate::run::request::Host;
use crate::setup::Setup;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// After the first failure, so many more small inputs are tried, for comparison.
const MORE_INPUTS: usize = 40;

#[derive(Clone, Copy)]
pub struct Stress {
    /// Of the first input.
    pub seed: u64,
    /// How many small inputs to try, before one of each large shape.
    pub runs: u32,
    pub limits: Limits,
}

pub struct Found {
    pub failure: Option<Failure>,
    pub notes: Vec<Message>,
    /// How many inputs were tried, if none failed.
    pub tried: usize,
}

impl Stress {
    /// The shape of each input: the small ones in turn, then each large one once.
    fn shapes(self, setup: Setup) -> Vec<&'static Shape> {
        let shapes = setup.kind.shapes().iter();
        let small = shapes.clone().filter(|shape| !shape.is_large()).cycle();
        small.take(self.runs as usize).chain(shapes.filter(|shape| shape.is_large())).collect()
    }

    /// On a built-in problem.
    pub async fn search(
        self,
        setup: Setup,
        host: Host,
        program: Built,
        progress: Rc<RefCell<Progress>>,
    ) -> Found {
        let limits = Limits { backstop: Duration::MAX, ..self.limits };
        let mut runner = Runner::builtin(host, setup, limits, program.facts);
        let mut notes = [program.notes, settle_files(&mut runner).await].concat();
        let (shapes, mut failures, mut end) = (self.shapes(setup), Vec::new(), usize::MAX);
        runner.begin(Work::Stress);
        for (index, shape) in shapes.iter().enumerate() {
            let is_needless = index > end || (shape.is_large() && !failures.is_empty());
            if is_needless || runner.interruption().is_some() {
                break;
            }
            progress.borrow_mut().stage = Stage::Testing { number: index + 1, total: shapes.len() };
            let seed = self.seed.wrapping_add(index as u64);
            let Ok(input) = generate(setup.kind, Some(shape.name.name()), seed, None) else {
                continue;
            };
            let Some(failed) = runner.run(&input).await.ok().filter(|trial| trial.fails()) else {
                continue;
            };
            if failures.is_empty() {
                end = index + MORE_INPUTS;
                runner.begin(Work::Search);
            }
            failures.push(failed);
        }
        let failure = explain(&mut runner, failures, &progress).await;
        let answer = failure.as_ref().and_then(|failure| runner.oracle.solve(&failure.input));
        let is_doubtful = answer.is_some_and(|answer| answer.doubts().circumstance);
        let doubt = runner.oracle.plan().doubt.as_ref().filter(|_| is_doubtful);
        notes.extend(doubt.map(|doubt| doubt.caveat.message()));
        Found { failure, notes, tried: shapes.len() }
    }
}

//! Hunts among generated inputs for one on which a program fails, and shrinks it.

use super::generate::generate;
use super::inquiry::{Behaviour, Inquiry, Program, Stage, Turn};
use super::review::{self, Review};
use super::shrink::{Failure, shrink};
use crate::pace::{self, Pace};
use crate::problem::shape::Shape;
use crate::session::Session;
use crate::setup::Setup;
use std::time::Duration;

/// Shrinking is greedy and can get stuck, so several failures are shrunk and the smallest is kept.
const FAILURES_SHRUNK: usize = 8;
/// How long the search for a smaller input goes on after the first failure.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub struct Search {
    pub setup: Setup,
    /// Of the first input.
    pub seed: u64,
    /// How many small inputs to try, before one of each large shape.
    pub runs: u32,
}

/// The smallest of the failures of the first kind seen.
pub struct Counterexample {
    pub failure: Failure,
    /// The mistakes that explain every failure before it was shrunk. Many mistakes agree on a tiny
    /// input, and these tell them apart.
    suspects: Vec<&'static str>,
}

impl Search {
    pub fn start(self) -> Turn<Option<Counterexample>> {
        Inquiry::start(|program| async move { self.hunt(&program).await })
    }

    /// The shape of each input: the small ones in turn, then each large one once.
    pub fn plan(self) -> Vec<&'static Shape> {
        let shapes = self.setup.kind.shapes().iter();
        let small = shapes.clone().filter(|shape| !shape.is_large()).cycle();
        small.take(self.runs as usize).chain(shapes.filter(|shape| shape.is_large())).collect()
    }

    async fn hunt(self, program: &Program) -> Option<Counterexample> {
        let plan = self.plan();
        let (mut found, mut count, mut deadline) = (None::<Counterexample>, 0, Duration::MAX);
        for (index, shape) in plan.iter().enumerate() {
            let (number, seed) = (index + 1, self.seed.wrapping_add(index as u64));
            if found.is_none() {
                program.enter(Stage::Searching { number, total: plan.len() });
            } else if count == FAILURES_SHRUNK || shape.is_large() || program.now() > deadline {
                break;
            }
            let shape = shape.name.name();
            let Ok(text) = generate(self.setup.kind, Some(shape), seed, None) else { continue };
            let Some(session) = Session::legal(&text, self.setup) else { continue };
            let Some(behaviour) = program.run(&text).await else { break };
            let Some(failure) = Failure::of(text, session, behaviour) else { continue };
            match &found {
                Some(old) if !old.failure.behaviour.is_like(&failure.behaviour) => continue,
                Some(_) => {}
                None => {
                    program.enter(Stage::Shrinking { number, shape, seed });
                    deadline = program.now() + PATIENCE;
                }
            }
            let causes = reviewed(&failure).into_iter().flat_map(|review| review.causes);
            let suspects = causes.map(|cause| cause.mistake).collect();
            let new =
                Counterexample { failure: shrink(program, failure, deadline).await, suspects };
            found = found.into_iter().chain([new]).reduce(Counterexample::merged);
            count += 1;
        }
        found
    }
}

impl Counterexample {
    fn merged(mut self, other: Self) -> Self {
        self.suspects.retain(|mistake| other.suspects.contains(mistake));
        let size = |failure: &Failure| (failure.text.lines().count(), failure.text.len());
        Self { failure: std::cmp::min_by_key(self.failure, other.failure, size), ..self }
    }

    /// The review of the program's answer, if it gave one. Where some of the causes fit every
    /// failure seen, only those are kept.
    pub fn review(&self) -> Option<Review> {
        let mut review = reviewed(&self.failure)?;
        if review.causes.iter().any(|cause| self.suspects.contains(&cause.mistake)) {
            review.causes.retain(|cause| self.suspects.contains(&cause.mistake));
        }
        Some(review)
    }
}

fn reviewed(failure: &Failure) -> Option<Review> {
    let Behaviour::Answer(answer) = &failure.behaviour else { return None };
    pace::finish(review::review(&failure.session, answer, Pace::default())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::inquiry::tests::drive;
    use crate::problems::Kind;

    const SEARCH: Search =
        Search { setup: Setup { kind: Kind::Darts, chosen: None }, seed: 1, runs: 40 };

    /// A Darts program that scores a dart by its squared distance.
    fn scorer(points: fn(i64) -> i64) -> impl FnMut(&str) -> Behaviour {
        move |text| {
            let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
            let mut next = || numbers.next().unwrap();
            let lines = (1..=next()).map(|test| {
                let total: i64 = (0..next()).map(|_| points(next().pow(2) + next().pow(2))).sum();
                format!("#{test} {total}\n")
            });
            Behaviour::Answer(lines.collect::<String>().into_bytes())
        }
    }

    fn right(squared: i64) -> i64 {
        (1..=10).filter(|ring| squared <= 400 * ring * ring).count() as i64
    }

    #[test]
    fn a_right_program_is_run_on_the_whole_plan() {
        let (found, runs) = drive(SEARCH.start(), Duration::ZERO, scorer(right));
        assert_eq!((found.is_none(), runs), (true, 41));
    }

    #[test]
    fn a_failure_is_found_shrunk_and_named() {
        let program = scorer(|squared| if squared == 0 { 11 } else { right(squared) });
        let found = drive(SEARCH.start(), Duration::ZERO, program).0.unwrap();
        assert_eq!(found.failure.text, "1\n1\n0 0\n");
        assert_eq!(found.failure.behaviour, Behaviour::Answer(b"#1 11\n".to_vec()));
        let causes = found.review().unwrap().causes;
        assert_eq!(
            causes.iter().map(|cause| cause.mistake).collect::<Vec<_>>(),
            ["darts.mistake.centre-11"]
        );
    }

    #[test]
    fn patience_runs_out_after_the_first_failure() {
        let (found, runs) = drive(SEARCH.start(), PATIENCE * 3 / 4, |_| Behaviour::TimeOut);
        assert_eq!((found.is_some(), runs), (true, 3));
    }
}

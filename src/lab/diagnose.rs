//! Plays the catalogue of mistaken rules, looking for those that give the student's answer.

use super::numbers::same_numbers;
use super::{Imitation, say};
use crate::message::{Message, Phrase};
use crate::pace::Pace;
use crate::problem::Reading;
use crate::session::Session;
use serde::Serialize;

/// The most work spent on one mistake: twice what any legal Snake or Fishing King input needs.
const BUDGET: u64 = 2_000_000;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cause {
    /// The mistake's code.
    pub mistake: &'static str,
    pub message: Message,
    /// The first step at which the mistake departs from the true run. It is one past the end if
    /// the mistaken game merely goes on.
    pub step: u64,
    /// Names the mistaken game to [`ghost`].
    pub ghost: usize,
}

/// The mistakes that give this answer, and remarks on the search.
pub async fn causes(session: &Session, answer: &[u8], pace: Pace) -> (Vec<Cause>, Vec<Message>) {
    let mistakes = (session.setup.kind.guide().mistakes)();
    let readings = if session.setup.kind.info().open_rule.is_some() { 2 } else { 1 };
    let (mut causes, mut untried) = (Vec::<Cause>::new(), Vec::<&Phrase>::new());
    for (form, &mistake) in mistakes.iter().enumerate() {
        for ghost in 2 * form..2 * form + readings {
            if causes.iter().any(|cause| cause.mistake == mistake.code)
                || untried.contains(&mistake)
            {
                break;
            }
            let Some(mut game) = imitate(session, ghost) else { break };
            if !play(&mut *game, u64::MAX) {
                untried.push(mistake);
            } else if same_numbers(answer, game.output().as_bytes()) {
                let message = say::CAUSE.with("answer", &*game.output()).with("mistake", mistake);
                causes.push(Cause {
                    mistake: mistake.code,
                    message,
                    step: departure(session, ghost),
                    ghost,
                });
            }
            pace.pause(form as u64, mistakes.len() as u64).await;
        }
    }
    let mut remarks = vec![if causes.is_empty() { say::UNKNOWN } else { say::LIKELY }.message()];
    remarks.extend((!untried.is_empty()).then(|| say::UNTRIED.with("count", untried.len())));
    (causes, remarks)
}

/// How a mistaken game stands after a step, or at its end if that comes first.
pub fn ghost(session: &Session, ghost: usize, step: u64) -> Vec<f64> {
    imitate(session, ghost).map_or(Vec::new(), |mut game| {
        play(&mut *game, step);
        game.ghost()
    })
}

/// Even ghosts follow the session's reading of the open rule, and odd ones the other: the
/// student's program may have chosen either.
fn imitate(session: &Session, ghost: usize) -> Option<Box<dyn Imitation + '_>> {
    let chosen = session.setup.reading();
    let reading: Reading = if ghost.is_multiple_of(2) { chosen } else { chosen.opposite() };
    session.solved.lab().imitate(ghost / 2, reading)
}

/// Makes up to `steps` steps. Returns false if the budget ran out first.
fn play(game: &mut dyn Imitation, steps: u64) -> bool {
    let mut spent = 0;
    (0..steps).map_while(|_| game.advance()).all(|work| {
        spent += work;
        spent <= BUDGET
    })
}

/// A mistake that shows only in what is printed departs at the last step.
fn departure(session: &Session, ghost: usize) -> u64 {
    let steps = session.run().steps();
    let Some(mut game) = imitate(session, ghost) else { return steps };
    for step in 0..=steps {
        if !game.agrees(step) {
            return step;
        }
        if game.advance().is_some() != (step < steps) {
            return step + 1;
        }
    }
    steps
}

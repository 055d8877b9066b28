//! Plays the catalogue of mistaken rules, looking for those that give the student's answer.

use super::numbers::same_numbers;
use super::say;
use crate::message::{Message, Phrase};
use crate::pace::Pace;
use crate::problems::{Ghost, Mistake};
use crate::rules::{Reading, Simulation};
use crate::session::Session;
use crate::setup::Setup;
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
    /// Its place among the session's mistaken games, which is how [`ghost`] finds it again.
    pub index: usize,
}

/// The rules of a mistaken game.
#[derive(Clone, Copy, Debug)]
pub struct MistakenRules {
    pub mistake: Mistake,
    pub reading: Reading,
}

impl MistakenRules {
    fn game(self, session: &Session) -> Option<Box<dyn Simulation<Ghost> + '_>> {
        session.solved.simulate(self.mistake, self.reading)
    }

    /// What a program with these rules prints; `None` if that would take too long to find.
    pub fn output(self, session: &Session) -> Option<String> {
        let mut game = self.game(session)?;
        play(&mut *game, u64::MAX).then(|| game.output())
    }
}

/// Each listed mistake under each reading of an open rule, since the student may have taken either.
pub fn mistaken_games(setup: Setup) -> Vec<(&'static Phrase, MistakenRules)> {
    let chosen = setup.reading();
    let other = setup.kind.info().open_rule.as_ref().map(|_| chosen.opposite());
    let mut games = Vec::new();
    for (phrase, mistake) in setup.kind.mistakes() {
        for reading in [chosen].into_iter().chain(other) {
            games.push((phrase, MistakenRules { mistake, reading }));
        }
    }
    games
}

/// The mistakes that give this answer, and remarks on the search.
pub async fn causes(session: &Session, answer: &[u8], pace: Pace) -> (Vec<Cause>, Vec<Message>) {
    let games = mistaken_games(session.setup);
    let (mut causes, mut untried) = (Vec::<Cause>::new(), Vec::<&Phrase>::new());
    for (index, &(phrase, rules)) in games.iter().enumerate() {
        if causes.iter().any(|cause| cause.mistake == phrase.code) || untried.contains(&phrase) {
            continue;
        }
        match rules.output(session) {
            None => untried.push(phrase),
            Some(output) if same_numbers(answer, output.as_bytes()) => causes.push(Cause {
                mistake: phrase.code,
                message: say::CAUSE.with("answer", &*output).with("mistake", phrase),
                step: departure(session, rules),
                index,
            }),
            Some(_) => {}
        }
        pace.pause(index as u64, games.len() as u64).await;
    }
    let mut kinds: Vec<_> = games.iter().map(|(phrase, _)| phrase.code).collect();
    kinds.dedup();
    let weakness = say::WEAK.with("tried", kinds.len() - untried.len());
    let mut remarks = vec![if causes.is_empty() { say::UNKNOWN.message() } else { weakness }];
    remarks.extend((!untried.is_empty()).then(|| say::UNTRIED.with("count", untried.len())));
    (causes, remarks)
}

/// How the game of a [`Cause`] stands after a step, or at its end if that comes first.
pub fn ghost(session: &Session, index: usize, step: u64) -> Option<Ghost> {
    let &(_, rules) = mistaken_games(session.setup).get(index)?;
    let mut game = rules.game(session)?;
    play(&mut *game, step);
    Some(game.ghost())
}

/// Makes up to `steps` steps. Returns false if the budget ran out first.
fn play(game: &mut dyn Simulation<Ghost>, steps: u64) -> bool {
    let mut spent = 0;
    (0..steps).map_while(|_| game.advance()).all(|work| {
        spent += work;
        spent <= BUDGET
    })
}

/// From the true run under the same reading of the open rule, since a reading is not a mistake.
/// A mistake that shows only in what is printed departs at the last step.
fn departure(session: &Session, rules: MistakenRules) -> u64 {
    let steps = session.run().steps_under(rules.reading);
    let Some(mut game) = rules.game(session) else { return steps };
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

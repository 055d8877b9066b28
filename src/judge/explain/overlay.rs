//! Probes a program enough to draw what it does around its failure.

use crate::judge::report::Failure;
use crate::judge::runner::Runner;
use crate::lab::numbers::values;
use crate::problem::Game;
use crate::problem::game::Doubts;
use crate::rules::Circumstances;
use crate::run::budget::Work;
use crate::run::outcome::{Ending, Grade};

/// Adds what is needed to show a failure on the board.
pub async fn draw(runner: &mut Runner, failure: &mut Failure) {
    let Some(Game { setup, allowed }) = runner.problem.game else { return };
    let answer = Game::from(setup).answer(&failure.input);
    let Some(run) = answer.as_ref().and_then(|answer| answer.run()) else { return };
    runner.begin(Work::Overlay).allow(Doubts::ALL);
    for input in run.probes().into_iter().filter(|_| failure.grade != Grade::WrongLayout) {
        if let Ok(trial) = runner.run(&input).await
            && trial.outcome.ending == Ending::Normal
            && let Some(probed) = trial.answer.run()
        {
            failure
                .overlay
                .extend(probed.overlay(&values(&trial.outcome.output).unwrap_or_default()));
        }
    }
    runner.allow(allowed);
    let names = failure.when.as_deref().unwrap_or_default();
    let phrases = setup.kind.plan().circumstances.iter().enumerate();
    let named = phrases.filter(|(_, phrase)| names.contains(&phrase.name()));
    let when = Circumstances::all(named.map(|(place, _)| Circumstances::one(place)));
    failure.moment = run.moment(when, failure.step);
}

//! Finds one or two circumstances in which a program goes wrong, by contrasting its first wrong steps
//! with the steps that it got right, and then holds that guess to new inputs.

use super::finding::Unconfirmed::{OutOfBudget, Refuted};
use super::finding::{Finding, game, require};
use super::step::cut_at_wrong_step;
use crate::judge::report::Failure;
use crate::judge::runner::{Runner, Trial};
use crate::judge::say;
use crate::message::Message;
use crate::problem::Game;
use crate::problem::game::pool::{Candidate, Purpose, eventful, ordinary};
use crate::rules::shape::Rng;
use crate::rules::{Circumstances, TestPlan};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How many inputs of each kind there are to choose from.
const POOL: usize = 2500;
/// How many guesses are tried.
const ROUNDS: usize = 5;
/// A guess is tried on new inputs that have it until so many have been run, or so many have failed.
const TRIES: usize = 32;
const ENOUGH: usize = 12;
/// And on so many that lack it.
const CLEAR_TRIES: usize = 96;
/// A second circumstance is named only if it makes what was seen this many times likelier.
const ODDS: f64 = 100.0;

pub struct Pattern {
    plan: &'static TestPlan,
    when: Circumstances,
    /// Of the new inputs with the circumstances, how many there were and how many failed.
    tries: usize,
    wrong: usize,
    /// The new inputs without them that were answered rightly, and the steps in those.
    clear_tries: usize,
    fails_otherwise: bool,
}

impl Pattern {
    /// Whether the program fails in these circumstances, but for a lucky answer, and only in these.
    pub fn is_decisive(&self) -> bool {
        self.is_enough() && !self.fails_otherwise
    }

    pub fn shows_in(&self, trial: &Trial) -> bool {
        trial.answer.parts().last().is_some_and(|last| last.has(self.when))
    }

    fn is_enough(&self) -> bool {
        self.wrong == ENOUGH && self.tries <= ENOUGH + 1
    }

    /// Whether it often fails with them, and the passes without them cannot be luck.
    fn is_needed(&self) -> bool {
        self.wrong == ENOUGH && !self.fails_otherwise && self.clear_tries >= TRIES
    }

    pub fn tell(&self, failure: &mut Failure) {
        let phrases = self.when.places().map(|place| self.plan.circumstances[place]);
        failure.when = Some(phrases.clone().map(|phrase| phrase.name()).collect());
        failure.fails_otherwise = self.fails_otherwise;
        let and = |first: Message, rest| say::AND.with("first", first).with("rest", rest);
        let Some(when) = phrases.map(|phrase| phrase.message()).reduce(and) else {
            return failure.causes.push(say::ALWAYS.with("tries", self.tries));
        };
        let found = if self.wrong == self.tries { say::WHERE_ALL } else { say::WHERE_SOME };
        failure.causes.extend([
            found.with("when", when).with("wrong", self.wrong).with("tries", self.tries),
            match self.fails_otherwise {
                true => say::OTHERWISE.message(),
                false => say::ELSEWHERE.with("tries", self.clear_tries),
            },
        ]);
    }
}

/// The circumstances are among those of the first wrong step of `failed`.
pub async fn find(runner: &mut Runner, failed: &Rc<Trial>) -> Finding<Pattern> {
    let game = game(runner)?;
    require(failed.is_small())?;
    if runner.interruption().is_some() {
        return Err(OutOfBudget);
    }
    let rng = Rng::new(Purpose::Circumstances as u64);
    let both = eventful(game.setup, rng).zip(ordinary(game.setup)).take(POOL);
    let pool = both.flat_map(<[_; 2]>::from).filter(|one| game.allowed.allow(one.doubts));
    let mut study = Study { runner, game, wrong: Vec::new(), pool: pool.collect() };
    let shown = study.trace(failed).await?;
    let mut tried = Vec::<Pattern>::new();
    for _ in 0..ROUNDS {
        let when = study.guess(shown)?;
        let Some(place) = tried.iter().position(|known| known.when == when) else {
            tried.push(study.test(when).await?);
            continue;
        };
        let found = Pattern { fails_otherwise: study.stray(when).is_some(), ..tried.remove(place) };
        if when == Circumstances::NONE {
            return Ok(Pattern { tries: study.runner.evidence().len(), ..found });
        }
        require(found.is_needed() || (found.is_enough() && found.clear_tries >= ENOUGH))?;
        return Ok(found);
    }
    Err(OutOfBudget)
}

struct Study<'a> {
    runner: &'a mut Runner,
    game: Game,
    /// What was true of each first wrong step.
    wrong: Vec<Circumstances>,
    /// The inputs not yet used.
    pool: Vec<Candidate>,
}

impl Study<'_> {
    /// Notes a failure's first wrong step, and gives what is true of it.
    async fn trace(&mut self, failed: &Rc<Trial>) -> Finding<Circumstances> {
        let cut = cut_at_wrong_step(self.runner, failed).await?;
        let last = cut.answer.parts().pop().unwrap_or_default();
        self.wrong.push(last);
        Ok(last)
    }

    /// A failure in which the circumstances never come about.
    fn stray(&self, when: Circumstances) -> Option<Rc<Trial>> {
        let lacks = |trial: &Trial| !trial.answer.parts().iter().any(|part| part.has(when));
        self.runner.evidence().into_iter().find(|trial| trial.fails() && lacks(trial))
    }

    /// The one or two of these circumstances that best part the wrong steps from the right ones. It is
    /// none at all if there is no right step.
    fn guess(&self, among: Circumstances) -> Finding<Circumstances> {
        let mut right = BTreeMap::<Circumstances, usize>::new();
        let passes = self.runner.evidence().into_iter().filter(|trial| !trial.fails());
        for part in passes.flat_map(|trial| trial.answer.parts()) {
            *right.entry(part).or_default() += 1;
        }
        if right.is_empty() {
            return Ok(Circumstances::NONE);
        }
        let counts = |when| {
            let rights = right.iter().filter(|(part, _)| part.has(when)).map(|(_, count)| count);
            [self.wrong.iter().filter(|part| part.has(when)).count(), rights.sum()]
        };
        let all = counts(Circumstances::NONE);
        // What holds for most right steps would only send the reader astray.
        let ones = among.places().map(Circumstances::one);
        let ones: Vec<_> = ones.filter(|&one| 3 * counts(one)[1] <= 2 * all[1]).collect();
        let fit = |when: Circumstances| {
            let with = counts(when);
            let fit = likelihood(with) + likelihood([all[0] - with[0], all[1] - with[1]]);
            fit - ODDS.ln() * when.places().count() as f64
        };
        let guesses = ones.iter().flat_map(|&one| ones.iter().map(move |&other| one | other));
        let is_worse = |&when: &Circumstances| counts(when)[0] * all[1] > counts(when)[1] * all[0];
        guesses.filter(is_worse).min_by(|&a, &b| fit(b).total_cmp(&fit(a))).ok_or(Refuted)
    }

    /// Tries new inputs with the circumstances, then others with each of them alone and with neither.
    async fn test(&mut self, when: Circumstances) -> Finding<Pattern> {
        let [mut tries, mut wrong, mut clear_tries] = [0; 3];
        let first = |parts: &[Circumstances]| parts.iter().position(|part| part.has(when));
        for _ in 0..2 * TRIES {
            let Some(input) = self.take(|parts| Some(first(parts)? + 1)) else { break };
            let trial = self.runner.run(&input).await?;
            // If it goes wrong before the circumstances come about, they have not been tried.
            if !trial.fails() || self.trace(&trial).await?.has(when) {
                (tries, wrong) = (tries + 1, wrong + usize::from(trial.fails()));
            }
            if wrong == ENOUGH || tries == TRIES {
                break;
            }
        }
        let fewer = when.places().map(|place| when.without(Circumstances::one(place)));
        let nearly: Vec<_> = fewer.chain([Circumstances::NONE]).collect();
        let mut strays = 0;
        for (count, &near) in nearly.iter().cycle().take(CLEAR_TRIES).enumerate() {
            // A guess that looks poor, or is known not to cover every failure, needs less of this.
            let is_brief = wrong < ENOUGH || strays > 0 || self.stray(when).is_some();
            if is_brief && count >= 2 * ENOUGH {
                break;
            }
            let Some(input) = self.take(|parts| {
                let clear = first(parts).unwrap_or(parts.len());
                parts[..clear].iter().any(|part| part.has(near)).then_some(clear)
            }) else {
                continue;
            };
            let trial = self.runner.run(&input).await?;
            if trial.fails() {
                self.trace(&trial).await?;
                strays += 1;
            } else {
                clear_tries += 1;
            }
        }
        Ok(Pattern {
            plan: self.game.plan(),
            when,
            tries,
            wrong,
            clear_tries,
            fails_otherwise: false,
        })
    }

    /// Takes a new input out of the pool, cut to the number of parts that `length` gives, if it gives one.
    fn take(&mut self, length: impl Fn(&[Circumstances]) -> Option<usize>) -> Option<String> {
        let (game, can_cut) = (self.game, self.game.plan().can_cut);
        let cut = |Candidate { input, circumstances, .. }: &Candidate| {
            let whole = [Circumstances::all(circumstances.iter().copied())];
            let length = length(if can_cut { circumstances } else { &whole })?;
            let cut = game.answer(input)?.run()?.cut(length as u64).unwrap_or(input.clone());
            (self.runner.known(&cut).is_none() && game.answer(&cut).is_some()).then_some(cut)
        };
        let mut places = self.pool.iter().enumerate().rev();
        let (place, input) = places.find_map(|(place, one)| Some((place, cut(one)?)))?;
        self.pool.remove(place);
        Some(input)
    }
}

/// The log-likelihood of so many wrong and right steps, if each goes wrong with the same chance.
fn likelihood(counts: [usize; 2]) -> f64 {
    let all = (counts[0] + counts[1]) as f64;
    counts.iter().filter(|&&count| count > 0).map(|&n| n as f64 * (n as f64 / all).ln()).sum()
}

//! Finds the circumstances in which a program goes wrong, by contrasting its first wrong steps with
//! the steps that it got right, and holds the finding to new inputs before it is believed.

use super::examiner::{Examiner, Trial};
use super::shrink::first_wrong;
use super::specimens::{Purpose, Specimen, of_shapes, parts_of, usable};
use crate::problem::Circumstances;
use crate::session::Session;
use crate::setup::Setup;
use std::collections::BTreeMap;
use std::rc::Rc;

const ROUNDS: usize = 8;
/// Of the failures seen before, how many are traced to their first wrong step.
const TRACED: usize = 4;
/// How many new inputs a round tries with the circumstances, and without each of them in turn. A
/// quick program gets more, and so does a problem in which a wrong step may not show in the answer.
const TRIES: usize = 8;
const MORE_IF_QUICK: usize = 4;
const MORE_IF_UNCUT: usize = 4;
/// At most so many are tried without each.
const MOST_CLEAR: usize = 64;
/// So many failures are enough to go on.
const ENOUGH: usize = 16;
/// A circumstance is kept only if it is this unlikely to be in every failure by chance.
const CHANCE: f64 = 0.01;

/// Circumstances without which the program was never seen to fail.
pub struct Contrast {
    pub when: Circumstances,
    /// Of the new inputs with them, how many there were and how many failed.
    pub tries: usize,
    pub wrong: usize,
    /// The new inputs without them, which were all answered rightly, and the steps in those.
    pub clear_tries: usize,
    pub clear_steps: usize,
}

impl Contrast {
    /// Whether the circumstances are enough to make it fail, but for a lucky answer.
    pub fn is_sharp(&self) -> bool {
        self.wrong >= 4 && is_nearly_all(self.wrong, self.tries)
    }

    pub fn is_telling(&self) -> bool {
        let rate = self.wrong as f64 / self.tries.max(1) as f64;
        // The tries without the circumstances must not have passed by luck.
        let is_clear = (self.wrong >= 8 || (self.wrong >= 4 && rate >= 0.25))
            && (1.0 - rate).powi(self.clear_tries as i32) < CHANCE / 10.0;
        self.is_sharp() || (is_clear && self.when != Circumstances::NONE)
    }
}

pub fn is_nearly_all(wrong: usize, tries: usize) -> bool {
    wrong * 8 >= tries * 7
}

struct Study<'a> {
    examiner: &'a mut Examiner,
    can_cut: bool,
    /// What was true of each first wrong step.
    wrong: Vec<Circumstances>,
    /// The inputs not yet used.
    fresh: Vec<Specimen>,
    ordinary: Vec<Specimen>,
}

/// `None` if no circumstances stood the test.
pub async fn contrast(examiner: &mut Examiner, failed: &Rc<Trial>) -> Option<Contrast> {
    let can_cut = examiner.exam().can_cut;
    let (fresh, ordinary) = (usable(examiner, Purpose::Contrast), of_shapes(examiner));
    let earlier = examiner.evidence().into_iter().filter(|trial| trial.fails()).take(if can_cut {
        TRACED
    } else {
        TRACED * MORE_IF_UNCUT
    });
    let mut study = Study { examiner, can_cut, wrong: Vec::new(), fresh, ordinary };
    for trial in earlier.chain([failed.clone()]) {
        study.trace(&trial).await?;
    }
    for _ in 0..ROUNDS {
        let when = study.guess();
        let tested = study.test(when).await?;
        if let Some(stray) = study.stray(when) {
            study.trace(&stray).await?;
        } else if study.guess() == when {
            return Some(tested);
        }
    }
    None
}

impl Study<'_> {
    /// Notes a failure's first wrong step, and gives what is true of it.
    async fn trace(&mut self, failed: &Rc<Trial>) -> Option<Circumstances> {
        let cut = first_wrong(self.examiner, failed).await?;
        let last = parts_of(&cut.session).pop().unwrap_or_default();
        self.wrong.push(last);
        Some(last)
    }

    /// A failure in which the circumstances never come about.
    fn stray(&self, when: Circumstances) -> Option<Rc<Trial>> {
        let lacks = |trial: &Trial| !parts_of(&trial.session).iter().any(|part| part.has(when));
        self.examiner.evidence().into_iter().find(|trial| trial.fails() && lacks(trial))
    }

    fn common(&self) -> Circumstances {
        self.wrong.iter().copied().reduce(|all, one| all & one).unwrap_or_default()
    }

    /// The other circumstances of every wrong step that have hardly been seen in a right one.
    fn rivals(&self, when: Circumstances) -> Vec<Circumstances> {
        let passes = self.examiner.evidence().into_iter().filter(|trial| !trial.fails());
        let right: Vec<_> = passes.flat_map(|trial| parts_of(&trial.session)).collect();
        let others = self.common().without(when).places().map(Circumstances::one);
        others.filter(|&one| right.iter().filter(|part| part.has(one)).count() < TRIES).collect()
    }

    /// Of what all the wrong steps have in common, the little that sets them apart from the right ones.
    fn guess(&self) -> Circumstances {
        let mut right = BTreeMap::<Circumstances, usize>::new();
        for trial in self.examiner.evidence().iter().filter(|trial| !trial.fails()) {
            for part in parts_of(&trial.session) {
                *right.entry(part).or_default() += 1;
            }
        }
        let rights = |when| {
            right.iter().filter(|(part, _)| part.has(when)).map(|(_, count)| count).sum::<usize>()
        };
        let common = self.common();
        let mut when = Circumstances::NONE;
        while let Some(more) = common
            .without(when)
            .places()
            .map(|place| when | Circumstances::one(place))
            .min_by_key(|&more| rights(more))
            && rights(when) > 0
            && (rights(more) as f64 / rights(when) as f64).powi(self.wrong.len() as i32) < CHANCE
        {
            when = more;
        }
        let needless = |when: Circumstances, place| {
            let fewer = when.without(Circumstances::one(place));
            if rights(fewer) == rights(when) { fewer } else { when }
        };
        let when = when.places().collect::<Vec<_>>().into_iter().rev().fold(when, needless);
        // What every input starts with sets nothing apart, and would only send the reader astray.
        let is_given =
            |specimen: &Specimen| specimen.parts.first().is_none_or(|part| part.has(when));
        if self.fresh.iter().all(is_given) { Circumstances::NONE } else { when }
    }

    /// Tries new inputs with the circumstances, and others that have all of them but one.
    async fn test(&mut self, when: Circumstances) -> Option<Contrast> {
        let mut found = Contrast { when, tries: 0, wrong: 0, clear_tries: 0, clear_steps: 0 };
        let tries = TRIES * if self.can_cut { 1 } else { MORE_IF_UNCUT };
        let tries = tries * if self.examiner.pacing.is_quick() { MORE_IF_QUICK } else { 1 };
        let setup = self.examiner.setup;
        let until =
            |parts: &[Circumstances]| Some(parts.iter().position(|part| part.has(when))? + 1);
        for text in take(&mut self.fresh, setup, tries, until) {
            let trial = self.examiner.ask(&text).await?;
            found.tries += 1;
            if trial.fails() && self.trace(&trial).await?.has(when) {
                found.wrong += 1;
            }
            if found.wrong == ENOUGH {
                break;
            }
        }
        let all_but_one = when.places().map(|place| when.without(Circumstances::one(place)));
        let share = (tries * 2 / (when.places().count() + 1)).min(MOST_CLEAR);
        let rivals = self.rivals(when).into_iter().map(|rival| (rival, TRIES / 2));
        let near = all_but_one.chain([Circumstances::NONE]).map(|nearly| (nearly, share));
        let without = rivals.chain(near).map(|(nearly, count)| {
            take(&mut self.fresh, setup, count, |parts| {
                let clear = parts.iter().take_while(|part| !part.has(when)).count();
                parts[..clear].iter().any(|part| part.has(nearly)).then_some(clear)
            })
        });
        let mut batches: Vec<_> = without.collect();
        // Specimens are short, and rarely go long without a circumstance. Whole ordinary inputs may.
        let whole = |parts: &[Circumstances]| {
            (!parts.iter().any(|part| part.has(when))).then_some(parts.len())
        };
        batches.push(take(&mut self.ordinary, setup, share, whole));
        for batch in batches {
            for text in batch {
                let trial = self.examiner.ask(&text).await?;
                if trial.fails() {
                    self.trace(&trial).await?;
                    break;
                }
                found.clear_tries += 1;
                found.clear_steps += trial.session.run().steps() as usize;
            }
        }
        Some(found)
    }
}

/// Takes specimens out of a pool, each cut to the number of parts that `length` gives, if it gives one.
fn take(
    pool: &mut Vec<Specimen>,
    setup: Setup,
    count: usize,
    length: impl Fn(&[Circumstances]) -> Option<usize>,
) -> Vec<String> {
    let (mut taken, mut place) = (Vec::new(), pool.len());
    while taken.len() < count && place > 0 {
        place -= 1;
        let Some(length) = length(&pool[place].parts) else { continue };
        let Specimen { text, .. } = pool.swap_remove(place);
        let whole = Session::legal(&text, setup);
        let text =
            whole.and_then(|whole| whole.solved.judgeable().cut(length as u64)).unwrap_or(text);
        taken.extend((!taken.contains(&text)).then_some(text));
    }
    taken
}

//! Finds the size from which a program fails, with inputs built to order.

use super::finding::Unconfirmed::Refuted;
use super::finding::{Finding, game, require};
use crate::judge::report::{Failure, Limit};
use crate::judge::runner::{Runner, Trial};
use crate::judge::say;
use crate::message::{Arg, Message};
use crate::problem::game::pool::Purpose;
use crate::rules::judgeable::Quantity;
use crate::rules::shape::Rng;
use crate::run::facts::Facts;
use std::rc::Rc;

/// A failure that sets in sooner than this has a cause other than size.
const LEAST_LIMIT: u64 = 10;
const VARIANTS: u64 = 4;
/// How many of the variants must fail.
const MOSTLY: usize = 3;
/// The first number that each narrow type cannot hold, and its bits.
const NARROW_TYPES: [(u64, u32); 4] = [(1 << 7, 8), (1 << 8, 8), (1 << 15, 16), (1 << 16, 16)];

pub struct Threshold {
    quantity: &'static Quantity,
    limit: Limit,
    /// At the first wrong value.
    pub failed: Rc<Trial>,
}

impl Threshold {
    /// Any other number is more likely to be where some circumstance first comes about.
    pub fn is_decisive(&self) -> bool {
        let round = (0..6).flat_map(|power| [10, 20, 45, 50].map(|lead| lead * 10_u64.pow(power)));
        self.narrow_bits().is_some() || { round }.any(|number| self.is_near(number, number / 20))
    }

    fn is_near(&self, number: u64, margin: u64) -> bool {
        let Limit { last_right, first_wrong, .. } = self.limit;
        let is_sharp = first_wrong - last_right <= 1 + first_wrong / 20;
        is_sharp && number.abs_diff(number.clamp(last_right + 1, first_wrong)) <= 1 + margin
    }

    fn narrow_bits(&self) -> Option<u32> {
        NARROW_TYPES.iter().find(|&&(end, _)| self.is_near(end, 0)).map(|&(_, bits)| bits)
    }

    /// A type or a number that the source really has.
    fn hint(&self, facts: &Facts) -> Option<Message> {
        let narrow = facts.narrow_types.iter().find(|(bits, _)| Some(*bits) == self.narrow_bits());
        if let Some((bits, name)) = narrow {
            return Some(say::NARROW_TYPE.with("bits", *bits).with("type", &**name));
        }
        let mut near =
            facts.numbers.iter().filter(|&&(number, _)| self.is_near(number, number / 20));
        // Small numbers are everywhere.
        let &(number, line) = near.find(|&&(number, _)| number >= 50)?;
        Some(say::SHORT_ARRAY.with("line", line).with("number", Arg::Text(number.to_string())))
    }

    pub fn tell(&self, failure: &mut Failure, facts: &Facts) {
        let Limit { last_right, first_wrong, .. } = self.limit;
        let sentence =
            say::LIMIT.with("quantity", self.quantity.name).with("lastRight", last_right);
        failure.limit = Some(self.limit);
        failure.causes.push(sentence.with("firstWrong", first_wrong));
        failure.causes.extend(self.hint(facts));
    }
}

/// The one quantity that parts all these failures from the passes.
pub async fn find(runner: &mut Runner, failures: &[Rc<Trial>]) -> Finding<Threshold> {
    for quantity in game(runner)?.plan().quantities {
        let least = failures.iter().map(|trial| trial.answer.measure(quantity.name)).min();
        match in_quantity(runner, quantity, least.unwrap_or(0)).await {
            Err(Refuted) => {}
            finding => return finding,
        }
    }
    Err(Refuted)
}

/// Where the failure sets in at a slightly different value in each variant, as it does past the end
/// of an array, the limit is widened to hold them all.
async fn in_quantity(
    runner: &mut Runner,
    quantity: &'static Quantity,
    wrong: u64,
) -> Finding<Threshold> {
    require(wrong >= LEAST_LIMIT)?;
    let (value, mut failed) = bisect(runner, quantity, wrong, 0).await?;
    require(value >= LEAST_LIMIT)?;
    let mut limit =
        Limit { quantity: quantity.name.name(), last_right: value - 1, first_wrong: value };
    match confirm(runner, quantity, limit).await {
        Err(Refuted) => {}
        confirmed => return confirmed.map(|()| Threshold { quantity, limit, failed }),
    }
    for variant in 1..=VARIANTS {
        let wrong = (2 * value).min(*quantity.range.end());
        let (own, trial) = bisect(runner, quantity, wrong, variant).await?;
        limit.last_right = limit.last_right.min(own - 1);
        if own > limit.first_wrong {
            (limit.first_wrong, failed) = (own, trial);
        }
        require(4 * limit.first_wrong <= 5 * limit.last_right)?;
    }
    confirm(runner, quantity, limit).await.map(|()| Threshold { quantity, limit, failed })
}

/// Inputs of one `variant` differ only as far as their values make them.
fn built(quantity: &Quantity, value: u64, variant: u64) -> String {
    (quantity.build)(&mut Rng::new(Purpose::Limits as u64 + variant), value)
}

/// A value, at most `wrong`, at which the program fails while it is right just below.
async fn bisect(
    runner: &mut Runner,
    quantity: &Quantity,
    mut wrong: u64,
    variant: u64,
) -> Finding<(u64, Rc<Trial>)> {
    let mut right = *quantity.range.start();
    require(right < wrong && wrong <= *quantity.range.end())?;
    let mut failed = runner.run(&built(quantity, wrong, variant)).await?;
    require(failed.fails() && !runner.run(&built(quantity, right, variant)).await?.fails())?;
    while wrong - right > 1 {
        // From below, since small inputs are quick and a failure may come and go further up.
        let next = right.midpoint(wrong).min(8 * right + 8);
        // A failure can cost a time-out, so the likeliest limits are not left for halving to find.
        let mut likely = NARROW_TYPES.iter().flat_map(|(end, ..)| end - 1..=*end);
        let value = likely.find(|&value| right < value && value < next).unwrap_or(next);
        let trial = runner.run(&built(quantity, value, variant)).await?;
        if trial.fails() {
            (wrong, failed) = (value, trial);
        } else {
            right = value;
        }
    }
    Ok((wrong, failed))
}

/// Other inputs must bear a limit out: right below it, mostly wrong from it on, and right however large
/// another quantity grows while this one stays below it.
async fn confirm(runner: &mut Runner, quantity: &Quantity, limit: Limit) -> Finding<()> {
    let Limit { last_right, first_wrong, .. } = limit;
    let (least, most) = quantity.range.clone().into_inner();
    let below = [last_right, last_right, last_right, last_right, least.midpoint(last_right)];
    for (variant, value) in (1..).zip(below) {
        require(!runner.run(&built(quantity, value, variant)).await?.fails())?;
    }
    let mut failures = 0;
    for (variant, more) in (1..).zip([0, 0, 1, 7]) {
        if failures < MOSTLY {
            let input = built(quantity, (first_wrong + more).min(most), variant);
            failures += usize::from(runner.run(&input).await?.fails());
        }
    }
    require(failures == MOSTLY)?;
    let game = game(runner)?;
    for other in game.plan().quantities.iter().filter(|other| other.name != quantity.name) {
        let values = std::iter::successors(Some(*other.range.end()), |value| Some(value * 2 / 3));
        let mut inputs = values.take_while(|n| n > other.range.start()).map(|n| built(other, n, 0));
        let is_below = |input: &String| {
            game.answer(input).is_some_and(|answer| answer.measure(quantity.name) <= last_right)
        };
        if let Some(input) = inputs.find(is_below) {
            require(!runner.run(&input).await?.fails())?;
        }
    }
    let is_below = |trial: &Trial| trial.answer.measure(quantity.name) <= last_right;
    require(!runner.evidence().iter().any(|trial| trial.fails() && is_below(trial)))
}

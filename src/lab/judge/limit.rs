//! Finds the size from which a program fails, with inputs built to order.

use super::examiner::{Examiner, Trial};
use super::report::Limit;
use super::say;
use super::specimens::Purpose;
use crate::message::{Message, Phrase};
use crate::problem::judgeable::Quantity;
use crate::problem::shape::Rng;
use crate::session::Session;
use std::rc::Rc;

/// A failure that sets in sooner than this has a cause other than size.
const LEAST_LIMIT: u64 = 10;
const VARIANTS: u64 = 4;
/// How many of the variants must fail.
const MOSTLY: usize = 3;
/// The first number that each narrow type cannot hold, its bits and its name.
const NARROW_TYPES: [(u64, u32, &str); 4] = [
    (1 << 7, 8, "char"),
    (1 << 8, 8, "unsigned char"),
    (1 << 15, 16, "short"),
    (1 << 16, 16, "unsigned short"),
];

pub struct Threshold {
    pub limit: Limit,
    /// At the first wrong value.
    pub failed: Rc<Trial>,
    pub sentences: Vec<Message>,
}

impl Threshold {
    pub fn has_usual_cause(&self) -> bool {
        usual_cause(self.limit).is_some()
    }
}

pub fn measure(session: &Session, quantity: &Phrase) -> u64 {
    let measures = session.solved.judgeable().measures();
    measures.into_iter().find(|(name, _)| *name == quantity).map_or(0, |(_, value)| value)
}

/// The one quantity that parts all these failures from the passes, if there is one.
pub async fn threshold(examiner: &mut Examiner, failures: &[Rc<Trial>]) -> Option<Threshold> {
    for quantity in examiner.exam().quantities {
        let least = failures.iter().map(|trial| measure(&trial.session, quantity.name)).min()?;
        let Some(found) = bisect(examiner, quantity, least, 0).await else { continue };
        if let Some((limit, failed)) = settle(examiner, quantity, found).await {
            let sentence =
                say::LIMIT.with("quantity", quantity.name).with("lastRight", limit.last_right);
            let sentences = [sentence.with("firstWrong", limit.first_wrong)]
                .into_iter()
                .chain(usual_cause(limit));
            return Some(Threshold { limit, failed, sentences: sentences.collect() });
        }
    }
    None
}

/// Where the failure sets in at a slightly different value in each variant, as it does past the end
/// of an array, the limit is widened to hold them all.
async fn settle(
    examiner: &mut Examiner,
    quantity: &Quantity,
    (value, mut failed): (u64, Rc<Trial>),
) -> Option<(Limit, Rc<Trial>)> {
    let mut limit =
        Limit { quantity: quantity.name.name(), last_right: value - 1, first_wrong: value };
    if value < LEAST_LIMIT {
        return None;
    } else if holds(examiner, quantity, limit).await? {
        return Some((limit, failed));
    }
    for variant in 1..=VARIANTS {
        let wrong = (2 * value).min(*quantity.range.end());
        let (own, trial) = bisect(examiner, quantity, wrong, variant).await?;
        limit.last_right = limit.last_right.min(own - 1);
        if own > limit.first_wrong {
            (limit.first_wrong, failed) = (own, trial);
        }
    }
    let is_narrow = 4 * limit.first_wrong <= 5 * limit.last_right;
    (is_narrow && holds(examiner, quantity, limit).await?).then_some((limit, failed))
}

/// Inputs of one `variant` differ only as far as their values make them.
fn built(quantity: &Quantity, value: u64, variant: u64) -> String {
    (quantity.build)(&mut Rng::new(Purpose::Limits as u64 + variant), value)
}

/// A value, at most `wrong`, at which the program fails while it is right just below.
async fn bisect(
    examiner: &mut Examiner,
    quantity: &Quantity,
    mut wrong: u64,
    variant: u64,
) -> Option<(u64, Rc<Trial>)> {
    let mut right = *quantity.range.start();
    if wrong <= right || wrong > *quantity.range.end() {
        return None;
    }
    let mut failed =
        examiner.ask(&built(quantity, wrong, variant)).await.filter(|trial| trial.fails())?;
    examiner.ask(&built(quantity, right, variant)).await.filter(|trial| !trial.fails())?;
    while wrong - right > 1 {
        // From below, since small inputs are quick and a failure may come and go further up.
        let next = right.midpoint(wrong).min(8 * right + 8);
        // A failure can cost a time-out, so the likeliest limits are not left for halving to find.
        let mut likely = NARROW_TYPES.iter().flat_map(|(end, ..)| end - 2..=*end);
        let value = likely.find(|&value| right < value && value < next).unwrap_or(next);
        let trial = examiner.ask(&built(quantity, value, variant)).await?;
        if trial.fails() {
            (wrong, failed) = (value, trial);
        } else {
            right = value;
        }
    }
    Some((wrong, failed))
}

/// Whether other inputs bear a threshold out: right below it, mostly wrong from it on, and right
/// however large another quantity grows while this one stays below it.
async fn holds(examiner: &mut Examiner, quantity: &Quantity, limit: Limit) -> Option<bool> {
    let Limit { last_right, first_wrong, .. } = limit;
    let (least, most) = quantity.range.clone().into_inner();
    let below = [last_right, last_right, last_right, last_right, least.midpoint(last_right)];
    for (variant, value) in (1..).zip(below) {
        if examiner.ask(&built(quantity, value, variant)).await?.fails() {
            return Some(false);
        }
    }
    let mut failures = 0;
    for (variant, value) in (1..).zip([first_wrong, first_wrong, first_wrong + 1, first_wrong + 7])
    {
        if failures < MOSTLY {
            let trial = examiner.ask(&built(quantity, value.min(most), variant)).await?;
            failures += usize::from(trial.fails());
        }
    }
    for other in examiner.exam().quantities.iter().filter(|other| other.name != quantity.name) {
        if let Some(text) = largest_below(examiner, other, quantity, last_right + 1)
            && examiner.ask(&text).await?.fails()
        {
            return Some(false);
        }
    }
    let is_below = |trial: &Trial| measure(&trial.session, quantity.name) <= last_right;
    Some(
        failures == MOSTLY
            && !examiner.evidence().iter().any(|trial| trial.fails() && is_below(trial)),
    )
}

/// An input with much of one quantity, and less than `bound` of another.
fn largest_below(
    examiner: &Examiner,
    grown: &Quantity,
    bounded: &Quantity,
    bound: u64,
) -> Option<String> {
    let values = std::iter::successors(Some(*grown.range.end()), |value| Some(value * 2 / 3));
    let mut texts =
        values.take_while(|value| value > grown.range.start()).map(|value| built(grown, value, 0));
    texts.find(|text| {
        Session::legal(text, examiner.setup)
            .is_some_and(|session| measure(&session, bounded.name) < bound)
    })
}

fn usual_cause(Limit { last_right, first_wrong, .. }: Limit) -> Option<Message> {
    let distance = |number: u64| number.abs_diff(number.clamp(last_right + 1, first_wrong));
    if first_wrong - last_right > 1 + first_wrong / 20 {
        return None;
    }
    if let Some(&(_, bits, name)) = NARROW_TYPES.iter().find(|(end, ..)| distance(*end) <= 1) {
        return Some(say::NARROW_TYPE.with("bits", bits).with("type", name));
    }
    let mut round =
        (1..7).flat_map(|power| [10, 20, 45, 50].map(|lead| lead * 10_u64.pow(power) / 10));
    round
        .find(|&number| distance(number) <= 1 + number / 20)
        .map(|number| say::SHORT_ARRAY.with("number", number))
}

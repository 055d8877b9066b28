//! One slip can show in several ways, and then no circumstances are common to all its failures. This
//! finds those that are enough to bring about one of them.

use super::contrast::is_nearly_all;
use super::examiner::{Examiner, Trial};
use super::specimens::{Purpose, Specimen, of_shapes, parts_of, usable};
use crate::problem::Circumstances;
use crate::session::Session;

/// How many tries show that a circumstance is needless, and how many confirm those that are left.
const PROBES: usize = 8;
const TRIES: usize = 16;
/// Circumstances say nothing unless the program gets this many steps right without them.
const LEAST_RIGHT: usize = 16;

/// Circumstances in which a program that was right so far nearly always went wrong.
pub struct Trigger {
    pub when: Circumstances,
    pub tries: usize,
    pub wrong: usize,
    /// The steps without them that it got right.
    pub right_steps: usize,
}

/// Starts from all that is true of a failure's last step, which is its first wrong one, and drops what is not needed.
pub async fn trigger(examiner: &mut Examiner, failed: &Trial) -> Option<Trigger> {
    let mut when = parts_of(&failed.session).pop()?;
    if right_steps(examiner, when) < LEAST_RIGHT {
        return None;
    }
    let mut fresh = usable(examiner, Purpose::Trigger);
    for place in when.places().collect::<Vec<_>>().into_iter().rev() {
        let (one, rest) = (Circumstances::one(place), when.without(Circumstances::one(place)));
        let (tries, wrong) =
            attempt(examiner, &mut fresh, PROBES, |step| step.has(rest) && !step.has(one)).await?;
        if is_nearly_all(wrong, tries) {
            when = rest;
        }
    }
    let (tries, wrong) = attempt(examiner, &mut fresh, TRIES, |step| step.has(when)).await?;
    // Specimens are made to show much, so inputs of the ordinary shapes must bear it out too.
    let mut ordinary = of_shapes(examiner);
    let (more, more_wrong) = attempt(examiner, &mut ordinary, TRIES, |step| step.has(when)).await?;
    let is_general = more_wrong * 4 >= more * 3;
    let (tries, wrong, right_steps) =
        (tries + more, wrong + more_wrong, right_steps(examiner, when));
    let holds =
        tries >= PROBES && is_general && is_nearly_all(wrong, tries) && right_steps >= LEAST_RIGHT;
    holds.then_some(Trigger { when, tries, wrong, right_steps })
}

/// The steps of the inputs without the circumstances that were answered rightly.
fn right_steps(examiner: &Examiner, when: Circumstances) -> usize {
    let is_clear = |trial: &Trial| !parts_of(&trial.session).iter().any(|part| part.has(when));
    let passes = examiner.evidence().into_iter().filter(|trial| !trial.fails() && is_clear(trial));
    passes.map(|trial| trial.session.run().steps() as usize).sum()
}

/// Asks about wanted steps of unused specimens. Gives how many of them the program reached while
/// still right, and how many of those it got wrong.
async fn attempt(
    examiner: &mut Examiner,
    fresh: &mut Vec<Specimen>,
    count: usize,
    is_wanted: impl Fn(Circumstances) -> bool,
) -> Option<(usize, usize)> {
    let (mut tries, mut wrong, mut texts) = (0, 0, Vec::new());
    let step_of = |specimen: &Specimen| specimen.parts.iter().position(|&step| is_wanted(step));
    for specimen in fresh.extract_if(.., |specimen| step_of(specimen).is_some()).take(6 * count) {
        let (whole, before) =
            (Session::legal(&specimen.text, examiner.setup)?, step_of(&specimen)? as u64);
        let run = whole.solved.judgeable();
        let text = run.cut(before + 1).unwrap_or_else(|| specimen.text.clone());
        if texts.contains(&text) || (before > 0 && examiner.ask(&run.cut(before)?).await?.fails()) {
            continue;
        }
        tries += 1;
        wrong += usize::from(examiner.ask(&text).await?.fails());
        texts.push(text);
        if tries == count || !is_nearly_all(count - (tries - wrong), count) {
            break;
        }
    }
    Some((tries, wrong))
}

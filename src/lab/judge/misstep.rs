//! The first step that a program gets wrong, from its answers alone.

use super::examiner::{Examiner, Trial};
use super::report::Grade;
use super::say;
use super::shrink::first_wrong;
use crate::problem::judgeable::Misstep;
use std::rc::Rc;

/// Up to this many steps, the program is asked about every step before the wrong one.
const SCANNED: u64 = 40;

/// The input that best shows the first wrong step, and what it shows.
pub async fn misstep(examiner: &mut Examiner, failed: Rc<Trial>) -> (Rc<Trial>, Option<Misstep>) {
    let found = match examiner.exam().can_cut {
        _ if failed.grade == Grade::WrongLayout => None,
        true => by_cutting(examiner, &failed).await,
        false => by_retelling(examiner, &failed).await,
    };
    found.map_or((failed, None), |(failed, misstep)| (failed, Some(misstep)))
}

fn shown_by(trial: &Trial) -> Option<Misstep> {
    let answer = trial.numbers().filter(|_| trial.grade == Grade::WrongAnswer)?;
    trial.session.solved.judgeable().misstep(&answer)
}

async fn by_cutting(examiner: &mut Examiner, failed: &Rc<Trial>) -> Option<(Rc<Trial>, Misstep)> {
    let mut found = first_wrong(examiner, failed).await?;
    let (run, mut step) = (
        failed.session.solved.judgeable(),
        found.session.solved.judgeable().circumstances().len() as u64,
    );
    let is_scanned = step <= SCANNED;
    for earlier in (1..step).filter(|_| is_scanned) {
        let trial = examiner.ask(&run.cut(earlier)?).await?;
        if trial.fails() {
            (found, step) = (trial, earlier);
            break;
        }
    }
    let steps = |count: u64| examiner.exam().steps.with("count", count);
    let right = if is_scanned { say::RIGHT_FOR } else { say::RIGHT_AFTER };
    let mut sentences: Vec<_> =
        (step > 1).then(|| right.with("steps", steps(step - 1))).into_iter().collect();
    match shown_by(&found) {
        Some(shown) => sentences.extend(shown.sentences),
        None if step > 1 => sentences.push(say::FAILS_WITH.with("steps", steps(step))),
        None => return None,
    }
    Some((found, Misstep { step: Some(step), sentences }))
}

async fn by_retelling(examiner: &mut Examiner, failed: &Trial) -> Option<(Rc<Trial>, Misstep)> {
    let mut found = None::<(Rc<Trial>, Misstep)>;
    for text in failed.session.solved.judgeable().retold() {
        let trial = examiner.ask(&text).await?;
        let shown = shown_by(&trial)?;
        match &found {
            Some((_, first)) if *first != shown => return None,
            Some(_) => {}
            None => found = Some((trial, shown)),
        }
    }
    found
}

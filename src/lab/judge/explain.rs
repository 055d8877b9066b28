//! From failures to an explanation. Each claim is made only once runs of the program bear it out.

use super::examiner::{Doubts, Examiner, Trial};
use super::leads::{Leads, Pattern, follow};
use super::report::{Failure, Grade, seconds};
use super::telling::{described, tell_contrast, tell_trigger};
use super::{fault, say, slowness};
use crate::lab::inquiry::Stage;
use crate::problem::judgeable::Misstep;
use std::rc::Rc;

/// Explains the first of some failures that is least open to doubt. There must be one.
pub async fn explain(examiner: &mut Examiner, mut failures: Vec<Rc<Trial>>) -> Failure {
    examiner.program.enter(Stage::Explaining);
    let rank = |trial: &Rc<Trial>| {
        let Doubts { circumstance, reading } = trial.doubts();
        (circumstance, reading, !trial.is_small(), trial.grade == Grade::TooSlow, bulk(trial))
    };
    failures.sort_by_cached_key(rank);
    let first = failures[0].clone();
    examiner.doubts = first.doubts();
    failures.retain(|trial| examiner.doubts.allow(trial.doubts()));
    if first.grade == Grade::TooSlow && !first.is_small() {
        examiner.allow(examiner.limit() * 4);
        return too_slow(examiner, first).await;
    }
    let Leads { failed, misstep, mistakes, pattern } = follow(examiner, &failures).await;

    // Nothing is claimed of a program that does not do the same again.
    if let Some(again) = examiner.repeat(&failed).await.filter(|again| again.grade != failed.grade)
    {
        let was_rushed = failed.grade == Grade::TooSlow && !again.fails();
        let mut failure = described(examiner, if was_rushed { &first } else { &failed });
        failure.causes.push(if was_rushed { say::UNKNOWN } else { say::UNSTEADY }.message());
        failure.causes.extend(fault::on(examiner, &failed).await.map(|fault| fault.sentence));
        return failure;
    }
    let mut failure = described(examiner, &failed);
    if let Some(Misstep { step, sentences }) = misstep {
        // They say the same as the differences, and more.
        failure.symptoms.truncate(if failed.grade == Grade::WrongAnswer { 1 } else { usize::MAX });
        failure.symptoms.extend(sentences);
        failure.step = step;
    }
    (failure.mistakes, failure.causes) =
        mistakes.into_iter().map(|(phrase, sentence)| (phrase.code, sentence)).unzip();
    match pattern {
        Some(Pattern::Size(threshold)) => {
            failure.limit = Some(threshold.limit);
            failure.causes.extend(threshold.sentences);
        }
        Some(Pattern::InPart(trigger)) => tell_trigger(&mut failure, examiner, &trigger),
        Some(Pattern::Steps(contrast)) => tell_contrast(&mut failure, examiner.exam(), &contrast),
        None => {}
    }
    conclude(examiner, failure, &failed).await
}

/// Adds what a run with checks finds, and says so if no cause is established.
async fn conclude(examiner: &mut Examiner, mut failure: Failure, failed: &Rc<Trial>) -> Failure {
    let fault = fault::on(examiner, failed).await;
    let is_cause = match &fault {
        Some(fault) => !fault::is_harmless(examiner, fault).await,
        None => false,
    };
    if failure.causes.is_empty() && !is_cause {
        let small = examiner.evidence();
        let is_only_large = small.iter().all(|trial| !trial.fails());
        failure.causes.push(say::UNKNOWN.message());
        failure.causes.extend(is_only_large.then(|| say::ONLY_LARGE.with("count", small.len())));
    }
    failure.causes.extend(fault.as_ref().map(|fault| fault.sentence.clone()));
    failure.causes.extend((fault.is_some() && !is_cause).then(|| fault::say::HARMLESS.message()));
    failure.fault = fault.filter(|_| is_cause);
    failure
}

/// A short text may still describe a huge board.
fn bulk(trial: &Trial) -> u64 {
    let measures = trial.session.solved.judgeable().measures();
    trial.text.len() as u64 + measures.iter().map(|(_, value)| value).sum::<u64>()
}

/// The input is left as it is, so that it is as clearly too slow as it can be.
async fn too_slow(examiner: &mut Examiner, first: Rc<Trial>) -> Failure {
    let is_usable = |trial: &Rc<Trial>| examiner.doubts.allow(trial.doubts());
    let confirmed = examiner.confirmed_slow.clone().filter(is_usable);
    let slow = confirmed.clone().unwrap_or(first);
    let mut failure = described(examiner, &slow);
    let again = if slow.time >= examiner.limit() * 3 / 2 { say::STILL_RUNNING } else { say::TOOK };
    failure.symptoms.extend(confirmed.map(|_| again.with("time", seconds(slow.time))));
    let growth = slowness::growth(examiner, &slow).await.into_iter();
    (failure.grows_with, failure.causes) =
        growth.map(|(quantity, sentence)| (quantity.name(), sentence)).unzip();
    failure.causes.extend(failure.causes.is_empty().then(|| say::UNKNOWN.message()));
    failure
}

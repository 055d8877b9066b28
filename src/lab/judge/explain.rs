//! From failures to an explanation. Each claim is made only once runs of the program bear it out.

use super::contrast::{Contrast, contrast};
use super::examiner::{Doubts, Examiner, Trial};
use super::limit::threshold;
use super::report::{Failure, Grade, joined, seconds};
use super::shrink::{first_wrong, shrink};
use super::specimens::parts_of;
use super::trigger::{Trigger, trigger};
use super::{fault, say, slowness, suspects};
use crate::lab::habits::Language;
use crate::lab::inquiry::{Behaviour, Stage};
use crate::lab::review;
use crate::problem::judgeable::Misstep;
use crate::problem::{Circumstances, Exam};
use std::rc::Rc;
use std::time::Duration;

/// Up to this many steps, the program is asked about every step before the wrong one.
const SCANNED: u64 = 40;
/// Shrinking is greedy and can get stuck, so a quick program has several failures shrunk.
const SHRUNK: usize = 4;
/// The runs of a compiled program may spend the first in all, or the second on the explanation if that is more.
const BUDGET: [Duration; 2] = [Duration::from_secs(6), Duration::from_secs(3)];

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
    let is_quick = examiner.pacing.is_quick();
    // Each part of the work gets one share of time.
    let share = Duration::from_secs(if is_quick { 3 } else { 12 });
    if first.grade == Grade::TooSlow && !first.is_small() {
        examiner.allow(examiner.limit() * 4);
        return too_slow(examiner, first).await;
    }
    examiner.pacing.is_hurried = true;
    let [in_all, least] = BUDGET.map(|budget| match examiner.pacing.terms.language {
        Language::C | Language::Cpp => budget,
        Language::Python => budget * 4,
        Language::Java => budget * 15,
    });
    examiner.budget = in_all.max(examiner.pacing.spent + least);

    examiner.allow(share * 3);
    let mut by_size = if first.is_small() { None } else { threshold(examiner, &failures).await };
    let (mut failed, mut by_steps) = (first.clone(), None);
    if by_size.is_none() {
        examiner.allow(share / 2);
        failed = smallest(examiner, &failures, if is_quick { SHRUNK } else { 1 }).await;
        examiner.allow(share * 2);
        by_steps = contrast(examiner, &failed).await.filter(Contrast::is_telling);
    }
    if first.is_small() && !by_steps.as_ref().is_some_and(Contrast::is_sharp) {
        examiner.allow(share / 2);
        // A contrast that finds nothing may have spent everything.
        examiner.budget = examiner.budget.max(examiner.pacing.spent + least / 5);
        by_size = threshold(examiner, &[&failures[..], &[failed.clone()]].concat()).await;
        // An odd number is more likely to be where some circumstance first comes about.
        by_size.take_if(|threshold| by_steps.is_some() && !threshold.has_usual_cause());
    }
    if by_size.is_none() {
        // All that has turned up more failures, and one may shrink further. It must leave room for the rest.
        let mut seen = examiner.evidence();
        seen.retain(|trial| trial.grade == failed.grade);
        seen.sort_by_key(size);
        examiner.allow(share / 4);
        let budget = examiner.budget;
        examiner.budget = examiner.pacing.spent + budget.saturating_sub(examiner.pacing.spent) / 3;
        failed =
            smallest(examiner, &[vec![failed], seen].concat(), if is_quick { 16 } else { 2 }).await;
        examiner.budget = budget;
    }
    if let Some(threshold) =
        by_size.as_ref().filter(|threshold| threshold.failed.text.len() < failed.text.len())
    {
        failed = threshold.failed.clone();
    }
    examiner.allow(share / 2);
    let mistakes = if failed.is_small() { suspects::confirmed(examiner).await } else { Vec::new() };
    examiner.allow(share / 2);
    let (failed, misstep) = misstep(examiner, failed).await;
    let mut in_part = None;
    let is_vague = by_steps.as_ref().is_none_or(|found| found.when == Circumstances::NONE);
    if by_size.is_none() && is_vague && mistakes.is_empty() && failed.is_small() {
        examiner.allow(share);
        in_part = trigger(examiner, &failed).await;
    }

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
    if let Some(threshold) = by_size {
        failure.limit = Some(threshold.limit);
        failure.causes.extend(threshold.sentences);
    } else if let Some(trigger) = in_part {
        tell_trigger(&mut failure, examiner, &trigger);
    } else if let Some(contrast) = by_steps {
        tell_contrast(&mut failure, examiner.exam(), &contrast);
    }
    let fault = fault::on(examiner, &failed).await;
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

fn size(trial: &Rc<Trial>) -> (usize, usize) {
    (trial.text.lines().count(), trial.text.len())
}

async fn smallest(examiner: &mut Examiner, failures: &[Rc<Trial>], count: usize) -> Rc<Trial> {
    let mut best = failures[0].clone();
    for failed in failures.iter().filter(|trial| trial.grade == failures[0].grade).take(count) {
        let cut = first_wrong(examiner, failed).await.filter(|cut| cut.grade == failed.grade);
        let shrunk = shrink(examiner, cut.unwrap_or(failed.clone())).await;
        best = std::cmp::min_by_key(best, shrunk, size);
    }
    best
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

/// The input that best shows the first wrong step, and what it shows.
async fn misstep(examiner: &mut Examiner, failed: Rc<Trial>) -> (Rc<Trial>, Option<Misstep>) {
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

/// What one trial shows by itself.
pub fn described(examiner: &Examiner, trial: &Trial) -> Failure {
    let (session, answer) = (&trial.session, trial.answer());
    let mut last_words = String::new();
    let symptoms = match &trial.behaviour {
        Behaviour::Answer(_) => review::symptoms(session, answer),
        Behaviour::Crash { status, last_words: words, .. } => {
            last_words.clone_from(words);
            let is_right =
                review::verdict(session, answer).is_ok_and(|verdict| verdict.passes(session));
            vec![
                if is_right { say::ONLY_STATUS } else { say::CRASH }.with("status", status.clone()),
            ]
        }
        Behaviour::TimeOut => vec![say::TIME_OUT.with("limit", seconds(examiner.limit()))],
        Behaviour::Flood => vec![say::FLOOD.message()],
    };
    Failure {
        grade: trial.grade,
        input: trial.text.to_string(),
        expected: session.run().output(),
        got: String::from_utf8_lossy(answer).into_owned(),
        option: session.setup.option().filter(|_| trial.doubts().reading),
        last_words,
        step: None,
        when: None,
        fails_otherwise: false,
        limit: None,
        grows_with: Vec::new(),
        mistakes: Vec::new(),
        fault: None,
        picture: session.solved.judgeable().picture(),
        sightings: Vec::new(),
        symptoms,
        causes: Vec::new(),
    }
}

fn tell_contrast(failure: &mut Failure, exam: &Exam, contrast: &Contrast) {
    let &Contrast { when, tries, wrong, clear_tries, clear_steps } = contrast;
    tell_when(failure, exam, when, wrong, tries);
    let elsewhere = say::ELSEWHERE
        .with("tries", clear_tries)
        .with("steps", exam.steps.with("count", clear_steps));
    failure.causes.extend((when != Circumstances::NONE && clear_tries > 0).then_some(elsewhere));
}

fn tell_trigger(failure: &mut Failure, examiner: &Examiner, trigger: &Trigger) {
    let &Trigger { when, tries, wrong, right_steps } = trigger;
    tell_when(failure, examiner.exam(), when, wrong, tries);
    failure.fails_otherwise = examiner
        .evidence()
        .iter()
        .any(|trial| trial.fails() && !parts_of(&trial.session).iter().any(|part| part.has(when)));
    let steps = examiner.exam().steps.with("count", right_steps);
    failure.causes.push(say::RIGHT_WITHOUT.with("steps", steps));
    failure.causes.extend(failure.fails_otherwise.then(|| say::OTHERWISE.message()));
}

fn tell_when(failure: &mut Failure, exam: &Exam, when: Circumstances, wrong: usize, tries: usize) {
    let phrases: Vec<_> = when.places().map(|place| exam.circumstances[place]).collect();
    failure.when = Some(phrases.iter().map(|phrase| phrase.name()).collect());
    let finding = match joined(phrases.into_iter()) {
        Some(when) => {
            if wrong == tries { say::WHERE_ALL } else { say::WHERE_SOME }.with("when", when)
        }
        None => say::ALWAYS.message(),
    };
    failure.causes.push(finding.with("wrong", wrong).with("tries", tries));
}

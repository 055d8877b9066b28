//! Puts what was found into a failure's fields and sentences.

use super::contrast::Contrast;
use super::examiner::{Examiner, Trial};
use super::report::{Failure, joined, seconds};
use super::say;
use super::specimens::parts_of;
use super::trigger::Trigger;
use crate::lab::inquiry::Behaviour;
use crate::lab::review;
use crate::problem::{Circumstances, Exam};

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

pub fn tell_contrast(failure: &mut Failure, exam: &Exam, contrast: &Contrast) {
    let &Contrast { when, tries, wrong, clear_tries, clear_steps } = contrast;
    tell_when(failure, exam, when, wrong, tries);
    let elsewhere = say::ELSEWHERE
        .with("tries", clear_tries)
        .with("steps", exam.steps.with("count", clear_steps));
    failure.causes.extend((when != Circumstances::NONE && clear_tries > 0).then_some(elsewhere));
}

pub fn tell_trigger(failure: &mut Failure, examiner: &Examiner, trigger: &Trigger) {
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

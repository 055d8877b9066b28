//! Follows up failures in every way there is, each within its share of the time.

use super::contrast::{Contrast, contrast};
use super::examiner::{Examiner, Trial};
use super::limit::{Threshold, threshold};
use super::misstep::misstep;
use super::shrink::{first_wrong, shrink};
use super::suspects;
use super::trigger::{Trigger, trigger};
use crate::lab::habits::Language;
use crate::message::{Message, Phrase};
use crate::problem::Circumstances;
use crate::problem::judgeable::Misstep;
use std::rc::Rc;
use std::time::Duration;

/// Shrinking is greedy and can get stuck, so a quick program has several failures shrunk.
const SHRUNK: usize = 4;
/// The runs of a compiled program may spend the first in all, or the second on the explanation if that is more.
const BUDGET: [Duration; 2] = [Duration::from_secs(6), Duration::from_secs(3)];

pub struct Leads {
    /// The failure that shows them best.
    pub failed: Rc<Trial>,
    pub misstep: Option<Misstep>,
    pub mistakes: Vec<(&'static Phrase, Message)>,
    pub pattern: Option<Pattern>,
}

/// What tells the inputs that fail from those that pass.
pub enum Pattern {
    Size(Threshold),
    /// Circumstances that are enough, though maybe not the only ones.
    InPart(Trigger),
    Steps(Contrast),
}

/// Starts from the first failure.
pub async fn follow(examiner: &mut Examiner, failures: &[Rc<Trial>]) -> Leads {
    let (first, is_quick) = (&failures[0], examiner.pacing.is_quick());
    let share = Duration::from_secs(if is_quick { 3 } else { 12 });
    examiner.pacing.is_hurried = true;
    let [in_all, least] = BUDGET.map(|budget| match examiner.pacing.terms.language {
        Language::C | Language::Cpp => budget,
        Language::Python => budget * 4,
        Language::Java => budget * 15,
    });
    examiner.budget = in_all.max(examiner.pacing.spent + least);

    examiner.allow(share * 3);
    let mut by_size = if first.is_small() { None } else { threshold(examiner, failures).await };
    let (mut failed, mut by_steps) = (first.clone(), None);
    if by_size.is_none() {
        examiner.allow(share / 2);
        failed = smallest(examiner, failures, if is_quick { SHRUNK } else { 1 }).await;
        examiner.allow(share * 2);
        by_steps = contrast(examiner, &failed).await.filter(Contrast::is_telling);
    }
    if first.is_small() && !by_steps.as_ref().is_some_and(Contrast::is_sharp) {
        examiner.allow(share / 2);
        // A contrast that finds nothing may have spent everything.
        examiner.budget = examiner.budget.max(examiner.pacing.spent + least / 5);
        by_size = threshold(examiner, &[failures, &[failed.clone()]].concat()).await;
        // An odd number is more likely to be where some circumstance first comes about.
        by_size.take_if(|threshold| by_steps.is_some() && !threshold.has_usual_cause());
    }
    if by_size.is_none() {
        examiner.allow(share / 4);
        failed = smallest_seen(examiner, failed, if is_quick { 16 } else { 2 }).await;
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
    let pattern = by_size
        .map(Pattern::Size)
        .or(in_part.map(Pattern::InPart))
        .or(by_steps.map(Pattern::Steps));
    Leads { failed, misstep, mistakes, pattern }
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

/// Each lead turns up more failures, and one may shrink further. This leaves room for the rest.
async fn smallest_seen(examiner: &mut Examiner, failed: Rc<Trial>, count: usize) -> Rc<Trial> {
    let mut seen = examiner.evidence();
    seen.retain(|trial| trial.grade == failed.grade);
    seen.sort_by_key(size);
    let budget = examiner.budget;
    examiner.budget = examiner.pacing.spent + budget.saturating_sub(examiner.pacing.spent) / 3;
    let best = smallest(examiner, &[vec![failed], seen].concat(), count).await;
    examiner.budget = budget;
    best
}

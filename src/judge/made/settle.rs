//! Lets the solution correct a proposal. It is narrowed where the solution fails on its inputs, and widened where
//! that reaches a statement which nothing else does, since the solution's author expected such inputs.

use super::probe::{LONGEST_PROBED, Probe, Probed};
use crate::message::Message;
use crate::problem::Problem;
use crate::propose::draw::{Drawer, small};
use crate::propose::form::Form;
use crate::propose::{Proposal, say};
use crate::run::request::Role;
use serde::Serialize;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

/// How many inputs a proposal is tried on, and how many each variation of it.
const INPUTS: u64 = 60;
const VARIATION_INPUTS: u64 = 20;
const MOST_VARIATIONS: usize = 12;
/// How often it may be narrowed, and how often widened.
const ROUNDS: usize = 3;
const SHOWN: usize = 3;
/// The percentage of inputs that the solution may not fail on.
const MOSTLY: usize = 75;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Proposed {
    pub form: Form,
    /// The source of `generator.py`.
    pub generator: String,
    /// A few of its inputs, each with the solution's answer.
    pub samples: Vec<(Rc<str>, Rc<str>)>,
    pub notes: Vec<Message>,
}

/// What the solution did on a proposal's inputs.
struct Tried {
    sound: Vec<Rc<Probed>>,
    count: usize,
}

impl Tried {
    /// The percentage on which it failed.
    fn failed(&self) -> usize {
        (100 * self.sound.len()).checked_div(self.count).map_or(100, |share| 100 - share)
    }

    fn reached(&self) -> impl Iterator<Item = usize> {
        self.sound.iter().flat_map(|probed| probed.reached())
    }
}

/// `changes` are the teacher's, each a name and a value. With any, or with a generator that was proposed before, the
/// solution is not asked to correct limits or rules.
pub async fn propose(problem: &Problem, changes: &[(String, String)]) -> Result<Proposed, Message> {
    let all = Proposal::all(problem)?;
    let likeliest = all.first().cloned().ok_or(say::NO_LAYOUT.message())?;
    let old = problem.programs.source(Role::Generator).filter(|old| !old.source.trim().is_empty());
    let accepted = old.and_then(|old| all.iter().find_map(|one| one.as_in(&old.source)));
    let mut notes =
        Vec::from_iter((old.is_some() && accepted.is_none()).then(|| say::REPLACES.message()));
    problem.programs.compile(Role::Solution).await?;
    let mut settler = Settler {
        probe: Probe::new(problem, 0).await,
        drawer: Drawer::new(problem.host()),
        known: HashMap::new(),
    };
    let mut proposal = match accepted {
        Some(accepted) => accepted,
        None => settler.first(all, changes.is_empty()).await?.unwrap_or(likeliest),
    };
    changes.iter().try_for_each(|(name, value)| proposal.set(name, value))?;
    proposal.check()?;
    notes.extend(proposal.broken_rules());
    let tried = settler.on(&proposal, INPUTS).await?;
    match tried.failed() {
        _ if tried.count == 0 => return Err(say::IMPOSSIBLE.message()),
        MOSTLY.. => return Err(say::MOSTLY_FAILS.message()),
        0 => {}
        _ => notes.push(
            say::DROPPED.with("failed", tried.count - tried.sound.len()).with("count", tried.count),
        ),
    }
    let spread =
        tried.sound.chunks(tried.sound.len().div_ceil(SHOWN)).map(|some| &some[some.len() / 2]);
    let samples = spread.map(|one| (one.answer.input.clone(), one.answer.text.clone())).collect();
    Ok(Proposed { form: proposal.form(), generator: proposal.script(), samples, notes })
}

struct Settler {
    probe: Probe,
    drawer: Drawer,
    /// Proposals that differ in one respect share many inputs.
    known: HashMap<Rc<str>, Option<Rc<Probed>>>,
}

impl Settler {
    async fn on(&mut self, proposal: &Proposal, count: u64) -> Result<Tried, Message> {
        let inputs = self.drawer.draw_one(proposal, &small(0, count)).await?;
        Ok(self.run(&inputs).await)
    }

    async fn run(&mut self, inputs: &[Rc<str>]) -> Tried {
        let mut tried = Tried { sound: Vec::new(), count: 0 };
        for input in inputs.iter().filter(|input| input.len() <= LONGEST_PROBED) {
            if !self.known.contains_key(input) {
                self.known.insert(input.clone(), self.probe.run(input).await.map(Rc::new));
            }
            tried.sound.extend(self.known[input].clone());
            tried.count += 1;
        }
        tried
    }

    async fn each(&mut self, mut all: Vec<Proposal>) -> Result<Vec<(Proposal, Tried)>, Message> {
        all.truncate(MOST_VARIATIONS);
        let drawn = self.drawer.draw(&all, &small(0, VARIATION_INPUTS)).await?;
        let mut results = Vec::new();
        for (proposal, inputs) in all.into_iter().zip(drawn) {
            results.push((proposal, self.run(&inputs).await));
        }
        Ok(results)
    }

    /// The first whose inputs the solution can mostly answer, once it is narrowed.
    async fn first(
        &mut self,
        all: Vec<Proposal>,
        corrects: bool,
    ) -> Result<Option<Proposal>, Message> {
        for proposal in all {
            let failed = self.on(&proposal, VARIATION_INPUTS).await?.failed();
            if failed < MOSTLY && !corrects {
                return Ok(Some(proposal));
            }
            let (narrowed, failed) = self.narrow(proposal.clone(), failed).await?;
            if failed < MOSTLY {
                return Ok(Some(if corrects { self.widen(narrowed).await? } else { proposal }));
            }
        }
        Ok(None)
    }

    /// Takes the variation that does most to end the failures, if it halves them. Gives what is left of them too.
    async fn narrow(
        &mut self,
        mut proposal: Proposal,
        mut failed: usize,
    ) -> Result<(Proposal, usize), Message> {
        for _ in 0..ROUNDS {
            let all = if failed > 0 { self.each(proposal.narrower()).await? } else { break };
            match all.into_iter().min_by_key(|(_, tried)| tried.failed()) {
                Some((better, tried)) if 2 * tried.failed() <= failed => {
                    (proposal, failed) = (better, tried.failed())
                }
                _ => break,
            }
        }
        Ok((proposal, failed))
    }

    async fn widen(&mut self, mut proposal: Proposal) -> Result<Proposal, Message> {
        let own = self.on(&proposal, INPUTS).await?;
        let mut reached = BTreeSet::from_iter(
            own.reached().chain(self.probe.tests.iter().flat_map(Probed::reached)),
        );
        let slots = own.sound.first().map_or(0, |probed| probed.counts.len());
        for _ in 0..ROUNDS {
            // The first slot is in no program.
            let all =
                if reached.len() + 1 < slots { self.each(proposal.wider()).await? } else { break };
            let is_better = |(_, tried): &(_, Tried)| {
                tried.failed() <= own.failed()
                    && tried.reached().any(|slot| !reached.contains(&slot))
            };
            let Some((wider, tried)) = all.into_iter().find(is_better) else { break };
            reached.extend(tried.reached());
            proposal = wider;
        }
        Ok(proposal)
    }
}

//! Whether an output is right: by the game's rules, by the checker, or by comparing tokens.

use super::compare::Comparison;
use super::programs::Ruling;
use super::{Answer, Problem, say};
use crate::lab::review::{self, Verdict};
use crate::message::Message;
use crate::run::outcome::Grade;
use crate::run::request::Role;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

/// What the checker has said so far. The keys are hashes, since an output may be huge.
#[derive(Default)]
pub(super) struct Rulings {
    hasher: RandomState,
    by_hash: HashMap<u64, Ruling>,
}

impl Rulings {
    fn key(&self, answer: &Answer, output: &str) -> u64 {
        self.hasher.hash_one((&answer.input, output))
    }

    fn get(&self, answer: &Answer, output: &str) -> Option<&Ruling> {
        self.by_hash.get(&self.key(answer, output))
    }
}

impl Problem {
    /// `None` if the checker fails.
    pub async fn grade(&self, answer: &Answer, output: &str) -> Option<Grade> {
        if let Some(session) = answer.session() {
            return Some(match review::verdict(session, output.as_bytes()) {
                Ok(verdict) if verdict.passes(session) => Grade::Accepted,
                Ok(Verdict::Layout) => Grade::WrongLayout,
                _ => Grade::WrongAnswer,
            });
        }
        self.or_fatal(self.ask_checker(answer, output).await)?;
        Some(if self.objection(answer, output).is_none() {
            Grade::Accepted
        } else {
            Grade::WrongAnswer
        })
    }

    /// What can be said of an output that has been graded.
    pub fn symptoms(&self, answer: &Answer, output: &str) -> Vec<Message> {
        match answer.session() {
            Some(session) => review::symptoms(session, output.as_bytes()),
            None => Vec::from_iter(self.objection(answer, output)),
        }
    }

    /// The error says that the solution's output does not go with an answer.
    pub async fn check_solution(&self, answer: &Answer, output: &str) -> Result<(), Message> {
        self.ask_checker(answer, output).await?;
        let Some(cause) = self.objection(answer, output) else { return Ok(()) };
        let fault = say::DISAGREES.with("test", answer.name.clone()).with("cause", cause);
        Err(self.programs.about(Role::Solution, fault))
    }

    /// Runs the solution too, before a program is blamed for other answers than these. If it disagrees with one,
    /// that is a fatal [trouble](Self::trouble). Where it cannot be run, the answers stand.
    pub async fn confirm(&self, answers: impl Iterator<Item = &Answer>) {
        for answer in answers.filter(|_| self.programs.has(Role::Solution)) {
            let solved = self.programs.solve(&answer.input, &answer.name).await;
            let Some(solved) = self.or_minor(solved) else { return };
            self.or_fatal(self.check_solution(answer, &solved.output).await);
        }
    }

    async fn ask_checker(&self, answer: &Answer, output: &str) -> Result<(), Message> {
        let is_needed = self.programs.has(Role::Checker) && *answer.text != *output;
        if is_needed && self.rulings.borrow().get(answer, output).is_none() {
            let ruling = self.programs.check(answer, output).await?;
            let key = self.rulings.borrow().key(answer, output);
            self.rulings.borrow_mut().by_hash.insert(key, ruling);
        }
        Ok(())
    }

    /// Why an output is wrong, if it is. The checker must have been asked.
    fn objection(&self, answer: &Answer, output: &str) -> Option<Message> {
        if !self.programs.has(Role::Checker) {
            return Comparison::under(&self.settings().flags).difference(&answer.text, output);
        }
        self.rulings.borrow().get(answer, output)?.objection(say::REFUSED.message())
    }
}

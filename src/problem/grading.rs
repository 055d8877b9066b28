//! Whether an output is right: by the game's rules, by the checker, or by comparing it with the answer.

use super::checker::Ruling;
use super::compare::{self, Comparison, Difference, KattisFlags};
use super::programs::with_words;
use super::{Answer, Problem, say};
use crate::lab::review::{self, Verdict};
use crate::message::Message;
use crate::run::outcome::Grade;
use crate::run::request::Role;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

/// What grading has found so far.
#[derive(Default)]
pub(super) struct Findings {
    hasher: RandomState,
    /// The checker's, by hashes, since an output may be huge.
    rulings: HashMap<u64, Ruling>,
    /// What the answers show, if nothing else says how they are compared.
    inferred: Option<Comparison>,
}

impl Findings {
    fn key(&self, answer: &Answer, output: &str) -> u64 {
        self.hasher.hash_one((&answer.input, &answer.text, output))
    }
}

impl Problem {
    /// `None` if it cannot be told, which is a fatal [trouble](Self::trouble).
    pub async fn grade(&self, answer: &Answer, output: &str) -> Option<Grade> {
        self.or_fatal(self.try_to_grade(answer, output).await)
    }

    pub async fn try_to_grade(&self, answer: &Answer, output: &str) -> Result<Grade, Message> {
        if let Some(session) = answer.session() {
            return Ok(match review::verdict(session, output.as_bytes()) {
                Ok(verdict) if verdict.passes(session) => Grade::Accepted,
                Ok(Verdict::Layout) => Grade::WrongLayout,
                _ => Grade::WrongAnswer,
            });
        }
        self.prove().await?;
        let Some(objection) = self.objection(answer, output).await? else {
            return Ok(Grade::Accepted);
        };
        // A checker that rejects everything on this input says nothing about the output.
        if self.programs.has(Role::Checker) {
            self.right_output(answer).await?;
        }
        Ok(if objection.is_in_layout { Grade::WrongLayout } else { Grade::WrongAnswer })
    }

    /// What can be said of an output that has been graded.
    pub fn symptoms(&self, answer: &Answer, output: &str) -> Vec<Message> {
        match answer.session() {
            Some(session) => review::symptoms(session, output.as_bytes()),
            None => Vec::from_iter(self.known_objection(answer, output).map(|one| one.sentence)),
        }
    }

    /// The error says that the solution's output does not go with an answer.
    pub async fn check_solution(&self, answer: &Answer, output: &str) -> Result<(), Message> {
        let Some(cause) = self.objection(answer, output).await? else { return Ok(()) };
        let fault = say::DISAGREES.with("test", answer.name.clone()).with("cause", cause.sentence);
        Err(self.programs.about(Role::Solution, fault))
    }

    /// Runs the solution too, before a program is blamed for other answers than these. If it disagrees with one,
    /// that is a fatal [trouble](Self::trouble). Where it cannot be run, the answers stand.
    pub async fn confirm(&self, answers: impl Iterator<Item = &Answer>) {
        for answer in answers.filter(|_| self.programs.has(Role::Solution)) {
            let solved = self.run_solution(&answer.input, &answer.name).await;
            let Some(solved) = self.or_minor(solved) else { return };
            self.or_fatal(self.check_solution(answer, &solved.output).await);
        }
    }

    /// How outputs are compared where there is no checker, but in groups that have flags of their own.
    pub async fn comparison(&self) -> Result<Comparison, Message> {
        if let Some(known) = self.known_comparison(self.settings().flags.as_deref()) {
            return Ok(known);
        }
        let mut answers = Vec::new();
        for test in self.users_tests().await?.iter().flat_map(|group| &group.tests) {
            answers.push(self.solve(&test.input).await?.text);
        }
        let kind = compare::inferred(answers.iter().map(|answer| &**answer));
        let inferred = Comparison::chosen(kind, self.settings().tolerance);
        Ok(*self.findings.borrow_mut().inferred.insert(inferred))
    }

    /// The teacher's choice goes before a package's flags, and those before what the answers show.
    fn known_comparison(&self, flags: Option<&[String]>) -> Option<Comparison> {
        let settings = self.settings();
        let chosen = settings.comparison.map(|kind| Comparison::chosen(kind, settings.tolerance));
        let flagged = flags.and_then(|flags| KattisFlags::parse(flags).ok());
        chosen.or(flagged.map(Comparison::Kattis)).or(self.findings.borrow().inferred)
    }

    pub(super) async fn ruling(&self, answer: &Answer, output: &str) -> Result<Ruling, Message> {
        let key = self.findings.borrow().key(answer, output);
        if let Some(known) = self.findings.borrow().rulings.get(&key) {
            return Ok(known.clone());
        }
        let flags = self.flags_for(&answer.input).unwrap_or_default();
        let check = self.programs.check(answer, output, &flags);
        let ruling = self.unless_it_hangs(Role::Checker, check).await?;
        self.findings.borrow_mut().rulings.insert(key, ruling.clone());
        Ok(ruling)
    }

    /// Why an output is wrong, if it is. The error says why that cannot be told.
    pub(super) async fn objection(
        &self,
        answer: &Answer,
        output: &str,
    ) -> Result<Option<Difference>, Message> {
        if self.programs.has(Role::Checker) {
            if let Ruling::Failed(fault) = self.ruling(answer, output).await? {
                return Err(fault);
            }
        // No comparison that the answers may show would reject the same lines, so the solution need not give them all.
        } else if !compare::has_same_lines(&answer.text, output) {
            self.comparison().await?;
        }
        Ok(self.known_objection(answer, output))
    }

    fn known_objection(&self, answer: &Answer, output: &str) -> Option<Difference> {
        if !self.programs.has(Role::Checker) {
            let comparison = self.known_comparison(self.flags_for(&answer.input).as_deref())?;
            return comparison.difference(&answer.text, output);
        }
        let findings = self.findings.borrow();
        let Ruling::Rejected(words) = findings.rulings.get(&findings.key(answer, output))? else {
            return None;
        };
        Some(Difference {
            sentence: with_words(say::REFUSED.message(), words),
            is_in_layout: false,
        })
    }
}

//! Finds what is wrong with a problem or its tests, with whatever the problem can do.

use super::form::oddity;
use super::gaps::gaps;
use super::played::{Played, bytes_of, shown};
use super::say::{NO_ANSWER, ODD, SOUND, WRONG_ANSWER};
use crate::lab::numbers::same_numbers;
use crate::lab::review;
use crate::message::{Arg, Message};
use crate::problem::package::{Test, TestGroup, TimeRule};
use crate::problem::programs::Programs;
use crate::problem::{Problem, quoted, say};
use crate::propose::say::DROPPED;
use crate::run::progress::Stage;
use crate::run::request::Role;
use crate::run::say::STOPPED;
use crate::setup::Setup;
use std::collections::HashSet;

/// After so many faults the rest would only repeat them.
const MOST_FAULTS: usize = 6;
/// The seeds and sizes that a generator is tried with.
const TRIED: [(u64, u8); 8] =
    [(1, 1), (1, 10), (2, 10), (3, 10), (4, 10), (1, 40), (2, 40), (1, 100)];

#[derive(Default)]
pub struct Audit {
    /// How many tests there are.
    pub count: usize,
    /// What would mark a program wrongly, or keep it from being marked.
    pub faults: Vec<Message>,
    pub remarks: Vec<Message>,
    /// How outputs are compared, unless a game's rules decide.
    pub comparison: Option<Message>,
}

/// Which judge the tests are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// stepjudge, which is about to mark with them.
    Marking,
    /// Any judge. Another one needs the answer files, and allows for no rule that a statement leaves open.
    AnyJudge,
}

pub async fn audit(problem: &Problem, purpose: Purpose) -> Audit {
    let mut auditor = Auditor { problem, purpose, audit: Audit::default(), played: Vec::new() };
    auditor.programs().await;
    if auditor.audit.faults.is_empty() {
        let generated = auditor.generator().await;
        auditor.add(generated);
        let tested = auditor.tests().await;
        auditor.add(tested);
    }
    match problem.host().is_stopped() {
        true => Audit { faults: vec![STOPPED.message()], ..Audit::default() },
        false => auditor.audit,
    }
}

struct Auditor<'a> {
    problem: &'a Problem,
    purpose: Purpose,
    audit: Audit,
    /// The legal tests so far, if the problem can play them.
    played: Vec<Played>,
}

impl Auditor<'_> {
    /// Keeps a fault, unless it is known.
    fn add(&mut self, checked: Result<(), Message>) {
        let new = checked.err().filter(|fault| !self.audit.faults.contains(fault));
        self.audit.faults.extend(new);
    }

    async fn programs(&mut self) {
        let (programs, Audit { faults, remarks, .. }) = (&self.problem.programs, &mut self.audit);
        faults.extend(self.problem.settings().files().err());
        for role in [Role::Solution, Role::Generator, Role::Checker] {
            match programs.has(role) {
                true => faults.extend(programs.compile(role).await.err()),
                false => remarks.extend(programs.obstacle(role)),
            }
        }
        remarks.extend(unmentioned_file(programs));
        let settings = self.problem.settings();
        remarks.extend(settings.time_rule.map(|TimeRule { multiplier }| {
            let rule = say::TIME_RULE.with("least", settings.time_limit());
            rule.with("multiplier", Arg::Text(multiplier.to_string()))
        }));
    }

    async fn generator(&mut self) -> Result<(), Message> {
        let (problem, programs) = (self.problem, &self.problem.programs);
        if !programs.has(Role::Generator) {
            return Ok(());
        }
        let (mut inputs, mut dropped) = (Vec::new(), Vec::new());
        for (seed, size) in TRIED {
            let input = problem.generate(seed, size).await?;
            if programs.has(Role::Solution) && problem.try_solution(&input).await.is_none() {
                dropped.push(input.clone());
            }
            inputs.push((size, input));
        }
        // A few such inputs are left out of every search, but none of those that stand for the tests can be.
        if 4 * dropped.len() > 3 * TRIED.len() || problem.given_tests().is_empty() {
            for input in &dropped {
                problem.solve(input).await?;
            }
        } else if !dropped.is_empty() {
            self.audit
                .remarks
                .push(DROPPED.with("failed", dropped.len()).with("count", TRIED.len()));
        }
        let sizes = HashSet::<_>::from_iter(TRIED.map(|(_, size)| size));
        if HashSet::<_>::from_iter(&inputs).len() == sizes.len() {
            return Err(programs.about(Role::Generator, say::SAME_INPUT.message()));
        }
        let tests = problem.users_tests().await?.into_iter().flat_map(|group| group.tests);
        let largest = tests.map(|test| test.input.len()).max();
        if inputs.iter().any(|(_, input)| Some(input.len() / 10) > largest) {
            self.audit.remarks.push(say::SMALL_TESTS.message());
        }
        let (seed, size) = TRIED[1];
        if problem.generate(seed, size).await? != inputs[1].1 {
            self.audit.remarks.push(programs.about(Role::Generator, say::UNSTEADY.message()));
        }
        Ok(())
    }

    async fn tests(&mut self) -> Result<(), Message> {
        let problem = self.problem;
        let groups = problem.users_tests().await?;
        let tests = Vec::from_iter(groups.iter().flat_map(|group| &group.tests));
        self.audit.count = tests.len();
        problem.prove().await?;
        // Playing a test costs little, so one who asks for an audit gets every fault.
        let is_complete = problem.game.is_some() && self.purpose == Purpose::AnyJudge;
        for (number, test) in (1..).zip(&tests) {
            if self.audit.faults.len() >= MOST_FAULTS && !is_complete {
                return Err(say::MORE_FAULTS.message());
            }
            problem.host().progress().stage = Stage::Testing { number, total: tests.len() };
            let checked = match problem.game {
                Some(game) => self.by_rules(test, game.setup),
                None => self.by_programs(test).await,
            };
            self.add(checked);
        }
        if problem.game.is_none() {
            self.audit.comparison = comparison(problem, &groups).await;
        }
        let Audit { faults, remarks, .. } = &mut self.audit;
        if let Some(game) = problem.game.filter(|_| is_complete) {
            remarks.extend(gaps(game.setup, &Vec::from_iter(&self.played)));
            let is_sound = faults.is_empty() && remarks.is_empty();
            remarks.extend(is_sound.then(|| SOUND.with("count", tests.len())));
        } else if faults.is_empty() {
            remarks.insert(0, say::READY.with("count", tests.len()));
        }
        if problem.programs.has(Role::Solution) && !problem.can_generate() {
            remarks.push(say::NO_GENERATOR.message());
        }
        Ok(())
    }

    fn by_rules(&mut self, test: &Test, setup: Setup) -> Result<(), Message> {
        let played = Played::read(test, setup)?;
        let (name, session, faults) = (shown(&test.name), &played.session, &mut self.audit.faults);
        // Unless a reading of an open rule has been chosen, an answer may follow either.
        let dispute = session.run().dispute().filter(|_| setup.chosen.is_none());
        let is_right = |answer: &[u8]| {
            review::passes(session, answer)
                || dispute.iter().any(|other| same_numbers(answer, other.other_output.as_bytes()))
        };
        if test.answer.as_ref().is_some_and(|answer| !is_right(answer.as_bytes())) {
            let file =
                test.answer_file.as_ref().map_or(name.clone(), |file| shown(&file.path.join("/")));
            let expected = session.run().output().trim().replace('\n', " / ");
            faults.push(WRONG_ANSWER.with("name", file).with("expected", &*expected));
        }
        if self.purpose == Purpose::AnyJudge {
            faults.extend(test.answer.is_none().then(|| NO_ANSWER.with("name", name.clone())));
            faults.extend(played.doubt(&test.name));
            let oddity = oddity(&bytes_of(test), session);
            faults.extend(oddity.map(|oddity| ODD.with("name", name).with("oddity", oddity)));
            self.played.push(played);
        }
        Ok(())
    }

    async fn by_programs(&mut self, test: &Test) -> Result<(), Message> {
        let (problem, programs, name) = (self.problem, &self.problem.programs, test.title());
        let solved = match programs.has(Role::Solution) {
            true => Some(problem.run_solution(&test.input, &name).await?),
            false => None,
        };
        let answer = problem.solve(&test.input).await?;
        if programs.has(Role::Checker) {
            problem.right_output(&answer).await?;
        }
        let Some(solved) = solved else { return Ok(()) };
        problem.check_solution(&answer, &solved.output).await?;
        let is_slow = solved.time > programs.usual_limit(Role::Solution)
            && problem.settings().time_rule.is_none();
        let is_told = self.audit.remarks.iter().any(|remark| remark.code() == say::SLOW.code);
        if is_slow && !is_told {
            self.audit.remarks.push(programs.about(Role::Solution, say::SLOW.with("test", name)));
        }
        Ok(())
    }
}

/// In words. `None` if that depends on answers that cannot be had.
async fn comparison(problem: &Problem, groups: &[TestGroup]) -> Option<Message> {
    if problem.programs.has(Role::Checker) {
        return Some(problem.programs.about(Role::Checker, say::BY_CHECKER.message()));
    }
    let usual = problem.comparison().await.ok()?.description();
    let differs =
        problem.settings().comparison.is_none() && groups.iter().any(|one| one.flags.is_some());
    Some(if differs { say::then(usual, say::BY_GROUP.message()) } else { usual })
}

/// The solution is run with any file names, so a slip in the problem's would show only on the pupils' programs.
fn unmentioned_file(programs: &Programs) -> Option<Message> {
    let source = &programs.source(Role::Solution)?.source;
    let (input, output) = programs.definition.settings.files.as_ref()?;
    let name = [input, output].into_iter().find(|name| !source.contains(&**name))?;
    Some(programs.about(Role::Solution, say::OTHER_FILES.with("name", quoted(name))))
}

//! Tells whether the solution is sound on a generated input. One on which it fails is likely to be illegal.

use super::Problem;
use super::patience::Patience;
use super::programs::ROOM;
use crate::run::files::Files;
use crate::run::outcome::{Ending, Outcome};
use crate::run::request::{Request, Role, Run};
use std::rc::Rc;

impl Problem {
    /// The solution's run, if it ends normally within a pupil's time limit.
    pub async fn try_solution(&self, input: &Rc<str>) -> Option<Outcome> {
        self.try_solution_with(&mut Patience::default(), input).await
    }

    /// The same, for one of many inputs.
    pub(crate) async fn try_solution_with(
        &self,
        patience: &mut Patience,
        input: &Rc<str>,
    ) -> Option<Outcome> {
        if !patience.allows(input) {
            return None;
        }
        let facts = &self.programs.compile(Role::Solution).await.ok()?.facts;
        let (files, limit) = (
            Files { room: ROOM, ..self.programs.files() },
            self.programs.usual_limit(Role::Solution),
        );
        let run = Run { input: input.clone(), supply: files.supply(&facts.files), limit };
        let ran = self.host().in_role(Role::Solution).ask(Request::Run, run).await.ok()?;
        let outcome = Outcome::of(ran, &files, facts, limit);
        if outcome.ending.is_runaway() {
            patience.note_wait(input);
        }
        (outcome.ending == Ending::Normal).then_some(outcome)
    }

    pub async fn is_sound(&self, input: &Rc<str>) -> bool {
        self.try_solution(input).await.is_some() && !self.fails_check(input).await
    }

    /// Whether an input is no test, and the solution's answer to it may come from a fault such as an overflow.
    pub async fn is_doubtful(&self, input: &Rc<str>) -> bool {
        self.is_generated(input) && self.fails_check(input).await
    }

    /// For an input that the solution has been run on. A fault that it has on the shortest test too says nothing.
    pub async fn fails_check(&self, input: &Rc<str>) -> bool {
        let Some(line) = self.faulty_line(input).await else { return false };
        let tests = self.given_tests.iter().flat_map(|group| &group.tests);
        let Some(test) = tests.min_by_key(|test| test.input.len()) else { return false };
        self.try_solution(&test.input).await;
        self.faulty_line(&test.input).await != Some(line)
    }

    async fn faulty_line(&self, input: &Rc<str>) -> Option<Option<u32>> {
        let built = self.programs.compile(Role::Solution).await.ok();
        // Only a compiled program can survive a fault.
        let facts = &built.filter(|built| built.language.is_compiled())?.facts;
        let supply = Files { room: ROOM, ..self.programs.files() }.supply(&facts.files);
        let run = Run {
            input: input.clone(),
            supply,
            limit: 2 * self.programs.usual_limit(Role::Solution),
        };
        Some(self.host().in_role(Role::Solution).ask(Request::Check, run).await.ok()??.line)
    }
}

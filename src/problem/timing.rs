//! The time limit of a package that states none, which follows from how long its accepted solutions take.
//!
//! Timing them all is slow, and the limit is never under the least that the rule gives. So a program is held to that
//! least limit, and the solutions are timed only if it needs more.

use super::Problem;
use super::package::{LONGEST_LIMIT, SourceFile, TimeRule};
use super::programs::ROOM;
use crate::compile::build::build;
use crate::run::files::Files;
use crate::run::outcome::Exit;
use crate::run::request::{Request, Role, Run};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

impl Problem {
    /// For C and C++. It is the stated one, unless the problem has a rule for it.
    pub async fn time_limit(&self) -> Duration {
        let (least, known) = (self.settings().time_limit(), &self.programs.derived_limit);
        let Some(TimeRule { multiplier }) = self.settings().time_rule else { return least };
        if let Some(&limit) = known.get() {
            return limit;
        }
        let groups = self.tests().await;
        let inputs = BTreeSet::from_iter(groups.iter().flat_map(|group| &group.inputs));
        let (definition, mut slowest) = (&self.programs.definition, 0.0_f64);
        for program in definition.solution.iter().chain(&definition.also_accepted) {
            slowest = slowest.max(self.slowest_run(program, &inputs).await.unwrap_or(0.0));
        }
        let steps = (slowest * multiplier / least.as_secs_f64()).ceil().max(1.0);
        *known.get_or_init(|| least.saturating_mul(steps as u32).min(LONGEST_LIMIT))
    }

    /// In seconds. `None` for a program that does not work here, such as one in Python 2.
    async fn slowest_run(&self, program: &SourceFile, inputs: &BTreeSet<&Rc<str>>) -> Option<f64> {
        let (host, mut slowest) = (self.host().in_role(Role::Timed), 0.0_f64);
        program.can_run_here().then_some(())?;
        let languages = [program.language];
        let built = build(&host, &program.source, &languages, SourceFile::HAS_NARROW_LONG);
        let supply = Files { room: ROOM, ..self.files() }.supply(&built.await.ok()?.facts.files);
        for &input in inputs {
            let run = Run { input: input.clone(), supply: supply.clone(), limit: LONGEST_LIMIT };
            let ran = host.ask(Request::Run, run).await.ok()?;
            slowest = slowest.max((ran.exit == Exit::Status(0)).then_some(ran.seconds)?);
        }
        Some(slowest)
    }
}

//! Runs the program on inputs within a budget, grades what it does, and remembers.

use super::say;
use crate::message::Message;
use crate::problem::answer::Size;
use crate::problem::game::Doubts;
use crate::problem::say::THIS_INPUT;
use crate::problem::{Answer, Problem};
use crate::run::budget::{Budget, Limits, Work};
use crate::run::facts::Facts;
use crate::run::fault::Fault;
use crate::run::files::{Files, Supply};
use crate::run::notes;
use crate::run::outcome::{Ending, Execution, Grade, Outcome};
use crate::run::request::{Call, Counted, Host, Request, Run, Switches};
use crate::run::say::{MEMORY_FIRST, OVER_MEMORY, STOPPED, TOO_DEEP};
use std::rc::Rc;
use std::time::Duration;

/// A program that is slow to start gets so many times its usual time, if the short wait is less.
const USUAL_TIMES: u32 = 4;
/// How many hangs one counts for that has had the whole time limit, and not the short wait.
const FULL_WAIT: u32 = 4;

/// In megabytes: a program that times out with less than this is slow, whatever the limit on its memory.
const MUCH_MEMORY: u32 = 128;

/// One input, its right answer, and what the program did on it.
pub struct Trial {
    pub input: Rc<str>,
    pub answer: Answer,
    pub outcome: Outcome,
    pub grade: Grade,
}

impl Trial {
    pub fn fails(&self) -> bool {
        self.grade != Grade::Accepted
    }

    pub fn is_small(&self) -> bool {
        self.answer.size() == Size::Small
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotRun {
    Illegal,
    /// See [`Runner::unsupported`].
    Unsupported,
    /// Stop and the backstop end every budget; [`Runner::interruption`] tells of them.
    OutOfBudget,
}

pub type Ran = Result<Rc<Trial>, NotRun>;

pub struct Runner {
    pub problem: Problem,
    pub limits: Limits,
    pub files: Files,
    pub facts: Facts,
    /// Why the host could not finish some run, which was then left out.
    pub unsupported: Option<Message>,
    left: Budget,
    /// Every trial on a small input, in order. [`Self::run`] gives those again without a run.
    small: Vec<Rc<Trial>>,
    /// Whether it has used the whole time limit on a small input, and on a larger one.
    hangs: bool,
    is_slow: bool,
    is_overtime: bool,
}

impl Runner {
    pub fn new(problem: Problem, limits: Limits, facts: Facts) -> Self {
        Self {
            files: problem.files(),
            problem,
            limits,
            facts,
            unsupported: None,
            left: limits.budget(Work::Tests),
            small: Vec::new(),
            hangs: false,
            is_slow: false,
            is_overtime: false,
        }
    }

    /// From now on, only these kinds of doubtful input are used.
    pub fn allow(&mut self, doubts: Doubts) {
        self.problem.game.iter_mut().for_each(|game| game.allowed = doubts);
    }

    pub fn lengthen_backstop(&mut self, time: Duration) {
        self.limits.backstop += time;
        self.is_overtime &= time.is_zero();
    }

    /// Starts a new budget.
    pub fn begin(&mut self, work: Work) -> &mut Self {
        self.left = self.limits.budget(work);
        self
    }

    /// Why the judging was cut short, if it was.
    pub fn interruption(&self) -> Option<Message> {
        let overtime = say::OVERTIME.with("seconds", self.limits.backstop.as_secs());
        let stopped = self.host().is_stopped().then(|| STOPPED.message());
        stopped.or(self.is_overtime.then_some(overtime))
    }

    /// The trials so far on small inputs that may be used.
    pub fn evidence(&self) -> Vec<Rc<Trial>> {
        self.small
            .iter()
            .filter(|trial| self.problem.game.is_none_or(|game| game.allows(&trial.answer)))
            .cloned()
            .collect()
    }

    pub fn known(&self, input: &str) -> Option<&Rc<Trial>> {
        self.small.iter().find(|trial| *trial.input == *input)
    }

    pub async fn run(&mut self, input: &str) -> Ran {
        let answer = self.problem.answer(input).await.ok_or(NotRun::Illegal)?;
        if let Some(trial) = self.known(input) {
            return Ok(trial.clone());
        }
        let (size, input) = (answer.size(), Rc::from(input));
        self.spend(size)?;
        let mut outcome = self.execute(&input, self.wait(&answer)).await?;
        // The first time-out is believed only when it has happened again, with the whole limit.
        let is_first = !self.hangs && (size == Size::Small || !self.is_slow);
        if outcome.ending.grade() == Some(Grade::TooSlow) && is_first {
            outcome = self.execute(&input, self.limits.time).await?;
        }
        if outcome.ending.is_runaway() {
            self.note_runaway(&answer, outcome.ending.grade() == Some(Grade::TooSlow));
        }
        // A small input needs no deep recursion if another has needed none.
        let has_ended = self.small.iter().any(|trial| trial.outcome.ending == Ending::Normal);
        if outcome.ending == Ending::Unsupported(notes::BROWSER_STACK)
            && answer.is_quick()
            && has_ended
        {
            outcome.ending = Ending::Crash(TOO_DEEP.message());
        } else if let Ending::Unsupported(reason) = outcome.ending {
            self.unsupported = Some(reason.message());
            return Err(NotRun::Unsupported);
        }
        let trial = self.graded(input, answer, outcome).await?;
        self.small.extend(trial.is_small().then(|| trial.clone()));
        Ok(trial)
    }

    /// With the whole time limit, whatever is known, and without remembering.
    pub async fn run_alone(&mut self, input: &str, answer: Answer) -> Ran {
        let outcome = self.execute(&input.into(), self.limits.time).await?;
        self.graded(input.into(), answer, outcome).await
    }

    /// The same, for an input with no known answer. It fails only if it does not end normally.
    pub async fn run_ungraded(&mut self, input: &str) -> Ran {
        let input = Rc::<str>::from(input);
        let outcome = self.execute(&input, self.limits.time).await?;
        let answer = Answer::new(input.clone(), "".into(), THIS_INPUT.message());
        let grade = outcome.ending.grade().unwrap_or(Grade::Accepted);
        Ok(Rc::new(Trial { input, answer, outcome, grade }))
    }

    /// The same, for an input that is to be legal.
    pub async fn repeat(&mut self, input: &str) -> Ran {
        let answer = self.problem.answer(input).await.ok_or(NotRun::Illegal)?;
        self.run_alone(input, answer).await
    }

    /// With the input put only where `supply` says, and without grading.
    pub async fn run_supplied(
        &mut self,
        trial: &Trial,
        supply: Supply,
    ) -> Result<Execution, NotRun> {
        let run = Run { input: trial.input.clone(), supply, limit: self.wait(&trial.answer) };
        self.ask(Request::Run, run).await
    }

    /// A run of a combined program. The caller keeps the budget.
    pub async fn run_switched(
        &mut self,
        input: &Rc<str>,
        switches: Switches,
    ) -> Result<(Outcome, Counted), NotRun> {
        // Steps bound an edited run, so only one that is stuck within the library needs a limit.
        let limit = self.limits.time * if switches.is_timed { 3 } else { 1 } / 2;
        let run = self.request(input, limit);
        self.look_at_clock(limit)?;
        let counted = self
            .host()
            .ask(Request::Switched, (run, switches))
            .await
            .map_err(|_| NotRun::OutOfBudget)?;
        let outcome =
            Outcome::of(counted.execution.clone(), &self.files, &self.facts, Duration::MAX);
        Ok((outcome, counted))
    }

    /// For an edited run, on which a checker may fail without harm.
    pub async fn is_right(&self, answer: &Answer, outcome: &Outcome) -> bool {
        outcome.ending == Ending::Normal
            && self.problem.try_to_grade(answer, &outcome.output).await == Ok(Grade::Accepted)
    }

    pub fn host(&self) -> &Host {
        self.problem.host()
    }

    /// From now on the program is run as the real judge runs it.
    pub fn be_strict(&mut self) {
        self.files.is_strict = true;
        self.small.clear();
    }

    /// The first fault that a run with checks finds on a trial's input.
    pub async fn check(&mut self, trial: &Trial) -> Result<Option<Fault>, NotRun> {
        self.spend(trial.answer.size())?;
        // Checks slow a program down. One that hangs shows its fault early.
        let limit =
            if trial.grade == Grade::TooSlow { self.wait_for_hang() } else { self.limits.time * 2 };
        self.ask(Request::Check, self.request(&trial.input, limit)).await
    }

    /// Grades a trial again, after a change to the reading of an open rule.
    pub async fn regraded(&self, trial: &Rc<Trial>) -> Rc<Trial> {
        let Some(answer) = self.problem.answer(&trial.input).await else { return trial.clone() };
        let graded = self.graded(trial.input.clone(), answer, trial.outcome.clone()).await;
        graded.unwrap_or(trial.clone())
    }

    /// The same for all that it remembers.
    pub async fn regrade(&mut self) {
        for place in 0..self.small.len() {
            self.small[place] = self.regraded(&self.small[place]).await;
        }
    }

    async fn graded(&self, input: Rc<str>, answer: Answer, outcome: Outcome) -> Ran {
        let grade = match outcome.ending.grade() {
            Some(grade) => grade,
            None => self.problem.grade(&answer, &outcome.output).await.ok_or(NotRun::Illegal)?,
        };
        if grade != Grade::Accepted && self.problem.is_doubtful(&input).await {
            return Err(NotRun::Illegal);
        }
        Ok(Rc::new(Trial { input, answer, outcome, grade }))
    }

    fn wait(&self, answer: &Answer) -> Duration {
        if answer.is_quick() { self.wait_for_hang() } else { self.limits.time }
    }

    /// How long a program runs before it is taken to hang, as far as the problem can tell which inputs are quick.
    fn wait_for_hang(&self) -> Duration {
        let ended = self.small.iter().filter(|trial| !trial.outcome.ending.is_runaway());
        let mut times: Vec<_> = ended.map(|trial| trial.outcome.time).collect();
        times.sort();
        let usual = times.get(times.len() / 2).copied().unwrap_or_default();
        let short = self.limits.short_wait().max(usual * USUAL_TIMES);
        if self.problem.game.is_some() { short.min(self.limits.time) } else { self.limits.time }
    }

    fn spend(&mut self, size: Size) -> Result<(), NotRun> {
        let Budget { runs, heavy_runs, hangs, time_outs } = &mut self.left;
        let heavy = u32::from(size == Size::Heavy);
        let always_hangs = self.hangs && self.small.iter().all(|one| one.grade == Grade::TooSlow);
        let may_time_out =
            if size == Size::Small { *hangs > 0 } else { *time_outs > 0 && !always_hangs };
        if *runs == 0 || *heavy_runs < heavy || !may_time_out {
            return Err(NotRun::OutOfBudget);
        }
        (*runs, *heavy_runs) = (*runs - 1, *heavy_runs - heavy);
        Ok(())
    }

    fn note_runaway(&mut self, answer: &Answer, is_time_out: bool) {
        if answer.size() == Size::Small {
            self.hangs |= is_time_out;
            self.left.hangs =
                self.left.hangs.saturating_sub(if answer.is_quick() { 1 } else { FULL_WAIT });
            // It is likely to do the same on larger inputs, at the cost of the whole limit.
            self.left.time_outs = self.left.time_outs.min(1);
        } else {
            self.is_slow |= is_time_out;
            self.left.time_outs -= 1;
        }
    }

    fn request(&self, input: &Rc<str>, limit: Duration) -> Run {
        Run { input: input.clone(), supply: self.files.supply(&self.facts.files), limit }
    }

    async fn execute(&mut self, input: &Rc<str>, limit: Duration) -> Result<Outcome, NotRun> {
        let mut outcome = self.execute_once(input, limit).await?;
        if outcome.ending.grade() == Some(Grade::TooSlow) && !self.limits.is_time_settled {
            let time = Limits::new(self.limits.language, self.problem.time_limit().await).time;
            self.limits.is_time_settled = true;
            if time > self.limits.time {
                self.limits.time = time;
                outcome = self.execute_once(input, time).await?;
            }
        }
        let exceeded = self.limits.memory.filter(|&most| outcome.memory > u64::from(most) << 20);
        if let (Ending::Normal, Some(most)) = (&outcome.ending, exceeded) {
            outcome.ending = Ending::Crash(OVER_MEMORY.with("limit", most));
        }
        // Taking memory takes time, so a program that goes on taking it may run out of time first.
        let much =
            self.limits.with_memory(self.problem.settings().megabytes.max(MUCH_MEMORY)).memory;
        if let (Ending::TimeOut, Some(most)) = (&outcome.ending, much)
            && outcome.memory > u64::from(most) << 20
        {
            outcome.ending = Ending::Crash(MEMORY_FIRST.with("limit", most));
        }
        Ok(outcome)
    }

    async fn execute_once(&mut self, input: &Rc<str>, limit: Duration) -> Result<Outcome, NotRun> {
        let execution = self.ask(Request::Run, self.request(input, limit)).await?;
        Ok(Outcome::of(execution, &self.files, &self.facts, self.limits.time))
    }

    async fn ask<Reply>(
        &mut self,
        kind: fn(Call<Run, Reply>) -> Request,
        run: Run,
    ) -> Result<Reply, NotRun> {
        self.look_at_clock(run.limit)?;
        self.host().ask(kind, run).await.map_err(|_| NotRun::OutOfBudget)
    }

    /// Whether there is time for a run that may take so long.
    fn look_at_clock(&mut self, limit: Duration) -> Result<(), NotRun> {
        self.is_overtime |= self.host().now() + limit.min(self.limits.time) > self.limits.backstop;
        if self.is_overtime { Err(NotRun::OutOfBudget) } else { Ok(()) }
    }
}

//! The judge, for a page that can run programs. Only the judge's worker is built with it.

use super::convert::{Js, misuse, setup, to_js};
use super::own::{Task, TaskResult, Tests};
use crate::compile::build::{Refusal, Unbuilt, build};
use crate::compile::{LAUNCHER, flags};
use crate::judge::builtin::oracle::Builtin;
use crate::judge::builtin::suite;
use crate::judge::job::Job;
use crate::judge::judged::Judged;
use crate::judge::lines::find_lines;
use crate::judge::once::{self, Attempt};
use crate::judge::oracle::Group;
use crate::judge::report::{Progress, Report};
use crate::lab::language::Language;
use crate::message::Message;
use crate::own::oracle::Own;
use crate::own::{Definition, OwnProblem, groups};
use crate::run::facts::Facts;
use crate::run::fault::Fault;
use crate::run::files::{ANSWER_CAP, Files, Supply};
use crate::run::outcome::{Execution, MEMORY_CAP, Outcome, STACK};
use crate::run::request::{Call, Compile, Coroutine, Host, Request, Role, Switches, Turn};
use crate::session::Session;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What the page's compilers and workers share with the command line's.
#[derive(Serialize, Tsify)]
pub struct HostSettings {
    c: Vec<&'static str>,
    cpp: Vec<&'static str>,
    checks: &'static str,
    launcher: &'static str,
    /// In bytes.
    stack: u64,
    memory: u64,
    answer: u64,
}

#[wasm_bindgen(js_name = hostSettings, unchecked_return_type = "HostSettings")]
pub fn host_settings() -> Js {
    let [c, cpp] = [Language::C, Language::Cpp].map(flags::common);
    let (checks, launcher) = (flags::CHECKS, LAUNCHER);
    to_js(&HostSettings {
        c,
        cpp,
        checks,
        launcher,
        stack: STACK,
        memory: MEMORY_CAP,
        answer: ANSWER_CAP,
    })
}

/// What is to be found out about a program.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Brief {
    source: String,
    /// What it may be written in. The first in which it compiles is taken.
    languages: Vec<Language>,
    /// With this, the program is run on it alone.
    #[tsify(optional)]
    only: Option<String>,
    /// Whether it is only to be compiled.
    #[serde(default)]
    #[tsify(optional)]
    is_for_stepping: bool,
    /// Whether a failure's lines are to be found.
    #[serde(default)]
    #[tsify(optional)]
    finds_lines: bool,
    /// An input on which an earlier version failed.
    #[tsify(optional)]
    last_failure: Option<String>,
    /// Of a user's own problem. Then the options are not read.
    #[tsify(optional)]
    definition: Option<Definition>,
    /// For such a problem, in place of a program.
    #[tsify(optional)]
    task: Option<Task>,
}

/// A request, as JavaScript gets it. A run's input is fetched apart.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Question {
    Compile(Compile),
    Run { seconds: f64, supply: Supply, progress: Progress },
    Switched { seconds: f64, supply: Supply, switches: Switches },
}

/// How a run went. Every run is made with checks.
#[derive(Deserialize, Tsify)]
pub struct Ran {
    #[serde(flatten)]
    execution: Execution,
    /// What the checks found, as `run::fault` reads it.
    log: String,
}

/// One of its fields is there.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Findings {
    report: Option<Report>,
    attempt: Option<Attempt>,
    refusal: Option<Refusal>,
    /// For stepping: where the program is to find its input.
    supply: Option<Supply>,
    /// Why the program was not judged.
    error: Option<Message>,
    result: Option<TaskResult>,
}

#[wasm_bindgen]
pub struct Judging {
    judge: Coroutine<Findings>,
    turn: Option<Turn<Findings>>,
    progress: Rc<RefCell<Progress>>,
    /// The report, once it is known and while its lines are being found.
    early: Rc<Cell<Option<JsValue>>>,
    /// Of the last run on each input, so that none is made again for its checks.
    faults: HashMap<Rc<str>, Fault>,
}

#[wasm_bindgen]
impl Judging {
    /// `tests` are those of the user's own problem, or a teacher's for a built-in one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Brief")] brief: JsValue,
        tests: Option<Tests>,
    ) -> Js<Judging> {
        let (mut brief, (progress, early)) = (from_value::<Brief>(brief)?, Default::default());
        let definition = brief.definition.take();
        let work = Work { brief, progress: Rc::clone(&progress), early: Rc::clone(&early) };
        let judge = match definition {
            Some(definition) => {
                let problem = OwnProblem { definition, groups: tests.unwrap_or_default().0 };
                Coroutine::new(|host| work.on_own(host, problem))
            }
            None => {
                let (setup, only) = (setup(options)?, work.brief.only.as_ref());
                let session =
                    only.map(|input| Session::load(input.as_bytes(), setup)).transpose()?;
                let (problem, answer) = (Builtin::from(setup), session.map(Into::into));
                let tests = tests.map(|tests| groups::scored(&tests.0));
                Coroutine::new(|host| work.on(host, problem, tests, answer))
            }
        };
        let mut judging = Self { judge, turn: None, progress, early, faults: HashMap::new() };
        judging.resume(0.0);
        Ok(judging)
    }

    /// Null once there are no more.
    #[wasm_bindgen(unchecked_return_type = "Question | null")]
    pub fn question(&self) -> Js {
        to_js(&match &self.turn {
            Some(Turn::Asks(_, Request::Compile(call))) => {
                Some(Question::Compile(call.args.clone()))
            }
            Some(Turn::Asks(_, Request::Run(call))) => Some(Question::Run {
                seconds: call.args.limit.as_secs_f64(),
                supply: call.args.supply.clone(),
                progress: self.progress.borrow().clone(),
            }),
            Some(Turn::Asks(_, Request::Switched(Call { args: (run, switches), .. }))) => {
                Some(Question::Switched {
                    seconds: run.limit.as_secs_f64(),
                    supply: run.supply.clone(),
                    switches: switches.clone(),
                })
            }
            _ => None,
        })
    }

    /// Of the program that the question is about.
    #[wasm_bindgen(unchecked_return_type = "Role")]
    pub fn role(&self) -> Js {
        to_js(if let Some(Turn::Asks(role, _)) = &self.turn { role } else { &Role::Judged })
    }

    /// It is given once.
    #[wasm_bindgen(js_name = earlyReport, unchecked_return_type = "Report | undefined")]
    pub fn early_report(&self) -> JsValue {
        self.early.take().unwrap_or_default()
    }

    pub fn input(&self) -> Vec<u8> {
        match &self.turn {
            Some(Turn::Asks(_, Request::Run(call))) => call.args.input.as_bytes().into(),
            Some(Turn::Asks(_, Request::Switched(call))) => call.args.0.input.as_bytes().into(),
            _ => Vec::new(),
        }
    }

    /// `now` is in seconds since the start.
    pub fn reply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Compiled | Ran | Counted")] reply: JsValue,
        now: f64,
    ) -> Js<()> {
        match self.turn.take() {
            Some(Turn::Asks(_, Request::Compile(call))) => call.reply(from_value(reply)?),
            Some(Turn::Asks(_, Request::Switched(call))) => call.reply(from_value(reply)?),
            Some(Turn::Asks(role, Request::Run(call))) => {
                let (Ran { execution, log }, input) = (from_value(reply)?, call.args.input.clone());
                match Fault::of(&log) {
                    _ if role != Role::Judged => None,
                    Some(fault) => self.faults.insert(input, fault),
                    None => self.faults.remove(&input),
                };
                call.reply(execution);
            }
            _ => return Err(over()),
        }
        self.resume(now);
        Ok(())
    }

    /// Ends with what is known so far.
    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn finish(&mut self) -> Js {
        loop {
            match self.turn.take().ok_or_else(over)? {
                Turn::Done(findings) => return to_js(&findings),
                Turn::Asks(..) => self.resume(0.0),
            }
        }
    }

    fn resume(&mut self, now: f64) {
        let now = Duration::try_from_secs_f64(now).unwrap_or_default();
        self.turn = Some(loop {
            match self.judge.resume(now) {
                Turn::Asks(_, Request::Check(call)) => {
                    let fault = self.faults.get(&call.args.input).cloned();
                    call.reply(fault);
                }
                turn => break turn,
            }
        });
    }
}

struct Work {
    brief: Brief,
    progress: Rc<RefCell<Progress>>,
    early: Rc<Cell<Option<JsValue>>>,
}

impl Work {
    async fn on_own(mut self, host: Host, problem: OwnProblem) -> Findings {
        let (own, found) = (Own::new(problem, host.clone()), Findings::default());
        match (self.brief.task.take(), &self.brief.only) {
            (Some(task), _) => {
                Findings { result: Some(task.run(&own, &self.progress).await), ..found }
            }
            (None, None) => self.on(host, own, None, None).await,
            (None, Some(input)) => match own.solve(input).await {
                Ok(answer) => self.on(host, own, None, Some(answer)).await,
                Err(fault) => Findings { error: Some(fault), ..found },
            },
        }
    }

    /// `answer` is to the one input, if there is only one.
    async fn on<P: Judged>(
        self,
        host: Host,
        problem: P,
        tests: Option<Vec<Group>>,
        answer: Option<P::Answer>,
    ) -> Findings {
        let (Self { brief, progress, early }, mut found) = (self, Findings::default());
        let Brief { source, languages, only, last_failure, is_for_stepping, finds_lines, .. } =
            brief;
        let judged = match (build(&host, &source, &languages, true).await, only.zip(answer)) {
            (Err(Unbuilt::Refused(refusal)), _) => {
                return Findings { refusal: Some(refusal), ..found };
            }
            (Err(Unbuilt::NotJudged(reason)), _) => Err(reason),
            (Ok(program), _) if is_for_stepping => {
                let supply = problem.terms().files.supply(&program.facts.files);
                return Findings { supply: Some(supply), ..found };
            }
            (Ok(program), Some((input, answer))) => {
                once::run(host, problem, &input, answer, program)
                    .await
                    .map(|attempt| found.attempt = Some(attempt))
            }
            (Ok(program), None) => {
                let job = Job {
                    tests,
                    last_failure,
                    is_drawn: true,
                    progress,
                    ..Job::new(problem, program)
                };
                let runner = &mut job.runner(host);
                let mut judged = job.judge_with(runner).await;
                if let Ok(report) = &mut judged
                    && report.failure.is_some()
                    && finds_lines
                {
                    early.set(to_js(report).ok());
                    find_lines(&job, runner, &source, report).await;
                }
                judged.map(|report| found.report = Some(report))
            }
        };
        Findings { error: judged.err(), ..found }
    }
}

/// Makes a problem's tests ahead of their use, while a compiler is at work.
#[wasm_bindgen(js_name = prepareSuite)]
pub fn prepare_suite(options: &JsValue) -> Js<()> {
    suite::of(setup(options)?.kind);
    Ok(())
}

/// How a run that was stepped through ended: what it answered, and why it crashed if it did.
#[derive(Serialize, Tsify)]
pub struct RunSummary {
    output: String,
    causes: Vec<Message>,
}

#[wasm_bindgen(js_name = sumUp, unchecked_return_type = "RunSummary")]
pub fn sum_up(problem: &str, #[wasm_bindgen(unchecked_param_type = "Ran")] ran: JsValue) -> Js {
    let (Ran { execution, log }, files) = (from_value(ran)?, Files::named_after(problem, false));
    let Outcome { ending, output, .. } =
        Outcome::of(execution, &files, &Facts::default(), Duration::MAX);
    let fault = Fault::of(&log).map(|fault| fault.sentence);
    to_js(&RunSummary { output, causes: ending.sentence().into_iter().chain(fault).collect() })
}

fn over() -> JsValue {
    misuse("over", "The judging is over.")
}

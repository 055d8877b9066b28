//! The judge, for a page that can run programs. Only the judge's worker is built with it.

use super::convert::{Js, misuse, setup, to_js};
use super::problem::{self, Tests};
use super::task::{Task, TaskResult};
use crate::class::choice::Fit;
use crate::compile::build::{Refusal, Unbuilt, build};
use crate::compile::{LAUNCHER, flags};
use crate::judge::job::Job;
use crate::judge::once::{self, Attempt};
use crate::judge::report::Report;
use crate::lab::language::Language;
use crate::message::Message;
use crate::problem::Problem;
use crate::problem::game::suite;
use crate::problem::package::Definition;
use crate::run::facts::Facts;
use crate::run::fault::Fault;
use crate::run::files::{ANSWER_CAP, Files, Supply};
use crate::run::outcome::{Execution, MEMORY_CAP, Outcome, STACK};
use crate::run::progress::Progress;
use crate::run::request::{Call, Compile, Host, Request, Role, SWITCHES, Switches, Turn};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use std::cell::Cell;
use std::collections::HashMap;
use std::pin::Pin;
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
    switches: &'static str,
    /// In bytes.
    stack: u64,
    memory: u64,
    answer: u64,
}

#[wasm_bindgen(js_name = hostSettings, unchecked_return_type = "HostSettings")]
pub fn host_settings() -> Js {
    let [c, cpp] = [Language::C, Language::Cpp].map(flags::common);
    to_js(&HostSettings {
        c,
        cpp,
        checks: flags::CHECKS,
        launcher: LAUNCHER,
        switches: SWITCHES,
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
    /// Whether it is only to be run on the examples.
    #[serde(default)]
    #[tsify(optional)]
    tries_examples: bool,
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
    /// Work on the problem itself, in place of a program.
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

/// One of its optional fields is there.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    report: Option<Report>,
    attempt: Option<Attempt>,
    /// What it does on the examples.
    fit: Option<Fit>,
    refusal: Option<Refusal>,
    /// For stepping: where the program is to find its input.
    supply: Option<Supply>,
    /// Why the program was not judged.
    error: Option<Message>,
    result: Option<TaskResult>,
    /// For stepping: whether there is a true run that the program's own can be tied to.
    has_game: bool,
}

#[wasm_bindgen]
pub struct Judging {
    host: Host,
    work: Pin<Box<dyn Future<Output = Findings>>>,
    turn: Option<Turn<Findings>>,
    /// The report, once it is known and while its lines are being found.
    early: Rc<Cell<Option<JsValue>>>,
    /// Of the last run on each input, so that none is made again for its checks.
    faults: HashMap<(Role, Rc<str>), Fault>,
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
        let mut brief = from_value::<Brief>(brief)?;
        let problem = problem::open(options, brief.definition.take(), tests)?;
        let (host, early) = (problem.host().clone(), Rc::default());
        let found = findings(brief, problem, Rc::clone(&early));
        let failed = |error| Findings { error: Some(error), ..Findings::default() };
        let work = Box::pin(async move { found.await.unwrap_or_else(failed) });
        let mut judging = Self { host, work, turn: None, early, faults: HashMap::new() };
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
                progress: self.host.progress().clone(),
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

    /// It is given once with the score, and once more with the line that printed the first wrong character.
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
                    Some(fault) => self.faults.insert((role, input), fault),
                    None => self.faults.remove(&(role, input)),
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
            match self.host.resume(self.work.as_mut(), now) {
                Turn::Asks(role, Request::Check(call)) => {
                    let fault = self.faults.get(&(role, call.args.input.clone())).cloned();
                    call.reply(fault);
                }
                turn => break turn,
            }
        });
    }
}

/// The error says why the program was not judged.
async fn findings(
    brief: Brief,
    problem: Problem,
    early: Rc<Cell<Option<JsValue>>>,
) -> Result<Findings, Message> {
    let none = Findings::default();
    if let Some(task) = brief.task {
        return Ok(Findings { result: Some(task.run(&problem).await.into()), ..none });
    }
    let program = match build(problem.host(), &brief.source, &brief.languages, true).await {
        Ok(program) => program,
        Err(Unbuilt::Refused(refusal)) => return Ok(Findings { refusal: Some(refusal), ..none }),
        Err(Unbuilt::NotJudged(reason)) => return Err(reason),
    };
    if brief.is_for_stepping {
        let supply = Some(problem.files().supply(&program.facts.files));
        return Ok(Findings { supply, has_game: problem.game.is_some(), ..none });
    }
    if brief.tries_examples {
        return Ok(Findings { fit: Some(once::fit(problem, program).await), ..none });
    }
    if let Some(input) = &brief.only {
        let answer = problem.solve(input).await.ok();
        return Ok(Findings {
            attempt: Some(once::run(problem, input, answer, program).await?),
            ..none
        });
    }
    let limits = problem.limits(program.language);
    let mut job = Job::new(problem.clone(), program, limits);
    job.last_failure = brief.last_failure;
    job.is_drawn = true;
    let mut report = job.judge().await?;
    if brief.finds_lines && report.failure.is_some() {
        let hand_out = |report: &Report| early.set(to_js(report).ok());
        hand_out(&report);
        job.find_lines(&brief.source, &mut report, Duration::ZERO, hand_out).await;
    }
    Ok(Findings { report: Some(report), ..none })
}

/// Makes a problem's tests ahead of their use, while a compiler is at work.
#[wasm_bindgen(js_name = prepareSuite)]
pub fn prepare_suite(options: &JsValue) -> Js<()> {
    suite::of(setup(options)?.kind);
    Ok(())
}

/// Why a run that was stepped through crashed, if it did.
#[wasm_bindgen(js_name = crashCauses, unchecked_return_type = "Message[]")]
pub fn crash_causes(#[wasm_bindgen(unchecked_param_type = "Ran")] ran: JsValue) -> Js {
    let (Ran { execution, log }, files) = (from_value(ran)?, Files::named_after("problem", false));
    let Outcome { ending, .. } = Outcome::of(execution, &files, &Facts::default(), Duration::MAX);
    let fault = Fault::of(&log).map(|fault| fault.sentence);
    to_js(&Vec::from_iter(ending.sentence().into_iter().chain(fault)))
}

fn over() -> JsValue {
    misuse("over", "The judging is over.")
}

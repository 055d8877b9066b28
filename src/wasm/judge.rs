//! The judge, for a page that can run programs. Only the judge's worker is built with it.

use super::convert::{Js, misuse, setup, to_js};
use crate::judge::builtin::{oracle, suite};
use crate::judge::job::Job;
use crate::judge::once::{self, Attempt};
use crate::judge::report::{Progress, Report};
use crate::judge::run::budget::Limits;
use crate::judge::run::fault::Fault;
use crate::judge::run::files::{ANSWER_CAP, Files};
use crate::judge::run::outcome::Execution;
use crate::judge::run::request::{Call, Coroutine, Request, Run, Turn};
use crate::judge::source::{flags, habits, warnings};
use crate::lab::language::Language;
use crate::message::Message;
use crate::session::Session;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A source as it is to be compiled.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Adapted {
    source: String,
    /// The names in it that look like those of files.
    named: Vec<String>,
    notes: Vec<Message>,
    /// What goes before a C or C++ source, and the headers that it may want.
    prelude: &'static str,
    headers: Vec<(&'static str, &'static str)>,
    /// The script that logs a Python exception.
    checker: &'static str,
    /// For Clang.
    flags: Vec<&'static str>,
    checks: &'static str,
}

#[wasm_bindgen(unchecked_return_type = "Adapted")]
pub fn adapt(
    source: &str,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: JsValue,
) -> Js {
    let language = from_value(language)?;
    let habits::Adapted { source, files: named, notes } = habits::adapt(source, language);
    let (prelude, headers, checker) = (habits::PRELUDE, habits::HEADERS.into(), habits::CHECKER);
    let (flags, checks) = (flags::common(language).into(), flags::CHECKS);
    to_js(&Adapted { source, named, notes, prelude, headers, checker, flags, checks })
}

#[wasm_bindgen(js_name = warningNotes, unchecked_return_type = "Message[]")]
pub fn warning_notes(said: &str) -> Js {
    to_js(&warnings::notes(said).collect::<Vec<_>>())
}

/// What is to be found out about a program.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Brief {
    language: Language,
    named: Vec<String>,
    /// With this, the program is run on it alone.
    only: Option<String>,
    /// An input on which an earlier version failed.
    last_failure: Option<String>,
}

/// A run that the judge wants. Its input is fetched apart.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    seconds: f64,
    /// The files that are to hold the input.
    files: Vec<String>,
    /// In bytes, on an answer.
    most_written: u64,
    progress: Progress,
}

/// How a run went. Every run is made with checks.
#[derive(Deserialize, Tsify)]
pub struct Ran {
    #[serde(flatten)]
    execution: Execution,
    /// What the checks found, as `judge::run::fault` reads it.
    log: String,
    /// The names of the files that it opened.
    opened: Vec<String>,
}

#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Findings {
    report: Option<Report>,
    attempt: Option<Attempt>,
    /// Why there is neither.
    error: Option<Message>,
    /// On its use of files.
    notes: Vec<Message>,
}

#[wasm_bindgen]
pub struct Judging {
    judge: Coroutine<Findings>,
    call: Option<Call<Run, Execution>>,
    findings: Option<Findings>,
    files: Files,
    progress: Rc<RefCell<Progress>>,
    /// Of the runs that had one, so that none is made again for its checks.
    faults: HashMap<Rc<str>, Fault>,
    notes: Option<Vec<Message>>,
}

#[wasm_bindgen]
impl Judging {
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Brief")] brief: JsValue,
    ) -> Js<Judging> {
        let (setup, Brief { language, named, only, last_failure }) =
            (setup(options)?, from_value(brief)?);
        let limits = Limits::new(language, setup.kind.plan().time_limit);
        let job = Job { last_failure, is_drawn: true, ..Job::new(setup, limits) };
        let progress = job.progress.clone();
        let session =
            only.as_ref().map(|input| Session::load(input.as_bytes(), setup)).transpose()?;
        let judge = Coroutine::new(async move |host| {
            let mut findings = Findings::default();
            match only.zip(session) {
                Some((input, session)) => {
                    findings.attempt = once::run(host, &input, session, limits).await
                }
                None => match job.judge(host).await {
                    Ok(report) => findings.report = Some(report),
                    Err(reason) => findings.error = Some(reason),
                },
            }
            findings
        });
        let (files, (call, findings, faults, notes)) =
            (oracle::files(setup.kind, named), Default::default());
        let mut judging = Self { judge, call, findings, files, progress, faults, notes };
        judging.resume(0.0);
        Ok(judging)
    }

    /// Null once there are no more.
    #[wasm_bindgen(unchecked_return_type = "Question | null")]
    pub fn question(&self) -> Js {
        to_js(&self.call.as_ref().map(|call| Question {
            seconds: call.args.limit.as_secs_f64(),
            files: self.files.inputs(),
            most_written: ANSWER_CAP,
            progress: self.progress.borrow().clone(),
        }))
    }

    pub fn input(&self) -> Vec<u8> {
        self.call.as_ref().map(|call| call.args.input.as_bytes().into()).unwrap_or_default()
    }

    /// `now` is in seconds since the start.
    pub fn tell(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Ran")] ran: JsValue,
        now: f64,
    ) -> Js<()> {
        let (Ran { execution, log, opened }, call) =
            (from_value(ran)?, self.call.take().ok_or_else(over)?);
        self.faults.extend(Fault::of(&log).map(|fault| (call.args.input.clone(), fault)));
        let (file, answer) =
            self.files.answer(execution.printed.clone(), execution.written.clone());
        if self.notes.is_none() && !answer.is_empty() {
            let (own, inputs) = (self.files.own("in"), self.files.inputs());
            let is_other = |name: &String| {
                *name != own && inputs.contains(name) && Some(name) != file.as_ref()
            };
            self.notes = Some(self.files.notes(opened.iter().any(is_other), file.as_deref()));
        }
        call.reply(execution);
        self.resume(now);
        Ok(())
    }

    /// Ends with what is known so far.
    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn finish(&mut self) -> Js {
        if self.call.take().is_some() {
            self.resume(0.0);
        }
        let findings = self.findings.take().ok_or_else(over)?;
        to_js(&Findings { notes: self.notes.take().unwrap_or_default(), ..findings })
    }

    fn resume(&mut self, now: f64) {
        while self.call.is_none() && self.findings.is_none() {
            match self.judge.resume(duration(now)) {
                Turn::Done(findings) => self.findings = Some(findings),
                Turn::Asks(Request::Run(call)) => self.call = Some(call),
                Turn::Asks(Request::Check(call)) => {
                    let fault = self.faults.get(&call.args.input).cloned();
                    call.reply(fault);
                }
            }
        }
    }
}

/// Makes a problem's tests ahead of their use, while a compiler is at work.
#[wasm_bindgen(js_name = prepareSuite)]
pub fn prepare_suite(options: &JsValue) -> Js<()> {
    suite::of(setup(options)?.kind);
    Ok(())
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.min(1e6)).unwrap_or_default()
}

fn over() -> JsValue {
    misuse("over", "The judging is over.")
}

//! The judge, for a page that can run programs. Only the judge's worker is built with it.

use super::convert::{Js, misuse, setup, to_js};
use crate::lab::folder::{ANSWER_CAP, Folder};
use crate::lab::habits::{self, Language};
use crate::lab::inquiry::{Behaviour, Inquiry, Observation, Stage, Turn};
use crate::lab::judge::once::{self, Attempt};
use crate::lab::judge::report::{Progress, Report};
use crate::lab::judge::suite::Suite;
use crate::lab::judge::{Sitting, Terms, say};
use crate::message::Message;
use crate::problems::Kind;
use crate::session::Session;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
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
}

#[wasm_bindgen(unchecked_return_type = "Adapted")]
pub fn adapt(
    source: &str,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: JsValue,
) -> Js {
    let habits::Adapted { source, files: named, notes } =
        habits::adapt(source, from_value(language)?);
    let (prelude, headers, checker) = (habits::PRELUDE, habits::HEADERS.into(), habits::CHECKER);
    to_js(&Adapted { source, named, notes, prelude, headers, checker })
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
    suspect: Option<String>,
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
    stage: Stage,
    progress: Progress,
}

/// How a run went.
#[derive(Deserialize, Tsify)]
pub struct Ran {
    ending: Ending,
    seconds: f64,
    printed: String,
    /// The end of its standard error.
    errors: String,
    /// What the checks found, as `lab::judge::fault` reads it.
    log: String,
    /// The names of the files that it opened, and what it wrote to each.
    opened: Vec<String>,
    written: Vec<(String, String)>,
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Ending {
    Exit { status: i64 },
    TimeOut,
    Flood,
    Memory,
    Stack,
    Access,
    Error,
}

#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Findings {
    report: Option<Report>,
    attempt: Option<Attempt>,
    /// On its use of files.
    notes: Vec<Message>,
}

#[wasm_bindgen]
pub struct Judging {
    turn: Option<Turn<Findings>>,
    folder: Folder,
    progress: Rc<RefCell<Progress>>,
    /// Every run is made with checks, so none has to be made again for its log.
    logs: HashMap<Rc<str>, String>,
    notes: Option<Vec<Message>>,
    now: Duration,
}

#[wasm_bindgen]
impl Judging {
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Brief")] brief: JsValue,
    ) -> Js<Judging> {
        let (setup, Brief { language, named, only, suspect }) =
            (setup(options)?, from_value(brief)?);
        let limit = language.allowing(setup.kind.exam().time_limit);
        let (terms, progress) =
            (Terms { limit, language, has_checks: true, starts_at_once: true }, Rc::default());
        let turn = match only {
            Some(text) => {
                let session = Session::load(text.as_bytes(), setup)?;
                once::start(text.into(), session, terms)
                    .map(|attempt| Findings { attempt, ..Findings::default() })
            }
            None => {
                let sitting = Sitting::new(setup, suite_of(setup.kind), terms);
                let sitting =
                    Sitting { suspect, is_drawn: true, progress: Rc::clone(&progress), ..sitting };
                sitting.start().map(|report| Findings { report, ..Findings::default() })
            }
        };
        let folder = Folder { kind: setup.kind, named };
        Ok(Self {
            turn: Some(turn),
            folder,
            progress,
            logs: HashMap::new(),
            notes: None,
            now: Duration::ZERO,
        })
    }

    /// Null once there are no more.
    #[wasm_bindgen(unchecked_return_type = "Question | null")]
    pub fn question(&self) -> Js {
        to_js(&self.inquiry().map(|inquiry| Question {
            seconds: inquiry.limit().as_secs_f64(),
            files: self.folder.inputs(),
            most_written: ANSWER_CAP,
            stage: inquiry.stage(),
            progress: self.progress.borrow().clone(),
        }))
    }

    pub fn input(&self) -> Vec<u8> {
        self.inquiry().map(|inquiry| inquiry.input().as_bytes().into()).unwrap_or_default()
    }

    /// `now` is in seconds since the start.
    pub fn tell(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Ran")] ran: JsValue,
        now: f64,
    ) -> Js<()> {
        let mut ran: Ran = from_value(ran)?;
        let Some(Turn::Asks(inquiry)) = self.turn.take() else { return Err(over()) };
        self.now = duration(now);
        self.logs.insert(inquiry.input(), std::mem::take(&mut ran.log));
        let mut turn = inquiry.tell(self.observed(ran), self.now);
        self.turn = Some(loop {
            turn = match turn {
                Turn::Asks(inquiry) if inquiry.wants_checks() => {
                    let log = self.logs.get(&inquiry.input()).cloned();
                    inquiry.tell_log(log.unwrap_or_default(), self.now)
                }
                turn => break turn,
            };
        });
        Ok(())
    }

    /// Ends with what is known so far.
    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn finish(&mut self) -> Js {
        let findings = match self.turn.take().ok_or_else(over)? {
            Turn::Asks(inquiry) => inquiry.stop(),
            Turn::Done(findings) => findings,
        };
        to_js(&Findings { notes: self.notes.take().unwrap_or_default(), ..findings })
    }

    fn inquiry(&self) -> Option<&Inquiry<Findings>> {
        if let Some(Turn::Asks(inquiry)) = &self.turn { Some(inquiry) } else { None }
    }

    fn observed(&mut self, ran: Ran) -> Observation {
        let mut written = BTreeMap::from_iter(ran.written);
        let file = self.folder.answer(written.keys().cloned(), !ran.printed.is_empty());
        let answer = file.as_ref().and_then(|name| written.remove(name)).unwrap_or(ran.printed);
        if self.notes.is_none() && !answer.is_empty() {
            let (own, inputs) = (self.folder.own("in"), self.folder.inputs());
            let is_other = |name: &String| {
                *name != own && inputs.contains(name) && Some(name) != file.as_ref()
            };
            self.notes = Some(self.folder.notes(ran.opened.iter().any(is_other), file.as_deref()));
        }
        let crash = |status: Message| Behaviour::Crash {
            status: status.into(),
            answer: answer.clone().into_bytes(),
            last_words: ran.errors,
        };
        let behaviour = match ran.ending {
            _ if answer.len() as u64 > ANSWER_CAP => Behaviour::Flood,
            Ending::Exit { status: 0 } => Behaviour::Answer(answer.clone().into_bytes()),
            Ending::Exit { status } => crash(say::EXIT_STATUS.with("code", status)),
            Ending::TimeOut => Behaviour::TimeOut,
            Ending::Flood => Behaviour::Flood,
            Ending::Memory => crash(say::NO_MEMORY.message()),
            Ending::Stack => crash(say::TOO_DEEP.message()),
            Ending::Access => crash(say::BAD_ACCESS.message()),
            Ending::Error => crash(say::HALTED.message()),
        };
        Observation { behaviour, time: duration(ran.seconds) }
    }
}

/// Makes a problem's tests ahead of their use, while a compiler is at work.
#[wasm_bindgen(js_name = prepareSuite)]
pub fn prepare_suite(options: &JsValue) -> Js<()> {
    suite_of(setup(options)?.kind);
    Ok(())
}

fn suite_of(kind: Kind) -> Rc<Suite> {
    thread_local!(static SUITES: RefCell<HashMap<&'static str, Rc<Suite>>> = RefCell::default());
    SUITES.with_borrow_mut(|suites| {
        suites.entry(kind.info().name).or_insert_with(|| Rc::new(Suite::of(kind))).clone()
    })
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.min(1e6)).unwrap_or_default()
}

fn over() -> JsValue {
    misuse("over", "The judging is over.")
}

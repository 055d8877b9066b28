//! Loads an input a slice at a time.

use super::convert::{Js, misuse, setup, to_js};
use super::game::Game;
use crate::input::{Diagnostic, text};
use crate::message::Message;
use crate::pace::Task;
use crate::problems::Kind;
use crate::session::Session;
use crate::setup::Setup;
use js_sys::Uint8Array;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A task that JavaScript advances when it has time.
pub struct Sliced<T>(pub Option<Task<Result<T, Diagnostic>>>);

impl<T> Sliced<T> {
    /// Does a slice of the work, and gives the result if that was the last.
    pub fn advance(&mut self) -> Js<Option<T>> {
        match self.0.take().ok_or_else(|| misuse("finished", "The work is over."))?.advance() {
            Ok(result) => Ok(Some(result?)),
            Err(unfinished) => {
                self.0 = Some(unfinished);
                Ok(None)
            }
        }
    }

    pub fn progress(&self) -> f32 {
        self.0.as_ref().map_or(0.0, Task::progress)
    }
}

/// Is fed the input's bytes, and then advanced until it gives a game.
#[wasm_bindgen]
pub struct Loader {
    setup: Setup,
    bytes: Vec<u8>,
    work: Sliced<Session>,
}

#[wasm_bindgen]
impl Loader {
    /// `size` is the least number of bytes to come.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue, size: f64) -> Js<Loader> {
        let setup = setup(options)?;
        check_size(size)?;
        Ok(Self { setup, bytes: Vec::with_capacity(size as usize), work: Sliced(None) })
    }

    pub fn feed(&mut self, chunk: &Uint8Array) -> Js<()> {
        let (held, more) = (self.bytes.len(), chunk.length() as usize);
        text::check_size(held as u64 + more as u64)?;
        self.bytes.reserve_exact(more);
        self.bytes.resize(held + more, 0);
        chunk.copy_to(&mut self.bytes[held..]);
        Ok(())
    }

    pub fn advance(&mut self) -> Js<Option<Game>> {
        if self.work.0.is_none() {
            let (bytes, setup) = (std::mem::take(&mut self.bytes), self.setup);
            self.work.0 =
                Some(Task::new(
                    |pace| async move { Session::load_paced(&bytes, setup, pace).await },
                ));
        }
        Ok(self.work.advance()?.map(|session| Game { session: Rc::new(session) }))
    }

    pub fn progress(&self) -> f32 {
        self.work.progress()
    }
}

/// Throws the error for an input of this many bytes, if it is too large.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Js<()> {
    Ok(text::check_size(bytes as u64)?)
}

/// The most characters in a share link.
#[wasm_bindgen(js_name = longestLink)]
pub fn longest_link() -> usize {
    crate::link::LONGEST
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ProblemFacts {
    name: &'static str,
    title: Message,
    /// The option for the rule that the statement leaves open.
    option: Option<&'static str>,
    readings: Vec<&'static str>,
    /// The names of the phases of a step.
    phases: &'static [&'static str],
}

#[wasm_bindgen(unchecked_return_type = "ProblemFacts[]")]
pub fn problems() -> Js {
    let facts = Kind::ALL.iter().map(|kind| {
        let (info, rule) = (kind.info(), kind.info().open_rule.as_ref());
        let readings = rule.map_or(Vec::new(), |rule| rule.readings.to_vec());
        ProblemFacts {
            name: info.name,
            title: info.title.message(),
            option: rule.map(|rule| rule.option),
            readings,
            phases: info.phases,
        }
    });
    to_js(&facts.collect::<Vec<_>>())
}

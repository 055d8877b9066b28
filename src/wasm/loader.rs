//! Loads an input a slice at a time.

use super::convert::{Js, misuse, setup, to_js};
use super::game::Game;
use crate::input::{Diagnostic, text};
use crate::message::Message;
use crate::pace::{Pace, Task};
use crate::problems::Kind;
use crate::session::Session;
use js_sys::{JsString, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A task that JavaScript advances when it has time.
pub struct Sliced<T>(pub Option<Task<Js<T>>>);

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

/// Is advanced until it gives a game.
#[wasm_bindgen]
pub struct Loader(Sliced<Game>);

#[wasm_bindgen]
impl Loader {
    #[wasm_bindgen(constructor)]
    pub fn new(input: JsValue, options: JsValue) -> Loader {
        Self(Sliced(Some(Task::new(|pace| loading(input, options, pace)))))
    }

    pub fn advance(&mut self) -> Js<Option<Game>> {
        self.0.advance()
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}

pub async fn loading(input: JsValue, options: JsValue, pace: Pace) -> Js<Game> {
    let length = input.dyn_ref().map(JsString::length).or(input.dyn_ref().map(Uint8Array::length));
    let length =
        length.ok_or_else(|| misuse("bad-input", "The input must be a string or a Uint8Array."))?;
    let setup = setup(&options)?;
    let bytes = copied(&input, length, &pace).await?;
    Game::new(Session::load_paced(&bytes, setup, pace).await?)
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(encoder: &TextEncoder, text: &JsString) -> Uint8Array;
}

/// The bytes of a string or an array, taken a chunk at a time and refused before they are too many.
async fn copied(input: &JsValue, length: u32, pace: &Pace) -> Result<Vec<u8>, Diagnostic> {
    text::check_size(length.into())?;
    let (mut bytes, mut end) = (Vec::with_capacity(length as usize), 0);
    while end < length {
        let start = end;
        end += 1 << 20;
        let chunk = match input.dyn_ref::<JsString>() {
            Some(text) => {
                // The two halves of a surrogate pair stay together.
                end += u32::from((0xd800..0xdc00).contains(&(text.char_code_at(end - 1) as u32)));
                TextEncoder::new().encode(&text.slice(start, end))
            }
            None => input.unchecked_ref::<Uint8Array>().subarray(start, end),
        };
        let (held, more) = (bytes.len(), chunk.length() as usize);
        text::check_size((held + more) as u64)?;
        bytes.reserve_exact(more);
        bytes.resize(held + more, 0);
        chunk.copy_to(&mut bytes[held..]);
        pace.pause(0, 1).await;
    }
    Ok(bytes)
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

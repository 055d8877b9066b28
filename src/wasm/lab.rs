//! The checking, generating and editing tools. The embedded player is built without them.
//!
//! Arguments are read without serde, whose deserializer would add a tenth to the page's engine.

use super::convert::{Js, misuse, setup, to_js, whole};
use super::game::Game;
use super::loader::Sliced;
use super::query::JsQuery;
use crate::lab::generate::Refusal;
use crate::lab::language::{self, Language};
use crate::lab::places;
use crate::lab::review::{Review, review};
use crate::lab::{self, diagnose, trace};
use crate::message::Message;
use crate::pace::Task;
use crate::rules::TraceFormat;
use crate::session::Session;
use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = languageOfFile, unchecked_return_type = "Language | null")]
pub fn language_of_file(name: &str) -> Js {
    to_js(&Language::of_file(name))
}

/// The likeliest first.
#[wasm_bindgen(js_name = languagesOf, unchecked_return_type = "Language[]")]
pub fn languages_of(source: &str) -> Js {
    to_js(&Language::of_source(source))
}

/// The name of a language that is not run, if a file is in one.
#[wasm_bindgen(js_name = foreignLanguageOfFile)]
pub fn foreign_language_of_file(name: &str) -> Option<String> {
    language::foreign_file(name).map(String::from)
}

#[wasm_bindgen(js_name = isCode)]
pub fn is_code(text: &str) -> bool {
    language::is_code(text)
}

#[wasm_bindgen(js_name = isWholeProgram)]
pub fn is_whole_program(code: &str) -> bool {
    language::is_whole_program(code)
}

#[wasm_bindgen(js_name = decodeSource)]
pub fn decode_source(bytes: &[u8]) -> String {
    language::decode(bytes)
}

/// An answer being reviewed, to be advanced until that is done.
#[wasm_bindgen]
pub struct Reviewing(Sliced<Review>);

#[wasm_bindgen]
impl Reviewing {
    #[wasm_bindgen(unchecked_return_type = "Review | null")]
    pub fn advance(&mut self) -> Js {
        to_js(&self.0.advance()?)
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}

#[wasm_bindgen]
impl Game {
    pub fn review(&self, answer: String) -> Reviewing {
        let session = self.session.clone();
        Reviewing(Sliced(Some(Task::new(|pace| async move {
            Ok(review(&session, answer.as_bytes(), pace).await?)
        }))))
    }

    #[wasm_bindgen(unchecked_return_type = "Ghost | null")]
    pub fn ghost(&self, index: usize, step: f64) -> Js {
        to_js(&diagnose::ghost(&self.session, index, step as u64))
    }

    /// What each number in a line of a trace means.
    #[wasm_bindgen(js_name = traceFields, unchecked_return_type = "TraceFields")]
    pub fn trace_fields(&self) -> Js {
        let TraceFormat { fields, forms, .. } = self.session.solved.testable().trace_format();
        let mut fields: Vec<_> = fields.iter().map(|field| field.message()).collect();
        let optional = fields.split_off(forms[0].len());
        to_js(&TraceFields { required: fields, optional })
    }

    #[wasm_bindgen(unchecked_return_type = "VariableTable[]")]
    pub fn memory(&self, query: &JsQuery) -> Js {
        to_js(&self.session.solved.memory(&query.of(&self.session)))
    }

    #[wasm_bindgen(unchecked_return_type = "Comparison")]
    pub fn compare(&self, trace: &str) -> Js {
        to_js(&trace::compare(&self.session, trace.as_bytes())?)
    }

    #[wasm_bindgen(unchecked_return_type = "Setting<Extract<Edit, { value: number }>>[]")]
    pub fn settings(&self) -> Js {
        to_js(&self.session.solved.settings())
    }

    /// Null if the edit changes nothing. Throws if it would make the input unreadable.
    #[wasm_bindgen(unchecked_return_type = "Edited | null")]
    pub fn edit(&self, #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue) -> Js {
        let part = |name: &str| js_sys::Reflect::get(&edit, &name.into()).unwrap_or_default();
        let field = |name: &str| part(name).as_f64().unwrap_or_default() as i64;
        let edited =
            self.session.solved.edit(&part("tool").as_string().unwrap_or_default(), &field);
        if let Some(edited) = &edited {
            Session::load(edited.text.as_bytes(), self.session.setup)?;
        }
        to_js(&edited)
    }
}

#[derive(Serialize, Tsify)]
pub struct TraceFields {
    required: Vec<Message>,
    optional: Vec<Message>,
}

#[derive(Serialize, Tsify)]
pub struct ShapeFacts {
    name: &'static str,
    title: Message,
    min: u32,
    max: u32,
}

#[wasm_bindgen(unchecked_return_type = "ShapeFacts[]")]
pub fn shapes(options: &JsValue) -> Js {
    let shapes = setup(options)?.kind.shapes().iter().map(|shape| {
        let (min, max) = shape.sizes.clone().into_inner();
        ShapeFacts { name: shape.name.name(), title: shape.name.message(), min, max }
    });
    to_js(&shapes.collect::<Vec<_>>())
}

/// Where the rows of an input stand in its text.
#[wasm_bindgen]
pub struct Places(places::Places);

#[wasm_bindgen]
impl Places {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, options: &JsValue) -> Js<Places> {
        Ok(Self(places::Places::of(text, setup(options)?.kind)))
    }

    #[wasm_bindgen(unchecked_return_type = "Place | null")]
    pub fn at(&self, caret: u32) -> Js {
        to_js(&self.0.at(caret))
    }

    /// Among the rows from `first` up to, but without, `end`.
    #[wasm_bindgen(unchecked_return_type = "Place | null")]
    pub fn nearest(&self, first: usize, end: usize, a: i32, b: i32, reach: f64) -> Js {
        to_js(&self.0.nearest(first..end, [a, b], reach))
    }
}

/// An input with nothing on its board.
#[wasm_bindgen]
pub fn blank(options: &JsValue) -> Js<String> {
    Ok(setup(options)?.kind.blank().into())
}

#[wasm_bindgen]
pub fn generate(options: &JsValue, shape: &str, seed: f64, size: Option<u32>) -> Js<String> {
    let text = lab::generate::generate(setup(options)?.kind, Some(shape), seed as u64, size);
    text.map_err(|message| misuse("bad-option", &message))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ControlFacts {
    name: &'static str,
    title: Message,
    min: u32,
    max: u32,
    is_switch: bool,
}

#[wasm_bindgen(unchecked_return_type = "ControlFacts[]")]
pub fn controls(options: &JsValue) -> Js {
    let controls = setup(options)?.kind.controls().all.iter().map(|control| {
        let ((min, max), is_switch) = (control.range.clone().into_inner(), control.is_switch);
        ControlFacts {
            name: control.name.name(),
            title: control.name.message(),
            min,
            max,
            is_switch,
        }
    });
    to_js(&controls.collect::<Vec<_>>())
}

/// The input, or a message if the wishes do not go together.
#[wasm_bindgen(js_name = toOrder, unchecked_return_type = "string | Message")]
pub fn to_order(
    options: &JsValue,
    seed: f64,
    size: Option<u32>,
    #[wasm_bindgen(unchecked_param_type = "[string, number][]")] wishes: &Array,
) -> Js {
    let wishes: Option<Vec<_>> = wishes.iter().map(wish).collect();
    let wishes =
        wishes.ok_or_else(|| misuse("bad-option", "A wish must be a name and a whole number."))?;
    match lab::generate::to_order(setup(options)?.kind, seed as u64, size, &wishes) {
        Ok(text) => Ok(text.into()),
        Err(Refusal::Unmet(message)) => to_js(&message),
        Err(Refusal::Misuse(sentence)) => Err(misuse("bad-option", &sentence)),
    }
}

/// A control's name, and the value wished for it.
fn wish(pair: JsValue) -> Option<(String, u32)> {
    let pair: Array = pair.dyn_into().ok()?;
    Some((pair.get(0).as_string()?, whole(&pair.get(1)).ok()?.try_into().ok()?))
}

#[wasm_bindgen(unchecked_return_type = "Handouts")]
pub fn handouts(options: &JsValue) -> Js {
    let setup = setup(options)?;
    to_js(&setup.kind.handouts(setup.reading()))
}

#[wasm_bindgen(js_name = statementLimits, unchecked_return_type = "StatementLimits")]
pub fn statement_limits(options: &JsValue) -> Js {
    to_js(&setup(options)?.kind.limits())
}

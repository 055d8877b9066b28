//! The checking, generating and editing tools. The embedded player is built without them.

use super::convert::{Js, misuse, setup, to_js};
use super::game::Game;
use super::loader::Sliced;
use crate::lab::answer::{self, Report};
use crate::lab::{self, diagnose, trace};
use crate::message::Message;
use crate::pace::Task;
use crate::session::Session;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// An answer being checked, to be advanced until it gives a report.
#[wasm_bindgen]
pub struct Check(Sliced<Report>);

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(unchecked_return_type = "Report | null")]
    pub fn advance(&mut self) -> Js {
        to_js(&self.0.advance()?)
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }
}

#[wasm_bindgen]
impl Game {
    pub fn check(&self, answer: String) -> Check {
        let session = self.session.clone();
        Check(Sliced(Some(Task::new(|pace| async move {
            answer::check(&session, answer.as_bytes(), pace).await
        }))))
    }

    pub fn ghost(&self, ghost: usize, step: f64) -> Vec<f64> {
        diagnose::ghost(&self.session, ghost, step as u64)
    }

    #[wasm_bindgen(unchecked_return_type = "Comparison")]
    pub fn compare(&self, trace: &str) -> Js {
        to_js(&trace::compare(&self.session, trace.as_bytes())?)
    }

    #[wasm_bindgen(unchecked_return_type = "Setting[]")]
    pub fn settings(&self) -> Js {
        to_js(&self.session.solved.lab().settings())
    }

    /// Null if the edit changes nothing. Throws if it would make the input unreadable.
    #[wasm_bindgen(unchecked_return_type = "Edited | null")]
    pub fn edit(&self, tool: &str, values: &[f64]) -> Js {
        let values: Vec<_> = values.iter().map(|&value| value as i64).collect();
        let edited = self.session.solved.lab().edit(tool, &values);
        if let Some(edited) = &edited {
            Session::load(edited.text.as_bytes(), self.session.setup)?;
        }
        to_js(&edited)
    }
}

#[derive(Serialize, Tsify)]
pub struct GuideFacts {
    shapes: Vec<ShapeFacts>,
    /// What each number in a line of a trace means, and how many must be there.
    trace: (Vec<Message>, usize),
    blank: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct ShapeFacts {
    name: &'static str,
    title: Message,
    min: u32,
    max: u32,
}

#[wasm_bindgen(unchecked_return_type = "GuideFacts")]
pub fn guide(options: &JsValue) -> Js {
    let guide = setup(options)?.kind.guide();
    let shapes = guide.shapes.iter().map(|shape| {
        let (min, max) = shape.sizes.clone().into_inner();
        ShapeFacts { name: shape.name.name(), title: shape.name.message(), min, max }
    });
    let trace = (guide.trace.0.iter().map(|field| field.message()).collect(), guide.trace.1);
    to_js(&GuideFacts { shapes: shapes.collect(), trace, blank: guide.blank })
}

#[wasm_bindgen]
pub fn generate(options: &JsValue, shape: &str, seed: f64, size: Option<u32>) -> Js<String> {
    let text = lab::generate::generate(setup(options)?.kind, Some(shape), seed as u64, size);
    text.map_err(|message| misuse("bad-option", &message))
}

/// Every code that the engine can emit, with its English template.
#[wasm_bindgen(unchecked_return_type = "{ code: string, english: string }[]")]
pub fn catalogue() -> Js {
    to_js(&lab::catalogue())
}

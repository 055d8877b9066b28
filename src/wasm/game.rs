//! A loaded input and a step in it. Small values cross through serde, and bulk data as arrays.

use super::convert::{Js, misuse, to_js, whole};
use crate::input::Diagnostic;
use crate::message::{Message, excerpt};
use crate::problem::Query;
use crate::raster::{Raster, Window};
use crate::session::Session;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

#[wasm_bindgen]
pub struct Game {
    pub(super) session: Rc<Session>,
    pub(super) step: u64,
}

/// The part of `state()` that is the same at every step.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Outcome {
    /// The final judge output, with its newline.
    output: String,
    warnings: Vec<Diagnostic>,
    /// Set when the output depends on a rule that the statement leaves open.
    notice: Option<Message>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn outcome(&self) -> Js {
        let (run, warnings) = (self.session.run(), self.session.warnings.clone());
        to_js(&Outcome {
            output: run.output(),
            warnings,
            notice: run.dispute().map(|dispute| dispute.notice),
        })
    }

    /// What each value in a line of the output means.
    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn columns(&self) -> Js {
        to_js(
            &self.session.run().columns().iter().map(|column| column.message()).collect::<Vec<_>>(),
        )
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(&self) -> Js {
        to_js(&self.session.position(self.step))
    }

    pub fn seek(&mut self, step: &JsValue) -> Js<()> {
        self.step = self.session.clamp(whole(step)?);
        Ok(())
    }

    pub fn step(&mut self, by: &JsValue) -> Js<()> {
        self.step = self.session.stepped(self.step, whole(by)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "StepEvent")]
    pub fn event(&self, step: f64) -> Js {
        to_js(&self.session.solved.event(self.clamp(step)))
    }

    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event(&self, step: f64) -> Option<f64> {
        self.session.next_event(self.clamp(step)).map(|step| step as f64)
    }

    #[wasm_bindgen(js_name = previousEvent)]
    pub fn previous_event(&self, step: f64) -> Option<f64> {
        self.session.previous_event(self.clamp(step)).map(|step| step as f64)
    }

    pub fn layer(&self, name: &str, query: &[f64]) -> Js<Vec<f64>> {
        let rows = self.session.run().layer(name, &self.query(query)?);
        rows.ok_or_else(|| {
            misuse("bad-layer", &format!("This problem has no data called “{}”.", excerpt(name)))
        })
    }

    /// Paints the query's window into the top left `width` × `height` pixels of a canvas.
    pub fn paint(
        &self,
        canvas: &CanvasRenderingContext2d,
        query: &[f64],
        width: u16,
        height: u16,
        palette: &[u8],
    ) -> Js<()> {
        let query = self.query(query)?;
        let Window { left, top, right, .. } = query.window;
        let palette = palette.as_chunks().0.to_vec();
        let mut raster =
            Raster::new([width, height], [left, top], f64::from(width) / (right - left), palette);
        self.session.run().paint(&query, &mut raster);
        // The image is a view of wasm memory, so it is used before anything else is allocated.
        let image = ImageData::new_with_u8_clamped_array(Clamped(raster.bytes()), width.into())?;
        canvas.put_image_data(&image, 0.0, 0.0)
    }

    pub(super) fn clamp(&self, step: f64) -> u64 {
        self.session.clamp(step as i64)
    }

    fn query(&self, numbers: &[f64]) -> Js<Query> {
        let &[step, phase, part, index, conceal, left, top, right, bottom] = numbers else {
            return Err(misuse("bad-query", "A query is nine numbers."));
        };
        let (step, window) = (self.clamp(step), Window { left, top, right, bottom });
        Ok(Query {
            step,
            phase: phase as u8,
            part,
            window,
            index: index as usize,
            conceal: conceal != 0.0,
        })
    }
}

//! A loaded input. Small values cross through serde, and bulk data as arrays.

use super::convert::{Js, misuse, to_js, whole};
use super::query::JsQuery;
use crate::input::Diagnostic;
use crate::message::{Message, excerpt};
use crate::raster::{Raster, Window};
use crate::rules::{Query, Table};
use crate::session::Session;
use js_sys::{Float64Array, Object, Reflect};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

#[wasm_bindgen]
pub struct Game {
    pub(super) session: Rc<Session>,
    /// Made once and shared by every state, whose cost must not grow with the input.
    summary: JsValue,
}

/// The part of `state()` that is the same at every step.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Summary {
    /// The final judge output, with its newline.
    output: String,
    warnings: Vec<Diagnostic>,
    /// Set when the output depends on a rule that the statement leaves open.
    notice: Option<Message>,
}

/// Rows of numbers, one row after another.
#[wasm_bindgen(typescript_custom_section)]
const TABLE: &str = "export interface Table { fields: string[]; numbers: Float64Array }";

impl Game {
    pub fn new(session: Session) -> Js<Self> {
        let (run, warnings) = (session.run(), session.warnings.clone());
        let notice = run.dispute().map(|dispute| dispute.notice);
        let summary = to_js(&Summary { output: run.output(), warnings, notice })?;
        freeze(&summary);
        Ok(Self { session: Rc::new(session), summary })
    }

    pub(super) fn clamp(&self, step: f64) -> u64 {
        self.session.clamp(step as i64)
    }

    fn table(&self, name: &str, query: &Query) -> Js<Table> {
        self.session.run().layer(name, query).ok_or_else(|| {
            misuse("bad-layer", &format!("This problem has no data called “{}”.", excerpt(name)))
        })
    }
}

fn freeze(data: &JsValue) {
    if data.is_object() {
        Object::values(&Object::freeze(data.unchecked_ref::<Object>()))
            .iter()
            .for_each(|part| freeze(&part));
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        self.summary.clone()
    }

    #[wasm_bindgen(unchecked_return_type = "Position & Summary")]
    pub fn state(&self, step: f64) -> Js {
        let position: Object = self.position(step)?.unchecked_into();
        Ok(Object::assign(&position, self.summary.unchecked_ref()).into())
    }

    /// A whole layer's numbers.
    #[wasm_bindgen(unchecked_return_type = "Float64Array")]
    pub fn data(&self, name: &str, step: f64) -> Js {
        Ok(Float64Array::from(&self.table(name, &Query::at(self.clamp(step)))?.numbers[..]).into())
    }

    /// What each value in a line of the output means.
    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn columns(&self) -> Js {
        to_js(
            &self.session.run().columns().iter().map(|column| column.message()).collect::<Vec<_>>(),
        )
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(&self, step: f64) -> Js {
        to_js(&self.session.position(self.clamp(step)))
    }

    /// The step so many after or before another, or the nearer end of the run.
    pub fn stepped(&self, from: f64, by: &JsValue) -> Js<f64> {
        Ok(self.session.stepped(self.clamp(from), whole(by)?) as f64)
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

    #[wasm_bindgen(unchecked_return_type = "Table")]
    pub fn layer(&self, name: &str, query: &JsQuery) -> Js {
        let table = self.table(name, &query.of(&self.session))?;
        let object = Object::new();
        Reflect::set(&object, &"fields".into(), &to_js(&table.fields)?)?;
        Reflect::set(&object, &"numbers".into(), &Float64Array::from(&table.numbers[..]))?;
        Ok(object.into())
    }

    /// Paints the query's window into the top left `width` × `height` pixels of a canvas. Each ink
    /// is a colour as `0xRRGGBBAA`.
    pub fn paint(
        &self,
        canvas: &CanvasRenderingContext2d,
        query: &JsQuery,
        width: u16,
        height: u16,
        #[wasm_bindgen(unchecked_param_type = "Record<string, number>")] inks: &JsValue,
    ) -> Js<()> {
        let query = query.of(&self.session);
        let Window { left, top, right, .. } = query.window;
        let palette = |ink: &str| {
            let rgba = Reflect::get(inks, &ink.into()).ok().and_then(|rgba| rgba.as_f64());
            (rgba.unwrap_or(0.0) as u32).to_be_bytes()
        };
        let mut raster =
            Raster::new([width, height], [left, top], f64::from(width) / (right - left));
        self.session.run().paint(&query, &palette, &mut raster);
        // The image is a view of wasm memory, so it is used before anything else is allocated.
        let image = ImageData::new_with_u8_clamped_array(Clamped(raster.bytes()), width.into())?;
        canvas.put_image_data(&image, 0.0, 0.0)
    }
}

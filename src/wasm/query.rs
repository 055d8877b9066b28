//! A view's query, read field by field: a general deserializer would add a tenth to the engine.

use crate::raster::Window;
use crate::rules::Query;
use crate::session::Session;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Query")]
    pub type JsQuery;
    #[wasm_bindgen(method, getter)]
    fn step(query: &JsQuery) -> f64;
    #[wasm_bindgen(method, getter)]
    fn phase(query: &JsQuery) -> u8;
    #[wasm_bindgen(method, getter)]
    fn part(query: &JsQuery) -> f64;
    #[wasm_bindgen(method, getter)]
    fn piece(query: &JsQuery) -> usize;
    #[wasm_bindgen(method, getter)]
    fn conceal(query: &JsQuery) -> bool;
    #[wasm_bindgen(method, getter)]
    fn window(query: &JsQuery) -> JsWindow;

    type JsWindow;
    #[wasm_bindgen(method, getter)]
    fn left(window: &JsWindow) -> f64;
    #[wasm_bindgen(method, getter)]
    fn top(window: &JsWindow) -> f64;
    #[wasm_bindgen(method, getter)]
    fn right(window: &JsWindow) -> f64;
    #[wasm_bindgen(method, getter)]
    fn bottom(window: &JsWindow) -> f64;
}

impl JsQuery {
    pub fn of(&self, session: &Session) -> Query {
        let seen = self.window();
        Query {
            step: session.clamp(self.step() as i64),
            phase: self.phase(),
            part: self.part(),
            window: Window {
                left: seen.left(),
                top: seen.top(),
                right: seen.right(),
                bottom: seen.bottom(),
            },
            piece: self.piece(),
            conceal: self.conceal(),
        }
    }
}

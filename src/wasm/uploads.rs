//! The files that a user gave the page, which JavaScript reads when one is wanted.

use super::convert::Js;
use crate::archive::File;
use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export type Uploads = { paths: [path: string, size: number][], read(place: number): Uint8Array };";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Uploads")]
    pub type Uploads;
    #[wasm_bindgen(method, getter)]
    fn paths(this: &Uploads) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Uploads) -> Function;
}

impl Uploads {
    pub fn files(&self) -> Js<Vec<File>> {
        let paths: Vec<(String, f64)> = serde_wasm_bindgen::from_value(self.paths())?;
        let file = |(place, (path, size)): (usize, (String, f64))| {
            let read = self.read();
            File::new(&path, size as u64, move || {
                Some(
                    read.call1(&JsValue::NULL, &place.into())
                        .ok()?
                        .dyn_into::<Uint8Array>()
                        .ok()?
                        .to_vec(),
                )
            })
        };
        Ok(paths.into_iter().enumerate().map(file).collect())
    }
}

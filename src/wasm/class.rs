//! A class's pupils and marks. Only the judge's worker is built with them.

use super::convert::{Js, to_js};
use super::uploads::Uploads;
use crate::class::Class;
use crate::class::choice::{Candidate, choose};
use crate::lab::csv::csv;
use crate::propose::doubt;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readClass, unchecked_return_type = "Class")]
pub fn read_class(title: &str, uploads: &Uploads, name_part: Option<usize>) -> Js {
    to_js(&Class::of(uploads.files()?, title, name_part))
}

#[wasm_bindgen(js_name = chooseProgram, unchecked_return_type = "Choice")]
pub fn choose_program(
    #[wasm_bindgen(unchecked_param_type = "Candidate[]")] candidates: JsValue,
) -> Js {
    to_js(&choose(&from_value::<Vec<Candidate>>(candidates)?))
}

#[wasm_bindgen(js_name = asCsv)]
pub fn as_csv(
    heading: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "string[][]")] rows: JsValue,
    separator: char,
) -> Js<String> {
    let heading: Vec<_> = heading.iter().map(String::as_str).collect();
    Ok(csv(&heading, from_value::<Vec<Vec<String>>>(rows)?, separator))
}

/// A question for the teacher, if most of a class fails one made test.
#[wasm_bindgen(js_name = doubtfulTest, unchecked_return_type = "Message | null")]
pub fn doubtful_test(#[wasm_bindgen(unchecked_param_type = "MadeTest[][]")] class: JsValue) -> Js {
    to_js(&doubt::question(&serde_wasm_bindgen::from_value::<Vec<_>>(class)?))
}

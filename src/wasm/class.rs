//! A class's pupils and marks. Only the judge's worker is built with them.

use super::convert::{Js, to_js};
use super::uploads::Uploads;
use crate::class::Class;
use crate::class::choice::{Candidate, choose};
use crate::class::exercise::{Exercise, Exercises};
use crate::class::table::MarkTable;
use crate::propose::doubt;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

fn known(exercises: JsValue) -> Js<Exercises> {
    Ok(Exercises::new(&from_value::<Vec<Exercise>>(exercises)?))
}

#[wasm_bindgen(js_name = readClass, unchecked_return_type = "Class")]
pub fn read_class(
    #[wasm_bindgen(unchecked_param_type = "Exercise[]")] exercises: JsValue,
    uploads: &Uploads,
    name_part: Option<usize>,
) -> Js {
    to_js(&Class::of(uploads.files()?, &known(exercises)?, name_part))
}

#[wasm_bindgen(js_name = choosePrograms, unchecked_return_type = "Choice")]
pub fn choose_programs(
    #[wasm_bindgen(unchecked_param_type = "Exercise[]")] exercises: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Candidate[]")] candidates: JsValue,
) -> Js {
    to_js(&choose(&known(exercises)?, &from_value::<Vec<Candidate>>(candidates)?))
}

#[wasm_bindgen(js_name = asCsv)]
pub fn as_csv(
    #[wasm_bindgen(unchecked_param_type = "MarkTable")] table: JsValue,
    separator: char,
) -> Js<String> {
    Ok(from_value::<MarkTable>(table)?.csv(separator))
}

/// A question for the teacher, if most of a class fails one made test.
#[wasm_bindgen(js_name = doubtfulTest, unchecked_return_type = "Message | null")]
pub fn doubtful_test(#[wasm_bindgen(unchecked_param_type = "MadeTest[][]")] class: JsValue) -> Js {
    to_js(&doubt::question(&serde_wasm_bindgen::from_value::<Vec<_>>(class)?))
}

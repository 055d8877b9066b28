//! Packs of tests, and a class's marks. Only the judge's worker is built with them.

use super::convert::{Js, setup, to_js};
use crate::lab::csv;
use crate::message::Message;
use crate::pack::layout::PackLayout;
use crate::pack::{Order, Pack, audit};
use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct PackOrder {
    layout: PackLayout,
    count: Option<usize>,
    seed: u32,
    /// The teacher's inputs, each with a name.
    own: Vec<(String, String)>,
}

/// What an audit says.
#[derive(Default, Serialize, Tsify)]
pub struct PackReport {
    count: usize,
    faults: Vec<Message>,
    remarks: Vec<Message>,
    /// Each with its path. None if the order was refused, or for tests that were only audited.
    files: Vec<(String, String)>,
}

impl From<audit::Audit> for PackReport {
    fn from(audit: audit::Audit) -> Self {
        let remarks = audit.sentences().split_off(audit.faults.len());
        Self { count: audit.count, faults: audit.faults, remarks, files: Vec::new() }
    }
}

#[wasm_bindgen(js_name = makePack, unchecked_return_type = "PackReport")]
pub fn make_pack(
    options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "PackOrder")] order: JsValue,
) -> Js {
    let PackOrder { layout, count, seed, own } = from_value(order)?;
    let own = own.into_iter().map(|(name, text)| (name, text.into())).collect();
    to_js(&match Pack::new(&Order { setup: setup(options)?, count, seed: seed.into(), own }) {
        Ok(pack) => PackReport { files: pack.files(layout), ..pack.audit().into() },
        Err(refusal) => PackReport { faults: vec![refusal], ..PackReport::default() },
    })
}

#[wasm_bindgen(js_name = auditTests, unchecked_return_type = "PackReport")]
pub fn audit_tests(
    options: &JsValue,
    names: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array[]")] contents: &Array,
) -> Js {
    let read = |place: usize| {
        contents.get(place as u32).dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec())
    };
    to_js(&PackReport::from(audit::of_files(setup(options)?, &names, read)?))
}

#[wasm_bindgen(js_name = marksAsCsv)]
pub fn marks_as_csv(
    #[wasm_bindgen(unchecked_param_type = "[string, string, string][]")] rows: JsValue,
) -> Js<String> {
    Ok(csv::marks(from_value::<Vec<_>>(rows)?))
}

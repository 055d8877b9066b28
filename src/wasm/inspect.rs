//! Looking inside a running program, for the workers that step through one.

use super::convert::{Js, misuse, setup, to_js};
use crate::judge::inspect::moves::{Trace, by_cutting};
use crate::judge::inspect::tie;
use crate::judge::inspect::{Call, DebugInfo, Memory};
use crate::session::Session;
use js_sys::Uint8Array;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

impl Memory for Uint8Array {
    fn bytes(&self, at: u32, length: u32) -> Option<Vec<u8>> {
        /// No more is copied for one value.
        const MOST: u32 = 64 << 20;
        let end = at.checked_add(length).filter(|&end| end <= self.length() && length <= MOST)?;
        Some(self.subarray(at, end).to_vec())
    }
}

/// A C or C++ program that was compiled for stepping.
#[wasm_bindgen]
pub struct Inspector {
    info: DebugInfo,
    hooked: Vec<u8>,
}

#[wasm_bindgen]
impl Inspector {
    #[wasm_bindgen(constructor)]
    pub fn new(binary: &[u8]) -> Js<Inspector> {
        let (info, hooked) = DebugInfo::read(binary)
            .ok_or_else(|| misuse("no-debug-data", "The program has no debugging data."))?;
        Ok(Self { info, hooked })
    }

    /// The program with its hooks.
    pub fn hooked(&self) -> Vec<u8> {
        self.hooked.clone()
    }

    /// Of each site.
    pub fn lines(&self) -> Vec<u32> {
        self.info.lines()
    }

    #[wasm_bindgen(js_name = functionName)]
    pub fn function_name(&self, site: usize) -> String {
        self.info.function_name(site).unwrap_or_default().into()
    }

    /// The start and end of each local of a site's function, from its frame base.
    pub fn locals(&self, site: usize) -> Vec<u32> {
        self.info.locals(site).into_iter().flat_map(|bytes| [bytes.start, bytes.end]).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Variable[]")]
    pub fn variables(
        &self,
        memory: &Uint8Array,
        #[wasm_bindgen(unchecked_param_type = "Call[]")] calls: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Wanted")] wanted: JsValue,
    ) -> Js {
        let calls: Vec<Call> = from_value(calls)?;
        to_js(&self.info.variables(memory, &calls, &from_value(wanted)?))
    }

    /// What a site's function has returned, from the halves of its result.
    #[wasm_bindgen(unchecked_return_type = "Value | null")]
    pub fn result(&self, site: usize, low: u32, high: u32) -> Js {
        to_js(&self.info.result(site, u64::from(high) << 32 | u64::from(low)))
    }

    /// The start and end of each stretch of memory that holds a part of a variable.
    #[wasm_bindgen(js_name = bytesOf)]
    pub fn bytes_of(
        &self,
        memory: &Uint8Array,
        #[wasm_bindgen(unchecked_param_type = "Call[]")] calls: JsValue,
        name: &str,
        path: Vec<String>,
        #[wasm_bindgen(unchecked_param_type = "Wanted")] wanted: JsValue,
    ) -> Js<Vec<u32>> {
        let all = self.info.bytes_of(
            memory,
            &from_value::<Vec<Call>>(calls)?,
            name,
            &path,
            &from_value(wanted)?,
        );
        Ok(all.into_iter().flatten().flat_map(|bytes| [bytes.start, bytes.end]).collect())
    }
}

/// See `judge::inspect::tie`.
#[wasm_bindgen]
pub struct Tie(tie::Tie);

#[wasm_bindgen]
impl Tie {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue, input: &str) -> Js<Tie> {
        Ok(Self(tie::Tie::new(Session::load(input.as_bytes(), setup(options)?)?)))
    }

    pub fn probes(&self) -> Vec<String> {
        self.0.probes()
    }

    pub fn cuts(&self) -> Vec<String> {
        self.0.cuts()
    }

    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn moves(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Trace")] own: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Trace[]")] runs: JsValue,
    ) -> Js {
        to_js(&self.0.moves(&from_value(own)?, &from_value::<Vec<Trace>>(runs)?))
    }

    #[wasm_bindgen(js_name = movesByCutting, unchecked_return_type = "number[]")]
    pub fn moves_by_cutting(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Trace")] own: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Trace[]")] cuts: JsValue,
    ) -> Js {
        to_js(&by_cutting(&from_value(own)?, &from_value::<Vec<Trace>>(cuts)?))
    }
}

//! What the page's Teach tab needs before it has fetched the judge.

use super::convert::{Js, to_js};
use crate::marking::Queue;
use crate::pack_layout::PackLayout;
use wasm_bindgen::prelude::*;

/// See `marking::Queue`.
#[wasm_bindgen]
pub struct MarkingQueue(Queue);

#[wasm_bindgen]
impl MarkingQueue {
    #[wasm_bindgen(constructor)]
    pub fn new(programs: usize, cores: usize) -> Self {
        Self(Queue::new(programs, cores))
    }

    pub fn lanes(&self) -> usize {
        self.0.lanes()
    }

    pub fn take(&mut self) -> Option<usize> {
        self.0.take()
    }

    pub fn finish(&mut self, program: usize, has_score: bool, lost_to_time: bool) -> bool {
        self.0.finish(program, has_score, lost_to_time)
    }
}

#[wasm_bindgen(js_name = packLayouts, unchecked_return_type = "[name: PackLayout, isPackage: boolean][]")]
pub fn pack_layouts() -> Js {
    to_js(&PackLayout::ALL.map(|layout| (layout, layout.is_package())))
}

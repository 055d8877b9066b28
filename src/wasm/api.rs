//! The public calls, which work on the last input loaded. `www/types/index.d.ts` describes them.

use super::convert::{Js, misuse};
use super::game::Game;
use super::loader::loading;
use crate::pace::{Pace, finish};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The game, and the step that it stands at.
    static CURRENT: RefCell<Option<(Game, f64)>> = const { RefCell::new(None) };
}

fn with_current(call: impl FnOnce(&Game, &mut f64) -> Js) -> Js {
    CURRENT.with_borrow_mut(|current| match current {
        Some((game, step)) => call(game, step),
        None => Err(misuse("not-loaded", "Call load() first.")),
    })
}

#[wasm_bindgen(unchecked_return_type = "Position & Summary")]
pub fn load(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "object")] options: JsValue,
) -> Js {
    let game = finish(loading(input, options, Pace::default()))?;
    CURRENT.set(Some((game, 0.0)));
    state()
}

#[wasm_bindgen(unchecked_return_type = "Position & Summary")]
pub fn state() -> Js {
    with_current(|game, step| game.state(*step))
}

#[wasm_bindgen(unchecked_return_type = "Position & Summary")]
pub fn step(#[wasm_bindgen(unchecked_optional_param_type = "number")] count: JsValue) -> Js {
    let count = if count.is_undefined() { 1.into() } else { count };
    with_current(|game, step| {
        *step = game.stepped(*step, &count)?;
        game.state(*step)
    })
}

#[wasm_bindgen(unchecked_return_type = "Position & Summary")]
pub fn seek(#[wasm_bindgen(unchecked_param_type = "number")] to: JsValue) -> Js {
    with_current(|game, step| {
        *step = game.stepped(0.0, &to)?;
        game.state(*step)
    })
}

#[wasm_bindgen(unchecked_return_type = "Float64Array")]
pub fn data(name: &str) -> Js {
    with_current(|game, step| game.data(name, *step))
}

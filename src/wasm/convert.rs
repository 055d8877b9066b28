//! Values and errors on their way between Rust and JavaScript.

use crate::input::Diagnostic;
use crate::problems::Kind;
use crate::setup::Setup;
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// The types that tsify cannot derive.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Position = ProblemState & {
    step: number;
    /** The step at which the game really ends. */
    steps: number;
    done: boolean;
};

export interface Message {
    code: string;
    /** In English. */
    message: string;
    args: Record<string, number | string | Message>;
}

export interface Diagnostic {
    code: string;
    line: number;
    column: number;
    /** In English, without the line and column. */
    message: string;
    /** How many warnings of this kind were folded into this one. */
    count: number;
    /** Another problem whose input the text seems to be. */
    readsAs: string | null;
    /** The message as data, for wording in another language. */
    sentences: Message[];
}
"#;

pub type Js<T = JsValue> = Result<T, JsValue>;

/// Plain JSON data.
pub fn to_js(value: &impl Serialize) -> Js {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

impl From<Diagnostic> for JsValue {
    fn from(diagnostic: Diagnostic) -> Self {
        let error = js_sys::Error::new(&diagnostic.message());
        match to_js(&diagnostic) {
            Ok(fields) => Object::assign(&error, fields.unchecked_ref()).into(),
            Err(failure) => failure,
        }
    }
}

/// The error for a call that is wrong whatever the input.
pub fn misuse(code: &str, message: &str) -> JsValue {
    let error = js_sys::TypeError::new(message);
    Reflect::set(&error, &"code".into(), &code.into()).err().unwrap_or(error.into())
}

/// Beyond the range of `i64` it saturates, which is still beyond every run.
pub fn whole(value: &JsValue) -> Js<i64> {
    let number = value.as_f64().filter(|number| number.fract() == 0.0);
    number
        .map(|number| number as i64)
        .ok_or_else(|| misuse("bad-step", "A step count must be an integer."))
}

pub fn setup(options: &JsValue) -> Js<Setup> {
    let bad_option = |message: &str| misuse("bad-option", message);
    if options.is_undefined() {
        return Ok(Kind::ALL[0].into());
    }
    if !options.is_object() {
        return Err(bad_option("Options must be an object."));
    }
    let mut pairs = Vec::new();
    for entry in Object::entries(options.unchecked_ref::<Object>()).iter() {
        let [name, value] = [0, 1].map(|index| entry.unchecked_ref::<Array>().get(index));
        if !value.is_undefined() {
            let text = |value: JsValue| {
                value.as_string().ok_or_else(|| bad_option("An option's value must be a string."))
            };
            pairs.push((text(name)?, text(value)?));
        }
    }
    Setup::from_options(&pairs).map_err(|message| bad_option(&message))
}

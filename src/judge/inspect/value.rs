//! What a variable holds, in the same terms for every language.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Value {
    /// A number, a character, a truth value or a string, as the language writes it.
    Plain {
        text: String,
    },
    /// It has been given no value yet.
    Unset,
    /// Of a type that is not shown.
    Hidden {
        name: String,
    },
    /// Of its `length` elements, those from `start` to `end` are in use and the others equal `rest`.
    /// `items` has the first of those in use.
    List {
        length: u32,
        start: u32,
        end: u32,
        items: Vec<Value>,
        rest: Option<Box<Value>>,
    },
    Record {
        fields: Vec<(String, Value)>,
    },
    /// `entries` has its first keys and values.
    Map {
        length: u32,
        entries: Vec<(Value, Value)>,
    },
    Pointer {
        target: Box<Value>,
    },
}

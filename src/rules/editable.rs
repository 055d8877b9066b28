//! What a problem provides so that a test can be drawn on its board.

use crate::input::Field;
use serde::Serialize;

pub trait Editable {
    /// One change to an input. Its values come from the user, and may be anything.
    type Edit;

    /// An edit from its tool and its fields by name. A derived reader would add 15 KB to the page.
    fn edit_of(tool: &str, field: &dyn Fn(&str) -> i64) -> Option<Self::Edit>;

    /// An input with nothing on its board.
    const BLANK: &str;

    /// `E` is the edit of any problem.
    fn settings<E: From<Self::Edit>>(&self) -> Vec<Setting<E>>;

    /// This input after a change; `None` if it changes nothing.
    fn edit(&self, edit: Self::Edit) -> Option<Edited>;
}

/// A value that is changed by number, such as the size of the board.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Setting<E> {
    /// The edit that sets it to what it is now.
    pub edit: E,
    pub min: i64,
    pub max: i64,
}

impl<E> Setting<E> {
    pub fn new(edit: impl Into<E>, field: &Field) -> Self {
        Self { edit: edit.into(), min: *field.accepted.start(), max: *field.accepted.end() }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Edited {
    pub text: String,
    /// The step at which the change can be seen.
    pub step: u64,
}

//! What can be shown of the work before it has ended.

use crate::message::Message;
use serde::{Serialize, Serializer};

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub stage: Stage,
    /// Whether the input that failed before is now answered rightly.
    pub is_mended: Option<bool>,
    pub groups: Vec<GroupScore>,
    /// The names of the groups to come.
    pub waiting: Vec<Message>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "name", rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Starting,
    /// On input `number`, from 1.
    Testing {
        number: usize,
        total: usize,
    },
    Searching,
    Explaining,
    Locating,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GroupScore {
    pub name: Message,
    pub passed: usize,
    pub tests: usize,
    /// Of those. They have neither passed nor failed.
    #[serde(rename = "notRun")]
    pub not_run: usize,
    /// Both are rounded to two decimals.
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    #[serde(serialize_with = "plain_number")]
    pub points: f64,
}

/// Writes a whole number as `30`, and not as `30.0`.
pub fn plain_number<S: Serializer>(&number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match number as u32 {
        whole if f64::from(whole) == number => serializer.serialize_u32(whole),
        _ => serializer.serialize_f64(number),
    }
}

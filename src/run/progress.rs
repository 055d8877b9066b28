//! What can be shown of the work before it has ended.

use crate::message::Message;
use serde::Serialize;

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
    pub score: u32,
    pub points: u32,
}

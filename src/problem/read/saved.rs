//! The file in a saved package that has what the Kattis format has no place for.

use super::groups::text_at;
use crate::archive::File;
use crate::message::Message;
use crate::problem::package::{ProblemSettings, SAMPLES, TestGroup};
use crate::problem::{quoted, say};
use serde::{Deserialize, Serialize};

pub const SETTINGS_FILE: &str = "stepjudge.json";
pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub version: u32,
    #[serde(flatten)]
    pub settings: ProblemSettings,
    pub groups: Vec<SavedGroup>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGroup {
    pub folder: String,
    pub name: String,
    pub points: u32,
    pub is_all_or_nothing: bool,
}

impl Saved {
    /// `None` if the files do not have it.
    pub(super) fn read(files: &[File]) -> Result<Option<Self>, Message> {
        let Some(text) = text_at(files, SETTINGS_FILE)? else { return Ok(None) };
        let refusal = |error: serde_json::Error| {
            say::BAD_FILE.with("file", SETTINGS_FILE).with("cause", quoted(&error.to_string()))
        };
        let value: serde_json::Value = serde_json::from_str(&text).map_err(refusal)?;
        if value["version"].as_u64() > Some(VERSION.into()) {
            return Err(say::NEWER.with("file", SETTINGS_FILE));
        }
        serde_json::from_str(&text).map(Some).map_err(refusal)
    }

    /// Gives groups that were read from its package their own names and points again.
    pub(super) fn restore(&self, groups: &mut Vec<TestGroup>) {
        let saved = |group: &TestGroup| {
            self.groups
                .iter()
                .find(|saved| group.tests[0].name.starts_with(&format!("{}/", saved.folder)))
        };
        // Samples that were only copied for the format's sake.
        groups.retain(|group| saved(group).is_some() || group.name != SAMPLES);
        for group in groups {
            if let Some(SavedGroup { name, points, is_all_or_nothing, .. }) = saved(group) {
                (group.name, group.points, group.is_all_or_nothing) =
                    (name.clone(), *points, *is_all_or_nothing);
            }
        }
    }
}

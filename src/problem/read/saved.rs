//! The file in a saved package that has what the Kattis format has no place for.

use super::folder::Folder;
use super::settings::bad_file;
use crate::message::Message;
use crate::problem::package::{Package, ProblemSettings, SAMPLES, TestGroup};
use crate::problem::say;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const SETTINGS_FILE: &str = "stepjudge.json";
pub const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub version: u32,
    #[serde(flatten)]
    pub settings: ProblemSettings,
    pub groups: Vec<SavedGroup>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedGroup {
    pub folder: String,
    /// Without its tests, which are in that folder.
    #[serde(flatten)]
    pub group: TestGroup,
}

impl Saved {
    /// `None` if the files do not have it. A setting that it leaves out has its usual value.
    pub(super) fn read(folder: &Folder) -> Result<Option<Self>, Message> {
        let Some(text) = folder.text_at(SETTINGS_FILE)? else { return Ok(None) };
        let refusal = |error| bad_file(SETTINGS_FILE, error);
        let mut value: Value = serde_json::from_str(&text).map_err(refusal)?;
        match value["version"].as_u64() {
            Some(1) => upgrade(&mut value),
            Some(version) if version > VERSION.into() => {
                return Err(say::NEWER.with("file", SETTINGS_FILE));
            }
            _ => {}
        }
        if let (Some(given), Value::Object(usual)) =
            (value.as_object_mut(), json!(ProblemSettings::default()))
        {
            for (key, setting) in usual {
                given.entry(key).or_insert(setting);
            }
        }
        serde_json::from_value(value).map(Some).map_err(refusal)
    }

    /// Gives a package that was read from the other files its own settings and groups again.
    pub(super) fn restore(self, Package { definition, groups }: &mut Package) {
        let saved = |group: &TestGroup| {
            let holds = |saved: &&SavedGroup| {
                group.tests[0].name.starts_with(&format!("{}/", saved.folder))
            };
            self.groups.iter().find(holds)
        };
        // Samples that were only copied for the format's sake.
        groups.retain(|group| {
            self.groups.is_empty() || saved(group).is_some() || group.name != SAMPLES
        });
        for group in groups {
            if let Some(saved) = saved(group) {
                *group =
                    TestGroup { tests: std::mem::take(&mut group.tests), ..saved.group.clone() };
            }
        }
        definition.settings = self.settings;
    }
}

/// From version 1, in which the lone flag `case_sensitive` meant that no package had given any.
fn upgrade(saved: &mut Value) {
    if saved["hasKattisChecker"] == true {
        saved["protocol"] = json!("kattis");
    } else if saved["flags"] == json!(["case_sensitive"]) {
        saved["flags"] = Value::Null;
    }
}

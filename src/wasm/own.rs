//! A user's own problem and tests. Only the judge's worker is built with them.

use super::convert::{Js, misuse, setup, to_js};
use super::uploads::Uploads;
use crate::judge::report::Progress;
use crate::message::Message;
use crate::own::check::{Checked, check};
use crate::own::oracle::Own;
use crate::own::write::completed;
use crate::own::{Definition, OwnProblem, TestGroup, groups, read, say};
use crate::pack::layout::PackLayout;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// How many tests are offered as examples, and their most bytes.
const SAMPLES: (usize, usize) = (5, 20_000);

/// Tests that have been read from their JSON. A copy shares their texts.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Tests(pub(super) Vec<TestGroup>);

#[wasm_bindgen]
impl Tests {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Js<Tests> {
        serde_json::from_str(json)
            .map(Self)
            .map_err(|error| misuse("bad-tests", &error.to_string()))
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    /// The same with one more, whose answer the solution will give.
    #[wasm_bindgen(unchecked_return_type = "TestSet")]
    pub fn plus(&self, input: &str) -> Js {
        let mut all = self.0.clone();
        groups::add(&mut all, input);
        to_js(&TestSet::of(&all))
    }
}

/// Tests as the page keeps them.
#[derive(Serialize, Tsify)]
pub struct TestSet {
    json: String,
    /// It differs for different tests.
    stamp: String,
    /// Each with its number of tests and its points.
    groups: Vec<(Message, usize, u32)>,
    /// The first few that are small, each with its name.
    samples: Vec<(String, String)>,
}

impl TestSet {
    fn of(all: &[TestGroup]) -> Self {
        let (json, mut hasher) =
            (serde_json::to_string(all).unwrap_or_default(), DefaultHasher::new());
        json.hash(&mut hasher);
        let small =
            all.iter().flat_map(|group| &group.tests).filter(|test| test.input.len() <= SAMPLES.1);
        Self {
            json,
            stamp: format!("{:x}", hasher.finish()),
            groups: groups::scored(all)
                .into_iter()
                .map(|group| (group.name, group.inputs.len(), group.points))
                .collect(),
            samples: small
                .take(SAMPLES.0)
                .map(|test| (test.name.clone(), test.input.to_string()))
                .collect(),
        }
    }
}

/// What some files hold. With a fault, it has nothing else.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Opened {
    definition: Option<Definition>,
    tests: Option<TestSet>,
    faults: Vec<Message>,
    remarks: Vec<Message>,
}

#[wasm_bindgen(js_name = readProblem, unchecked_return_type = "Opened")]
pub fn read_problem(uploads: &Uploads) -> Js {
    to_js(&match read::problem(uploads.files()?) {
        Ok((OwnProblem { definition, groups }, remarks)) => Opened {
            definition: Some(definition),
            tests: Some(TestSet::of(&groups)),
            remarks,
            faults: Vec::new(),
        },
        Err(fault) => Opened { faults: vec![fault], ..Opened::default() },
    })
}

/// With options, they are held to the built-in problem that those name.
#[wasm_bindgen(js_name = readTests, unchecked_return_type = "Opened")]
pub fn read_tests(options: &JsValue, uploads: &Uploads) -> Js {
    let read = match options.is_undefined() {
        true => read::tests(uploads.files()?).map_err(|fault| vec![fault]),
        false => read::tests_for(setup(options)?, uploads.files()?),
    };
    to_js(&match read {
        Ok(groups) => Opened { tests: Some(TestSet::of(&groups)), ..Opened::default() },
        Err(faults) => Opened { faults, ..Opened::default() },
    })
}

/// Work with a problem's own programs, and no other.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Task {
    Check,
    Solve {
        input: String,
    },
    Generate {
        seed: u32,
        size: u8,
    },
    Save {
        #[serde(rename = "isForPupils")]
        is_for_pupils: bool,
    },
}

#[derive(Default, Serialize, Tsify)]
pub struct TaskResult {
    faults: Vec<Message>,
    remarks: Vec<Message>,
    /// The answer, or the generated input.
    text: String,
    /// Each with its path.
    files: Vec<(String, String)>,
}

impl Task {
    pub async fn run(self, own: &Own, progress: &RefCell<Progress>) -> TaskResult {
        let failed = |fault| TaskResult { faults: vec![fault], ..TaskResult::default() };
        self.attempt(own, progress).await.unwrap_or_else(failed)
    }

    async fn attempt(self, own: &Own, progress: &RefCell<Progress>) -> Result<TaskResult, Message> {
        let mut result = TaskResult::default();
        match self {
            Self::Check => {
                Checked { faults: result.faults, remarks: result.remarks } =
                    check(own, progress).await
            }
            Self::Generate { seed, size } => {
                result.text = own.generate(seed.into(), size).await?.to_string()
            }
            Self::Solve { input } => {
                result.text = own.solve(&input).await?.text.to_string();
                result.remarks.extend((!own.is_legal(&input)).then(|| say::UNCHECKED.message()));
            }
            Self::Save { is_for_pupils } => {
                let whole = completed(own, is_for_pupils).await?;
                result.files = whole.files(PackLayout::Kattis)?;
                result.remarks = whole.caveats(PackLayout::Kattis, is_for_pupils);
            }
        }
        Ok(result)
    }
}

//! Problems and tests, from the user's files or by name. Only the judge's worker is built with them.

use super::convert::{Js, misuse, setup, to_js};
use super::uploads::Uploads;
use crate::class::MOST_UNPACKED;
use crate::message::Message;
use crate::pace::finish;
use crate::pack::audit::{Purpose, audit};
use crate::problem::package::{Definition, Package, TestGroup};
use crate::problem::{Problem, groups, read, say};
use crate::run::request::Host;
use serde::Serialize;
use std::hash::{DefaultHasher, Hash, Hasher};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// How many tests are offered as examples, and the most bytes in one.
const MOST_SAMPLES: usize = 5;
const LONGEST_SAMPLE: usize = 20_000;

/// With a definition, the options are not read. Without one, `tests` are a teacher's.
pub fn open(
    options: &JsValue,
    definition: Option<Definition>,
    tests: Option<Tests>,
) -> Js<Problem> {
    Ok(match (definition, tests.map(|tests| tests.0)) {
        (Some(definition), groups) => {
            let package = Package { definition, groups: groups.unwrap_or_default() };
            Problem::from_package(package, &Host::default())
        }
        (None, Some(groups)) => built_in(options)?.with_tests(groups),
        (None, None) => built_in(options)?,
    })
}

pub fn built_in(options: &JsValue) -> Js<Problem> {
    Ok(Problem::built_in(setup(options)?, &Host::default()))
}

/// Tests that have been read from their JSON. A copy shares their texts.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Tests(Vec<TestGroup>);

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
        let small = all
            .iter()
            .flat_map(|group| &group.tests)
            .filter(|test| test.input.len() <= LONGEST_SAMPLE);
        Self {
            json,
            stamp: format!("{:x}", hasher.finish()),
            groups: groups::scored(all)
                .into_iter()
                .map(|group| (group.name, group.inputs.len(), group.points))
                .collect(),
            samples: small
                .take(MOST_SAMPLES)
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
    to_js(&match read::package(uploads.files()?) {
        Ok((Package { definition, groups }, remarks)) => Opened {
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
    let refused = |faults| to_js(&Opened { faults, ..Opened::default() });
    let groups = match read::tests(uploads.files()?, MOST_UNPACKED) {
        Ok(groups) if groups.is_empty() => return refused(vec![say::NO_INPUTS.message()]),
        Ok(groups) => groups,
        Err(fault) => return refused(vec![fault]),
    };
    if !options.is_undefined() {
        let problem = built_in(options)?.with_tests(groups.clone());
        let faults = finish(audit(&problem, Purpose::Marking)).faults;
        if !faults.is_empty() {
            return refused(faults);
        }
    }
    to_js(&Opened { tests: Some(TestSet::of(&groups)), ..Opened::default() })
}

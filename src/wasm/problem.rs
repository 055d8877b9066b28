//! Problems and tests, from the user's files or by name. Only the judge's worker is built with them.

use super::convert::{Js, misuse, setup, to_js};
use super::uploads::Uploads;
use crate::archive::File;
use crate::class::MOST_UNPACKED;
use crate::message::Message;
use crate::pace::finish;
use crate::pack::audit::{Purpose, audit};
use crate::problem::examples::examples;
use crate::problem::package::{Definition, Package, TestGroup};
use crate::problem::read::{self, Reading};
use crate::problem::{Problem, groups};
use crate::run::request::Host;
use serde::Serialize;
use std::hash::{DefaultHasher, Hash, Hasher};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// How many tests are offered as examples, and the most bytes in one.
const MOST_SAMPLES: usize = 5;
const LONGEST_SAMPLE: usize = 20_000;
/// How many characters of each input are shown in the list of tests.
const SHOWN: usize = 300;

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

    #[wasm_bindgen(unchecked_return_type = "Example[]")]
    pub fn examples(&self) -> Js {
        to_js(&examples(&self.0))
    }

    /// Each test's name, the start of its input, and its size in bytes.
    #[wasm_bindgen(unchecked_return_type = "[string, string, number][]")]
    pub fn outline(&self) -> Js {
        let start = |text: &str| String::from_iter(text.trim_end().chars().take(SHOWN));
        let tests = self.0.iter().flat_map(|group| &group.tests);
        to_js(&Vec::from_iter(tests.map(|test| (&test.name, start(&test.input), test.input.len()))))
    }
}

/// Tests as the page keeps them.
#[derive(Serialize, Tsify)]
pub struct TestSet {
    json: String,
    /// It differs for different tests.
    stamp: String,
    /// Each with its number of tests and its points.
    groups: Vec<(Message, usize, f64)>,
    /// The first few that are small, each with its name.
    samples: Vec<(String, String)>,
}

impl TestSet {
    pub fn of(all: &[TestGroup]) -> Self {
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
                .map(|group| {
                    (group.name, group.inputs.len(), (100.0 * group.points).round() / 100.0)
                })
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
#[serde(rename_all = "camelCase")]
pub struct Opened {
    definition: Option<Definition>,
    tests: Option<TestSet>,
    faults: Vec<Message>,
    /// Whether the faults only name unread files, so that the user may go on without those.
    can_skip: bool,
    remarks: Vec<Message>,
}

impl Opened {
    fn of<T>(
        read: Result<Reading<T>, Message>,
        skips_unread: bool,
        open: impl FnOnce(T) -> Self,
    ) -> Self {
        match read.map(|reading| reading.accept(skips_unread)) {
            Ok(Ok((content, remarks))) => Self { remarks, ..open(content) },
            Ok(Err(faults)) => Self { faults, can_skip: true, ..Self::default() },
            Err(fault) => Self { faults: vec![fault], ..Self::default() },
        }
    }

    pub fn problem(files: Vec<File>, skips_unread: bool) -> Self {
        Self::of(read::package(files), skips_unread, |Package { definition, groups }| Self {
            definition: Some(definition),
            tests: Some(TestSet::of(&groups)),
            ..Self::default()
        })
    }
}

#[wasm_bindgen(js_name = readProblem, unchecked_return_type = "Opened")]
pub fn read_problem(uploads: &Uploads, skips_unread: bool) -> Js {
    to_js(&Opened::problem(uploads.files()?, skips_unread))
}

/// A problem that has nothing yet.
#[wasm_bindgen(js_name = emptyProblem, unchecked_return_type = "Opened")]
pub fn empty_problem() -> Js {
    to_js(&Opened {
        definition: Some(Definition::default()),
        tests: Some(TestSet::of(&[])),
        ..Opened::default()
    })
}

/// With options, they are held to the built-in problem that those name.
#[wasm_bindgen(js_name = readTests, unchecked_return_type = "Opened")]
pub fn read_tests(options: &JsValue, uploads: &Uploads, skips_unread: bool) -> Js {
    let problem = (!options.is_undefined()).then(|| built_in(options)).transpose()?;
    to_js(&Opened::of(read::tests(uploads.files()?, MOST_UNPACKED), skips_unread, |groups| {
        let problem = problem.map(|problem| problem.with_tests(groups.clone()));
        let faults = problem.map_or(Vec::new(), |one| finish(audit(&one, Purpose::Marking)).faults);
        let tests = faults.is_empty().then(|| TestSet::of(&groups));
        Opened { tests, faults, ..Opened::default() }
    }))
}

//! Work on a problem with no program to judge. Only the judge's worker is built with it.

use super::convert::{Js, setup, to_js};
use super::problem::{TestSet, built_in};
use super::uploads::Uploads;
use crate::class::MOST_UNPACKED;
use crate::judge::made::{Proposed, Strength, propose, strength, with_chosen_tests};
use crate::message::Message;
use crate::pace::finish;
use crate::pack::audit::{Audit, Purpose, audit};
use crate::pack::played::Played;
use crate::pack::{Order, pack};
use crate::pack_layout::PackLayout;
use crate::problem::examples::{Example, set_examples};
use crate::problem::package::{Test, TestGroup};
use crate::problem::{Problem, groups, read, say};
use crate::run::request::Role;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Task {
    Audit,
    Solve {
        input: String,
    },
    Generate {
        seed: u32,
        size: u8,
    },
    /// Gives the tests with more. Those that the generator stood for until then are kept.
    Add {
        inputs: Vec<String>,
    },
    /// Likewise, with other examples.
    Examples {
        examples: Vec<Example>,
    },
    /// Likewise, without the one at this place.
    Remove {
        place: usize,
    },
    /// Likewise, with some chosen among the generator's inputs.
    Choose,
    /// Each change is a name and a value.
    Propose {
        changes: Vec<(String, String)>,
    },
    Strength,
    Pack(PackOrder),
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct PackOrder {
    layout: PackLayout,
    count: Option<usize>,
    seed: u64,
    /// The teacher's inputs, each with a name.
    added: Vec<(String, String)>,
    is_for_pupils: bool,
    /// Codes of messages, each with its text in the teacher's language.
    wording: Vec<(String, String)>,
}

#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TaskResult {
    /// Of tests.
    count: usize,
    faults: Vec<Message>,
    remarks: Vec<Message>,
    comparison: Option<Message>,
    tests: Option<TestSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proposed: Option<Proposed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<Strength>,
    /// The answer, or the generated input.
    text: String,
    /// Each with its path.
    files: Vec<(String, String)>,
}

impl From<Result<Self, Message>> for TaskResult {
    fn from(result: Result<Self, Message>) -> Self {
        result.unwrap_or_else(|fault| Self { faults: vec![fault], ..Self::default() })
    }
}

impl Task {
    pub async fn run(self, problem: &Problem) -> Result<TaskResult, Message> {
        let empty = TaskResult::default();
        Ok(match self {
            Self::Audit => {
                let Audit { count, faults, remarks, comparison } =
                    audit(problem, Purpose::AnyJudge).await;
                TaskResult { count, faults, remarks, comparison, ..empty }
            }
            Self::Add { inputs } => {
                let mut all = tests_so_far(problem).await?;
                inputs.iter().for_each(|input| groups::add(&mut all, input));
                TaskResult { tests: Some(TestSet::of(&all)), ..empty }
            }
            Self::Examples { examples } => {
                let mut all = tests_so_far(problem).await?;
                set_examples(&mut all, &examples, problem.programs.has(Role::Solution));
                TaskResult { tests: Some(TestSet::of(&all)), ..empty }
            }
            Self::Remove { place } => {
                let mut all = tests_so_far(problem).await?;
                groups::remove(&mut all, place);
                TaskResult { tests: Some(TestSet::of(&all)), ..empty }
            }
            Self::Choose => {
                TaskResult { tests: Some(TestSet::of(&with_chosen_tests(problem).await?)), ..empty }
            }
            Self::Propose { changes } => {
                TaskResult { proposed: Some(propose(problem, &changes).await?), ..empty }
            }
            Self::Strength => TaskResult { strength: Some(strength(problem).await?), ..empty },
            Self::Generate { seed, size } => {
                TaskResult { text: problem.generate(seed.into(), size).await?.to_string(), ..empty }
            }
            Self::Solve { input } => {
                let text = problem.solve(&input).await?.text.to_string();
                TaskResult { text, remarks: Vec::from_iter(problem.unchecked(&input)), ..empty }
            }
            Self::Pack(PackOrder { layout, count, seed, added, is_for_pupils, wording }) => {
                let word = |message: &Message| {
                    let found = wording.iter().find(|(code, _)| code == message.code());
                    found.map_or_else(|| message.to_string(), |(_, text)| text.clone())
                };
                let added =
                    added.into_iter().map(|(name, text)| Test::new(name, text.into())).collect();
                let order =
                    Order { layout, count, seed, added, keeps_doubtful: true, is_for_pupils };
                let made = pack(problem, &order, &word).await?;
                let remarks = [made.notes, made.coverage].concat();
                TaskResult {
                    count: made.count,
                    faults: made.warnings,
                    remarks,
                    files: made.files,
                    ..empty
                }
            }
        })
    }
}

async fn tests_so_far(problem: &Problem) -> Result<Vec<TestGroup>, Message> {
    match problem.users_tests().await {
        Err(fault) if fault.code() == say::NO_TESTS.code => Ok(Vec::new()),
        known => known,
    }
}

/// On a game, which needs no program run and so need not wait for a judging. `tests` are a teacher's.
#[wasm_bindgen(js_name = runTask, unchecked_return_type = "TaskResult")]
pub fn run_task(
    options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
    tests: Option<Uploads>,
) -> Js {
    let (problem, task) = (built_in(options)?, from_value::<Task>(task)?);
    let problem = match tests {
        Some(files) => read::tests(files.files()?, MOST_UNPACKED)
            .map(|all| problem.with_tests(all.unchecked())),
        None => Ok(problem),
    };
    to_js(&TaskResult::from(problem.and_then(|problem| finish(task.run(&problem)))))
}

/// Of an input that a teacher wants in a pack. A fault keeps it out, and a remark does not.
#[wasm_bindgen(js_name = checkAddedTest, unchecked_return_type = "TaskResult")]
pub fn check_added_test(options: &JsValue, name: &str, input: &str) -> Js {
    let played = Played::read(&Test::new(name.into(), input.into()), setup(options)?);
    let told = |played: Played| TaskResult {
        remarks: Vec::from_iter(played.doubt(name)),
        ..TaskResult::default()
    };
    to_js(&TaskResult::from(played.map(told)))
}

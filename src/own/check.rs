//! Finds what is wrong with a problem, by running all its programs.

use super::oracle::{Answer, Own};
use super::{OwnTest, quoted, say};
use crate::judge::report::{Progress, Stage};
use crate::message::Message;
use crate::run::request::Role;
use crate::run::say::STOPPED;
use serde::Serialize;
use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

/// After so many faults the rest would only repeat them.
const MOST_FAULTS: usize = 6;
/// The seeds and sizes that a generator is tried with.
const TRIED: [(u64, u8); 8] =
    [(1, 1), (1, 10), (2, 10), (3, 10), (4, 10), (1, 40), (2, 40), (1, 100)];

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Checked {
    /// What would mark a program wrongly, or keep it from being marked.
    pub faults: Vec<Message>,
    pub remarks: Vec<Message>,
}

pub async fn check(own: &Own, progress: &RefCell<Progress>) -> Checked {
    let (helpers, mut found) = (own.helpers(), Checked::default());
    found.faults.extend(helpers.definition.settings.files().err());
    found.remarks.extend(
        [Role::Solution, Role::Generator].into_iter().filter_map(|role| helpers.obstacle(role)),
    );
    for role in
        [Role::Solution, Role::Generator, Role::Checker].into_iter().filter(|&role| own.has(role))
    {
        found.faults.extend(helpers.compile(role).await.err());
    }
    found.remarks.extend(unmentioned_file(own));
    if found.faults.is_empty() {
        let generated = if own.has(Role::Generator) {
            generator(own, &mut found.remarks).await
        } else {
            Ok(())
        };
        found.faults.extend(generated.err());
        let tested = tests(own, &mut found, progress).await;
        found.faults.extend(tested.err().filter(|fault| !found.faults.contains(fault)));
    }
    if helpers.is_stopped() {
        return Checked { faults: vec![STOPPED.message()], remarks: Vec::new() };
    }
    found
}

/// The solution is run with any file names, so a slip in the problem's would show only on the pupils' programs.
fn unmentioned_file(own: &Own) -> Option<Message> {
    let helpers = own.helpers();
    let (source, (input, output)) =
        (&helpers.program(Role::Solution)?.source, helpers.definition.settings.files.as_ref()?);
    let name = [input, output].into_iter().find(|name| !source.contains(&**name))?;
    Some(helpers.about(Role::Solution, say::OTHER_FILES.with("name", quoted(name))))
}

async fn generator(own: &Own, remarks: &mut Vec<Message>) -> Result<(), Message> {
    let (helpers, mut inputs) = (own.helpers(), Vec::new());
    for (seed, size) in TRIED {
        inputs.push((size, own.generate(seed, size).await?));
        if own.has(Role::Solution) {
            own.solve(&inputs[inputs.len() - 1].1).await?;
        }
    }
    let sizes = HashSet::<_>::from_iter(TRIED.map(|(_, size)| size));
    if HashSet::<_>::from_iter(&inputs).len() == sizes.len() {
        return Err(helpers.about(Role::Generator, say::SAME_INPUT.message()));
    }
    let largest = own
        .groups()
        .await?
        .iter()
        .flat_map(|group| &group.tests)
        .map(|test| test.input.len())
        .max();
    let has_small_tests = inputs.iter().any(|(_, input)| Some(input.len() / 10) > largest);
    remarks.extend(has_small_tests.then(|| say::SMALL_TESTS.message()));
    let is_steady = own.generate(TRIED[1].0, TRIED[1].1).await? == inputs[1].1;
    remarks.extend((!is_steady).then(|| helpers.about(Role::Generator, say::UNSTEADY.message())));
    Ok(())
}

async fn tests(
    own: &Own,
    found: &mut Checked,
    progress: &RefCell<Progress>,
) -> Result<(), Message> {
    let tests: Vec<_> = own.groups().await?.into_iter().flat_map(|group| group.tests).collect();
    let mut slow = None;
    for (place, test) in tests.iter().enumerate() {
        if found.faults.len() >= MOST_FAULTS {
            return Err(say::MORE_FAULTS.message());
        }
        progress.borrow_mut().stage = Stage::Testing { number: place + 1, total: tests.len() };
        match one_test(own, test).await {
            Ok(remark) => slow = slow.or(remark),
            Err(fault) => found.faults.push(fault),
        }
    }
    found.remarks.extend(slow);
    found.remarks.extend(
        (own.has(Role::Solution) && !own.has(Role::Generator)).then(|| say::NO_GENERATOR.message()),
    );
    if found.faults.is_empty() {
        found.remarks.insert(0, say::READY.with("count", tests.len()));
    }
    Ok(())
}

/// Gives a remark if the solution is slow on it.
async fn one_test(
    own: &Own,
    OwnTest { name, input, answer }: &OwnTest,
) -> Result<Option<Message>, Message> {
    let (helpers, name) = (own.helpers(), say::NAMED.with("name", quoted(name)));
    let solved = match own.has(Role::Solution) {
        true => Some(helpers.solve(input, name.clone()).await?),
        false => None,
    };
    let given = answer.clone().or(solved.as_ref().map(|solved| Rc::from(&*solved.output)));
    let text = given.ok_or(say::NO_ANSWER.with("test", name.clone()))?;
    if own.has(Role::Checker) {
        let ruling = helpers.check(input, &text, &text, name.clone()).await?;
        let refusal = helpers.about(Role::Checker, say::REFUSES_ANSWER.with("test", name.clone()));
        ruling.accepts.then_some(()).ok_or(super::helpers::with_words(refusal, &ruling.words))?;
    }
    let Some(solved) = solved else { return Ok(None) };
    agrees(own, &Answer { input: input.clone(), text, name: name.clone() }, &solved.output).await?;
    let is_slow = solved.time > helpers.usual_limit(Role::Solution);
    Ok(is_slow.then(|| helpers.about(Role::Solution, say::SLOW.with("test", name))))
}

/// Whether the solution's output goes with an answer.
pub(super) async fn agrees(own: &Own, answer: &Answer, output: &str) -> Result<(), Message> {
    let Some(cause) = own.objection(answer, output).await? else { return Ok(()) };
    let fault = say::DISAGREES.with("test", answer.name.clone()).with("cause", cause);
    Err(own.helpers().about(Role::Solution, fault))
}

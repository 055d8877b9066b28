//! The tests that are shown with the statement, and that a user types as pairs of an input and an answer.

use super::package::{SAMPLES, Test, TestGroup};
use serde::{Deserialize, Serialize};

/// If there are no more tests than this, and they have no groups, they are all examples.
const FEW: usize = 5;
/// In bytes: a longer test is not shown.
const LONGEST: usize = 20_000;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Example {
    pub input: String,
    /// Empty where the solution is to give it.
    pub answer: String,
}

pub fn examples(groups: &[TestGroup]) -> Vec<Example> {
    let example = |test: &Test| Example {
        input: test.input.trim_end().into(),
        answer: test.answer.as_deref().unwrap_or_default().trim_end().into(),
    };
    let tests = place_of(groups).into_iter().flat_map(|place| &groups[place].tests);
    tests.filter(|test| is_short(test)).map(example).collect()
}

/// Puts these in the place of the examples. One with no answer is left out, unless a solution can give that.
pub fn set_examples(groups: &mut Vec<TestGroup>, examples: &[Example], has_solution: bool) {
    let place = place_of(groups).unwrap_or_else(|| {
        groups.insert(0, TestGroup::new(SAMPLES, 0.0, Vec::new()));
        0
    });
    let text =
        |typed: &str| (!typed.trim().is_empty()).then(|| format!("{}\n", typed.trim_end()).into());
    let test = |(number, Example { input, answer }): (u32, &Example)| {
        let (input, answer) = (text(input), text(answer));
        (answer.is_some() || (has_solution && input.is_some())).then(|| Test {
            answer,
            ..Test::new(format!("example-{number}.in"), input.unwrap_or_default())
        })
    };
    let group = &mut groups[place];
    group.tests.retain(|test| !is_short(test));
    group.tests.splice(..0, (1..).zip(examples).filter_map(test));
    if group.name.is_empty() && group.tests.len() > FEW {
        // They would no longer be taken for examples.
        (group.name, group.points) = (SAMPLES.into(), 0.0);
    }
    groups.retain(|group| !group.tests.is_empty());
}

/// Makes them a group with no points, so that they are still known when other tests join them.
pub fn set_apart(groups: &mut [TestGroup]) {
    if let Some(place) = place_of(groups).filter(|&place| groups[place].name.is_empty()) {
        (groups[place].name, groups[place].points) = (SAMPLES.into(), 0.0);
    }
}

fn place_of(groups: &[TestGroup]) -> Option<usize> {
    match groups {
        [only] if only.name.is_empty() && only.tests.len() <= FEW => Some(0),
        _ => groups.iter().position(|group| group.name == SAMPLES),
    }
}

fn is_short(test: &Test) -> bool {
    test.input.len() + test.answer.as_deref().map_or(0, str::len) <= LONGEST
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(all: &[(&str, &str)]) -> Vec<Example> {
        all.iter()
            .map(|&(input, answer)| Example { input: input.into(), answer: answer.into() })
            .collect()
    }

    #[test]
    fn examples_come_back_as_typed_and_leave_the_other_tests_alone() {
        let hidden = (0..9).map(|number| Test::new(format!("{number}.in"), "0".into()));
        let mut groups = vec![TestGroup::new("", 100.0, hidden.collect())];
        assert_eq!(examples(&groups), []);
        set_examples(
            &mut groups,
            &pairs(&[("1 2", " *\n**"), ("", ""), ("3", ""), ("", "Hello")]),
            false,
        );
        assert_eq!(examples(&groups), pairs(&[("1 2", " *\n**"), ("", "Hello")]));
        set_examples(&mut groups, &pairs(&[("3", "")]), true);
        assert_eq!(examples(&groups), pairs(&[("3", "")]));
        set_examples(&mut groups, &[], true);
        assert_eq!(Vec::from_iter(groups.iter().map(|group| group.tests.len())), [9]);
    }
}

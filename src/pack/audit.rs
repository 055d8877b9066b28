//! What a set of tests lacks.

use super::form::oddity;
use super::say;
use super::test::{Test, shown};
use crate::lab::numbers::same_numbers;
use crate::lab::review;
use crate::message::{Message, Phrase};
use crate::rules::{Circumstances, Reading};
use crate::session::Session;
use crate::setup::Setup;
use serde::Serialize;
use std::collections::HashMap;

/// The words in the names of inputs, each with those that may stand in its place in the name of the answer.
const WORDS: [(&str, &[&str]); 2] =
    [("in", &["out", "ok", "ans", "sol", "a"]), ("input", &["output", "answer"])];

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Audit {
    /// How many inputs there are.
    pub count: usize,
    /// What would mark a right program wrong, or might.
    pub faults: Vec<Message>,
    /// What would let a wrong one through.
    pub gaps: Vec<Message>,
}

impl Audit {
    pub fn sentences(&self) -> Vec<Message> {
        let all = [&self.faults[..], &self.gaps].concat();
        if all.is_empty() { vec![say::SOUND.with("count", self.count)] } else { all }
    }
}

/// The inputs among some files, each with its answer if there is one: `3.in` and `3.ok`, `input3.txt` and
/// `output3.txt`, or `03` and `03.a`.
pub fn pairs(names: &[String]) -> Vec<(usize, Option<usize>)> {
    let names: Vec<_> = names.iter().map(|name| name.to_lowercase()).collect();
    let places: HashMap<_, _> =
        names.iter().enumerate().rev().map(|(place, name)| (name, place)).collect();
    let find = |wanted: String| places.get(&wanted).copied();
    let paired = |(place, name): (usize, &String)| {
        let mut words: Vec<_> =
            name.split_inclusive(|letter: char| !letter.is_alphabetic()).collect();
        let stem =
            |word: &str| word.trim_end_matches(|letter: char| !letter.is_alphabetic()).to_owned();
        let marked = |(at, word): (usize, &&str)| {
            Some((at, WORDS.iter().find(|(own, _)| *own == stem(word))?))
        };
        let marks: Vec<_> = words.iter().enumerate().filter_map(marked).collect();
        let Some(&(last, &(own, others))) = marks.last() else {
            return Some((place, Some(find(format!("{name}.a"))?)));
        };
        // The word may also name a folder that only inputs are in.
        let swapped = |other: &str, from: usize| {
            let swap = |(at, word): (usize, &&str)| {
                if at >= from && stem(word) == own {
                    word.replacen(own, other, 1)
                } else {
                    (*word).to_owned()
                }
            };
            find(words.iter().enumerate().map(swap).collect())
        };
        let answer =
            others.iter().find_map(|other| swapped(other, last).or_else(|| swapped(other, 0)));
        let is_in_own_name = !words.split_off(last).concat().contains(['/', '\\']);
        (answer.is_some() || is_in_own_name).then_some((place, answer))
    };
    names.iter().enumerate().filter_map(paired).collect()
}

/// Audits a teacher's files. `read` is asked only for those that are tests.
pub fn of_files<E>(
    setup: Setup,
    names: &[String],
    mut read: impl FnMut(usize) -> Result<Vec<u8>, E>,
) -> Result<Audit, E> {
    let (pairs, mut faults, mut tests) = (pairs(names), Vec::new(), Vec::new());
    for &(input, answer) in &pairs {
        let bytes = read(input)?;
        let test = match Test::read(&names[input], &bytes, setup) {
            Ok(test) => test,
            Err(fault) => {
                faults.push(fault);
                continue;
            }
        };
        match answer {
            None => faults.push(say::NO_ANSWER.with("name", shown(&names[input]))),
            Some(answer) if review::passes(&test.session, &read(answer)?) => {}
            Some(answer) => faults.push(wrong_answer(&names[answer], &test.session)),
        }
        faults.extend(test.doubt(&names[input]));
        let odd = oddity(&bytes, &test.session);
        faults
            .extend(odd.map(|odd| say::ODD.with("name", shown(&names[input])).with("oddity", odd)));
        tests.push(test);
    }
    Ok(Audit { count: pairs.len(), faults, ..of_tests(setup, &tests.iter().collect::<Vec<_>>()) })
}

/// What keeps a test from being used for marking, if anything does. Its answer may follow either reading of an open rule.
pub fn fault_in(setup: Setup, name: &str, input: &str, answer: Option<&str>) -> Option<Message> {
    let session = match Test::read(name, input.as_bytes(), setup) {
        Ok(test) => test.session,
        Err(fault) => return Some(fault),
    };
    let (answer, other) =
        (answer?.as_bytes(), session.run().dispute().filter(|_| setup.chosen.is_none()));
    let is_other = other.is_some_and(|other| same_numbers(answer, other.other_output.as_bytes()));
    (!is_other && !review::passes(&session, answer)).then(|| wrong_answer(name, &session))
}

fn wrong_answer(name: &str, session: &Session) -> Message {
    let expected = session.run().output().trim().replace('\n', " / ");
    say::WRONG_ANSWER.with("name", shown(name)).with("expected", &*expected)
}

/// What only an open rule can show is not missed.
pub(super) fn of_tests(setup: Setup, tests: &[&Test]) -> Audit {
    let (plan, mut tests, mut gaps) = (setup.kind.plan(), tests.to_vec(), Vec::new());
    tests.sort_by_key(|test| (test.session.run().steps(), test.input.len()));
    let mut named = Vec::<&Phrase>::from_iter(plan.doubt.as_ref().map(|doubt| doubt.mistake));
    for (phrase, mistake) in setup.kind.mistakes() {
        let mut is_certain = true;
        let mut catches = |test: &&Test| {
            test.catches(mistake).unwrap_or_else(|| {
                is_certain = false;
                false
            })
        };
        if !named.contains(&phrase) && !tests.iter().any(&mut catches) {
            named.push(phrase);
            gaps.push(
                if is_certain { say::UNCAUGHT } else { say::UNTRIED }.with("mistake", phrase),
            );
        }
    }

    let excused = plan.doubt.iter().map(|doubt| {
        doubt.circumstance | doubt.disputed.when(setup.chosen != Some(Reading::Usual))
    });
    let seen = Circumstances::all(
        tests.iter().flat_map(|test| &test.combinations).copied().chain(excused),
    );
    let unshown = plan
        .circumstances
        .iter()
        .enumerate()
        .filter(|&(place, _)| !seen.has(Circumstances::one(place)));
    gaps.extend(unshown.map(|(_, &when)| say::UNSHOWN.with("when", when)));

    let measures: Vec<_> =
        tests.iter().flat_map(|test| test.session.solved.judgeable().measures()).collect();
    for quantity in plan.quantities {
        let values =
            measures.iter().filter(|(name, _)| *name == quantity.name).map(|&(_, value)| value);
        let (greatest, most) = (values.max().unwrap_or(0), *quantity.range.end());
        let unreached = say::UNREACHED.with("quantity", quantity.name).with("greatest", greatest);
        gaps.extend((2 * greatest < most).then(|| unreached.with("most", most)));
    }
    Audit { count: tests.len(), faults: Vec::new(), gaps }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_find_their_answers_as_judges_name_them() {
        let all = [
            ["1-snake.in", "1-snake.ok"],
            ["in/2.IN", "in/2.out"],
            ["input/input03.txt", "output/output03.txt"],
            ["snake.in.4", "snake.out.4"],
            ["05", "05.a"],
            ["in/6.txt", "out/6.txt"],
        ];
        let names: Vec<_> =
            all.concat().into_iter().chain(["main.cpp", "7.in"]).map(String::from).collect();
        let expected: Vec<_> =
            (0..6).map(|pair| (2 * pair, Some(2 * pair + 1))).chain([(13, None)]).collect();
        assert_eq!(pairs(&names), expected);
    }
}

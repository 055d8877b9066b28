//! The exercises that a class has worked on, and what a program's name and text say of which one it is for.

use super::names::{self, stem, words};
use serde::Deserialize;
use std::collections::HashSet;

/// A text with this many words of an exercise's own is as like it as can be told.
const ENOUGH_WORDS: usize = 6;

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Exercise {
    /// What a pupil might name a program after: its title, and its folder.
    pub names: Vec<String>,
    /// Its statement and its solution.
    pub text: String,
}

pub struct Exercises(Vec<Known>);

struct Known {
    /// The words of each of its names.
    names: Vec<Vec<String>>,
    /// The longer words in those, and the terms in its text, that no other exercise has.
    own_words: HashSet<String>,
    own_terms: HashSet<String>,
}

impl Exercises {
    pub fn new(all: &[Exercise]) -> Self {
        let names = |one: &Exercise| Vec::from_iter(one.names.iter().map(|name| words(name)));
        let telling = |one: &Exercise| {
            HashSet::from_iter(
                names(one).concat().into_iter().filter(|word| names::is_telling(word)),
            )
        };
        let (telling, terms): (Vec<_>, Vec<_>) =
            all.iter().map(|one| (telling(one), terms(&one.text))).unzip();
        let known = |(place, one)| Known {
            names: names(one),
            own_words: only_in(&telling, place),
            own_terms: only_in(&terms, place),
        };
        Self(all.iter().enumerate().map(known).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Those that a file or a folder is named after: with the whole name run together, or else with one word.
    pub fn named_in(&self, name: &str) -> Vec<usize> {
        let words = words(stem(name));
        let those = |fits: &dyn Fn(&Known) -> bool| {
            Vec::from_iter((0..self.count()).filter(|&place| fits(&self.0[place])))
        };
        match those(&|one| one.names.iter().any(|own| own.concat() == words.concat())) {
            whole if !whole.is_empty() && !words.is_empty() => whole,
            _ => those(&|one| words.iter().any(|word| one.own_words.contains(word))),
        }
    }

    /// The one whose place a name such as `ex2` or `2-stars` gives.
    pub fn numbered_in(&self, name: &str) -> Option<usize> {
        let is_plain = words(stem(name)).iter().all(|word| word.len() <= 2 || self.has_word(word));
        let last = stem(name).rsplit(|c: char| !c.is_ascii_digit()).find(|run| !run.is_empty())?;
        let place = last.parse::<usize>().ok()?.checked_sub(1)?;
        let is_count = names::is_copy(name) || names::is_version(name) || names::is_group(name);
        (self.count() > 1 && place < self.count() && is_plain && !is_count).then_some(place)
    }

    /// Whether a name has nothing but common words and the exercises', and so is no person's.
    pub fn explains(&self, name: &str) -> bool {
        let words = words(stem(name));
        let is_plain = !words.is_empty() && words.iter().all(|word| self.has_word(word));
        (is_plain && !names::is_copy(name)) || self.numbered_in(name).is_some()
    }

    /// From 0 to 1: how much a source has of what only this exercise has.
    pub fn likeness(&self, place: usize, source: &str) -> f64 {
        let shared = self.0[place].own_terms.intersection(&terms(source)).count();
        shared.min(ENOUGH_WORDS) as f64 / ENOUGH_WORDS as f64
    }

    fn has_word(&self, word: &String) -> bool {
        let mut names = self.0.iter().flat_map(|one| &one.names);
        names::is_common(word) || names.any(|name| name.contains(word) || name.concat() == *word)
    }
}

/// Its words, its numbers and its rarer signs.
fn terms(text: &str) -> HashSet<String> {
    let words = words(text).into_iter().filter(|word| word.len() >= 3);
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    words.chain(numbers.chain(text.matches(['%', '/', '*', '['])).map(String::from)).collect()
}

fn only_in(sets: &[HashSet<String>], place: usize) -> HashSet<String> {
    let is_own = |word: &&String| sets.iter().filter(|set| set.contains(*word)).count() == 1;
    sets[place].iter().filter(is_own).cloned().collect()
}

#[cfg(test)]
impl Exercises {
    pub fn titled(titles: &[&str]) -> Self {
        let exercise = |&title: &&str| Exercise { names: vec![title.into()], text: String::new() };
        Self::new(&Vec::from_iter(titles.iter().map(exercise)))
    }
}

//! The rules of the characters in a word.

use super::{ENOUGH_TIES, Finder};
use crate::propose::fields::Kind;
use crate::propose::layout::Place;
use crate::propose::rule::Relation;
use std::collections::BTreeSet;

impl Finder<'_> {
    /// Each example may have a sign equally often, as with the `@` of an address, or even every character.
    pub fn letters(&mut self, field: usize) {
        let (own, words) = (&self.fields[field], &self.seen[field]);
        let is_single_word = matches!(own.kind, Kind::Word { .. }) && own.place == Place::Single;
        if !is_single_word || words.iter().all(|word| word.text == words[0].text) {
            return;
        }
        let fixed = |&letter: &char| {
            let counts =
                BTreeSet::from_iter(words.iter().map(|one| one.text.matches(letter).count()));
            (counts.len() == 1).then_some((letter, *counts.first()?))
        };
        let mut all =
            Vec::from_iter(BTreeSet::from_iter(words[0].text.chars()).iter().filter_map(fixed));
        let total = all.iter().map(|&(_, count)| count as i128).sum();
        let are_anagrams = own.seen == [total; 2] && all.len() > 2;
        all.retain(|(letter, _)| are_anagrams || !letter.is_alphanumeric());
        for (letter, count) in all {
            self.add(field, Relation::Times(letter, count), are_anagrams || words.len() > 2);
        }
    }

    pub fn spelling(&mut self, field: usize) {
        let (own, words) = (&self.fields[field], &self.seen[field]);
        let (Kind::Word { letters }, 2..) = (&own.kind, own.seen[1]) else { return };
        self.add_if_followed(field, Relation::Capitalized, words.len() > 1);
        if letters.len() > 2 && letters.chars().all(|letter| letter.is_ascii_digit()) {
            // A number that is too long for any type, unless it is a code of one length.
            self.add_if_followed(field, Relation::NoLeadingZero, own.seen[0] < own.seen[1]);
        }
        // People type `abcde` for any word.
        let telling = words.iter().filter(|word| !word.text.chars().is_sorted());
        let pairs: usize = telling.map(|word| (0..word.text.chars().count()).sum::<usize>()).sum();
        let ties = pairs as f64 / letters.len() as f64;
        if !self.has(field, Relation::Capitalized) && !self.counts_letters(field) {
            self.add_if_followed(field, Relation::DistinctLetters, ties >= ENOUGH_TIES);
        }
    }

    fn counts_letters(&self, field: usize) -> bool {
        self.rules
            .iter()
            .any(|rule| rule.field == field && matches!(rule.relation, Relation::Times(..)))
    }
}

//! Puts together a pupil's work that was collected by exercise: `stars/ana.py` and `digits/ana.py`, or
//! `ana_ex1.py` and `ana_ex2.py`.

use super::exercise::Exercises;
use super::names;
use super::roster::Group;
use std::collections::{BTreeMap, HashSet};

/// Only if the whole upload is named so: every group with a program has one exercise and a person in its name, and
/// no two have the same of both. Somebody must have two exercises.
pub(super) fn by_pupil(groups: Vec<Group>, exercises: &Exercises) -> Vec<Group> {
    let split =
        Vec::from_iter(groups.iter().map(|group| split(&full_name(group, exercises), exercises)));
    let has_program = |group: &Group| group.items.iter().any(|item| names::is_source(item.name()));
    let mut seen = HashSet::new();
    let is_so = groups.iter().zip(&split).all(|(group, split)| match split {
        Some((person, exercise)) => seen.insert((person.to_lowercase(), *exercise)),
        None => !has_program(group),
    });
    let people = HashSet::<_>::from_iter(seen.iter().map(|(person, _)| person));
    if !is_so || people.len() == seen.len() {
        return groups;
    }
    let mut pupils = BTreeMap::<_, Group>::new();
    for (mut group, split) in groups.into_iter().zip(split) {
        let folders = Vec::from_iter(full_name(&group, exercises).split('/').map(String::from));
        for item in &mut group.items {
            let is_the_file = folders.last() == item.path.last();
            item.path.splice(..usize::from(is_the_file), folders.clone());
        }
        let name = split.map_or(group.name.clone(), |(person, _)| person);
        // A platform numbers the pupils anew for each assignment.
        let pupil = pupils.entry(name.to_lowercase()).or_insert(Group::named(name));
        pupil.items.append(&mut group.items);
    }
    pupils.into_values().collect()
}

/// The only file in an exercise's folder has a row without that folder's name.
fn full_name(group: &Group, exercises: &Exercises) -> String {
    let file = group.items.iter().find(|item| item.name() == group.name);
    match file.and_then(|item| item.folder().last()) {
        Some(folder) if split(&group.name, exercises).is_none() => {
            format!("{folder}/{}", group.name)
        }
        _ => group.name.clone(),
    }
}

/// The person and the exercise in a group's name.
fn split(name: &str, exercises: &Exercises) -> Option<(String, usize)> {
    let name = if names::is_source(name) { names::stem(name) } else { name };
    // A whole folder may be the exercise's, or else either end of the name.
    let cuts =
        name.match_indices(['/', '_', '-', ' ']).map(|(at, _)| (&name[..at], &name[at + 1..]));
    let ways = cuts.flat_map(|(start, end)| [(start, end), (end, start)]);
    let way = |(person, rest): (&str, &str)| {
        let exercise = match exercises.named_in(rest)[..] {
            [only] => only,
            _ => exercises.numbered_in(rest).filter(|_| !names::words(rest).is_empty())?,
        };
        let is_person = !names::words(person).is_empty() && !exercises.explains(person);
        (is_person && exercises.explains(rest))
            .then(|| (person.trim_matches(['_', '-', ' ']).to_owned(), exercise))
    };
    ways.filter_map(way).min_by_key(|(person, _)| person.len())
}

//! Makes one text of a C or C++ program that is in several files. The page and the terminal then compile the
//! same thing, and the stepper and the search for lines see the pupil's headers too.

use super::program::{LARGEST_SOURCE, Program};
use super::{Item, names, say};
use crate::lab::language::{Language, decode};
use crate::lab::lexer::{braced, find, includes};

/// No pupil's program is in more files.
const MOST_PARTS: usize = 30;

/// Gives the paths of the other files that the program uses.
pub(super) fn complete<'a>(
    program: &mut Program,
    own: &'a Item,
    near: &[&'a Item],
) -> Vec<&'a Vec<String>> {
    let Some(&language) = program.languages.first() else { return Vec::new() };
    let mut joiner = Joiner { near, used: vec![own] };
    if language.is_compiled() {
        program.source = joiner.whole(&program.source, own);
    } else {
        joiner.used.extend(modules(&program.source, language, own, near));
    }
    let parts = &joiner.used[1..];
    if let [first, ..] = parts {
        program.bytes = None;
        match language.is_compiled() {
            true => {
                program.note = Some(
                    say::JOINED.with("files", say::listed(parts.iter().map(|item| item.name()))),
                )
            }
            false => program.error = Some(say::SEVERAL_FILES.with("file", first.name())),
        }
    }
    parts.iter().map(|item| &item.path).collect()
}

struct Joiner<'a, 'b> {
    near: &'b [&'a Item],
    /// Each file goes in once.
    used: Vec<&'a Item>,
}

impl<'a> Joiner<'a, '_> {
    /// The source with its headers, and after it the sources that go with those: `board.cpp` with `board.h`.
    fn whole(&mut self, source: &str, own: &Item) -> String {
        let (mut text, mut next) = (self.with_headers(source, own), 1);
        while let Some(&header) = self.used.get(next) {
            let is_body = |name: &str| {
                names::language(name).is_some_and(Language::is_compiled)
                    && names::stem(name) == names::stem(header.name())
            };
            if let Some(body) = self.nearest(header, is_body)
                && text_of(body).is_some_and(|text| find(&braced(&text), "main (").is_none())
            {
                text = format!("{text}\n{}", self.take(body));
            }
            next += 1;
        }
        text
    }

    fn with_headers(&mut self, source: &str, own: &Item) -> String {
        let (tokens, mut text, mut copied) = (braced(source), String::new(), 0);
        for (path, directive) in includes(&tokens) {
            let name = path.rsplit('/').next().unwrap_or_default();
            if let [first, _, quoted] = directive
                && quoted.text.starts_with('"')
                && let Some(header) = self.nearest(own, |other| other.eq_ignore_ascii_case(name))
            {
                text += &source[copied..first.at];
                text += &self.take(header);
                copied = quoted.end();
            }
        }
        text + &source[copied..]
    }

    /// Its text, or nothing if that is in already.
    fn take(&mut self, item: &'a Item) -> String {
        if self.used.len() > MOST_PARTS || self.used.iter().any(|used| std::ptr::eq(*used, item)) {
            return String::new();
        }
        self.used.push(item);
        let text = self.with_headers(&text_of(item).unwrap_or_default(), item);
        format!(
            "// {}\n{}\n",
            crate::message::excerpt(item.name()),
            text.replacen("#pragma once", "", 1)
        )
    }

    /// Of the files whose names fit, the one that shares the most folders with another.
    fn nearest(&self, to: &Item, fits: impl Fn(&str) -> bool) -> Option<&'a Item> {
        let shared = |item: &&Item| {
            item.path.iter().zip(&to.path).take_while(|(one, other)| one == other).count()
        };
        self.near.iter().rev().copied().filter(|item| fits(item.name())).max_by_key(shared)
    }
}

fn text_of(item: &Item) -> Option<String> {
    item.file.read(LARGEST_SOURCE).ok().map(|bytes| decode(&bytes))
}

/// The files beside a Python or Java program that it needs.
fn modules<'a>(source: &str, language: Language, own: &Item, near: &[&'a Item]) -> Vec<&'a Item> {
    let tokens = language.tokens(source);
    let has = |words: String| find(&tokens, &words).is_some();
    let is_needed = |item: &&Item| {
        let (stem, depth) = (names::stem(item.name()), own.path.len() - 1);
        let is_beside =
            item.path != own.path && item.path[..item.path.len() - 1] == own.path[..depth];
        is_beside
            && names::language(item.name()) == Some(language)
            && match language {
                Language::Java => has(stem.into()) && !has(format!("class {stem}")),
                _ => has(format!("import {stem}")) || has(format!("from {stem} import")),
            }
    };
    near.iter().copied().filter(is_needed).collect()
}

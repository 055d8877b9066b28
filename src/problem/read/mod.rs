//! A problem from a folder, a ZIP file or loose files.
//!
//! Whatever in the files bears on marks is followed, or else it is named and nobody is marked. A setting that cannot be
//! followed is an error. A whole file that is not read is one too, unless the user chooses to go on without it.

mod folder;
pub mod homework;
mod kattis;
mod kilonova;
mod loose;
mod pairs;
mod points;
mod polygon;
mod programs;
pub mod saved;
mod settings;
#[cfg(test)]
mod tests;
mod unread;

use super::compare::KattisFlags;
use super::package::{LONGEST_LIMIT, Package, Protocol, TestGroup};
use super::{quoted, say, statement};
use crate::archive::File;
use crate::class::{LARGEST_SOURCE, MOST_UNPACKED};
use crate::message::Message;
pub use folder::test;
use folder::{Folder, is_named};
use saved::Saved;
use std::collections::HashMap;
use unread::Unread;

/// What was read, and what was not.
pub struct Reading<T> {
    content: T,
    unread: Unread,
}

impl<T> Reading<T> {
    /// With notes on what was left out. The error names the files that may bear on marks, unless those are skipped.
    pub fn accept(self, skips_unread: bool) -> Result<(T, Vec<Message>), Vec<Message>> {
        Ok((self.content, self.unread.notes(skips_unread)?))
    }

    /// For a use that gives no marks.
    pub fn unchecked(self) -> T {
        self.content
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Loose,
    Kattis,
    Polygon,
    Kilonova,
}

impl Format {
    fn of(folder: &Folder) -> Self {
        if kattis::is_package(folder) {
            Self::Kattis
        } else if folder.get(folder::POLYGON_FILE).is_some() {
            Self::Polygon
        } else if kilonova::is_archive(folder) {
            Self::Kilonova
        } else {
            Self::Loose
        }
    }

    /// The settings and the tests.
    fn read(self, folder: &Folder) -> Result<Package, Message> {
        let saved = Saved::read(folder)?;
        let mut package = match self {
            Self::Loose => Package { groups: loose::groups(folder)?, ..Package::default() },
            Self::Kattis => kattis::read(folder)?,
            Self::Polygon => polygon::read(folder)?,
            Self::Kilonova => kilonova::read(folder)?,
        };
        saved.into_iter().for_each(|saved| saved.restore(&mut package));
        Ok(package)
    }
}

pub fn package(files: Vec<File>) -> Result<Reading<Package>, Message> {
    let folder = &Folder::new(files, MOST_UNPACKED)?;
    if let Some(file) = folder.files().find(|file| is_named(file, &["interactor"])) {
        return Err(say::INTERACTIVE.with("file", quoted(file.name())));
    }
    let format = Format::of(folder);
    let mut package = format.read(folder)?;
    let definition = &mut package.definition;
    match format {
        Format::Loose => programs::by_name(folder, folder.files(), definition)?,
        Format::Kattis => kattis::add_programs(folder, definition)?,
        Format::Polygon => polygon::add_programs(folder, definition)?,
        Format::Kilonova => kilonova::add_programs(folder, definition)?,
    }
    if definition.statement.is_empty() {
        definition.statement = statement_in(folder)?;
    }
    if definition.settings.title.is_empty() {
        definition.settings.title =
            statement::title(&definition.statement).unwrap_or(&folder.name).into();
    }
    if definition.solution.is_none() && package.groups.is_empty() {
        return Err(say::NOTHING.message());
    }
    check(&package)?;
    let mut unread = Unread::of_tests(folder, format);
    unread.add_programs(folder, format);
    Ok(Reading { content: package, unread })
}

/// Whether the files follow another judge's format, which says where tests and programs must be.
pub fn is_package(files: Vec<File>) -> Result<bool, Message> {
    Ok(Format::of(&Folder::new(files, MOST_UNPACKED)?) != Format::Loose)
}

/// Tests alone, of which there is at least one. The files may hold so many bytes in all.
pub fn tests(files: Vec<File>, most_bytes: u64) -> Result<Reading<Vec<TestGroup>>, Message> {
    let folder = &Folder::new(files, most_bytes)?;
    let format = Format::of(folder);
    let content = format.read(folder)?.groups;
    if content.is_empty() {
        return Err(say::NO_INPUTS.message());
    }
    Ok(Reading { content, unread: Unread::of_tests(folder, format) })
}

/// What holds for every format.
fn check(Package { definition, groups }: &Package) -> Result<(), Message> {
    let settings = &definition.settings;
    settings.files()?;
    if settings.seconds > LONGEST_LIMIT.as_secs_f64() {
        return Err(say::LONG_LIMIT.with("limit", LONGEST_LIMIT));
    }
    let has_validator = definition.checker.is_some() && settings.protocol == Protocol::Kattis;
    let mut first_tests = HashMap::new();
    for group in groups {
        let flags = group.flags.as_ref().or(settings.flags.as_ref());
        if let Some(Err(flag)) = flags.filter(|_| !has_validator).map(|all| KattisFlags::parse(all))
        {
            return Err(say::BAD_FLAG.with("flag", flag));
        }
        for test in &group.tests {
            let texts =
                [(&test.input_file, Some(&test.input)), (&test.answer_file, test.answer.as_ref())];
            for (file, text) in texts.into_iter().filter_map(|(file, text)| file.as_ref().zip(text))
            {
                if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
                    return Err(say::NOT_TEXT.with("file", folder::shown(file)));
                }
            }
            let (first, first_flags) = *first_tests.entry(&test.input).or_insert((test, flags));
            if first_flags != flags {
                return Err(say::TWO_RULES.with("one", first.title()).with("other", test.title()));
            }
        }
    }
    Ok(())
}

/// Markdown goes before LaTeX, and English before other languages.
fn statement_in(folder: &Folder) -> Result<String, Message> {
    let is_latex = |file: &File| file.name().ends_with(".tex");
    let is_statement = |file: &&File| {
        let is_text =
            is_latex(file) || [".md", ".txt"].iter().any(|end| file.name().ends_with(end));
        let stem = file.name().split(['.', '-']).next().unwrap_or_default().to_lowercase();
        is_text && ["statement", "problem"].contains(&&*stem)
    };
    let is_english = |file: &File| [".en.", "-en."].iter().any(|sign| file.name().contains(sign));
    let all = folder.files().filter(is_statement);
    let Some(file) = all.min_by_key(|file| (is_latex(file), !is_english(file))) else {
        return Ok(String::new());
    };
    let text = folder.text(file, LARGEST_SOURCE)?;
    Ok(if is_latex(file) { statement::from_latex(&text) } else { text })
}

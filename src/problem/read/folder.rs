//! A problem's files, by their paths from its own folder. It remembers which have been used.

use super::settings::Settings;
use crate::archive::{self, Allowance, File};
use crate::class::natural;
use crate::input::text::LIMIT;
use crate::lab::language::decode;
use crate::message::{Arg, Message};
use crate::problem::package::Test;
use crate::problem::{quoted, say};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

/// The files that mark a package's own folder.
pub const KATTIS_FILE: &str = "problem.yaml";
pub const POLYGON_FILE: &str = "problem.xml";
/// The only hidden file that is read.
pub const TIME_FILE: &str = ".timelimit";
/// In bytes: of a file of settings.
pub const LARGEST_SETTINGS: u64 = 1 << 20;

pub struct Folder {
    pub name: String,
    /// In their natural order.
    files: Vec<File>,
    /// Of the files, by their paths in lower case.
    places: HashMap<String, usize>,
    used: RefCell<HashSet<Vec<String>>>,
}

impl Folder {
    pub fn new(files: Vec<File>, most_bytes: u64) -> Result<Self, Message> {
        let mut files = archive::unpacked(files, &Allowance::new(most_bytes));
        files.retain(|file| !file.is_folder() && (!file.is_hidden() || file.name() == TIME_FILE));
        // Reading a ZIP file that is still there gives the reason.
        for file in files.iter().filter(|file| file.is_zip()) {
            file.read(0)?;
        }
        let broken = |link: File| say::BROKEN_LINK.with("file", shown(&link));
        let mut files = archive::with_links_followed(files).map_err(broken)?;
        if files.iter().map(|file| file.size).fold(0, u64::saturating_add) > most_bytes {
            let name = files[0].path[0].as_str();
            return Err(archive::say::TOO_LARGE.with("name", name).with("limit", most_bytes >> 20));
        }
        let root = root_of(&files)?;
        files.retain(|file| file.folders().starts_with(&root));
        files.iter_mut().for_each(|file| drop(file.path.drain(..root.len())));
        files.sort_by_cached_key(|file| natural(&path_of(file)));
        let places = files.iter().map(|file| path_of(file).to_lowercase()).zip(0..).collect();
        let name = root.last().cloned().unwrap_or_default();
        Ok(Self { name, files, places, used: RefCell::default() })
    }

    pub fn all(&self) -> &[File] {
        &self.files
    }

    pub fn files(&self) -> impl Iterator<Item = &File> + Clone {
        self.files.iter()
    }

    /// At any depth in one of its own folders.
    pub fn under(&self, folder: &str) -> impl Iterator<Item = &File> + Clone {
        self.files().filter(move |file| file.folders().first().is_some_and(|own| own == folder))
    }

    pub fn get(&self, path: &str) -> Option<&File> {
        Some(&self.files[*self.places.get(&path.to_lowercase())?])
    }

    pub fn mark_used(&self, file: &File) {
        self.used.borrow_mut().insert(file.path.clone());
    }

    pub fn unused(&self) -> impl Iterator<Item = &File> {
        self.files().filter(|file| !self.used.borrow().contains(&file.path))
    }

    pub fn text(&self, file: &File, most: u64) -> Result<String, Message> {
        self.mark_used(file);
        text_of(file, most)
    }

    /// Of a small file. `None` if there is no such file.
    pub fn text_at(&self, path: &str) -> Result<Option<String>, Message> {
        self.get(path).map(|file| self.text(file, LARGEST_SETTINGS)).transpose()
    }

    /// There are none if there is no such file.
    pub fn yaml_at(&self, path: &str) -> Result<Settings, Message> {
        Settings::from_yaml(path, &self.text_at(path)?.unwrap_or_default())
    }

    pub fn test(&self, input: &File, answer: Option<&File>) -> Result<Test, Message> {
        answer.into_iter().chain([input]).for_each(|file| self.mark_used(file));
        test(path_of(input), input, answer)
    }
}

/// The folder of the outermost package, or else the one that holds all the files.
fn root_of(files: &[File]) -> Result<Vec<String>, Message> {
    let is_package = |file: &&File| [KATTIS_FILE, POLYGON_FILE].contains(&file.name());
    let mut packages = Vec::from_iter(files.iter().filter(is_package).map(File::folders));
    packages.sort_by_key(|folders| folders.len());
    if let Some(root) = packages.first() {
        return match packages.iter().find(|other| !other.starts_with(root)) {
            Some(other) => Err(several(root, other)),
            None => Ok(root.to_vec()),
        };
    }
    Ok(shared_by(files.iter()).into())
}

/// The innermost folder that holds them all.
pub fn shared_by<'a>(files: impl Iterator<Item = &'a File>) -> &'a [String] {
    let shared = files
        .map(File::folders)
        .reduce(|one, other| &one[..one.iter().zip(other).take_while(|(a, b)| a == b).count()]);
    shared.unwrap_or_default()
}

/// For files that hold a problem in each of these folders.
pub fn several(one: &[String], other: &[String]) -> Message {
    say::SEVERAL.with("one", quoted(&one.join("/"))).with("other", quoted(&other.join("/")))
}

pub fn path_of(file: &File) -> String {
    file.path.join("/")
}

/// Its path, for a message.
pub fn shown(file: &File) -> Arg {
    quoted(&path_of(file))
}

pub fn is_named(file: &File, stems: &[&str]) -> bool {
    stems.contains(&file.name().to_lowercase().split('.').next().unwrap_or_default())
}

/// In lower case. It is empty for a name with no dot.
pub fn extension(file: &File) -> String {
    file.name().rsplit_once('.').map_or(String::new(), |(_, end)| end.to_lowercase())
}

/// With plain line ends, and one at its end.
pub fn text_of(file: &File, most: u64) -> Result<String, Message> {
    let text = decode(&file.read(most)?).replace("\r\n", "\n").replace('\r', "\n");
    Ok(if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" })
}

/// A test from the files of its input and its answer.
pub fn test(name: String, input: &File, answer: Option<&File>) -> Result<Test, Message> {
    let text = |file| text_of(file, LIMIT as u64).map(Into::into);
    Ok(Test {
        name,
        input: text(input)?,
        answer: answer.map(text).transpose()?,
        input_file: Some(input.clone()),
        answer_file: answer.cloned(),
    })
}

/// Whether a list, with spaces between its words, has a word.
pub fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|own| own == word)
}

/// In lower case. There is at least one, which may be empty.
pub fn words_of(name: &str) -> Vec<String> {
    name.to_lowercase().split(|sign: char| !sign.is_alphabetic()).map(String::from).collect()
}

//! The settings in one file, by keys such as `limits.memory`. An error names the file and the setting.

use crate::message::{Message, Phrase};
use crate::problem::{quoted, say};
use std::collections::BTreeMap;
use yaml_rust2::parser::{Event, Parser};

pub struct Settings {
    pub file: String,
    /// The items of a list are joined by spaces.
    values: BTreeMap<String, String>,
}

/// No setting lies deeper.
const DEEPEST: usize = 8;

enum Level {
    /// With the key whose value comes next.
    Map(Option<String>),
    List,
}

impl Settings {
    pub fn new(file: &str) -> Self {
        Self { file: file.into(), values: BTreeMap::new() }
    }

    /// It is read as events, so that aliases, with which a small file can fill the memory, are never expanded. An
    /// alias reads as `*`, which no setting that is used can have.
    pub fn from_yaml(file: &str, text: &str) -> Result<Self, Message> {
        let (mut parser, mut levels, mut all) =
            (Parser::new_from_str(text), Vec::new(), Self::new(file));
        loop {
            let (event, _) = parser.next_token().map_err(|error| bad_file(file, error))?;
            match (event, levels.last_mut()) {
                (Event::StreamEnd, _) => return Ok(all),
                (Event::MappingStart(..), _) => levels.push(Level::Map(None)),
                (Event::SequenceStart(..), _) => levels.push(Level::List),
                (Event::Scalar(key, ..), Some(Level::Map(waiting @ None))) => {
                    *waiting = Some(key.chars().take(50).collect())
                }
                (event, _) => {
                    match event {
                        Event::SequenceEnd => {
                            levels.pop();
                            // An empty list takes the place of an inherited one.
                            all.add(&levels, "");
                        }
                        Event::MappingEnd => drop(levels.pop()),
                        Event::Scalar(value, ..) => all.add(&levels, &value),
                        Event::Alias(_) => all.add(&levels, "*"),
                        _ => {}
                    }
                    if let Some(Level::Map(key)) = levels.last_mut() {
                        *key = None;
                    }
                }
            }
        }
    }

    fn add(&mut self, levels: &[Level], value: &str) {
        let keys = levels.iter().take(DEEPEST).filter_map(|level| match level {
            Level::Map(key) => key.as_deref(),
            Level::List => None,
        });
        let known = self.values.entry(Vec::from_iter(keys).join(".")).or_default();
        known.extend([if known.is_empty() || value.is_empty() { "" } else { " " }, value]);
    }

    /// From lines such as `time = 2`.
    pub fn from_lines(file: &str, text: &str) -> Result<Self, Message> {
        let mut all = Self::new(file);
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            if line.is_empty() || line.starts_with(['#', ';']) {
                continue;
            }
            let (key, value) = line.split_once('=').ok_or_else(|| bad_line(file, number, line))?;
            all.values.insert(key.trim().into(), value.trim().trim_matches(['"', '\'']).into());
        }
        Ok(all)
    }

    /// The first of the keys that has a value, or else a key under one of them.
    fn entry(&self, keys: &[&str]) -> Option<(&String, &String)> {
        let is_set = |(_, value): &(&String, &String)| !["", "~", "null"].contains(&&***value);
        let own = |key: &&str| self.values.get_key_value(*key).filter(is_set);
        let under = |key: &&str| {
            self.values.iter().filter(is_set).find(|(own, _)| own.starts_with(&format!("{key}.")))
        };
        keys.iter().find_map(own).or_else(|| keys.iter().find_map(under))
    }

    /// Whether it has any of the keys, even with an empty value.
    pub fn mentions(&self, keys: &[&str]) -> bool {
        self.entry(keys).is_some() || keys.iter().any(|key| self.values.contains_key(*key))
    }

    pub fn text(&self, keys: &[&str]) -> Option<&str> {
        self.entry(keys).map(|(_, value)| &**value)
    }

    pub fn words(&self, keys: &[&str]) -> Vec<&str> {
        self.text(keys).unwrap_or_default().split_whitespace().collect()
    }

    /// The error is for a value that is no amount.
    pub fn amount(&self, keys: &[&str]) -> Result<Option<f64>, Message> {
        self.text(keys).map(|text| amount(text).ok_or_else(|| self.bad(keys))).transpose()
    }

    /// The keys under one, each with its value.
    pub fn under(&self, key: &str) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().filter_map(move |(own, value)| {
            Some((own.strip_prefix(key)?.strip_prefix('.')?, &**value))
        })
    }

    /// The error is for a setting that has another value than the harmless ones.
    pub fn allow_only(&self, key: &str, harmless: &[&str]) -> Result<(), Message> {
        match self.text(&[key]) {
            Some(value) if !harmless.contains(&value) => Err(self.cannot_follow(&[key])),
            _ => Ok(()),
        }
    }

    pub fn cannot_follow(&self, keys: &[&str]) -> Message {
        self.about(say::CANNOT_FOLLOW, keys)
    }

    pub fn bad(&self, keys: &[&str]) -> Message {
        self.about(say::BAD_SETTING, keys)
    }

    pub fn lacks(&self, key: &str) -> Message {
        self.about(say::LACKS_SETTING, &[key])
    }

    fn about(&self, phrase: &'static Phrase, keys: &[&str]) -> Message {
        let setting =
            self.entry(keys).map_or(keys[0].into(), |(key, value)| format!("{key}: {value}"));
        phrase.with("file", quoted(&self.file)).with("setting", quoted(&setting))
    }
}

/// A number that can be points or a limit.
pub fn amount(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number| (0.0..1e15).contains(number))
}

pub fn bad_line(file: &str, line: usize, text: &str) -> Message {
    say::BAD_LINE.with("file", quoted(file)).with("line", line).with("text", text)
}

pub fn bad_file(file: &str, cause: impl ToString) -> Message {
    say::BAD_FILE.with("file", quoted(file)).with("cause", quoted(&cause.to_string()))
}

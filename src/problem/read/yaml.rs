//! The settings in a YAML file, by paths such as `limits.memory`.

use std::collections::BTreeMap;
use yaml_rust2::parser::{Event, Parser};

/// The values of a list are joined by spaces.
#[derive(Default)]
pub struct Yaml(BTreeMap<String, String>);

/// No setting lies deeper.
const DEEPEST: usize = 8;

enum Level {
    /// With the key whose value comes next.
    Map(Option<String>),
    List,
}

impl Yaml {
    /// It is read as events, so that aliases, with which a small file can fill the memory, are never expanded.
    pub fn read(text: &str) -> Result<Self, String> {
        let (mut parser, mut levels, mut all) =
            (Parser::new_from_str(text), Vec::new(), Self::default());
        loop {
            match (parser.next_token().map_err(|error| error.to_string())?.0, levels.last_mut()) {
                (Event::StreamEnd, _) => return Ok(all),
                (Event::MappingStart(..), _) => levels.push(Level::Map(None)),
                (Event::SequenceStart(..), _) => levels.push(Level::List),
                (Event::Scalar(key, ..), Some(Level::Map(waiting @ None))) => {
                    *waiting = Some(key.chars().take(50).collect())
                }
                (event, _) => {
                    match event {
                        Event::MappingEnd | Event::SequenceEnd => drop(levels.pop()),
                        Event::Scalar(value, ..) if levels.len() <= DEEPEST => {
                            all.add(&levels, &value)
                        }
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
        let keys = levels.iter().filter_map(|level| match level {
            Level::Map(key) => key.as_deref(),
            Level::List => None,
        });
        let known = self.0.entry(Vec::from_iter(keys).join(".")).or_default();
        known.extend([if known.is_empty() { "" } else { " " }, value]);
    }

    /// The first of the paths that has a value, or else a value under it.
    pub fn text(&self, paths: &[&str]) -> Option<&str> {
        let under = |path: &&str| {
            self.0
                .iter()
                .find(|(own, _)| own.starts_with(&format!("{path}.")))
                .map(|(_, value)| value)
        };
        paths
            .iter()
            .find_map(|path| self.0.get(*path))
            .or_else(|| paths.iter().find_map(under))
            .map(String::as_str)
    }

    pub fn words(&self, paths: &[&str]) -> Vec<&str> {
        self.text(paths).unwrap_or_default().split_whitespace().collect()
    }

    /// Of a range, its upper end.
    pub fn number(&self, paths: &[&str]) -> Option<f64> {
        self.words(paths).last()?.parse().ok().filter(|number: &f64| number.is_finite())
    }
}

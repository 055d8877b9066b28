//! Which problem to run, and how to read its open rule.

use crate::message::excerpt;
use crate::problems::Kind;
use crate::rules::{OpenRule, Reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub kind: Kind,
    /// `None` when the user has not chosen; the usual reading then applies.
    pub chosen: Option<Reading>,
}

impl From<Kind> for Setup {
    fn from(kind: Kind) -> Self {
        Self { kind, chosen: None }
    }
}

impl Setup {
    /// Reads options by name: `problem`, and the open rule of any problem. Another problem's
    /// option is checked and then has no effect, so one set of options can serve them all.
    pub fn from_options(options: &[(String, String)]) -> Result<Self, String> {
        let mut setup = Self::from(Kind::ALL[0]);
        if let Some((name, value)) = options.iter().find(|(name, _)| name == "problem") {
            let names = Kind::ALL.iter().map(|kind| kind.info().name);
            setup.kind = Kind::ALL[choose(name, value, names.collect())?];
        }
        for (name, value) in options.iter().filter(|(name, _)| name != "problem") {
            let known = open_rules().map(|(_, rule)| rule.option).chain(["problem"]);
            choose("option", name, known.collect())?;
            for (kind, rule) in open_rules().filter(|(_, rule)| rule.option == name) {
                let reading = Reading::BOTH[choose(name, value, rule.readings.to_vec())?];
                setup.chosen = if kind == setup.kind { Some(reading) } else { setup.chosen };
            }
        }
        Ok(setup)
    }

    /// The option that says which reading was chosen, if one was.
    pub fn option(self) -> Option<(&'static str, &'static str)> {
        let (rule, reading) = self.kind.info().open_rule.as_ref().zip(self.chosen)?;
        Some((rule.option, rule.readings[reading as usize]))
    }

    pub fn reading(self) -> Reading {
        self.chosen.unwrap_or_default()
    }
}

/// Every problem that has an open rule, with that rule.
pub fn open_rules() -> impl Iterator<Item = (Kind, &'static OpenRule)> {
    Kind::ALL.iter().filter_map(|&kind| Some((kind, kind.info().open_rule.as_ref()?)))
}

/// The place of `value` among the known names, or a sentence that lists them.
pub fn choose(what: &str, value: &str, known: Vec<&str>) -> Result<usize, String> {
    let place = known.iter().position(|&name| name == value);
    place
        .ok_or_else(|| format!("Unknown {what} “{}”; known: {}.", excerpt(value), known.join(", ")))
}

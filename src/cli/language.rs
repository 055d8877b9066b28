//! `--lang`: the reports in Romanian or Korean, from the page's own tables.

use clap::ValueEnum;
use std::collections::HashMap;
use stepjudge::message::{TRANSLATION, Translation};
use stepjudge::problems::Kind;

/// The tables that have a message of the engine's. Each problem has more.
const TABLES: &[&str] = &[
    include_str!("../../www/locales/class.json"),
    include_str!("../../www/locales/engine.json"),
    include_str!("../../www/locales/judge.json"),
    include_str!("../../www/locales/lab.json"),
    include_str!("../../www/locales/problem.json"),
    include_str!("../../www/locales/teach.json"),
    include_str!("../../www/locales/terminal.json"),
    include_str!("../../www/locales/where.json"),
];

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Lang {
    #[default]
    En,
    Ro,
    Ko,
}

impl Lang {
    /// From now on every message is in this language.
    pub fn choose(self) {
        let form: fn(i64) -> usize = match self {
            Self::En => return,
            Self::Ro => romanian_form,
            Self::Ko => |_| 0,
        };
        let entries = TABLES
            .iter()
            .chain(Kind::ALL.iter().flat_map(|kind| kind.tables()))
            .flat_map(|table| {
                serde_json::from_str::<HashMap<String, HashMap<String, String>>>(table)
                    .unwrap_or_default()
            });
        let templates =
            entries.filter_map(|(code, mut texts)| Some((code, texts.remove(self.name())?)));
        TRANSLATION.get_or_init(|| Translation { templates: templates.collect(), form });
    }

    pub fn name(self) -> &'static str {
        ["en", "ro", "ko"][self as usize]
    }
}

/// 1 zid, 2 ziduri, 20 de ziduri, 101 ziduri.
fn romanian_form(number: i64) -> usize {
    match (number.unsigned_abs(), number.unsigned_abs() % 100) {
        (1, _) => 0,
        (0, _) | (_, 1..=19) => 1,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn romanian_has_three_forms() {
        assert_eq!([1, 0, 19, 20, 100, 101].map(super::romanian_form), [0, 1, 1, 2, 2, 1]);
    }
}

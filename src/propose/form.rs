//! A proposal in plain words, and the changes that a teacher makes to it.

use super::condition::{Condition, Sign};
use super::fields::Kind;
use super::formula::Formula;
use super::layout::{Count, Item, Line, Place};
use super::rule::{Relation, Rule};
use super::script::RULE;
use super::value::quoted;
use super::{Proposal, parse, say};
use crate::message::{Arg, Message, Phrase};
use serde::Serialize;

/// The name of the change whose value is a rule that the teacher has typed.
const NEW_RULE: &str = "new rule";

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Form {
    /// Each sentence with how deep it is in blocks.
    pub layout: Vec<(usize, Message)>,
    pub fields: Vec<(Message, Vec<FieldSetting>)>,
    pub rules: Vec<RuleChoice>,
}

/// A constant at the top of the generator.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FieldSetting {
    pub name: String,
    pub label: Message,
    pub value: String,
    pub is_number: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RuleChoice {
    pub name: String,
    pub sentence: Message,
    pub is_on: bool,
}

impl FieldSetting {
    pub(super) fn literal(&self) -> String {
        if self.is_number { self.value.clone() } else { quoted(&self.value) }
    }
}

pub(super) fn text(text: impl Into<String>) -> Arg {
    Arg::Text(text.into())
}

impl Proposal {
    pub fn form(&self) -> Form {
        let mut layout = Vec::new();
        self.layout.items.iter().for_each(|item| self.describe(item, 0, &mut layout));
        let rule = |rule: &Rule| RuleChoice {
            name: self.key(rule),
            sentence: self.sentence(rule),
            is_on: rule.is_on,
        };
        Form {
            layout,
            fields: (0..self.fields.len())
                .map(|field| (self.what(field), self.settings(field)))
                .collect(),
            rules: self.rules.iter().map(rule).collect(),
        }
    }

    /// Gives a setting a value, turns a rule `on` or `off`, or adds a typed one. The name of a rule that was typed
    /// before adds it again. Any other name that it does not have changes nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Message> {
        if name == NEW_RULE && !value.trim().is_empty() {
            return self.typed(value).map(|all| all.into_iter().for_each(|rule| self.put(rule)));
        }
        let own = self.rules.iter().find(|rule| self.key(rule) == name).cloned();
        if let Some(rule) = own.or_else(|| self.typed(name).ok()?.pop()) {
            self.put(Rule { is_on: value == "on", ..rule });
        }
        let (stem, part) = name.rsplit_once('_').unwrap_or_default();
        let Some(field) = self.fields.iter_mut().find(|field| field.name.to_uppercase() == stem)
        else {
            return Ok(());
        };
        let refusal =
            |phrase: &'static Phrase| phrase.with("name", &*field.name).with("value", value);
        match (part, &mut field.kind) {
            ("MIN" | "MAX", _) => {
                field.limits[usize::from(part == "MAX")] =
                    parse::whole(value).ok_or(refusal(say::NOT_WHOLE))?;
            }
            _ if value.trim().is_empty() => return Err(refusal(say::EMPTY)),
            ("LETTERS", Kind::Word { letters }) => *letters = value.split_whitespace().collect(),
            ("WORDS", Kind::Choice { words: all })
            | ("POSITIONS", Kind::Pattern { positions: all }) => {
                *all = value.trim().into();
            }
            _ => {}
        }
        Ok(())
    }

    /// One rule for each sign.
    fn typed(&self, typed: &str) -> Result<Vec<Rule>, Message> {
        let names = Vec::from_iter(self.fields.iter().map(|field| &*field.name)).join(", ");
        let unreadable = say::NOT_A_RULE.with("value", typed).with("names", text(names));
        let named = |name: &str| {
            self.fields
                .iter()
                .position(|one| one.name.eq_ignore_ascii_case(name))
                .map(Formula::Value)
        };
        let (terms, signs) = Sign::split(typed);
        let terms =
            Option::<Vec<_>>::from_iter(terms.iter().map(|one| parse::formula(one, &named)));
        let terms = terms.filter(|_| !signs.is_empty()).ok_or(unreadable.clone())?;
        let rule = |(sides, sign): (&[Formula], Sign)| {
            let condition = Condition::new(sides[0].clone(), sign, sides[1].clone());
            if !condition.makes_sense(&self.fields) {
                return Err(unreadable.clone());
            }
            let field =
                condition.field(&self.fields).ok_or(say::NOT_TOGETHER.with("value", typed))?;
            Ok(Rule { field, relation: Relation::Meets(condition), is_on: true, is_stated: true })
        };
        terms.windows(2).zip(signs).map(rule).collect()
    }

    /// If it has a rule of that name, that one is turned on or off instead.
    fn put(&mut self, new: Rule) {
        match self.rules.iter().position(|rule| self.key(rule) == self.key(&new)) {
            Some(place) => self.rules[place].is_on = new.is_on,
            None => self.rules.push(new),
        }
    }

    /// A note for each typed rule that is on, and that an example breaks. It may be mistyped, or narrow on purpose.
    pub fn broken_rules(&self) -> Vec<Message> {
        let is_broken = |rule: &&Rule| matches!(&rule.relation, Relation::Meets(one) if !one.holds(rule.field, &self.seen[rule.field]));
        let broken = self.rules.iter().filter(|rule| rule.is_on).filter(is_broken);
        broken.map(|rule| say::BROKEN.with("rule", text(self.key(rule)))).collect()
    }

    /// The error names limits between which nothing lies.
    pub fn check(&self) -> Result<(), Message> {
        for (place, field) in self.fields.iter().enumerate() {
            let floor = if !field.is_number() {
                1
            } else if field.is_count {
                0
            } else {
                i128::MIN
            };
            if field.limits[0] < floor {
                return Err(say::TOO_LOW.with("name", &*field.name).with("least", floor as i64));
            } else if field.limits[0] > field.limits[1] && !self.follows_count(place) {
                return Err(say::CROSSED.with("name", &*field.name));
            }
        }
        Ok(())
    }

    /// With the settings and the rules of a generator, if that is one that they give, with nothing else changed.
    pub fn as_in(&self, generator: &str) -> Option<Self> {
        let mut own = self.clone();
        own.rules.iter_mut().for_each(|rule| rule.is_on = false);
        for line in generator.lines().take_while(|line| !line.starts_with("def ")) {
            if let Some(rule) = line.strip_prefix(RULE) {
                own.set(rule, "on").ok()?;
            } else if let Some((name, value)) = line.split_once(" = ") {
                own.set(name, &serde_json::from_str(value).unwrap_or(value.to_owned())).ok()?;
            }
        }
        let code = |script: &str| script.split_once("def ").map(|(_, code)| code.replace('\r', ""));
        (code(&own.script()) == code(generator)).then_some(own)
    }

    pub(super) fn settings(&self, field: usize) -> Vec<FieldSetting> {
        let own = &self.fields[field];
        let setting = |part, label: &'static Phrase, value: String| FieldSetting {
            name: format!("{}_{part}", own.name.to_uppercase()),
            label: label.message(),
            value,
            is_number: ["MIN", "MAX"].contains(&part),
        };
        let limits = |[low, high]: [&'static Phrase; 2]| {
            [
                setting("MIN", low, own.limits[0].to_string()),
                setting("MAX", high, own.limits[1].to_string()),
            ]
        };
        match &own.kind {
            Kind::Choice { words } => vec![setting("WORDS", say::WORDS, words.clone())],
            Kind::Pattern { positions } => {
                vec![setting("POSITIONS", say::POSITIONS, positions.clone())]
            }
            Kind::Word { letters } => {
                let is_free = !self.has_given_length(field);
                let lengths = limits([say::SHORTEST, say::LONGEST]).into_iter().filter(|_| is_free);
                lengths.chain([setting("LETTERS", say::LETTERS, letters.clone())]).collect()
            }
            _ => limits([say::LEAST, say::MOST])
                .into_iter()
                .take(2 - usize::from(self.follows_count(field)))
                .collect(),
        }
    }

    fn what(&self, field: usize) -> Message {
        let own = &self.fields[field];
        let phrase = match own.kind {
            _ if own.place == Place::Unwritten => say::UNWRITTEN,
            Kind::Whole => say::WHOLE,
            Kind::Decimal { .. } => say::DECIMAL,
            _ => say::WORD,
        };
        phrase.with("name", &*own.name)
    }

    fn describe(&self, item: &Item, depth: usize, all: &mut Vec<(usize, Message)>) {
        let count =
            item.count().map(|count| Formula::from(count).text(&self.fields).replace('*', "×"));
        let count = text(count.unwrap_or_default());
        match item {
            Item::Line(Line { fields, list }) => {
                let names =
                    Vec::from_iter(self.fields[fields.clone()].iter().map(|field| &*field.name));
                let sentence = match list {
                    None => say::LINE.message(),
                    Some((_, field)) => {
                        (if names.is_empty() { say::LIST } else { say::LINE_AND_LIST })
                            .with("count", count)
                            .with("name", &*self.fields[*field].name)
                    }
                };
                all.push((depth, sentence.with("names", text(names.join(", ")))));
            }
            Item::Block { body, .. } => {
                all.push((depth, say::BLOCK.with("count", count)));
                body.iter().for_each(|item| self.describe(item, depth + 1, all));
            }
        }
        if let Some(Count::Open { mark: Some(mark), .. }) = item.count() {
            all.push((depth, say::MARK.with("mark", &**mark)));
        }
    }
}

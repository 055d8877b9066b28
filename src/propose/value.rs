//! The Python expression that draws one value of a field, within its limits and its own rules.

use super::Proposal;
use super::fields::Kind;
use super::formula::Formula;
use super::layout::Place;
use super::rule::Relation;

impl Proposal {
    pub(super) fn value(&self, field: usize) -> String {
        let (own, [least, most]) = (&self.fields[field], self.range(field));
        let prefix = own.name.to_uppercase();
        let value = match own.kind {
            Kind::Whole => self.whole(field, if own.is_count { "count" } else { "number" }),
            Kind::Decimal { parts, .. } => format!("decimal({least}, {most}, {parts})"),
            Kind::Choice { .. } => format!("random.choice({prefix}_WORDS.split())"),
            Kind::Pattern { .. } => format!("pattern({prefix}_POSITIONS.split())"),
            Kind::Word { .. } => self.word(field),
        };
        self.rules_of(field).fold(value, |value, rule| match rule.relation {
            Relation::NotZero => fitting(&value, "one != 0"),
            Relation::NoLeadingZero => fitting(&value, "one[0] != \"0\""),
            Relation::Capitalized => value + ".capitalize()",
            _ => value,
        })
    }

    /// A number or a length, drawn by one of the helpers.
    fn whole(&self, field: usize, helper: &str) -> String {
        let [least, most] = self.range(field);
        let stepped = self.rules_of(field).filter_map(|rule| match rule.relation {
            Relation::Remainder { divisor, rest } => Some((divisor, rest)),
            _ => None,
        });
        match stepped.max() {
            Some((divisor, rest)) => {
                format!("with_remainder({divisor}, {rest}, {helper}, {least}, {most})")
            }
            None => format!("{helper}({least}, {most})"),
        }
    }

    fn word(&self, field: usize) -> String {
        let mut letters = format!("{}_LETTERS", self.fields[field].name.to_uppercase());
        let (mut length, mut counted) = (self.whole(field, "count"), String::new());
        for rule in self.rules_of(field) {
            match rule.relation {
                Relation::Once(letter) => {
                    letters += &format!(".replace({}, \"\")", quoted(&letter.to_string()))
                }
                Relation::Times(letter, count) => counted.extend(vec![letter; count]),
                Relation::Length(other) => length = Formula::of(other).text(&self.fields),
                _ => {}
            }
        }
        if !counted.is_empty() {
            format!("word_with({}, {letters}, {length})", quoted(&counted))
        } else if self.has(field, Relation::DistinctLetters) {
            format!("\"\".join(random.sample({letters}, {length}))")
        } else {
            format!("word({letters}, {length})")
        }
    }

    /// The least and the most.
    pub(super) fn range(&self, field: usize) -> [String; 2] {
        let own = |end| format!("{}_{end}", self.fields[field].name.to_uppercase());
        let mut lower = vec![own("MIN")];
        let mut upper = Vec::from_iter((!self.follows_count(field)).then(|| own("MAX")));
        for rule in self.rules_of(field) {
            let (side, bound) = match rule.relation {
                Relation::AtLeastFormula(bound) => (&mut lower, bound),
                Relation::AtMostFormula(bound) => (&mut upper, bound),
                Relation::AtLeast(other) if self.is_bound(field, other) => {
                    (&mut lower, Formula::of(other))
                }
                Relation::AtMost(other) if self.is_bound(field, other) => {
                    let plus = -i128::from(self.is_below(field, other));
                    (&mut upper, Formula { plus, ..Formula::of(other) })
                }
                _ => continue,
            };
            side.push(bound.text(&self.fields));
        }
        [("max", lower), ("min", upper)].map(|(function, all)| match &all[..] {
            [one] => one.clone(),
            _ => format!("{function}({})", all.join(", ")),
        })
    }

    pub(super) fn is_below(&self, field: usize, other: usize) -> bool {
        self.is_bound(field, other)
            && [Relation::AtMost, Relation::Differs].iter().all(|kind| self.has(field, kind(other)))
    }

    /// Whether the rule is met by narrowing a range, and not by trying again.
    pub(super) fn is_bound(&self, field: usize, other: usize) -> bool {
        let [own, other] = [field, other].map(|field| &self.fields[field]);
        own.kind == Kind::Whole && other.kind == Kind::Whole && other.place == Place::Single
    }

    /// Whether a count bounds the field, so that it needs no upper limit of its own. A statement may give it one.
    pub(super) fn follows_count(&self, field: usize) -> bool {
        self.rules_of(field).any(|rule| match rule.relation {
            Relation::AtMost(other) => {
                let (own, count) = (&self.fields[field], &self.fields[other]);
                self.is_bound(field, other) && count.is_count && own.stated[1] >= count.stated[1]
            }
            _ => false,
        })
    }
}

/// The expression that draws a value until it passes a test, in which it is called `one`.
pub fn fitting(value: &str, test: &str) -> String {
    format!("fitting(lambda: {value}, lambda one: {test})")
}

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

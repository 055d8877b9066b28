//! The Python expression that draws one value of a field, within its limits and its own rules.

use super::Proposal;
use super::condition::Condition;
use super::fields::Kind;
use super::formula::Formula;
use super::layout::Place;
use super::rule::{Relation, Rule};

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
        let value = self.rules_of(field).fold(value, |value, rule| match rule.relation {
            Relation::NoLeadingZero => fitting(&value, "one", "one[0] != \"0\""),
            Relation::Capitalized => value + ".capitalize()",
            _ => value,
        });
        // The other fields are tried again with their whole line.
        let is_by_itself = matches!(own.place, Place::List | Place::Unwritten);
        match self.tests(field) {
            tests if tests.is_empty() || !is_by_itself => value,
            tests => fitting(&value, &own.name, &tests.join(" and ")),
        }
    }

    /// The comparisons that each value must pass, and that its range does not ensure.
    pub(super) fn tests(&self, field: usize) -> Vec<String> {
        let is_tested = |rule: &&Rule| match rule.relation {
            Relation::AtMost(other) | Relation::AtLeast(other) => !self.is_bound(field, other),
            Relation::Differs(other) => !self.is_below(field, other),
            Relation::Meets(ref condition) => {
                !condition.has_total() && !self.narrows(field, condition)
            }
            _ => false,
        };
        self.rules_of(field).filter(is_tested).map(|rule| self.key(rule)).collect()
    }

    pub(super) fn tests_of_total(&self, field: usize) -> Vec<String> {
        let all = self.conditions(field).filter(|condition| condition.has_total());
        all.map(|condition| condition.text(&self.fields)).collect()
    }

    fn conditions(&self, field: usize) -> impl Iterator<Item = &Condition> {
        self.rules_of(field).filter_map(|rule| match &rule.relation {
            Relation::Meets(condition) => Some(condition),
            _ => None,
        })
    }

    fn narrows(&self, field: usize, condition: &Condition) -> bool {
        self.has_range(field) && condition.is_bound(&self.fields)
    }

    /// Whether any whole number in its range will do.
    pub(super) fn is_any_in_range(&self, field: usize) -> bool {
        self.fields[field].kind == Kind::Whole
            && self.remainder(field).is_none()
            && self.tests(field).is_empty()
    }

    /// The largest divisor in its rules, and what is left over.
    fn remainder(&self, field: usize) -> Option<(i128, i128)> {
        let all = self.rules_of(field).filter_map(|rule| match rule.relation {
            Relation::Remainder { divisor, rest } => Some((divisor, rest)),
            _ => None,
        });
        all.max()
    }

    /// A number or a length, drawn by one of the helpers.
    fn whole(&self, field: usize, helper: &str) -> String {
        let [least, most] = self.range(field);
        match self.remainder(field) {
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
                Relation::Times(letter, _) if self.fields[field].place != Place::Single => {
                    letters += &format!(".replace({}, \"\")", quoted(&letter.to_string()))
                }
                Relation::Times(letter, count) => counted.extend(vec![letter; count]),
                Relation::Length(other) => {
                    length = Formula::measure(&self.fields, other).text(&self.fields)
                }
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
                Relation::AtLeast(other) if self.is_bound(field, other) => {
                    (&mut lower, Formula::Value(other))
                }
                Relation::AtMost(other) if self.is_bound(field, other) => {
                    let plus = -i128::from(self.is_below(field, other));
                    (&mut upper, Formula::Value(other).plus(plus))
                }
                _ => continue,
            };
            side.push(bound.text(&self.fields));
        }
        for condition in self.conditions(field).filter(|one| self.narrows(field, one)) {
            let bound = |margin| condition.right.clone().plus(margin).text(&self.fields);
            let [least, most] = condition.sign.margins();
            lower.extend(least.map(bound));
            upper.extend(most.map(bound));
        }
        [("max", lower), ("min", upper)].map(|(function, all)| match &all[..] {
            [one] => one.clone(),
            _ => format!("{function}({})", all.join(", ")),
        })
    }

    fn is_below(&self, field: usize, other: usize) -> bool {
        self.is_bound(field, other)
            && [Relation::AtMost, Relation::Differs].iter().all(|kind| self.has(field, kind(other)))
    }

    /// Whether the rule is met by narrowing a range, and not by trying again.
    fn is_bound(&self, field: usize, other: usize) -> bool {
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

/// The expression that draws a value until it passes a test, in which it has a name.
pub fn fitting(value: &str, name: &str, test: &str) -> String {
    format!("fitting(lambda: {value}, lambda {name}: {test})")
}

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

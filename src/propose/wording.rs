//! How each rule is written: as a comment in the generator, and as a sentence for the teacher.

use super::condition::{Condition, Sign};
use super::form::text;
use super::formula::Formula;
use super::layout::Place;
use super::rule::{Cells, Relation, Rule};
use super::{Proposal, say};
use crate::message::{Arg, Message, Phrase};

impl Proposal {
    /// How the generator lists a rule, which is also its name. That of a comparison is Python.
    pub(super) fn key(&self, rule: &Rule) -> String {
        let name = |field: usize| &self.fields[field].name;
        let (own, measure) =
            (name(rule.field), Formula::measure(&self.fields, rule.field).text(&self.fields));
        match rule.relation {
            Relation::AtMost(other) => format!("{own} <= {}", name(other)),
            Relation::AtLeast(other) => format!("{own} >= {}", name(other)),
            Relation::Differs(other) => format!("{own} != {}", name(other)),
            Relation::Length(other) => format!("the length of {own} follows {}", name(other)),
            Relation::Meets(ref condition) => condition.text(&self.fields),
            Relation::Remainder { divisor, rest } => format!("{measure} % {divisor} == {rest}"),
            Relation::Rising => format!("{own} never goes down"),
            Relation::Falling => format!("{own} never goes up"),
            Relation::Distinct => format!("no {own} comes twice"),
            Relation::Repeated(times) => format!("each {own} comes {times} times"),
            Relation::DistinctLines => format!("no line with {own} comes twice"),
            Relation::DistinctEdges(_) => format!("no edge from {own} comes twice"),
            Relation::Connected(_) => format!("the edges from {own} join all vertices"),
            Relation::Times(letter, count) => format!("{own} has {count} of {letter:?}"),
            Relation::Fixed(cells, letter) => {
                format!("the {} of {own} is {letter:?}", cells.name())
            }
            Relation::Capitalized => format!("{own} is capitalized"),
            Relation::NoLeadingZero => format!("{own} does not start with 0"),
            Relation::DistinctLetters => format!("{own} has no character twice"),
            Relation::Symmetric => format!("the matrix of {own} is symmetric"),
            Relation::ZeroDiagonal => format!("{own} is 0 on the diagonal"),
        }
    }

    pub(super) fn sentence(&self, rule: &Rule) -> Message {
        let with =
            |phrase: &'static Phrase, other: usize| phrase.with("other", &*self.fields[other].name);
        let sentence = match rule.relation {
            Relation::AtMost(other) => with(say::AT_MOST, other),
            Relation::AtLeast(other) => with(say::AT_LEAST, other),
            Relation::Differs(other) => with(say::DIFFERS, other),
            Relation::Length(other) if self.fields[other].is_number() => with(say::LENGTH, other),
            Relation::Length(other) => with(say::SAME_LENGTH, other),
            Relation::Meets(ref condition) => return self.comparison(condition),
            Relation::EVEN => say::EVEN.message(),
            Relation::ODD => say::ODD.message(),
            Relation::Remainder { divisor, .. } => {
                say::MULTIPLE.with("divisor", text(divisor.to_string()))
            }
            Relation::Rising => say::RISING.message(),
            Relation::Falling => say::FALLING.message(),
            Relation::Distinct => say::DISTINCT.message(),
            Relation::Repeated(times) => say::REPEATED.with("count", times),
            Relation::DistinctLines => {
                let line = self.fields.iter().filter(|one| one.place == Place::Row(rule.field));
                let names = Vec::from_iter(line.map(|one| &*one.name)).join(", ");
                return say::DISTINCT_LINES.with("names", text(names));
            }
            Relation::DistinctEdges(_) => with(say::DISTINCT_EDGES, rule.field + 1),
            Relation::Connected(_) => with(say::CONNECTED, rule.field + 1),
            Relation::Times(letter, count) => {
                let is_grid = self.fields[rule.field].place != Place::Single;
                let phrase = if is_grid { say::TIMES_IN_GRID } else { say::TIMES };
                phrase.with("letter", text(letter)).with("count", count)
            }
            Relation::Fixed(cells, letter) => match cells {
                Cells::Border => say::BORDER,
                Cells::First => say::FIRST_CELL,
                Cells::Last => say::LAST_CELL,
            }
            .with("letter", text(letter)),
            Relation::Capitalized => say::CAPITALIZED.message(),
            Relation::NoLeadingZero => say::NO_LEADING_ZERO.message(),
            Relation::DistinctLetters => say::DISTINCT_LETTERS.message(),
            Relation::Symmetric => say::SYMMETRIC.message(),
            Relation::ZeroDiagonal => say::ZERO_DIAGONAL.message(),
        };
        let subject = match rule.relation {
            Relation::Remainder { .. } => Formula::measure(&self.fields, rule.field),
            _ => Formula::Value(rule.field),
        };
        sentence.with("name", self.in_words(&subject, say::LENGTH_AS_SUBJECT))
    }

    fn comparison(&self, Condition { left, sign, right }: &Condition) -> Message {
        let phrase = match sign {
            Sign::Less => say::LESS,
            Sign::AtMost => say::AT_MOST,
            Sign::Equal => say::EQUAL,
            Sign::Differs => say::DIFFERS,
            Sign::AtLeast => say::AT_LEAST,
            Sign::Greater => say::GREATER,
        };
        let sentence = phrase.with("name", self.in_words(left, say::LENGTH_AS_SUBJECT));
        sentence.with("other", self.in_words(right, say::LENGTH_OF))
    }

    /// `length` is for a formula that is just a word's length.
    fn in_words(&self, formula: &Formula, length: &'static Phrase) -> Arg {
        match *formula {
            Formula::Length(word) => length.with("name", &*self.fields[word].name).into(),
            _ => text(formula.text(&self.fields).replace('*', "×")),
        }
    }
}

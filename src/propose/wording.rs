//! How each rule is written: as a comment in the generator, and as a sentence for the teacher.

use super::form::text;
use super::formula::Formula;
use super::rule::{Relation, Rule};
use super::{Proposal, say};
use crate::message::{Arg, Message, Phrase};

impl Proposal {
    /// How the generator lists a rule, which is also its name.
    pub(super) fn key(&self, rule: &Rule) -> String {
        let name = |field: usize| &self.fields[field].name;
        let (own, measure) = (name(rule.field), Formula::of(rule.field).text(&self.fields));
        match rule.relation {
            Relation::AtMost(other) => format!("{own} <= {}", name(other)),
            Relation::AtLeast(other) => format!("{own} >= {}", name(other)),
            Relation::Differs(other) => format!("{own} != {}", name(other)),
            Relation::Length(other) => format!("the length of {own} follows {}", name(other)),
            Relation::AtMostFormula(bound) => format!("{measure} <= {}", bound.text(&self.fields)),
            Relation::AtLeastFormula(bound) => format!("{measure} >= {}", bound.text(&self.fields)),
            Relation::Remainder { divisor, rest } => format!("{measure} % {divisor} == {rest}"),
            Relation::NotZero => format!("{own} != 0"),
            Relation::Rising => format!("{own} never goes down"),
            Relation::Falling => format!("{own} never goes up"),
            Relation::Distinct => format!("no {own} comes twice"),
            Relation::Repeated(times) => format!("each {own} comes {times} times"),
            Relation::DistinctLines => format!("no line with {own} comes twice"),
            Relation::DistinctEdges(_) => format!("no edge from {own} comes twice"),
            Relation::Connected(_) => format!("the edges from {own} join all vertices"),
            Relation::Once(letter) => format!("{own} has {letter:?} once"),
            Relation::Times(letter, count) => format!("{own} has {count} of {letter:?}"),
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
            Relation::AtMostFormula(bound) => say::AT_MOST.with("other", self.in_words(bound)),
            Relation::AtLeastFormula(bound) => say::AT_LEAST.with("other", self.in_words(bound)),
            Relation::EVEN => say::EVEN.message(),
            Relation::ODD => say::ODD.message(),
            Relation::Remainder { divisor, .. } => {
                say::MULTIPLE.with("divisor", text(divisor.to_string()))
            }
            Relation::NotZero => say::DIFFERS.with("other", text("0")),
            Relation::Rising => say::RISING.message(),
            Relation::Falling => say::FALLING.message(),
            Relation::Distinct => say::DISTINCT.message(),
            Relation::Repeated(times) => say::REPEATED.with("count", times),
            Relation::DistinctLines => say::DISTINCT_LINES.message(),
            Relation::DistinctEdges(_) => with(say::DISTINCT_EDGES, rule.field + 1),
            Relation::Connected(_) => with(say::CONNECTED, rule.field + 1),
            Relation::Once(letter) => say::ONCE.with("letter", text(letter)),
            Relation::Times(letter, count) => {
                say::TIMES.with("letter", text(letter)).with("count", count)
            }
            Relation::Capitalized => say::CAPITALIZED.message(),
            Relation::NoLeadingZero => say::NO_LEADING_ZERO.message(),
            Relation::DistinctLetters => say::DISTINCT_LETTERS.message(),
            Relation::Symmetric => say::SYMMETRIC.message(),
            Relation::ZeroDiagonal => say::ZERO_DIAGONAL.message(),
        };
        let own = &self.fields[rule.field];
        match rule.relation {
            Relation::AtMostFormula(_)
            | Relation::AtLeastFormula(_)
            | Relation::Remainder { .. }
                if !own.is_number() =>
            {
                sentence.with("name", say::LENGTH_AS_SUBJECT.with("name", &*own.name))
            }
            _ => sentence.with("name", &*own.name),
        }
    }

    fn in_words(&self, formula: Formula) -> Arg {
        let first = &self.fields[formula.factor];
        if formula == Formula::of(formula.factor) && !first.is_number() {
            return say::LENGTH_OF.with("name", &*first.name).into();
        }
        text(formula.text(&self.fields).replace('*', "×"))
    }
}

//! The rules that a proposal may have, beside its limits.

use super::condition::Condition;
use super::fields::Field;
use super::layout::Seen;
use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Rule {
    pub field: usize,
    pub relation: Relation,
    pub is_on: bool,
    /// Whether the statement has it.
    pub is_stated: bool,
}

/// Unless it is said otherwise, a number in it is that of an earlier field.
#[derive(Clone, PartialEq, Eq)]
pub enum Relation {
    AtMost(usize),
    AtLeast(usize),
    Differs(usize),
    /// The word is as long as that number says, or as that word.
    Length(usize),
    Meets(Condition),
    /// Of a whole number, or of a word's length.
    Remainder {
        divisor: i128,
        rest: i128,
    },
    Rising,
    Falling,
    Distinct,
    /// Each value is in its list so many times, but for one that may be there less often.
    Repeated(usize),
    /// This and the next two are rules of the first field of a repeated line.
    DistinctLines,
    /// With the number of vertices. An edge is the same in both directions.
    DistinctEdges(usize),
    Connected(usize),
    /// The character is in a single word, or in a whole grid, exactly so many times.
    Times(char, usize),
    /// Those cells of a grid always have the character.
    Fixed(Cells, char),
    /// As a name is.
    Capitalized,
    NoLeadingZero,
    DistinctLetters,
    /// These two are rules of the values of a square matrix.
    Symmetric,
    ZeroDiagonal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    Border,
    First,
    Last,
}

impl Cells {
    /// It is also an argument of the generator's `put_in_grid`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Border => "border",
            Self::First => "first_cell",
            Self::Last => "last_cell",
        }
    }
}

impl Rule {
    pub fn is(&self, field: usize, relation: &Relation) -> bool {
        self.field == field && self.relation == *relation
    }
}

impl Relation {
    pub const EVEN: Self = Self::Remainder { divisor: 2, rest: 0 };
    pub const ODD: Self = Self::Remainder { divisor: 2, rest: 1 };

    /// Whether every value of a field keeps to it. But for a condition, it is false for a rule about several values at once.
    pub fn holds(&self, fields: &[Field], field: usize, values: &[Seen]) -> bool {
        if let Self::Meets(condition) = self {
            return condition.holds(field, values);
        }
        values.iter().all(|one| {
            let (text, measure) = (&one.text, fields[field].measure(&one.text));
            match *self {
                Self::Differs(other) => {
                    !one.earlier[other].is_empty() && one.earlier[other] != *text
                }
                Self::Remainder { divisor, rest } => {
                    let whole = text.parse().ok().filter(|_| fields[field].is_number());
                    whole.unwrap_or(measure as i128).rem_euclid(divisor) == rest
                }
                Self::NoLeadingZero => !text.starts_with('0'),
                Self::DistinctLetters => {
                    BTreeSet::from_iter(text.chars()).len() == text.chars().count()
                }
                Self::Capitalized => text
                    .strip_prefix(char::is_uppercase)
                    .is_some_and(|rest| rest.chars().all(char::is_lowercase)),
                _ => false,
            }
        })
    }
}

//! A comparison of two formulas, such as `a + b <= n`. It is a rule of the last field that it uses.

use super::fields::{Field, Kind};
use super::formula::Formula;
use super::layout::{Place, Seen};

#[derive(Clone, PartialEq, Eq)]
pub struct Condition {
    /// It has the last field.
    pub left: Formula,
    pub sign: Sign,
    pub right: Formula,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Less,
    AtMost,
    Equal,
    Differs,
    AtLeast,
    Greater,
}

/// Python's spelling of a sign comes first, and a spelling before any that it starts with.
const SPELLINGS: [(&str, Sign); 10] = [
    ("<=", Sign::AtMost),
    (">=", Sign::AtLeast),
    ("==", Sign::Equal),
    ("!=", Sign::Differs),
    ("<", Sign::Less),
    (">", Sign::Greater),
    ("≤", Sign::AtMost),
    ("≥", Sign::AtLeast),
    ("=", Sign::Equal),
    ("≠", Sign::Differs),
];

impl Sign {
    /// The terms of a text such as `1 ≤ a < b`, and the signs between them.
    pub fn split(text: &str) -> (Vec<&str>, Vec<Self>) {
        let (mut terms, mut signs, mut start) = (Vec::new(), Vec::new(), 0);
        for (at, _) in text.char_indices() {
            let found = SPELLINGS.iter().find(|(spelling, _)| text[at..].starts_with(spelling));
            if let Some(&(spelling, sign)) = found.filter(|_| at >= start) {
                terms.push(&text[start..at]);
                signs.push(sign);
                start = at + spelling.len();
            }
        }
        terms.push(&text[start..]);
        (terms, signs)
    }

    /// For the sides in the other order.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
            Self::Equal | Self::Differs => self,
        }
    }

    /// For whole numbers: what is added to the right side to get the least, and the most, that the left may be.
    pub fn margins(self) -> [Option<i128>; 2] {
        match self {
            Self::Less => [None, Some(-1)],
            Self::AtMost => [None, Some(0)],
            Self::Equal => [Some(0); 2],
            Self::Differs => [None; 2],
            Self::AtLeast => [Some(0), None],
            Self::Greater => [Some(1), None],
        }
    }
}

impl Condition {
    pub fn new(left: Formula, sign: Sign, right: Formula) -> Self {
        match left.last_field() < right.last_field() {
            true => Self { left: right, sign: sign.mirrored(), right: left },
            false => Self { left, sign, right },
        }
    }

    fn parts(&self) -> Vec<&Formula> {
        [self.left.parts(), self.right.parts()].concat()
    }

    /// Whether it is about a list or a column as a whole, and not about each value.
    pub fn has_total(&self) -> bool {
        self.parts().iter().any(|part| matches!(part, Formula::Total(..)))
    }

    /// Whether it says something of the input, with numbers as numbers and words as words. Two words can only be equal
    /// or not.
    pub fn makes_sense(&self, fields: &[Field]) -> bool {
        let is_word =
            |part: &Formula| matches!(*part, Formula::Value(field) if !fields[field].is_number());
        let fits = |part: &Formula| match *part {
            Formula::Length(field) => !fields[field].is_number(),
            Formula::Total(_, field) => {
                let Field { kind, place, .. } = &fields[field];
                *kind == Kind::Whole && matches!(place, Place::List | Place::Row(_))
            }
            _ => !is_word(part),
        };
        let are_words = is_word(&self.left) && is_word(&self.right);
        let are_kinds_right =
            (are_words && self.sign == self.sign.mirrored()) || self.parts().into_iter().all(fits);
        are_kinds_right && self.left != self.right && self.left.last_field().is_some()
    }

    /// The field whose rule it is. `None` if there is no point in the input at which all its values are known.
    pub fn field(&self, fields: &[Field]) -> Option<usize> {
        let (last, has_total) = (self.left.last_field()?, self.has_total());
        let is_known = |part: &Formula| match *part {
            Formula::Total(_, field) => field == last,
            Formula::Value(field) | Formula::Length(field) => {
                (field == last || fields[last].known.contains(&field))
                    && (!has_total || fields[field].place == Place::Single)
            }
            _ => true,
        };
        self.parts().into_iter().all(is_known).then_some(last)
    }

    /// Whether its field is alone on the left, and the right is a whole number that is known before any list or block
    /// that the field is in. It is then met by narrowing the field's range, and not by trying again.
    pub fn is_bound(&self, fields: &[Field]) -> bool {
        let is_fixed = |part: &Formula| match *part {
            Formula::Value(field) if fields[field].kind != Kind::Whole => false,
            Formula::Operation(_, '/', _) | Formula::Total(..) => false,
            _ => part.field().is_none_or(|field| fields[field].place == Place::Single),
        };
        self.sign != Sign::Differs
            && self.left.field() > self.right.last_field()
            && self.right.parts().into_iter().all(is_fixed)
    }

    /// For all the values of its field in the examples.
    pub fn holds(&self, field: usize, values: &[Seen]) -> bool {
        let mut lists = values.chunk_by(|one, other| one.group == other.group);
        lists.all(|list| list.iter().all(|one| self.holds_for(field, one, list)))
    }

    fn holds_for(&self, field: usize, seen: &Seen, list: &[Seen]) -> bool {
        let mut texts = Vec::from_iter(seen.earlier.iter().map(String::as_str));
        texts[field] = &seen.text;
        let order = self.left.value(&texts, list).partial_cmp(&self.right.value(&texts, list));
        order.is_some_and(|order| match self.sign {
            Sign::Less => order.is_lt(),
            Sign::AtMost => order.is_le(),
            Sign::Equal => order.is_eq(),
            Sign::Differs => order.is_ne(),
            Sign::AtLeast => order.is_ge(),
            Sign::Greater => order.is_gt(),
        })
    }

    /// In Python.
    pub fn text(&self, fields: &[Field]) -> String {
        let sign = SPELLINGS.iter().find(|(_, sign)| *sign == self.sign).map_or("", |one| one.0);
        format!("{} {sign} {}", self.left.text(fields), self.right.text(fields))
    }
}

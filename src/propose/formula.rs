//! A count, or a side of a condition, that is worked out from the input's values, such as `2 * n - 1` or `sum(x)`.

use super::fields::Field;
use super::layout::{Count, Seen};

/// Each `usize` is a field.
#[derive(Clone, PartialEq, Eq)]
pub enum Formula {
    Number(i128),
    Value(usize),
    Length(usize),
    /// `sum`, `min` or `max` of a list, or of a column of a block.
    Total(&'static str, usize),
    Absolute(Box<Self>),
    /// With one of `+ - * / %`.
    Operation(Box<Self>, char, Box<Self>),
}

impl Formula {
    /// What a field's limits are about: a number itself, or a word's length.
    pub fn measure(fields: &[Field], field: usize) -> Self {
        if fields[field].is_number() { Self::Value(field) } else { Self::Length(field) }
    }

    /// Numbers are worked out where the result is whole.
    pub fn with(self, sign: char, other: Self) -> Self {
        let result = match (&self, sign, &other) {
            (Self::Number(1), '*', _) => return other,
            (Self::Number(one), '+', Self::Number(other)) => one.checked_add(*other),
            (Self::Number(one), '-', Self::Number(other)) => one.checked_sub(*other),
            (Self::Number(one), '*', Self::Number(other)) => one.checked_mul(*other),
            _ => None,
        };
        result.map_or_else(|| Self::Operation(self.into(), sign, other.into()), Self::Number)
    }

    pub fn plus(self, number: i128) -> Self {
        match number {
            0 => self,
            ..0 => self.with('-', Self::Number(-number)),
            _ => self.with('+', Self::Number(number)),
        }
    }

    /// Itself, and all that it is made of.
    pub fn parts(&self) -> Vec<&Self> {
        let inner = match self {
            Self::Absolute(inner) => inner.parts(),
            Self::Operation(left, _, right) => [left.parts(), right.parts()].concat(),
            _ => Vec::new(),
        };
        [vec![self], inner].concat()
    }

    /// `None` unless it is one field's value or length.
    pub fn field(&self) -> Option<usize> {
        if let Self::Value(field) | Self::Length(field) = *self { Some(field) } else { None }
    }

    /// The last of those that it uses.
    pub fn last_field(&self) -> Option<usize> {
        let field = |part: &Self| match *part {
            Self::Total(_, field) => Some(field),
            _ => part.field(),
        };
        self.parts().into_iter().filter_map(field).max()
    }

    /// `texts` has a value for each field, and `list` all those that a total is about.
    pub fn value(&self, texts: &[&str], list: &[Seen]) -> f64 {
        let numbers = list.iter().filter_map(|one| one.text.parse::<f64>().ok());
        match self {
            Self::Number(number) => *number as f64,
            Self::Value(field) => texts[*field].parse().unwrap_or(f64::NAN),
            Self::Length(field) => texts[*field].chars().count() as f64,
            Self::Total("min", _) => numbers.fold(f64::INFINITY, f64::min),
            Self::Total("max", _) => numbers.fold(f64::NEG_INFINITY, f64::max),
            Self::Total(..) => numbers.sum(),
            Self::Absolute(inner) => inner.value(texts, list).abs(),
            Self::Operation(left, sign, right) => {
                let (left, right) = (left.value(texts, list), right.value(texts, list));
                match sign {
                    '+' => left + right,
                    '-' => left - right,
                    '*' => left * right,
                    '/' => left / right,
                    _ => left.rem_euclid(right),
                }
            }
        }
    }

    /// In Python.
    pub fn text(&self, fields: &[Field]) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Value(field) => fields[*field].name.clone(),
            Self::Length(field) => format!("len({})", fields[*field].name),
            Self::Total(function, field) => format!("{function}({})", fields[*field].name),
            Self::Absolute(inner) => format!("abs({})", inner.text(fields)),
            Self::Operation(left, sign, right) => {
                let operand = |own: &Self, least: u8| match own.text(fields) {
                    text if own.precedence() < least => format!("({text})"),
                    text => text,
                };
                let own = self.precedence();
                format!("{} {sign} {}", operand(left, own), operand(right, own + 1))
            }
        }
    }

    fn precedence(&self) -> u8 {
        match self {
            Self::Operation(_, '+' | '-', _) => 0,
            Self::Operation(..) => 1,
            _ => 2,
        }
    }
}

impl From<&Count> for Formula {
    fn from(count: &Count) -> Self {
        match *count {
            Count::Given { field, times, plus } => {
                Self::Number(times).with('*', Self::Value(field)).plus(plus)
            }
            Count::Product(one, other) => Self::Value(one).with('*', Self::Value(other)),
            Count::Open { field, .. } => Self::Value(field),
        }
    }
}

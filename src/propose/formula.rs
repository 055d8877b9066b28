//! A bound or a count that is worked out from earlier values, such as `2 * n - 1` or `n * m`.

use super::fields::Field;
use super::layout::{Count, Seen};

/// Its factors are fields. A word stands for its length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Formula {
    pub times: i128,
    pub factor: usize,
    pub second_factor: Option<usize>,
    pub plus: i128,
}

impl Formula {
    pub fn of(factor: usize) -> Self {
        Self { times: 1, factor, second_factor: None, plus: 0 }
    }

    pub fn product(one: usize, other: usize) -> Self {
        Self { second_factor: Some(other), ..Self::of(one) }
    }

    pub fn factors(self) -> impl Iterator<Item = usize> {
        [self.factor].into_iter().chain(self.second_factor)
    }

    /// Where a value of an example was read.
    pub fn value(self, fields: &[Field], at: &Seen) -> f64 {
        let factors = self.factors().map(|factor| fields[factor].measure(&at.earlier[factor]));
        self.times as f64 * factors.product::<f64>() + self.plus as f64
    }

    /// In Python.
    pub fn text(self, fields: &[Field]) -> String {
        let factor = |factor: usize| match &fields[factor] {
            field if field.is_number() => field.name.clone(),
            word => format!("len({})", word.name),
        };
        let times = (self.times != 1).then(|| self.times.to_string());
        let product =
            Vec::from_iter(times.into_iter().chain(self.factors().map(factor))).join(" * ");
        match self.plus {
            0 => product,
            ..0 => format!("{product} - {}", -self.plus),
            _ => format!("{product} + {}", self.plus),
        }
    }
}

impl From<&Count> for Formula {
    fn from(count: &Count) -> Self {
        match *count {
            Count::Given { field, times, plus } => Self { times, plus, ..Self::of(field) },
            Count::Product(one, other) => Self::product(one, other),
            Count::Open { field, .. } => Self::of(field),
        }
    }
}

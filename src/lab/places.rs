//! Where in an input's text each wall, apple, shark or dart stands.

use crate::problems::Kind;
use serde::Serialize;
use std::ops::Range;

/// A row of the input. Its ends count UTF-16 units, as an editor does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Place {
    /// Among all the rows, from 0.
    pub index: u32,
    pub start: u32,
    pub end: u32,
    /// The row's first two values, which say where the piece is.
    pub spot: [i32; 2],
}

pub struct Places(Vec<Place>);

impl Places {
    pub fn of(text: &str, kind: Kind) -> Self {
        let (mut places, mut byte, mut unit) = (Vec::new(), 0, 0);
        let mut units = |to: usize| {
            unit += text.get(byte..to).map_or(0, |part| part.encode_utf16().count()) as u32;
            byte = to;
            unit
        };
        kind.info().layout.rows(text.as_bytes(), |row| {
            let spot = [0, 1].map(|field| row[field].number().unwrap_or(0) as i32);
            let (start, end) = (units(row[0].start), units(row[row.len() - 1].end()));
            places.push(Place { index: places.len() as u32, start, end, spot });
        });
        Self(places)
    }

    /// The row that a caret touches.
    pub fn at(&self, caret: u32) -> Option<Place> {
        let first = self.0.partition_point(|place| place.end < caret);
        self.0.get(first).copied().filter(|place| place.start <= caret)
    }

    /// Of some rows, the one nearest to a spot, if it is within reach.
    pub fn nearest(&self, rows: Range<usize>, spot: [i32; 2], reach: f64) -> Option<Place> {
        let distance = |place: &Place| {
            [0, 1]
                .map(|axis| (f64::from(place.spot[axis]) - f64::from(spot[axis])).powi(2))
                .iter()
                .sum::<f64>()
        };
        let rows = self.0.iter().take(rows.end).skip(rows.start).copied();
        rows.min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|place| distance(place) <= reach * reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caret_finds_its_row_whatever_the_layout() {
        let places = Places::of("🐍 2\n2 8 5 1 3 4\n1\n(5, 6)", Kind::Snake);
        let spots = [12, 13, 16, 17, 20].map(|caret| places.at(caret).map(|place| place.spot));
        assert_eq!(spots, [None, Some([3, 4]), Some([3, 4]), None, Some([5, 6])]);
    }

    #[test]
    fn a_spot_finds_the_nearest_of_the_rows_asked_for() {
        let places = Places::of("2\n1\n5 5\n2\n9 9\n-50 0\n", Kind::Darts);
        let nearest = |rows, reach| {
            places.nearest(rows, [5, 6], reach).map(|place| (place.index, place.start))
        };
        assert_eq!(
            [nearest(0..3, 9.0), nearest(1..3, 9.0), nearest(1..3, 4.0)],
            [Some((0, 4)), Some((1, 10)), None]
        );
    }
}

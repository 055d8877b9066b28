//! How many darts have hit each point. The counts of the last picture are kept, so the next one
//! costs only the darts between the two.

use super::throws::NearDart;
use std::ops::Range;

/// The picture reaches this far from the centre. Darts beyond it gather on its border.
const REACH: i32 = 212;
const SIDE: usize = 2 * REACH as usize + 1;

#[derive(Default)]
pub struct Density {
    counted: Range<usize>,
    /// Empty until a picture is wanted. Narrow counts stay in the cache; one that is full has lost track.
    hits: Vec<u16>,
    /// How many of them are not 0.
    points_hit: u32,
}

impl Density {
    pub fn count(&mut self, all: &[NearDart], wanted: Range<usize>) {
        let is_near = wanted.start == self.counted.start
            && wanted.end.abs_diff(self.counted.end) <= wanted.len()
            && (wanted.end >= self.counted.end || !self.hits.contains(&u16::MAX));
        if !is_near || self.hits.is_empty() {
            *self = Self {
                counted: wanted.start..wanted.start,
                hits: vec![0; SIDE * SIDE],
                points_hit: 0,
            };
        }
        let (from, to) = (self.counted.end, wanted.end);
        let hits = &mut self.hits[..];
        for place in all[from.min(to)..to].iter().map(place) {
            hits[place] = hits[place].saturating_add(1);
        }
        for place in all[to..from.max(to)].iter().map(place) {
            hits[place] -= 1;
        }
        self.points_hit = self.hits.iter().map(|&count| u32::from(count > 0)).sum();
        self.counted = wanted;
    }

    /// The count at each x along a line, in drawing units.
    pub fn along(&self, y: i32) -> impl Fn(i32) -> u32 {
        let line = self.hits.chunks(SIDE).nth(offset(y)).unwrap_or_default();
        move |x| line.get(offset(x)).map_or(0, |&count| count.into())
    }

    /// Over the points that have been hit, times some factor.
    pub fn mean_times(&self, factor: u32) -> u32 {
        factor * self.counted.len() as u32 / self.points_hit.max(1)
    }
}

#[inline]
fn place(&[x, y]: &NearDart) -> usize {
    offset(-i32::from(y).clamp(-REACH, REACH)) * SIDE + offset(i32::from(x).clamp(-REACH, REACH))
}

/// From the picture's edge. It is `SIDE` or more for a coordinate beyond either edge.
#[inline]
fn offset(coordinate: i32) -> usize {
    coordinate.wrapping_add(REACH) as u32 as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counts_do_not_depend_on_the_pictures_before() {
        let (darts, mut kept) = ([[0, 1], [5, 5], [0, 1], [900, 0], [0, 1]], Density::default());
        for wanted in [0..3, 0..5, 0..4, 0..1, 2..5, 2..2] {
            let mut fresh = Density::default();
            fresh.count(&darts, wanted.clone());
            kept.count(&darts, wanted.clone());
            let ones = darts[wanted].iter().filter(|&&dart| dart == [0, 1]).count() as u32;
            assert_eq!((kept.along(-1)(0), kept.points_hit), (ones, fresh.points_hit));
            assert!(kept.hits == fresh.hits);
            assert_eq!([kept.along(i32::MIN)(0), kept.along(-1)(i32::MAX)], [0, 0]);
        }
    }

    #[test]
    fn a_full_count_is_not_counted_down() {
        let (darts, mut kept) = (vec![[0, 0]; 100_000], Density::default());
        kept.count(&darts, 0..100_000);
        kept.count(&darts, 0..60_000);
        assert_eq!(kept.along(0)(0), 60_000);
    }
}

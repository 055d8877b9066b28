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
    /// Empty until a picture is wanted.
    hits: Vec<u32>,
    /// How many of them are not 0.
    points_hit: u32,
}

impl Density {
    pub fn count(&mut self, all: &[NearDart], wanted: Range<usize>) {
        let is_near = wanted.start == self.counted.start
            && wanted.end.abs_diff(self.counted.end) <= wanted.len();
        if !is_near || self.hits.is_empty() {
            *self = Self {
                counted: wanted.start..wanted.start,
                hits: vec![0; SIDE * SIDE],
                points_hit: 0,
            };
        }
        let (from, to) = (self.counted.end, wanted.end);
        let change = if from < to { 1 } else { -1 };
        for &[x, y] in &all[from.min(to)..from.max(to)] {
            let count = &mut self.hits
                [place(i32::from(x).clamp(-REACH, REACH), -i32::from(y).clamp(-REACH, REACH))];
            *count = count.wrapping_add_signed(change);
        }
        self.points_hit = self.hits.iter().map(|&count| u32::from(count > 0)).sum();
        self.counted = wanted;
    }

    /// At a point in drawing units.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> u32 {
        let reach = -REACH..=REACH;
        if reach.contains(&x) && reach.contains(&y) { self.hits[place(x, y)] } else { 0 }
    }

    /// Over the points that have been hit, times some factor.
    pub fn mean_times(&self, factor: u32) -> u32 {
        factor * self.counted.len() as u32 / self.points_hit.max(1)
    }
}

#[inline]
fn place(x: i32, y: i32) -> usize {
    (y + REACH) as usize * SIDE + (x + REACH) as usize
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
            assert_eq!((kept.at(0, -1), kept.points_hit), (ones, fresh.points_hit));
            assert!(kept.hits == fresh.hits);
        }
    }
}

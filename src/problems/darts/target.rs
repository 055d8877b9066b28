//! Scoring, in whole numbers only: squared distances are compared, so no root is ever rounded.
//! A dart scores one point for each circle that holds it.

use super::throws::{Dart, NearDart};
use wide::bytemuck::cast;
use wide::{i16x8, i32x4};

pub const RINGS: u32 = 10;
pub const RING_WIDTH: u32 = 20;

/// How many darts each circle holds, from the outermost in.
pub type Tally = [u32; RINGS as usize];

/// The radius of the circle within which a dart scores at least `points`.
pub fn radius(points: u32) -> u32 {
    RING_WIDTH * (RINGS + 1 - points)
}

/// x² + y².
pub fn squared_distance(dart: Dart) -> u64 {
    dart.iter().map(|value| u64::from(value.unsigned_abs()).pow(2)).sum()
}

pub fn points(dart: Dart) -> u32 {
    tally(&[super::throws::near(dart)]).iter().sum()
}

/// Counts four darts at a time.
pub fn tally(darts: &[NearDart]) -> Tally {
    let (fours, rest) = darts.as_chunks::<4>();
    let mut padded = [[i16::MAX; 2]; 4];
    padded[..rest.len()].copy_from_slice(rest);
    let mut outside = [i32x4::splat(0); RINGS as usize];
    let mut count = |four: [NearDart; 4]| {
        let squared = cast::<_, i16x8>(four).dot(cast(four));
        for (points, outside) in (1..).zip(&mut outside) {
            // A comparison gives -1 where it holds.
            *outside -= squared.simd_gt(i32x4::splat(radius(points).pow(2) as i32));
        }
    };
    fours.iter().copied().for_each(&mut count);
    count(padded);
    outside.map(|outside| 4 * (fours.len() as u32 + 1) - outside.reduce_add() as u32)
}

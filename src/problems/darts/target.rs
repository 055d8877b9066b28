//! Scoring, in whole numbers only: squared distances are compared, so no root is ever rounded.

use super::throws::Dart;

pub const RINGS: u32 = 10;
pub const RING_WIDTH: u32 = 20;

/// The radius of the circle within which a dart scores at least `points`.
pub fn radius(points: u32) -> u32 {
    RING_WIDTH * (RINGS + 1 - points)
}

/// x² + y².
#[inline]
pub fn squared_distance(dart: Dart) -> u64 {
    dart.iter().map(|value| u64::from(value.unsigned_abs()).pow(2)).sum()
}

/// Every squared radius is a multiple of this, so a small table can score every dart.
const UNIT: u64 = (RING_WIDTH as u64).pow(2);
const BEYOND: usize = (RINGS as usize).pow(2) + 1;

/// The points for a squared distance of so many units, rounded up.
const POINTS: [u8; BEYOND + 1] = {
    let mut table = [0; BEYOND + 1];
    let (mut units, mut ring) = (0, 1);
    while units < BEYOND {
        if units > ring * ring {
            ring += 1;
        }
        table[units] = (RINGS as usize + 1 - ring) as u8;
        units += 1;
    }
    table
};

#[inline]
pub fn points(dart: Dart) -> u32 {
    let squared = squared_distance(dart).min(BEYOND as u64 * UNIT) as u32;
    POINTS[squared.div_ceil(UNIT as u32) as usize].into()
}

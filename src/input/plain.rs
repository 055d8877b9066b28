//! The fast path: short numbers between ASCII spaces, found 64 bytes at a time.
//!
//! A block becomes bit masks, one bit a byte, that say where numbers start and end and where
//! anything unusual stands. Each number is then converted with three multiplications. The scan
//! stops before the first unusual byte and leaves it to the general path, so it decides nothing.

use super::grouping::LOOKAHEAD;
use wide::u8x16;

const BLOCK: usize = 64;
/// A block, and room to load eight bytes from its last position.
const WINDOW: usize = BLOCK + 8;
/// A power of two, so that an index can be masked instead of checked.
const CAPACITY: usize = 1024;

/// The numbers found by the last scan, and the offset of each one's first digit or sign.
pub struct Batch {
    pub values: [i32; CAPACITY],
    pub starts: [u32; CAPACITY],
}

impl Batch {
    pub fn new() -> Self {
        Self { values: [0; CAPACITY], starts: [0; CAPACITY] }
    }

    /// Scans from `at`, which must not be inside a token, and returns how many numbers can be
    /// used: `wanted` at most. The last few found are held back, because what follows a number
    /// can show it to be the start of `1 000 000`.
    pub fn scan(&mut self, text: &[u8], mut at: usize, wanted: usize) -> usize {
        let enough = (wanted + LOOKAHEAD).min(CAPACITY - BLOCK / 2);
        let mut count = 0;
        while count < enough
            && let Some(window) = text[at..].first_chunk::<WINDOW>()
        {
            let Masks { mut starts, mut ends } = Masks::of(window);
            if ends == 0 {
                break;
            }
            let used = ends.ilog2() as usize;
            while ends != 0 {
                let start = starts.trailing_zeros() as usize % BLOCK;
                self.values[count % CAPACITY] =
                    number(window, start, ends.trailing_zeros() as usize);
                self.starts[count % CAPACITY] = (at + start) as u32;
                count += 1;
                starts &= starts.wrapping_sub(1);
                ends &= ends - 1;
            }
            at += used;
        }
        count.saturating_sub(LOOKAHEAD).min(wanted)
    }
}

/// The first byte of each plain number in a block, and the space after it.
struct Masks {
    starts: u64,
    ends: u64,
}

impl Masks {
    #[inline]
    fn of(window: &[u8; WINDOW]) -> Self {
        let (mut digits, mut zeros, mut minuses, mut spaces) = (0, 0, 0, 0);
        for (index, &lane) in window[..BLOCK].as_chunks::<16>().0.iter().enumerate() {
            let bytes = u8x16::new(lane);
            let is = |byte| bytes.simd_eq(u8x16::splat(byte));
            let bits = |mask: u8x16| u64::from(mask.to_bitmask()) << (16 * index);
            digits |= bits(bytes.max(u8x16::splat(b'0')).min(u8x16::splat(b'9')).simd_eq(bytes));
            zeros |= bits(is(b'0'));
            minuses |= bits(is(b'-'));
            spaces |= bits(is(b' ') | is(b'\n') | is(b'\r') | is(b'\t'));
        }
        let starts = !spaces & (spaces << 1 | 1);
        let pairs = digits & digits >> 1;
        let fours = pairs & pairs >> 2;
        let unusual = !(digits | minuses | spaces)
            | minuses & !(starts & digits >> 1) // a minus that is no sign
            | zeros & pairs & !(digits << 1) // a leading zero
            | fours & fours >> 4 & digits >> 8; // nine digits
        let before_unusual = unusual.wrapping_sub(1) & !unusual;
        Self { starts, ends: spaces & digits << 1 & before_unusual }
    }
}

/// Converts an optional minus and one to eight digits.
#[inline]
fn number(window: &[u8; WINDOW], start: usize, end: usize) -> i32 {
    let is_negative = window[start] == b'-';
    let first = start + usize::from(is_negative);
    let word = u64::from_le_bytes(std::array::from_fn(|byte| window[first + byte]));
    let digits = (word & 0x0f0f_0f0f_0f0f_0f0f) << (64 - 8 * (end - first));
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    let value = (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i32;
    let sign = -i32::from(is_negative);
    (value ^ sign) - sign
}

//! The fast path: numbers between ASCII spaces, found 64 bytes at a time.
//!
//! A block becomes bit masks, one bit a byte, that say where numbers start and where anything
//! unusual stands. The first four bytes of each number are gathered, and then converted four
//! numbers at a time; the rare longer ones are redone singly. The scan stops before the first
//! unusual byte and leaves it to the general path, so it decides nothing by itself.

use super::grouping::LOOKAHEAD;
use super::scanner;
use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u8x16};

const BLOCK: usize = 64;
/// A block, and room to load four bytes from wherever a mask points.
const WINDOW: usize = BLOCK + 4;
/// Room for all the numbers that one block can hold, rounded up to the six gathered at a time.
const MOST_IN_A_BLOCK: usize = (BLOCK / 2).next_multiple_of(6);
const CAPACITY: usize = 1024;

/// The numbers found by the last scan, and the offset of each one's first digit or sign.
pub struct Batch {
    pub values: [i32; CAPACITY],
    pub starts: [u32; CAPACITY],
    /// The places of the numbers that are longer than four bytes.
    long: Vec<usize>,
}

impl Batch {
    pub fn new() -> Self {
        Self { values: [0; CAPACITY], starts: [0; CAPACITY], long: Vec::new() }
    }

    /// Scans from `at`, which must not be inside a token, and returns how many numbers can be
    /// used: `wanted` at most. The last few found are held back, because what follows a number
    /// can show it to be the start of `1 000 000`.
    pub fn scan(&mut self, text: &[u8], mut at: usize, wanted: usize) -> usize {
        let enough = (wanted + LOOKAHEAD).min(CAPACITY - MOST_IN_A_BLOCK);
        let mut count = 0;
        while count < enough
            && let Some(window) = text[at..].first_chunk()
            && let Some(block) = Block::of(window)
        {
            count += self.gather(window, &block, at, count);
            at += block.used;
        }
        for four in self.values[..count.next_multiple_of(4)].as_chunks_mut().0 {
            *four = convert(i32x4::from(*four)).to_array();
        }
        for place in self.long.drain(..) {
            let token = scanner::token(text, self.starts[place] as usize);
            self.values[place] = token.and_then(|token| token.number()).unwrap_or(0) as i32;
        }
        count.saturating_sub(LOOKAHEAD).min(wanted)
    }

    /// Stores a block's numbers, unconverted, from place `first` on, and returns how many.
    #[inline]
    fn gather(&mut self, window: &[u8; WINDOW], block: &Block, at: usize, first: usize) -> usize {
        let mut long = block.long_starts;
        while long != 0 {
            let before = (long - 1) & !long;
            self.long.push(first + (block.starts & before).count_ones() as usize);
            long &= long - 1;
        }
        // Six at a time, with rubbish past the last: fewer branches, and so fewer wrong guesses.
        let values = self.values[first..].as_chunks_mut::<6>().0;
        let mut left = block.starts;
        for (values, starts) in values.iter_mut().zip(self.starts[first..].as_chunks_mut::<6>().0) {
            for (value, offset) in values.iter_mut().zip(starts) {
                let start = left.trailing_zeros() as usize;
                *value = i32::from_le_bytes(std::array::from_fn(|byte| window[start + byte]));
                *offset = (at + start) as u32;
                left &= left.wrapping_sub(1);
            }
            if left == 0 {
                break;
            }
        }
        block.starts.count_ones() as usize
    }
}

/// The plain numbers that lie whole in a block.
struct Block {
    starts: u64,
    long_starts: u64,
    /// The offset of the space after the last of them.
    used: usize,
}

impl Block {
    #[inline]
    fn of(window: &[u8; WINDOW]) -> Option<Self> {
        let (mut digits, mut zeros, mut minuses, mut spaces) = (0, 0, 0, 0);
        for (index, &lane) in window[..BLOCK].as_chunks::<16>().0.iter().enumerate() {
            let bytes = u8x16::from(lane);
            let is = |byte| bytes.simd_eq(u8x16::splat(byte));
            let bits = |mask: u8x16| u64::from(mask.to_bitmask()) << (16 * index);
            digits |= bits(bytes.max(u8x16::splat(b'0')).min(u8x16::splat(b'9')).simd_eq(bytes));
            zeros |= bits(is(b'0'));
            minuses |= bits(is(b'-'));
            spaces |= bits(is(b' ') | is(b'\n') | is(b'\r') | is(b'\t'));
        }
        let starts = !spaces & (spaces << 1 | 1);
        // Each marks the first of so many digits in a row.
        let two = digits & digits >> 1;
        let four = two & two >> 2;
        let ten = four & four >> 4 & two >> 8;
        let stray_minuses = minuses & !(starts & digits >> 1);
        let leading_zeros = zeros & two & !(digits << 1);
        let unusual = !(digits | minuses | spaces) | stray_minuses | leading_zeros | ten;
        let before_unusual = unusual.wrapping_sub(1) & !unusual;
        let used = (spaces & digits << 1 & before_unusual).checked_ilog2()?;
        let starts = starts & ((1 << used) - 1);
        Some(Self { starts, long_starts: starts & four >> 1, used: used as usize })
    }
}

/// Converts four numbers, each given as its first four bytes with the first of them lowest.
#[inline]
fn convert(text: i32x4) -> i32x4 {
    let splat = i32x4::splat;
    let negative = (text & splat(0xff)).simd_eq(splat(b'-'.into()));
    let text = text + (negative & splat((b'0' - b'-').into()));
    // Of the bytes that can follow a digit here, only digits have bit 4 set.
    let (mut value, mut goes_on) = (text & splat(15), splat(-1));
    for byte in 1..4 {
        let next: i32x4 = text >> (8 * byte);
        goes_on &= (next & splat(16)).simd_eq(splat(16));
        let ninefold = cast::<_, i16x8>(value).dot(cast(splat(9)));
        value += (ninefold + (next & splat(15))) & goes_on;
    }
    (value ^ negative) - negative
}

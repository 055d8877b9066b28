//! Named kinds of input, and the seeded randomness that makes them.

use crate::message::{Message, Phrase};
use std::ops::RangeInclusive;

/// A named kind of input.
pub struct Shape {
    pub name: &'static Phrase,
    /// The sizes that can be asked for: a board's side, or the darts in a test.
    pub sizes: RangeInclusive<u32>,
    /// The sizes drawn from when none is asked for.
    pub usual: RangeInclusive<u32>,
    pub make: fn(&mut Rng, u32) -> String,
}

impl Shape {
    pub const fn new(
        name: &'static Phrase,
        sizes: RangeInclusive<u32>,
        usual: RangeInclusive<u32>,
        make: fn(&mut Rng, u32) -> String,
    ) -> Self {
        Self { name, sizes, usual, make }
    }

    /// Whether its usual inputs are too large to read by eye.
    pub fn is_large(&self) -> bool {
        *self.usual.end() >= 100
    }
}

/// What can be asked of an input besides its size.
pub struct Controls {
    pub all: &'static [Control],
    pub make: Maker,
}

/// Takes the size, and a wish for each control, within its range. The seed settles what is not wished for.
type Maker = fn(&mut Rng, Option<u32>, &[Option<u32>]) -> Result<String, Message>;

pub struct Control {
    pub name: &'static Phrase,
    pub range: RangeInclusive<u32>,
    /// Whether 0 and 1 mean no and yes.
    pub is_switch: bool,
}

impl Control {
    pub const fn new(name: &'static Phrase, range: RangeInclusive<u32>) -> Self {
        Self { name, range, is_switch: false }
    }

    pub const fn switch(name: &'static Phrase) -> Self {
        Self { name, range: 0..=1, is_switch: true }
    }
}

/// SplitMix64. It is ours and uses no platform-sized number, so that a seed gives the same text on
/// every platform, whatever a dependency may change.
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// One of a few streams of a seed. With seed 0 it is `new(stream)`.
    pub fn stream(stream: u8, seed: u64) -> Self {
        Self(seed.rotate_left(8) ^ u64::from(stream))
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn between(&mut self, range: RangeInclusive<u32>) -> u32 {
        let choices = u64::from(range.end() - range.start()) + 1;
        range.start() + (((self.next() >> 32) * choices) >> 32) as u32
    }

    pub fn one_in(&mut self, chances: u32) -> bool {
        self.between(1..=chances) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0..=items.len() as u32 - 1) as usize]
    }

    /// `count` of the items, or all if there are fewer, in random order.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: u32) -> Vec<T> {
        let all = items.len() as u32;
        for index in 0..count.min(all) {
            items.swap(index as usize, self.between(index..=all - 1) as usize);
        }
        items.truncate(count as usize);
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_are_those_of_split_mix() {
        let mut rng = Rng::new(0);
        assert_eq!([rng.next(), rng.next()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }

    #[test]
    fn a_range_includes_both_of_its_ends_and_a_sample_repeats_nothing() {
        let mut rng = Rng::new(1);
        let mut seen: Vec<_> = (0..50).map(|_| rng.between(3..=5)).collect();
        seen.sort();
        seen.dedup();
        assert_eq!(seen, [3, 4, 5]);
        let mut sample = rng.sample(vec![1, 2, 3, 4], 9);
        sample.sort();
        assert_eq!(sample, [1, 2, 3, 4]);
    }
}

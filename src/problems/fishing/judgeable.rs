//! Asking a Fishing King program: when each shark outweighs all the smaller ones together, a total
//! says which were caught.

use super::hunt::Fate;
use super::lane::Lane;
use super::phase::FishingPhase;
use super::plan::say;
use super::sea::{Sea, Shark};
use super::{Fishing, circumstances};
use crate::grid;
use crate::message::{Message, Phrase};
use crate::rules::judgeable::{OverlayMark, WrongStep};
use crate::rules::{Circumstances, Judgeable, Run};

/// Two scales of sizes. A program that adds up anything but sizes cannot fit both.
const SCALES: [[u32; 10]; 2] =
    [[1, 2, 4, 8, 16, 32, 64, 128, 256, 512], [3, 7, 17, 37, 79, 163, 331, 673, 1361, 2729]];
/// The largest sea that is drawn.
const PICTURED: u16 = 10;

impl Fishing {
    /// The sharks' places in the input, from the smallest shark up.
    fn by_size(&self) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.sea.sharks.len()).collect();
        places.sort_by_key(|&place| self.sea.sharks[place].size);
        places
    }

    /// The places of the sharks that an answer counts wrongly, if it is a sum of sizes.
    fn miscounted(&self, answer: &[i64]) -> Option<Vec<usize>> {
        let &[mut left] = answer else { return None };
        let mut places = self.by_size();
        places.reverse();
        places.retain(|&place| {
            let size = i64::from(self.sea.sharks[place].size);
            let is_counted = left >= size;
            left -= if is_counted { size } else { 0 };
            is_counted != matches!(self.hunt.fates[place], Fate::Caught { .. })
        });
        (left == 0).then_some(places)
    }
}

impl Judgeable for Fishing {
    fn circumstances(&self) -> Vec<Circumstances> {
        circumstances::of_each_second(self)
    }

    fn cut(&self, _: u64) -> Option<String> {
        None
    }

    fn resized(&self) -> Vec<String> {
        let resized = |scale: &[u32; 10]| {
            let mut sea = self.sea.clone();
            for (place, &size) in self.by_size().into_iter().zip(scale) {
                sea.sharks[place].size = size;
            }
            sea.to_string()
        };
        SCALES.iter().filter(|scale| self.sea.sharks.len() <= scale.len()).map(resized).collect()
    }

    fn wrong_step(&self, answer: &[i64]) -> Option<WrongStep> {
        let (mut missed, mut taken) = (Vec::new(), Vec::new());
        for place in self.miscounted(answer)? {
            let cell = self.sea.sharks[place].cell;
            match self.hunt.fates[place] {
                Fate::Caught { second } => missed.push((second, cell)),
                Fate::Eaten { second, .. } => {
                    taken.push(cell.says(say::EATEN).with("second", second))
                }
                Fate::Alive => taken.push(cell.says(say::ALIVE)),
            }
        }
        missed.sort_unstable();
        // A total does not say when a shark was wrongly caught: it may have been before the first miss.
        let step = missed
            .first()
            .map(|&(second, _)| second.into())
            .filter(|&second| second == 1 || taken.is_empty());
        let missed =
            missed.into_iter().map(|(second, cell)| cell.says(say::MISSED).with("second", second));
        Some(WrongStep { step, sentences: missed.chain(taken).collect() })
    }

    /// A wrong swim or a wrong meal shows only in a later catch, so those are looked for first.
    fn moment(&self, when: Circumstances, step: Option<u64>) -> Option<(u64, u8)> {
        use circumstances::{BOUNCE, CATCH, MEETING, MOVING, THREE_MEET};
        let seconds = self.circumstances();
        let first = |wanted| Some(seconds.iter().position(|second| second.has(wanted))? as u64 + 1);
        let last = step.unwrap_or(u64::MAX);
        let at = |wanted, phase: FishingPhase| {
            Some((first(wanted).filter(|&second| second < last)?, phase as u8 + 1))
        };
        let of_swim = when.without(Circumstances::all(circumstances::OF_A_CATCH));
        let before_catch = match of_swim {
            Circumstances::NONE if when != Circumstances::NONE => None,
            Circumstances::NONE => at(MEETING, FishingPhase::Eat).or_else(|| {
                [BOUNCE, MOVING].into_iter().find_map(|one| at(one, FishingPhase::Swim))
            }),
            _ if when.has(MEETING) || when.has(THREE_MEET) => at(of_swim, FishingPhase::Eat),
            _ => at(of_swim | MOVING, FishingPhase::Swim),
        };
        before_catch.or_else(|| {
            Some((step.or(first(when | CATCH)).or(first(CATCH))?, FishingPhase::Catch as u8 + 1))
        })
    }

    fn probes(&self) -> Vec<String> {
        // Only a sea that has been resized has a total that says which sharks are in it.
        let own = self.sea.to_string();
        self.resized().into_iter().filter(|text| *text == own).collect()
    }

    fn overlay(&self, answer: &[i64]) -> Vec<OverlayMark> {
        let seen = |place: usize| OverlayMark::Piece {
            id: place as u32 + 1,
            is_counted: !matches!(self.hunt.fates[place], Fate::Caught { .. }),
        };
        self.miscounted(answer).unwrap_or_default().into_iter().map(seen).collect()
    }

    fn measures(&self) -> Vec<(&'static Phrase, u64)> {
        let Sea { rows, cols, sharks } = &self.sea;
        let most = |value: fn(&Shark) -> u32| sharks.iter().map(value).max().unwrap_or(0).into();
        vec![
            (say::ROWS, (*rows).into()),
            (say::COLS, (*cols).into()),
            (say::SPEED, most(|shark| shark.speed)),
            (say::SIZE, most(|shark| shark.size)),
            (say::TOTAL, self.hunt.seconds[self.steps() as usize].total),
            (say::SHARKS, sharks.len() as u64),
        ]
    }

    fn lighter(&self) -> Vec<(&'static Phrase, String)> {
        let sea = &self.sea;
        // Without its whole laps a shark ends where it did, so only the speed changes.
        let slowed = |&shark: &Shark| Shark {
            speed: shark.speed % u32::from(Lane::of(&shark, sea).period()),
            ..shark
        };
        let slow = Sea { sharks: sea.sharks.iter().map(slowed).collect(), ..*sea };
        let few = Sea { sharks: sea.sharks.iter().copied().step_by(100).collect(), ..*sea };
        // For a program that is slow even on a part of a lap.
        let still = Sea {
            sharks: sea.sharks.iter().map(|&shark| Shark { speed: 0, ..shark }).collect(),
            ..*sea
        };
        [(say::SPEED, slow), (say::SPEED, still), (say::SHARKS, few)]
            .map(|(quantity, sea)| (quantity, sea.to_string()))
            .into()
    }

    fn picture(&self) -> Option<(String, Message)> {
        let Sea { rows, cols, sharks } = &self.sea;
        let mark = |cell| match sharks.iter().find(|shark| shark.cell == cell) {
            Some(shark) => format!("{}{}{}", shark.size, shark.direction.arrow(), shark.speed),
            None => ".".into(),
        };
        (*rows.max(cols) <= PICTURED)
            .then(|| (grid::picture(*rows, *cols, mark), say::KEY.message()))
    }
}

//! Plays the seconds once, and records only when and how each shark left.

use super::lane::Lane;
use super::sea::{RankedSea, Sea};
use crate::pace::Pace;

/// Sharks are named by their place in the input, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Alive,
    Caught { second: u16 },
    Eaten { second: u16, by: u32 },
}

impl Fate {
    /// The second in which the shark leaves the sea.
    pub fn second(self) -> u64 {
        match self {
            Self::Alive => u64::MAX,
            Self::Caught { second } | Self::Eaten { second, .. } => second.into(),
        }
    }
}

/// How things stand after one second.
#[derive(Clone, Copy, Default)]
pub struct Second {
    pub catch: Option<u32>,
    pub total: u64,
    pub alive: u32,
    pub eaten: u32,
    /// The largest shark eaten in this second.
    pub largest_eaten: Option<u32>,
}

pub struct Hunt {
    pub fates: Vec<Fate>,
    /// From second 0, the start.
    pub seconds: Vec<Second>,
}

/// A living shark, in the form that is quickest to move.
#[derive(Clone, Copy)]
struct Swimmer {
    id: u32,
    /// The index of the lane's first cell, and the step in index along the lane.
    origin: u32,
    stride: u16,
    lane: Lane,
    /// The speed less whole circles.
    advance: u16,
}

impl Swimmer {
    fn new(id: u32, sea: &Sea) -> Self {
        let shark = &sea.sharks[id as usize];
        let lane = Lane::of(shark, sea);
        let stride = if shark.direction.is_vertical() { sea.cols } else { 1 };
        let origin =
            shark.cell.index(sea.cols) as u32 - u32::from(lane.offset()) * u32::from(stride);
        Self { id, origin, stride, lane, advance: (shark.speed % u32::from(lane.period())) as u16 }
    }

    #[inline]
    fn moved(self) -> Self {
        Self { lane: self.lane.after(self.advance), ..self }
    }

    #[inline]
    fn cell(&self) -> usize {
        self.origin as usize + usize::from(self.lane.offset()) * usize::from(self.stride)
    }
}

/// Who holds each cell. An entry carries the second it was made in, so none is ever cleared.
struct Owners(Vec<u32>);

impl Owners {
    /// Enough for the most sharks accepted.
    const ID_BITS: u32 = 17;

    #[inline]
    fn get(&self, cell: usize, second: u16) -> Option<u32> {
        let entry = self.0[cell];
        (entry >> Self::ID_BITS == u32::from(second) + 1).then_some(entry % (1 << Self::ID_BITS))
    }

    #[inline]
    fn set(&mut self, cell: usize, second: u16, id: u32) {
        self.0[cell] = (u32::from(second) + 1) << Self::ID_BITS | id;
    }
}

const _: () = assert!(super::sea::MOST_SHARKS <= 1 << Owners::ID_BITS);

impl Hunt {
    pub async fn play(RankedSea { sea, ranking }: &RankedSea, pace: &Pace) -> Self {
        let mut swimmers: Vec<_> = ranking.iter().map(|&id| Swimmer::new(id, sea)).collect();
        let mut owners = Owners(vec![0; sea.cells()]);
        for swimmer in &swimmers {
            owners.set(swimmer.cell(), 0, swimmer.id);
        }
        let start = Second { alive: swimmers.len() as u32, ..Second::default() };
        let mut hunt = Self { fates: vec![Fate::Alive; swimmers.len()], seconds: vec![start] };
        for second in 1..=sea.cols {
            hunt.play_second(second, sea, &mut swimmers, &mut owners);
            pace.pause(second.into(), sea.cols.into()).await;
        }
        hunt
    }

    /// The swimmers are in ranking order, so the first to reach a cell eats all that follow.
    #[inline(never)]
    fn play_second(
        &mut self,
        second: u16,
        sea: &Sea,
        swimmers: &mut Vec<Swimmer>,
        owners: &mut Owners,
    ) {
        let mut column = (usize::from(second - 1)..sea.cells()).step_by(sea.cols.into());
        let catch = column.find_map(|cell| owners.get(cell, second - 1));
        let mut now = Second {
            catch,
            total: self.seconds[usize::from(second - 1)].total,
            ..Second::default()
        };
        if let Some(id) = catch {
            self.fates[id as usize] = Fate::Caught { second };
            now.total += u64::from(sea.sharks[id as usize].size);
        }
        let mut kept = 0;
        for index in 0..swimmers.len() {
            let swimmer = swimmers[index].moved();
            if catch == Some(swimmer.id) {
                continue;
            }
            if let Some(by) = owners.get(swimmer.cell(), second) {
                self.fates[swimmer.id as usize] = Fate::Eaten { second, by };
                now.largest_eaten.get_or_insert(swimmer.id);
                now.eaten += 1;
            } else {
                owners.set(swimmer.cell(), second, swimmer.id);
                swimmers[kept] = swimmer;
                kept += 1;
            }
        }
        swimmers.truncate(kept);
        self.seconds.push(Second { alive: swimmers.len() as u32, ..now });
    }
}

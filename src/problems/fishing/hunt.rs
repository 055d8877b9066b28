//! Plays the seconds once, and records only when and how each shark left.

use super::lane::Lane;
use super::sea::{RankedSea, Sea};
use crate::grid::CellSet;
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
    /// The index of its cell, and the step in index along the lane.
    cell: u32,
    stride: u16,
    lane: Lane,
    /// The speed less whole circles.
    advance: u16,
}

impl Swimmer {
    fn new(id: u32, sea: &Sea) -> Self {
        let shark = &sea.sharks[id as usize];
        let (lane, cell) = (Lane::of(shark, sea), shark.cell.index(sea.cols) as u32);
        let stride = if shark.direction.is_vertical() { sea.cols } else { 1 };
        Self { id, cell, stride, lane, advance: (shark.speed % u32::from(lane.period())) as u16 }
    }

    #[inline]
    fn swim(&mut self) {
        let lane = self.lane.after(self.advance);
        let cells = i32::from(lane.offset()) - i32::from(self.lane.offset());
        (self.cell, self.lane.phase) =
            (self.cell.wrapping_add_signed(cells * i32::from(self.stride)), lane.phase);
    }
}

/// A sea of up to this many cells has room in the processor's cache for the holder of each.
const SMALL: usize = 1 << 16;

/// What playing a second needs.
struct Water {
    /// In ranking order, so the first to reach a cell eats all that follow.
    swimmers: Vec<Swimmer>,
    taken: CellSet,
    /// By cell. In a large sea, only those that are wanted are kept true.
    holders: Vec<u32>,
    wanted: CellSet,
    /// The sharks eaten in this second, each with its cell.
    eaten: Vec<(u32, u32)>,
}

impl Water {
    /// Moves all but the one that was caught, and sets aside those that are eaten.
    #[inline(never)]
    fn swim(&mut self, catch: Option<u32>) {
        let Self { swimmers, taken, holders, eaten, .. } = self;
        taken.clear();
        eaten.clear();
        let (caught, is_small) = (catch.unwrap_or(u32::MAX), holders.len() <= SMALL);
        swimmers.retain_mut(|swimmer| {
            swimmer.swim();
            let (id, cell) = (swimmer.id, swimmer.cell as usize);
            if id == caught {
                return false;
            }
            let is_first = taken.insert(cell);
            if !is_first {
                eaten.push((id, swimmer.cell));
            } else if is_small {
                holders[cell] = id;
            }
            is_first
        });
    }

    /// Finds the holders of the cells where sharks were eaten, and of one more.
    #[inline(never)]
    fn identify(&mut self, more: Option<usize>) {
        let Self { swimmers, holders, wanted, eaten, .. } = self;
        let cells = eaten.iter().map(|&(_, cell)| cell as usize).chain(more);
        let count = cells.filter(|&cell| wanted.insert(cell)).count();
        let found = swimmers.iter().filter(|swimmer| {
            let is_wanted = wanted.contains(swimmer.cell as usize);
            if is_wanted {
                wanted.remove(swimmer.cell as usize);
            }
            is_wanted
        });
        for swimmer in found.take(count) {
            holders[swimmer.cell as usize] = swimmer.id;
        }
    }

    /// The shark nearest the top of a column, if there is such a column. It also identifies the eaters.
    fn top_of(&mut self, col: u16, sea: &Sea) -> Option<u32> {
        let mut column = (usize::from(col - 1)..sea.cells()).step_by(sea.cols.into());
        let top = column.find(|&cell| self.taken.contains(cell)).filter(|_| col <= sea.cols);
        if self.holders.len() > SMALL {
            self.identify(top);
        }
        top.map(|cell| self.holders[cell])
    }
}

impl Hunt {
    pub async fn play(RankedSea { sea, ranking }: &RankedSea, pace: &Pace) -> Self {
        let mut water = Water {
            swimmers: ranking.iter().map(|&id| Swimmer::new(id, sea)).collect(),
            taken: CellSet::new(sea.cells()),
            wanted: CellSet::new(sea.cells()),
            holders: vec![0; sea.cells()],
            eaten: Vec::with_capacity(ranking.len()),
        };
        for swimmer in &water.swimmers {
            water.taken.insert(swimmer.cell as usize);
            water.holders[swimmer.cell as usize] = swimmer.id;
        }
        let start = Second { alive: ranking.len() as u32, ..Second::default() };
        let (mut fates, mut seconds) = (vec![Fate::Alive; ranking.len()], vec![start]);
        let (mut next_catch, mut total) = (water.top_of(1, sea), 0);
        for second in 1..=sea.cols {
            let catch = next_catch;
            if let Some(id) = catch {
                fates[id as usize] = Fate::Caught { second };
                total += u64::from(sea.sharks[id as usize].size);
            }
            water.swim(catch);
            next_catch = water.top_of(second + 1, sea);
            for &(prey, cell) in &water.eaten {
                fates[prey as usize] = Fate::Eaten { second, by: water.holders[cell as usize] };
            }
            let (alive, eaten) = (water.swimmers.len() as u32, water.eaten.len() as u32);
            let largest_eaten = water.eaten.first().map(|&(prey, _)| prey);
            seconds.push(Second { catch, total, alive, eaten, largest_eaten });
            pace.pause(second.into(), sea.cols.into()).await;
        }
        Self { fates, seconds }
    }
}

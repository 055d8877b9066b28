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

/// What playing a second needs. The sets are small enough for the processor's cache, whatever the sea.
struct Water {
    /// In ranking order, so the first to reach a cell eats all that follow.
    swimmers: Vec<Swimmer>,
    taken: CellSet,
    /// The cells whose holders are wanted: those of the meals, and that of the next catch.
    wanted: CellSet,
    /// By cell. Only those of wanted cells are kept true.
    holders: Vec<u32>,
    eaten: Vec<Swimmer>,
}

impl Water {
    /// Moves all but the one that was caught, and sets aside those that are eaten.
    #[inline(never)]
    fn swim(&mut self, catch: Option<u32>) {
        self.taken.clear();
        self.eaten.clear();
        let mut kept = 0;
        for index in 0..self.swimmers.len() {
            let swimmer = self.swimmers[index].moved();
            if catch == Some(swimmer.id) {
                continue;
            }
            if self.taken.insert(swimmer.cell()) {
                self.swimmers[kept] = swimmer;
                kept += 1;
            } else {
                self.eaten.push(swimmer);
            }
        }
        self.swimmers.truncate(kept);
    }

    /// Finds the holders of the cells where sharks were eaten, and of one more.
    #[inline(never)]
    fn identify(&mut self, more: Option<usize>) {
        let cells = self.eaten.iter().map(Swimmer::cell).chain(more);
        let mut left = cells.filter(|&cell| self.wanted.insert(cell)).count();
        for swimmer in &self.swimmers {
            if left == 0 {
                break;
            } else if self.wanted.contains(swimmer.cell()) {
                self.wanted.remove(swimmer.cell());
                self.holders[swimmer.cell()] = swimmer.id;
                left -= 1;
            }
        }
    }

    /// The shark nearest the top of a column, if there is such a column. It also identifies the eaters.
    fn top_of(&mut self, col: u16, sea: &Sea) -> Option<u32> {
        let mut column = (usize::from(col - 1)..sea.cells()).step_by(sea.cols.into());
        let top = column.find(|&cell| self.taken.contains(cell)).filter(|_| col <= sea.cols);
        self.identify(top);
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
            eaten: Vec::new(),
        };
        for swimmer in &water.swimmers {
            water.taken.insert(swimmer.cell());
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
            for prey in &water.eaten {
                fates[prey.id as usize] = Fate::Eaten { second, by: water.holders[prey.cell()] };
            }
            let (alive, eaten) = (water.swimmers.len() as u32, water.eaten.len() as u32);
            let largest_eaten = water.eaten.first().map(|prey| prey.id);
            seconds.push(Second { catch, total, alive, eaten, largest_eaten });
            pace.pause(second.into(), sea.cols.into()).await;
        }
        Self { fates, seconds }
    }
}

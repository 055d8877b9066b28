//! Plays the seconds once, and records only when and how each shark left.

use super::lane::Lane;
use super::sea::{RankedSea, Sea};
use crate::grid::CellSet;
use crate::pace::Pace;
use std::hint::select_unpredictable;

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
        let stride = select_unpredictable(shark.direction.is_vertical(), sea.cols, 1);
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
        (self.origin + u32::from(self.lane.offset()) * u32::from(self.stride)) as usize
    }
}

/// A sea of up to this many cells has room in the processor's cache for the holder of each.
const SMALL: usize = 1 << 16;

/// What playing a second needs.
struct Water {
    /// The living in ranking order, so the first to reach a cell eats all that follow. Then those
    /// that left in this second, in any order.
    swimmers: Vec<Swimmer>,
    alive: usize,
    taken: CellSet,
    /// By cell. In a large sea, only those that are wanted are kept true.
    holders: Vec<u32>,
    wanted: CellSet,
}

impl Water {
    fn new(RankedSea { sea, ranking }: &RankedSea) -> Self {
        let swimmers: Vec<_> = ranking.iter().map(|&id| Swimmer::new(id, sea)).collect();
        let (mut taken, wanted) = (CellSet::new(sea.cells()), CellSet::new(sea.cells()));
        let mut holders = vec![0; sea.cells()];
        for swimmer in &swimmers {
            taken.insert(swimmer.cell());
            holders[swimmer.cell()] = swimmer.id;
        }
        Self { alive: swimmers.len(), swimmers, taken, holders, wanted }
    }

    /// Moves all, and puts the one that was caught and those that are eaten behind the rest.
    #[inline(never)]
    fn swim(&mut self, catch: Option<u32>) {
        self.swimmers.truncate(self.alive);
        self.taken.clear();
        let (swimmers, caught) = (self.swimmers.as_mut_slice(), catch.unwrap_or(u32::MAX));
        let (holders, mut alive) = (self.holders.as_mut_slice(), 0);
        for index in 0..swimmers.len() {
            let swimmer = swimmers[index].moved();
            if swimmer.id != caught && self.taken.insert(swimmer.cell()) {
                if holders.len() <= SMALL {
                    holders[swimmer.cell()] = swimmer.id;
                }
                swimmers[index] = swimmers[alive];
                swimmers[alive] = swimmer;
                alive += 1;
            } else {
                swimmers[index] = swimmer;
            }
        }
        self.alive = alive;
    }

    /// Finds the holders of the cells where sharks were eaten, and of one more.
    #[inline(never)]
    fn identify(&mut self, more: Option<usize>) {
        let Self { swimmers, alive, taken, holders, wanted } = self;
        let (living, gone) = swimmers.split_at(*alive);
        wanted.clear();
        let cells = gone.iter().map(Swimmer::cell).chain(more);
        let count = cells.filter(|&cell| taken.contains(cell) && wanted.insert(cell)).count();
        for swimmer in living.iter().filter(|swimmer| wanted.contains(swimmer.cell())).take(count) {
            holders[swimmer.cell()] = swimmer.id;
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
    pub async fn play(input: &RankedSea, pace: &Pace) -> Self {
        let (sea, mut water) = (&input.sea, Water::new(input));
        let start = Second { alive: water.alive as u32, ..Second::default() };
        let (mut fates, mut seconds) = (vec![Fate::Alive; water.alive], vec![start]);
        let (mut next_catch, mut total) = (water.top_of(1, sea), 0);
        for second in 1..=sea.cols {
            let catch = next_catch;
            if let Some(id) = catch {
                fates[id as usize] = Fate::Caught { second };
                total += u64::from(sea.sharks[id as usize].size);
            }
            water.swim(catch);
            next_catch = water.top_of(second + 1, sea);
            let meals = water.swimmers[water.alive..].iter().filter(|gone| Some(gone.id) != catch);
            for prey in meals.clone() {
                fates[prey.id as usize] = Fate::Eaten { second, by: water.holders[prey.cell()] };
            }
            let eaten = meals.clone().count() as u32;
            let largest_eaten = sea.highest(meals.map(|prey| prey.id));
            seconds.push(Second { catch, total, alive: water.alive as u32, eaten, largest_eaten });
            pace.pause(second.into(), sea.cols.into()).await;
        }
        Self { fates, seconds }
    }
}

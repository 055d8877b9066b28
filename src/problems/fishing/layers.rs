//! What the Fishing King view draws: rows of numbers when zoomed in, pixels when zoomed out.

use super::Fishing;
use super::hunt::Fate;
use super::lane::Lane;
use super::phase::FishingPhase::{self, Catch, Eat, Swim, Walk};
use super::sea::{SIZE, SPEED, Sea, Shark};
use crate::grid::Cell;
use crate::raster::{Palette, Raster, inks};
use crate::rules::layer::{layers, rows};
use crate::rules::{Query, Run};

layers!(FishingLayers of Fishing {
    sharks: SeenShark,
    standing: Standing,
    meals: Cell,
    swim: Cell,
    route: Cell,
    fate: SharkFate,
    flaws: Cell,
});

rows! {
    SeenShark {
        /// Its place in the input, from 1.
        id: u32,
        /// Between cells while it swims.
        row: f64,
        col: f64,
        direction: u8,
        speed: u32,
        size: u32,
    }

    /// How things stand at a moment, which may lie within a second.
    Standing {
        /// The angler's column; between two while he walks.
        angler: f64,
        /// How many columns he has fished, and how many seconds the sharks have swum or begun to.
        fished: u16,
        swum: u16,
        caught: f64,
        alive: u32,
    }

    SharkFate {
        size: u32,
        /// In which the shark leaves the sea; 0 if it stays.
        second: u16,
        /// The size of the shark that eats it; -1 if none does.
        eater: f64,
    }
}

inks!(FishingInks { small, large });

fn sharks(fishing: &Fishing, query: &Query) -> impl Iterator<Item = SeenShark> {
    in_sight(fishing, query).map(|(id, Shark { direction, speed, size, .. }, [x, y])| SeenShark {
        id: id + 1,
        row: y + 0.5,
        col: x + 0.5,
        direction: direction as u8,
        speed,
        size,
    })
}

fn standing(fishing: &Fishing, query: &Query) -> [Standing; 1] {
    let (phase, step, seconds) =
        (FishingPhase::of(query), query.step as u16, &fishing.hunt.seconds);
    let [fished, swum] = [Catch, Swim].map(|from| step - u16::from(phase < from));
    let now = seconds[usize::from(step)];
    let alive = match phase {
        Walk => seconds[usize::from(fished)].alive,
        Catch | Swim => now.alive + now.eaten,
        Eat => now.alive,
    };
    let angler = f64::from(fished) + if phase == Walk { query.part } else { 0.0 };
    [Standing { angler, fished, swum, caught: seconds[usize::from(fished)].total as f64, alive }]
}

/// Where a shark has been eaten in this second.
fn meals(fishing: &Fishing, query: &Query) -> impl Iterator<Item = Cell> {
    let has_meals = FishingPhase::of(query) == Eat;
    let fates = (0..).zip(if has_meals { &fishing.hunt.fates[..] } else { &[] });
    fates
        .filter(|(_, fate)| matches!(fate, Fate::Eaten { .. }) && fate.second() == query.step)
        .map(|(id, _)| fishing.shark(id, query.step).cell)
        .filter(|cell| query.window.contains(cell.centre()))
}

/// Where the chosen shark's swim in this second starts, bounces and ends.
fn swim(fishing: &Fishing, query: &Query) -> Vec<Cell> {
    let start = chosen(fishing, query).zip(query.step.checked_sub(1));
    start.map_or(Vec::new(), |(id, before)| turning_points(fishing.shark(id, before), &fishing.sea))
}

/// The chosen shark's cell at each second, from the start.
fn route(fishing: &Fishing, query: &Query) -> Vec<Cell> {
    let Some(id) = chosen(fishing, query) else { return Vec::new() };
    let last = match fishing.hunt.fates[id as usize] {
        Fate::Caught { second } => u64::from(second) - 1,
        fate => fate.second(),
    };
    let known =
        if query.conceal { standing(fishing, query)[0].swum.into() } else { fishing.steps() };
    (0..=last.min(known)).map(|second| fishing.shark(id, second).cell).collect()
}

fn fate(fishing: &Fishing, query: &Query) -> Option<SharkFate> {
    let id = chosen(fishing, query).filter(|_| !query.conceal)?;
    let size_of = |id: u32| fishing.sea.sharks[id as usize].size;
    let (second, eater) = match fishing.hunt.fates[id as usize] {
        Fate::Alive => (0, -1.0),
        Fate::Caught { second } => (second, -1.0),
        Fate::Eaten { second, by } => (second, size_of(by).into()),
    };
    Some(SharkFate { size: size_of(id), second, eater })
}

/// At the start, the sharks that break the statement.
fn flaws(fishing: &Fishing, query: &Query) -> impl Iterator<Item = Cell> {
    let is_legal = |shark: &&Shark| {
        SPEED.statement.contains(&shark.speed.into()) && SIZE.statement.contains(&shark.size.into())
    };
    let sharks = &fishing.sea.sharks;
    let tied = fishing.tied.iter().map(|&id| &sharks[id as usize]).filter(is_legal);
    let flawed = sharks.iter().filter(move |shark| !is_legal(shark)).chain(tied);
    flawed
        .map(|shark| shark.cell)
        .filter(|cell| query.step == 0 && query.window.contains(cell.centre()))
}

fn chosen(fishing: &Fishing, query: &Query) -> Option<u32> {
    query.piece.checked_sub(1).filter(|&id| id < fishing.sea.sharks.len()).map(|id| id as u32)
}

/// Each shark is an arrow, the darker the larger.
fn paint(fishing: &Fishing, query: &Query, palette: Palette, raster: &mut Raster) {
    let FishingInks { small, large } = FishingInks::of(palette);
    let largest = fishing.sea.sharks.iter().map(|shark| shark.size).max().unwrap_or(1).max(1);
    let side = (raster.scale * 0.85).max(1.0) as i32;
    for (_, shark, centre) in in_sight(fishing, query) {
        let share = shark.size as f32 / largest as f32;
        let mix =
            |i: usize| (f32::from(small[i]) * (1.0 - share) + f32::from(large[i]) * share) as u8;
        raster.arrow(centre, side, shark.direction.delta(), [mix(0), mix(1), mix(2), 255]);
    }
}

/// The sharks in the window, each with the point that it has swum to.
pub fn in_sight(fishing: &Fishing, query: &Query) -> impl Iterator<Item = (u32, Shark, [f64; 2])> {
    let (phase, step) = (FishingPhase::of(query), query.step);
    let swum = match phase {
        Walk | Catch => 0.0,
        Swim => query.part,
        Eat => 1.0,
    };
    (0..).zip(&fishing.hunt.fates).filter_map(move |(id, &fate)| {
        let lingers_to = if matches!(fate, Fate::Caught { .. }) { Catch } else { Swim };
        if (fate.second(), lingers_to) < (step, phase) {
            return None;
        }
        let (shark, centre) = if swum >= 1.0 {
            let shark = fishing.shark(id, step);
            (shark, shark.cell.centre())
        } else {
            under_way(fishing.shark(id, step - 1), swum, &fishing.sea)
        };
        query.window.contains(centre).then_some((id, shark, centre))
    })
}

/// A shark part of the way through a second, and the point between cells where it is.
fn under_way(shark: Shark, part: f64, sea: &Sea) -> (Shark, [f64; 2]) {
    let distance = shown_distance(&shark, sea) as f64 * part;
    let [from, to] =
        [distance.floor(), distance.ceil()].map(|cells| shark.after(cells as u64, sea));
    let ([x0, y0], [x1, y1], share) = (from.cell.centre(), to.cell.centre(), distance.fract());
    (to, [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share])
}

/// A second's swim with all but one of its whole circles left out: more could not be followed.
fn shown_distance(shark: &Shark, sea: &Sea) -> u64 {
    let (speed, period) = (u64::from(shark.speed), u64::from(Lane::of(shark, sea).period()));
    speed.min(speed % period + period)
}

fn turning_points(shark: Shark, sea: &Sea) -> Vec<Cell> {
    let distance = shown_distance(&shark, sea);
    let after = move |cells| shark.after(cells, sea);
    let bounces =
        (1..distance).filter(move |&cells| after(cells).direction != after(cells + 1).direction);
    [0].into_iter().chain(bounces).chain([distance]).map(move |cells| after(cells).cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::solved;

    /// Size 7 is caught in the first second, in which size 5 eats size 2.
    const SEA: &str = "2 3 3  1 1 0 1 7  2 2 1 3 5  2 3 0 1 2";

    #[test]
    fn each_phase_shows_only_what_has_happened_by_then() {
        let fishing = solved::<Fishing>(SEA);
        let at = |phase| {
            let query = Query { phase, part: 0.5, ..Query::at(1) };
            let [Standing { angler, caught, alive, .. }] = standing(&fishing, &query);
            (
                angler,
                caught,
                alive,
                sharks(&fishing, &query).count(),
                meals(&fishing, &query).count(),
            )
        };
        let eaten = (1.0, 7.0, 1, 1, 1);
        let expected =
            [(0.5, 0.0, 3, 3, 0), (1.0, 7.0, 2, 3, 0), (1.0, 7.0, 2, 2, 0), eaten, eaten];
        assert_eq!([1, 2, 3, 4, 0].map(at), expected);
    }

    #[test]
    fn a_concealed_shark_has_no_fate_and_no_route_ahead() {
        let fishing = solved::<Fishing>(SEA);
        let seen = |conceal| {
            let query = Query { piece: 3, phase: 2, conceal, ..Query::at(1) };
            (fate(&fishing, &query), route(&fishing, &query).len())
        };
        assert_eq!(seen(false), (Some(SharkFate { size: 2, second: 1, eater: 5.0 }), 2));
        assert_eq!(seen(true), (None, 1));
    }
}

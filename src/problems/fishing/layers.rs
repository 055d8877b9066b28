//! What the Fishing King view draws: rows of numbers when zoomed in, pixels when zoomed out.

use super::Fishing;
use super::hunt::Fate;
use super::lane::Lane;
use super::sea::{SIZE, SPEED, Sea, Shark};
use crate::grid::Cell;
use crate::problem::{Query, Run};
use crate::raster::Raster;

/// The phases of a second. In the fourth, eating, all is as at the second's end.
const WALK: u8 = 1;
const CATCH: u8 = 2;
const SWIM: u8 = 3;

pub fn layer(fishing: &Fishing, name: &str, query: &Query) -> Option<Vec<f64>> {
    let (sea, mut rows) = (&fishing.sea, Vec::new());
    let chosen = query.index.checked_sub(1).filter(|&id| id < sea.sharks.len());
    match name {
        "sharks" => each_shark(fishing, query, |id, shark, [x, y]| {
            let facts = [shark.direction as u32, shark.speed, shark.size].map(f64::from);
            rows.extend([f64::from(id + 1), y + 0.5, x + 0.5].into_iter().chain(facts));
        }),
        "meals" => {
            for (id, fate) in (0..).zip(&fishing.hunt.fates) {
                if matches!(fate, Fate::Eaten { .. }) && fate.second() == query.step {
                    let cell = fishing.shark(id, query.step).cell;
                    rows.extend(
                        cell.numbers().into_iter().filter(|_| query.window.contains(cell.centre())),
                    );
                }
            }
        }
        "swim" => {
            if let Some((id, before)) = chosen.zip(query.step.checked_sub(1)) {
                rows.extend(
                    turning_points(fishing.shark(id as u32, before), sea).flat_map(Cell::numbers),
                );
            }
        }
        "route" => {
            if let Some(id) = chosen {
                let last = match fishing.hunt.fates[id] {
                    Fate::Caught { second } => u64::from(second) - 1,
                    fate => fate.second().min(fishing.steps()),
                };
                rows.extend(
                    (0..=last).flat_map(|second| fishing.shark(id as u32, second).cell.numbers()),
                );
            }
        }
        "fate" => rows.extend(chosen.into_iter().flat_map(|id| match fishing.hunt.fates[id] {
            Fate::Alive => [0.0, 0.0],
            Fate::Caught { second } => [second.into(), 0.0],
            Fate::Eaten { second, by } => [second.into(), (by + 1).into()],
        })),
        "flaws" => {
            let is_legal = |shark: &&Shark| {
                SPEED.statement.contains(&shark.speed.into())
                    && SIZE.statement.contains(&shark.size.into())
            };
            let tied = fishing.tied.iter().map(|&id| &sea.sharks[id as usize]).filter(is_legal);
            let flawed = sea.sharks.iter().filter(|shark| !is_legal(shark)).chain(tied);
            let shown = flawed
                .filter(|shark| query.step == 0 && query.window.contains(shark.cell.centre()));
            rows.extend(shown.flat_map(|shark| shark.cell.numbers()));
        }
        _ => return None,
    }
    Some(rows)
}

/// Each shark is an arrow, the darker the larger.
pub fn paint(fishing: &Fishing, query: &Query, raster: &mut Raster) {
    let [small, large] = raster.colours();
    let largest = fishing.sea.sharks.iter().map(|shark| shark.size).max().unwrap_or(1).max(1);
    let side = (raster.scale * 0.85).max(1.0) as i32;
    each_shark(fishing, query, |_, shark, centre| {
        let share = shark.size as f32 / largest as f32;
        let mix =
            |i: usize| (f32::from(small[i]) * (1.0 - share) + f32::from(large[i]) * share) as u8;
        raster.arrow(centre, side, shark.direction.delta(), [mix(0), mix(1), mix(2), 255]);
    });
}

/// Visits the sharks in the window, each with the point that it has swum to.
fn each_shark(fishing: &Fishing, query: &Query, mut visit: impl FnMut(u32, Shark, [f64; 2])) {
    let swum = match query.phase {
        WALK | CATCH => 0.0,
        SWIM => query.part,
        _ => 1.0,
    };
    for (id, &fate) in (0..).zip(&fishing.hunt.fates) {
        let is_lingering = match fate {
            Fate::Caught { .. } => matches!(query.phase, WALK | CATCH),
            _ => matches!(query.phase, WALK | CATCH | SWIM),
        };
        if fate.second() < query.step || (fate.second() == query.step && !is_lingering) {
            continue;
        }
        let (shark, centre) = if query.step == 0 || swum >= 1.0 {
            let shark = fishing.shark(id, query.step);
            (shark, shark.cell.centre())
        } else {
            under_way(fishing.shark(id, query.step - 1), swum, &fishing.sea)
        };
        if query.window.contains(centre) {
            visit(id, shark, centre);
        }
    }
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

/// Where one second's swim starts, bounces and ends.
fn turning_points(shark: Shark, sea: &Sea) -> impl Iterator<Item = Cell> {
    let distance = shown_distance(&shark, sea);
    let after = move |cells| shark.after(cells, sea);
    let bounces =
        (1..distance).filter(move |&cells| after(cells).direction != after(cells + 1).direction);
    [0].into_iter().chain(bounces).chain([distance]).map(move |cells| after(cells).cell)
}

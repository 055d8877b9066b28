//! What the Darts view draws: rows of numbers for a few darts, a density picture for many.
//! Drawing units are the target's, with y turned downward.

use super::Darts;
use super::target::{self, RINGS};
use super::throws::{Dart, X};
use crate::problem::Query;
use crate::raster::Raster;

/// The picture reaches this far from the centre. Darts beyond it gather on its border.
const REACH: i32 = 212;
const SIDE: usize = 2 * REACH as usize + 1;

pub fn layer(darts: &Darts, name: &str, query: &Query) -> Option<Vec<f64>> {
    let thrown = darts.thrown(query.step);
    let row = |dart: Dart| [dart[0].into(), dart[1].into(), target::points(dart).into()];
    let listed = darts.throws.exact(thrown.clone());
    Some(match name {
        "darts" => listed.flat_map(row).collect(),
        "flaws" => {
            let is_legal =
                |dart: &Dart| dart.iter().all(|&value| X.statement.contains(&value.into()));
            listed.filter(|dart| !is_legal(dart)).flatten().map(f64::from).collect()
        }
        "histogram" => {
            let at_least = [&[thrown.len() as u32][..], &darts.tally(thrown), &[0]].concat();
            at_least.windows(2).map(|pair| f64::from(pair[0] - pair[1])).collect()
        }
        "rings" => {
            (1..=RINGS).flat_map(|points| [target::radius(points), points]).map(f64::from).collect()
        }
        // The steps of the first and the last dart of test `index`.
        "test" => {
            let test = query.index.checked_sub(1).filter(|&test| test < darts.throws.ends.len());
            let steps = test.map(|test| darts.throws.test(test));
            steps
                .into_iter()
                .flat_map(|steps| [(steps.start + 1) as f64, steps.end as f64])
                .collect()
        }
        // What a dart at the window's top left corner would score.
        "aim" => row([query.window.left as i32, -query.window.top as i32]).to_vec(),
        _ => return None,
    })
}

/// Each point is the more opaque the more darts have hit it.
pub fn paint(darts: &Darts, query: &Query, raster: &mut Raster) {
    let place = |x: i32, y: i32| (y + REACH) as usize * SIDE + (x + REACH) as usize;
    let mut hits = vec![0_u16; SIDE * SIDE];
    for dart in &darts.throws.darts[darts.thrown(query.step)] {
        let [x, y] = dart.map(i32::from);
        let count = &mut hits[place(x.clamp(-REACH, REACH), -y.clamp(-REACH, REACH))];
        *count = count.saturating_add(1);
    }
    // Full strength is thrice the mean of the points hit, so one crowded point cannot wash out the rest.
    let (total, points) = hits.iter().fold((0, 0), |(total, points), &count| {
        (total + u32::from(count), points + u32::from(count > 0))
    });
    let full = (3 * total / points.max(1)).clamp(1, u16::MAX.into());
    let strength = |count: u32| if count == 0 { 0 } else { (30 + 210 * count / full) as u8 };
    let alphas: Vec<u8> = (0..=full).map(strength).collect();
    let [[red, green, blue, _]] = raster.colours();
    let reach = -REACH..=REACH;
    raster.shade(|x, y| {
        let count = if reach.contains(&x) && reach.contains(&y) { hits[place(x, y)] } else { 0 };
        [red, green, blue, alphas[usize::from(count).min(full as usize)]]
    });
}

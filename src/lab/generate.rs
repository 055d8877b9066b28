//! Legal inputs from a seed. An error is a sentence for the user.

use crate::message::Message;
use crate::problems::Kind;
use crate::rules::shape::{Rng, Shape};
use crate::setup::choose;
use std::ops::RangeInclusive;

/// An input of the named shape, or of the problem's first.
pub fn generate(
    kind: Kind,
    shape: Option<&str>,
    seed: u64,
    size: Option<u32>,
) -> Result<String, String> {
    let shapes = kind.shapes();
    let names = shapes.iter().map(|shape| shape.name.name()).collect();
    let shape = &shapes[shape.map_or(Ok(0), |name| choose("shape", name, names))?];
    let mut rng = Rng::new(seed);
    let usual = rng.between(shape.usual.clone());
    Ok((shape.make)(&mut rng, size_for(shape, size.unwrap_or(usual))?))
}

/// Why nothing was made to order.
#[derive(Debug)]
pub enum Refusal {
    Misuse(String),
    /// Each wish is allowed, but they do not go together.
    Unmet(Message),
}

/// An input with wishes for some of the problem's controls, by name.
pub fn to_order(
    kind: Kind,
    seed: u64,
    size: Option<u32>,
    wishes: &[(String, u32)],
) -> Result<String, Refusal> {
    let controls = kind.controls();
    let mut values = vec![None; controls.all.len()];
    let mut check = || {
        for (name, value) in wishes {
            let names = controls.all.iter().map(|control| control.name.name());
            let place = choose("control", name, names.collect())?;
            values[place] = Some(within(name, *value, &controls.all[place].range)?);
        }
        size.map(|size| size_for(&kind.shapes()[0], size)).transpose()
    };
    let size = check().map_err(Refusal::Misuse)?;
    (controls.make)(&mut Rng::new(seed), size, &values).map_err(Refusal::Unmet)
}

fn size_for(shape: &Shape, size: u32) -> Result<u32, String> {
    within(&format!("the size of “{}”", shape.name.name()), size, &shape.sizes)
}

fn within(what: &str, value: u32, range: &RangeInclusive<u32>) -> Result<u32, String> {
    let refusal =
        || format!("Found {value} for {what}; allowed: {} to {}.", range.start(), range.end());
    range.contains(&value).then_some(value).ok_or_else(refusal)
}

//! Legal inputs from a seed.

use crate::problem::shape::Rng;
use crate::problems::Kind;
use crate::setup::choose;

/// An input of the named shape, or of the problem's first; the error is a sentence for the user.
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
    match size.unwrap_or(usual) {
        size if shape.sizes.contains(&size) => Ok((shape.make)(&mut rng, size)),
        size => {
            let (name, min, max) = (shape.name.name(), shape.sizes.start(), shape.sizes.end());
            Err(format!("Found {size} for the size of “{name}”; allowed: {min} to {max}."))
        }
    }
}

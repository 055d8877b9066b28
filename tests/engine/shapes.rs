//! The generators: every shape is legal, and is what it is called.

use crate::load;
use stepjudge::lab::generate::generate;
use stepjudge::problems::Kind;
use stepjudge::rules::{Query, Reading};
use stepjudge::session::Session;
use stepjudge::setup::Setup;

fn assert_legal(kind: Kind, shape: &str, seed: u64, size: Option<u32>) {
    let text = generate(kind, Some(shape), seed, size).unwrap();
    for reading in Reading::BOTH {
        let session =
            Session::load(text.as_bytes(), Setup { kind, chosen: Some(reading) }).unwrap();
        assert_eq!(session.warnings, [], "{kind:?} {shape} seed {seed} size {size:?}");
    }
}

#[test]
fn every_shape_is_legal_for_many_seeds_and_at_its_extreme_sizes() {
    for &kind in Kind::ALL {
        for shape in kind.shapes() {
            let name = shape.name.name();
            (0..if shape.is_large() { 3 } else { 1000 })
                .for_each(|seed| assert_legal(kind, name, seed, None));
            let (least, most) = shape.sizes.clone().into_inner();
            (least..(least + 12).min(most))
                .for_each(|size| assert_legal(kind, name, size.into(), Some(size)));
            assert_legal(kind, name, 0, Some(most));
        }
    }
}

#[test]
fn snake_shapes_are_what_they_are_called() {
    let made =
        |shape, seed| load(Kind::Snake, &generate(Kind::Snake, Some(shape), seed, None).unwrap());
    let story = |session: &Session| -> String {
        (0..=session.run().steps())
            .map(|step| format!("{:?}", session.solved.event(step)))
            .collect()
    };
    for seed in 0..50 {
        assert!(story(&made("collision", seed)).contains("Collision"));
        assert!(made("tail-chase", seed).run().dispute().is_some());
        assert!(story(&made("two-turns", seed)).contains("}, Cell {"), "two walls in one move");
    }
    let (spiral, largest) = (made("spiral", 1), made("largest", 1));
    assert!((495_000..505_000).contains(&spiral.run().steps()));
    assert_eq!(spiral.run().output().split(' ').nth(2), Some("50001"));
    let count = |name| crate::layer(&largest, name, Query::at(0), 2).len();
    assert_eq!((largest.run().steps(), count("walls"), count("apples")), (1_000_000, 4500, 50_000));
}

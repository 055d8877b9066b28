//! What must hold for every registered problem.

use stepjudge::lab::generate::generate;
use stepjudge::pace::Task;
use stepjudge::problems::Kind;
use stepjudge::raster::Raster;
use stepjudge::rules::Query;
use stepjudge::session::Session;

/// A few inputs of every small shape of every problem.
fn inputs() -> impl Iterator<Item = (Kind, String)> {
    Kind::ALL.iter().flat_map(|&kind| {
        let shapes = kind.shapes().iter().filter(|shape| !shape.is_large());
        shapes.flat_map(move |shape| {
            (0..4).map(move |seed| {
                (kind, generate(kind, Some(shape.name.name()), seed, None).unwrap())
            })
        })
    })
}

#[test]
fn stepping_stops_at_both_ends_and_only_the_last_step_is_done() {
    for (kind, text) in inputs() {
        let session = crate::load(kind, &text);
        let last = session.run().steps();
        for step in 0..=last {
            let position = session.position(step);
            assert_eq!((position.step, position.steps, position.done), (step, last, step == last));
            let around = [i64::MIN, -1, 0, 1, i64::MAX].map(|by| session.stepped(step, by));
            assert_eq!(around, [0, step.saturating_sub(1), step, last.min(step + 1), last]);
        }
    }
}

#[test]
fn every_layer_is_whole_rows_of_finite_numbers_at_every_moment() {
    for (kind, text) in inputs() {
        let session = crate::load(kind, &text);
        for (step, name) in (0..=session.run().steps()).zip(kind.layer_names().iter().cycle()) {
            for phase in 0..=kind.info().phases.len() as u8 {
                let query = Query { phase, part: 0.5, piece: 1, ..Query::at(step) };
                let table = session.run().layer(name, &query).unwrap();
                assert_eq!(table.numbers.len() % table.fields.len(), 0);
                assert!(table.numbers.iter().all(|number| number.is_finite()), "{name} {text}");
            }
        }
    }
}

#[test]
fn events_are_the_same_in_both_directions() {
    for (kind, text) in inputs() {
        let session = crate::load(kind, &text);
        let events: Vec<_> =
            std::iter::successors(Some(0), |&step| session.next_event(step)).collect();
        assert_eq!(events.last(), Some(&session.run().steps()));
        for step in 0..=session.run().steps() {
            assert_eq!(
                session.previous_event(step),
                events.iter().copied().rfind(|&event| event < step)
            );
        }
    }
}

#[test]
fn every_prefix_of_an_input_loads_or_is_refused_at_a_place_within_it() {
    for (kind, text) in inputs() {
        for prefix in (0..text.len()).map(|end| &text[..end]) {
            match Session::load(prefix.as_bytes(), kind) {
                Ok(session) => assert!(session.run().output().ends_with('\n'), "{prefix}"),
                Err(error) => {
                    assert!(
                        (1..=prefix.lines().count().max(1)).contains(&(error.line as usize)),
                        "{prefix}"
                    );
                    assert!(!error.message().contains('{'), "{error}");
                }
            }
        }
    }
}

#[test]
fn a_large_input_loads_in_slices_and_paints_its_pieces() {
    for &kind in Kind::ALL {
        let text = generate(kind, Some("largest"), 1, None).unwrap();
        let mut task = Task::new(|pace| async move {
            Session::load_paced(text.as_bytes(), kind.into(), pace).await
        });
        let mut progress = Vec::new();
        let session = loop {
            task = match task.advance() {
                Ok(session) => break session.unwrap(),
                Err(unfinished) => unfinished,
            };
            progress.push(task.progress());
        };
        assert!(
            progress.len() > 2 && progress.is_sorted() && progress[progress.len() - 1] <= 1.0,
            "{progress:?}"
        );

        let painted = |origin| {
            let mut raster = Raster::new([64, 64], origin, 1.0);
            session.run().paint(&Query::at(session.run().steps() / 2), &|_| [255; 4], &mut raster);
            raster.bytes().chunks(4).filter(|pixel| pixel[3] > 0).count()
        };
        assert!(painted([0.0, 0.0]) > 0);
        assert_eq!(painted([1e12, -1e12]), 0);
    }
}

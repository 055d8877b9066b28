//! What the fuzz targets share.

use stepjudge::problems::Kind;
use stepjudge::raster::Raster;
use stepjudge::rules::Query;
use stepjudge::session::Session;
use stepjudge::setup::Setup;

/// Loads bytes, and asks of the run everything that a player asks.
pub fn play(bytes: &[u8], setup: impl Into<Setup>) {
    let session = match Session::load(bytes, setup) {
        Ok(session) => session,
        Err(error) => return assert!(error.line > 0 && !error.message().is_empty()),
    };
    let (run, steps) = (session.run(), session.run().steps());
    let _ = (run.output(), run.dispute());
    for step in [0, steps.min(1), steps / 2, steps] {
        let _ = (session.position(step), session.solved.event(step));
        assert!(session.next_event(step).is_none_or(|next| step < next && next <= steps));
        assert!(session.previous_event(step).is_none_or(|previous| previous < step));
        let query = Query { piece: 1, phase: (step % 5) as u8, part: 0.4, ..Query::at(step) };
        assert!(!session.solved.memory(&query).is_empty());
        assert!(
            session.setup.kind.layer_names().iter().all(|name| run.layer(name, &query).is_some())
        );
    }
    run.paint(&Query::at(steps / 2), &|_| [0; 4], &mut Raster::new([8, 8], [0.0; 2], 0.7));
}

/// The sample of the problem that the first byte picks, and the other bytes.
pub fn sample(bytes: &[u8]) -> Option<(Session, &[u8])> {
    let samples: [(_, &[u8]); 3] = [
        (Kind::Snake, include_bytes!("../tests/cases/snake/chases-its-tail.in")),
        (Kind::Fishing, include_bytes!("../tests/cases/fishing/sample-1.in")),
        (Kind::Darts, include_bytes!("../tests/cases/darts/centre-rings-and-misses.in")),
    ];
    let (&choice, rest) = bytes.split_first()?;
    let (kind, input) = samples[usize::from(choice) % samples.len()];
    Some((Session::load(input, kind).ok()?, rest))
}

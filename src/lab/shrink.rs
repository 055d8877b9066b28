//! Makes a failing input as simple as it can be while it stays legal and still fails.

use crate::session::Session;

/// What trying an input showed.
pub enum Trial<F> {
    Fails(F),
    Passes,
    /// No more inputs may be tried.
    Stop,
}

/// A legal input on which something fails, and how it fails.
pub struct Case<F> {
    pub text: String,
    pub session: Session,
    pub failure: F,
}

/// Takes simpler inputs greedily, round after round, until a whole round finds none.
pub fn shrink<F>(
    mut case: Case<F>,
    mut attempt: impl FnMut(&str, &Session) -> Trial<F>,
) -> Case<F> {
    // After a success the round goes on from the same place: those before it have just failed.
    let mut skipped = 0;
    loop {
        let mut found = None;
        for (index, text) in case.session.solved.lab().simpler().enumerate().skip(skipped) {
            let Ok(session) = Session::load(text.as_bytes(), case.session.setup) else { continue };
            if !session.warnings.is_empty() {
                continue;
            }
            match attempt(&text, &session) {
                Trial::Fails(failure) => found = Some((index, Case { text, session, failure })),
                Trial::Passes => continue,
                Trial::Stop => skipped = 0,
            }
            break;
        }
        match found {
            Some(better) => (skipped, case) = better,
            None if skipped > 0 => skipped = 0,
            None => return case,
        }
    }
}

/// The list without one of its halves, then without one of its quarters, down to single items.
pub fn without_parts<T: Clone>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    let sizes =
        std::iter::successors(Some(count.max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    let parts = sizes
        .flat_map(move |size| (0..count).step_by(size).map(move |start| (start, start + size)));
    parts.map(move |(start, end)| [&items[..start], &items[end.min(count)..]].concat())
}

/// Values below `value`: `floor`, then ever closer to `value`.
pub fn lower(value: u64, floor: u64) -> impl Iterator<Item = u64> {
    let cuts = std::iter::successors(Some(value.saturating_sub(floor)), |cut| Some(cut / 2));
    cuts.take_while(|&cut| cut > 0).map(move |cut| value - cut)
}

/// A row or column number after line `removed` is taken out of the board; `None` on that line.
pub fn without_line(number: u16, removed: u16) -> Option<u16> {
    (number != removed).then(|| number - u16::from(number > removed))
}

//! Ways to make the parts of an input simpler, for [`super::Testable::simpler`].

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boldest_cut_comes_first() {
        let lists: Vec<_> = without_parts(vec![1, 2, 3]).collect();
        assert_eq!(lists, [&[][..], &[3], &[1, 2], &[2, 3], &[1, 3], &[1, 2]]);
        assert_eq!(lower(20, 8).collect::<Vec<_>>(), [8, 14, 17, 19]);
        assert_eq!(lower(8, 8).count(), 0);
    }

    #[test]
    fn lines_after_a_removed_one_move_up() {
        assert_eq!([2, 3, 4].map(|number| without_line(number, 3)), [Some(2), None, Some(3)]);
    }
}

//! Holds the Fishing King engine to a literal simulator.

use crate::{codes, layer, load, seeded};
use proptest::prelude::*;
use stepjudge::problems::{Kind, ProblemState};
use stepjudge::rules::Query;

/// `[row, col, speed, direction, size]`, as in the input.
type Shark = [i64; 5];

fn seas() -> impl Strategy<Value = (i64, i64, Vec<Shark>)> {
    (1..=7_i64, 1..=7_i64).prop_flat_map(|(rows, cols)| {
        let traits = (0..=30_i64, 1..=4_i64, 0..=25_i64);
        let by_cell = prop::collection::btree_map(
            (1..=rows, 1..=cols),
            traits,
            0..=(rows * cols * 3 / 4) as usize,
        );
        let list = by_cell.prop_map(|map| {
            map.into_iter().map(|((r, c), (s, d, z))| [r, c, s, d, z]).collect::<Vec<_>>()
        });
        (Just(rows), Just(cols), list.prop_shuffle())
    })
}

fn swim([row, col, speed, direction, _]: &mut Shark, rows: i64, cols: i64) {
    let (place, last) = if *direction <= 2 { (row, rows) } else { (col, cols) };
    let sign = |direction: i64| if direction == 2 || direction == 3 { 1 } else { -1 };
    for _ in (0..*speed).filter(|_| last > 1) {
        if !(1..=last).contains(&(*place + sign(*direction))) {
            *direction = [2, 1, 4, 3][*direction as usize - 1];
        }
        *place += sign(*direction);
    }
}

fn hold_to_simulator(rows: i64, cols: i64, sharks: Vec<Shark>) {
    let lines: Vec<_> =
        sharks.iter().map(|shark| shark.map(|value| value.to_string()).join(" ")).collect();
    let session =
        load(Kind::Fishing, &format!("{rows} {cols} {}\n{}", sharks.len(), lines.join("\n")));
    let fate = |id: i64| {
        layer(&session, "fate", Query { piece: id as usize, ..Query::at(0) }, 3)
            .remove(0)
            .split_off(1)
    };
    let (mut alive, mut caught): (Vec<(i64, Shark)>, _) = ((1..).zip(sharks).collect(), 0);
    for second in 0..=cols {
        if second > 0 {
            if let Some(&(id, shark)) = alive
                .iter()
                .filter(|(_, shark)| shark[1] == second)
                .min_by_key(|(_, shark)| shark[0])
            {
                caught += shark[4];
                alive.retain(|&(other, _)| other != id);
                assert_eq!(fate(id), [second, -1]);
            }
            alive.iter_mut().for_each(|(_, shark)| swim(shark, rows, cols));
            let arrived = alive.clone();
            alive.retain(|&(id, shark)| {
                let together = arrived.iter().filter(|(_, other)| other[..2] == shark[..2]);
                let (winner, eater) = together.max_by_key(|(id, other)| (other[4], -id)).unwrap();
                assert!(*winner == id || fate(id) == [second, eater[4]]);
                *winner == id
            });
        }
        let ProblemState::Fishing(state) = session.position(second as u64).state else {
            unreachable!()
        };
        assert_eq!(
            (state.angler as i64, state.caught as i64, state.alive as usize),
            (second, caught, alive.len())
        );
        let row = |&(id, [row, col, speed, direction, size]): &(i64, Shark)| {
            vec![id, row, col, [0, 2, 1, 3][direction as usize - 1], speed, size]
        };
        assert_eq!(
            layer(&session, "sharks", Query::at(second as u64), 6),
            alive.iter().map(row).collect::<Vec<_>>()
        );
    }
    assert!(alive.iter().all(|&(id, _)| fate(id) == [0, -1]));
    assert_eq!(
        (session.run().steps(), session.run().output()),
        (cols as u64, format!("{caught}\n"))
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn matches_the_simulator_at_every_step((rows, cols, sharks) in seas()) {
        hold_to_simulator(rows, cols, sharks);
    }
}

#[test]
fn a_sea_too_large_to_keep_every_holder_matches_the_simulator_too() {
    let shark =
        |id: i64| [1 + id / 12, 1 + id % 12 * 7, id * id % 23, 1 + id * 5 % 4, id * 37 % 101];
    hold_to_simulator(700, 100, (0..120).map(shark).collect());
}

#[test]
fn the_phases_of_a_second_show_the_catch_and_then_the_meal() {
    let session = load(Kind::Fishing, "3 3 3\n1 1 0 1 9\n1 2 1 2 3\n3 2 1 1 8\n");
    let cells = |phase| -> Vec<_> {
        let sharks = layer(&session, "sharks", Query { phase, ..Query::at(1) }, 6);
        sharks.iter().map(|row| (row[1], row[2])).collect()
    };
    assert_eq!(cells(2), [(1, 1), (1, 2), (3, 2)]);
    assert_eq!(cells(3), [(2, 2), (2, 2)]);
    assert_eq!(cells(4), [(2, 2)]);
}

#[test]
fn a_swim_lists_its_bounces() {
    let session = load(Kind::Fishing, "2 4 1\n1 3 5 3 1\n");
    let points = layer(&session, "swim", Query { piece: 1, ..Query::at(1) }, 2);
    assert_eq!(points, [[1, 3], [1, 4], [1, 1], [1, 2]]);
}

#[test]
fn totals_do_not_overflow() {
    let sharks: String = (1..=5).map(|col| format!("1 {col} 0 1 1000000000\n")).collect();
    assert_eq!(load(Kind::Fishing, &format!("2 5 5\n{sharks}")).run().output(), "5000000000\n");
}

#[test]
fn every_warning_and_error_has_its_code() {
    for (text, expected) in [
        ("2 2 2 1 1 0 1 5 2 2 0 1 5", "fishing.same-size"),
        ("1 2 0", "beyond-statement"),
        ("2 2 1 1 1 1001 1 1", "beyond-statement"),
        ("2 2 2 1 1 0 1 5 1 1 0 1 6", "fishing.same-cell"),
        ("2 2 1 3 1 0 1 5", "out-of-range"),
        ("2 2 100001", "out-of-range"),
    ] {
        assert_eq!(codes(Kind::Fishing, text), [expected], "{text}");
    }
}

//! Holds the Snake engine to a literal simulator.

use crate::{codes, layer, load, seeded};
use proptest::prelude::*;
use std::collections::{BTreeSet, VecDeque};
use stepjudge::grid::Cell;
use stepjudge::problems::{Kind, ProblemState, StepEvent};
use stepjudge::rules::{Query, Reading};
use stepjudge::session::Session;
use stepjudge::setup::Setup;

type Place = (i64, i64);

#[derive(Debug)]
struct Game {
    size: i64,
    moves: u64,
    walls: BTreeSet<Place>,
    apples: BTreeSet<Place>,
}

#[derive(Clone)]
struct Frame {
    body: VecDeque<Place>,
    apples: BTreeSet<Place>,
    heading: Place,
    walls_met: Vec<Place>,
    crossed_edge: bool,
}

impl Game {
    fn text(&self) -> String {
        let list = |cells: &BTreeSet<Place>| {
            cells
                .iter()
                .fold(cells.len().to_string(), |text, (row, col)| format!("{text}\n{row} {col}"))
        };
        format!("3\n{} {}\n{}\n{}\n", self.size, self.moves, list(&self.walls), list(&self.apples))
    }

    /// Every frame, how the game ended, and the cell that refused a move.
    fn simulate(&self, tail_blocks: bool) -> (Vec<Frame>, &'static str, Option<Place>) {
        let (body, apples) = (VecDeque::from([(1, 1)]), self.apples.clone());
        let mut now =
            Frame { body, apples, heading: (0, 1), walls_met: vec![], crossed_edge: false };
        let mut frames = vec![now.clone()];
        for _ in 0..self.moves {
            let head = *now.body.back().unwrap();
            let wrap = |value: i64| (value - 1).rem_euclid(self.size) + 1;
            let ahead = |(down, right): Place| (wrap(head.0 + down), wrap(head.1 + right));
            now.walls_met.clear();
            while self.walls.contains(&ahead(now.heading)) {
                now.walls_met.push(ahead(now.heading));
                if now.walls_met.len() == 4 {
                    return (frames, "Trapped", Some(now.walls_met[0]));
                }
                now.heading = (now.heading.1, -now.heading.0);
            }
            let to = ahead(now.heading);
            now.crossed_edge = to != (head.0 + now.heading.0, head.1 + now.heading.1);
            let was_on_body = now.body.contains(&to);
            if !now.apples.remove(&to) {
                now.body.pop_front();
            }
            if if tail_blocks { was_on_body } else { now.body.contains(&to) } {
                return (frames, "Collision", Some(to));
            }
            now.body.push_back(to);
            frames.push(now.clone());
        }
        (frames, "Moves", None)
    }
}

/// Small boards from empty to choked. Half of the walls are pushed against an edge.
fn games() -> impl Strategy<Value = Game> {
    (1..=9_i64, 0..=60_usize, 0..=90_usize).prop_flat_map(|(size, wall_share, apple_share)| {
        let place = move || (1..=size, 1..=size);
        let wall = (place(), 0..8).prop_map(move |((row, col), side)| {
            *[(1, col), (size, col), (row, 1), (row, size)]
                .get(side as usize)
                .unwrap_or(&(row, col))
        });
        let most = move |share: usize| (size * size) as usize * share / 100;
        let walls = prop::collection::vec(wall, 0..=most(wall_share));
        (0..250_u64, walls, prop::collection::vec(place(), 0..=most(apple_share))).prop_map(
            move |(moves, walls, apples)| {
                let walls: BTreeSet<_> = walls.into_iter().filter(|&wall| wall != (1, 1)).collect();
                let apples = apples
                    .into_iter()
                    .filter(|apple| *apple != (1, 1) && !walls.contains(apple))
                    .collect();
                Game { size, moves, walls, apples }
            },
        )
    })
}

fn place(cell: Cell) -> Place {
    (cell.row.into(), cell.col.into())
}

fn places(session: &Session, name: &str, step: u64) -> Vec<Place> {
    layer(session, name, Query::at(step), 2).iter().map(|row| (row[0], row[1])).collect()
}

fn output(frame: &Frame) -> String {
    let (head, tail) = (frame.body.back().unwrap(), frame.body[0]);
    format!("{} {} {} {} {}\n", head.0, head.1, frame.body.len(), tail.0, tail.1)
}

fn hold_to_simulator(game: &Game, reading: Reading) {
    let setup = Setup { kind: Kind::Snake, chosen: Some(reading) };
    let session = Session::load(game.text().as_bytes(), setup).unwrap();
    let (frames, end, refused) = game.simulate(reading == Reading::Other);
    let steps = frames.len() - 1;
    assert_eq!(session.run().steps(), steps as u64);
    assert_eq!(session.run().output(), output(&frames[steps]));
    let other = output(game.simulate(reading == Reading::Usual).0.last().unwrap());
    let disputed = session.run().dispute().map(|dispute| dispute.other_output);
    assert_eq!(disputed, Some(other).filter(|other| *other != output(&frames[steps])));

    let is_event = |step: usize| {
        let frame = &frames[step];
        step == steps
            || frame.crossed_edge
            || !frame.walls_met.is_empty()
            || frame.body.len() > frames[step - 1].body.len()
    };
    for (index, frame) in frames.iter().enumerate() {
        let (step, is_last) = (index as u64, index == steps);
        let ProblemState::Snake(state) = session.position(step).state else { unreachable!() };
        assert_eq!(
            (place(state.head), place(state.tail)),
            (*frame.body.back().unwrap(), frame.body[0])
        );
        assert_eq!(state.length as usize, frame.body.len());
        assert_eq!(state.direction.delta(), (frame.heading.0 as i32, frame.heading.1 as i32));
        assert_eq!(state.end.map(|end| format!("{end:?}")).as_deref(), is_last.then_some(end));
        assert_eq!(state.refused.map(place), refused.filter(|_| is_last));
        assert_eq!(frame.body, places(&session, "body", step));
        assert_eq!(frame.apples, places(&session, "apples", step).into_iter().collect());
        assert_eq!(
            session.next_event(step),
            (index + 1..=steps).find(|&step| is_event(step)).map(|step| step as u64)
        );

        let StepEvent::Snake(event) = session.solved.event(step) else { unreachable!() };
        let made =
            event.made.map(|made| (made.walls.into_iter().map(place).collect(), made.crosses_edge));
        assert_eq!(made, (step > 0).then(|| (frame.walls_met.clone(), frame.crossed_edge)));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn matches_the_simulator_at_every_step(game in games()) {
        for reading in Reading::BOTH {
            hold_to_simulator(&game, reading);
        }
    }
}

#[test]
fn a_run_of_a_quadrillion_moves_is_reached_at_any_step() {
    let session = load(Kind::Snake, "3\n10 1000000000000000\n0\n2\n1 2\n1 3\n");
    assert_eq!(session.run().output(), "1 1 3 1 9\n");
    assert_eq!(places(&session, "body", 999_999_999_999_994), [(1, 3), (1, 4), (1, 5)]);
    assert_eq!(session.previous_event(999_999_999_999_994), Some(999_999_999_999_990));
}

#[test]
fn every_warning_and_error_has_its_code() {
    for (text, expected) in [
        ("1 8 5 2 3 3 4 4 0", &["snake.walls-touch"][..]),
        ("1 8 5 2 3 1 3 8 0", &[]),
        ("1 8 5 2 3 3 3 3 0", &["snake.wall-twice"]),
        ("2 8 5 0 2 3 3 3 3", &["snake.apple-twice"]),
        ("1 8 5 0 1 3 3", &["snake.apples-at-level-1"]),
        ("1 8 5 0", &["snake.closing-zero"]),
        ("2 8 12 4 1 4 2 1 4 3 3 8 2 1 2 1 3", &["snake.collision-below-level-3"]),
        ("1 7 0 0 0", &["beyond-statement", "beyond-statement"]),
        ("2 8 5 0", &["ends-early"]),
        ("2 8 5 0 1 1 1", &["snake.start-taken"]),
        ("2 8 5 1 3 3 1 3 3", &["snake.apple-on-wall"]),
        ("1 4001 5 0 0", &["out-of-range"]),
        ("1 8 1000000000000001 0 0", &["out-of-range"]),
        ("1 8 5 1000001", &["out-of-range"]),
    ] {
        assert_eq!(codes(Kind::Snake, text), expected, "{text}");
    }
}

#[test]
fn both_of_two_touching_walls_are_flaws() {
    let session = load(Kind::Snake, "2 8 5 3 3 3 4 4 7 7 0");
    assert_eq!(places(&session, "flaws", 0), [(3, 3), (4, 4)]);
}

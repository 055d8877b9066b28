//! Which of a pupil's programs is for which exercise: by its name, by its text, and by what it does on the examples.
//!
//! Each pair of a program and an exercise gets points, and the programs are dealt out for the most points in all. So
//! a wrong program finds its exercise by being nearer to it than the pupil's other programs are.

use super::exercise::Exercises;
use serde::{Deserialize, Serialize};

/// The points for each kind of evidence. A name is the pupil's own choice, so it outweighs the examples.
const NAMED: f64 = 200.0;
const PASSES: f64 = 100.0;
const NEAR: f64 = 40.0;
const ALIKE: f64 = 25.0;
const NUMBERED: f64 = 25.0;
const MAIN: f64 = 25.0;
const HANDED_IN: f64 = 10.0;
/// Another way to deal them out that is only so much worse may be the one that was meant.
const CLOSE: f64 = 10.0;

/// What a program's path says of it. The strongest comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Claim {
    /// It is named after an exercise.
    Named,
    Main,
    #[default]
    Other,
    /// There is a later version of it.
    Replaced,
}

/// What a program does on an exercise's examples. Both figures are from 0 to 1.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fit {
    pub passed: f64,
    /// Of its outputs to the answers.
    pub nearness: f64,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Candidate {
    /// Its path among the pupil's files.
    pub file: String,
    pub source: String,
    #[serde(default)]
    pub claim: Claim,
    /// For each exercise, once it has been tried.
    pub fits: Vec<Option<Fit>>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Choice {
    /// This program must first be run on this exercise's examples.
    Try { program: usize, exercise: usize },
    /// For each exercise. No program is in it twice.
    Made { matches: Vec<Option<Match>> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Match {
    pub program: usize,
    /// Whether another may be the one that was meant.
    pub is_doubtful: bool,
}

/// Of candidates that are equally good, the first is taken. No more are tried than can change the result.
pub fn choose(exercises: &Exercises, candidates: &[Candidate]) -> Choice {
    let table = Table::new(exercises, candidates);
    if let Some((program, exercise)) = table.next_trial() {
        return Choice::Try { program, exercise };
    }
    let mut deal = vec![None; exercises.count()];
    while let Some(better) = table.improved(&deal) {
        deal = better;
    }
    let matched = |(exercise, program): (usize, &Option<usize>)| {
        program.map(|program| Match {
            program,
            is_doubtful: table.is_doubtful(&deal, program, exercise),
        })
    };
    Choice::Made { matches: deal.iter().enumerate().map(matched).collect() }
}

/// For each exercise, the program that it has.
type Deal = Vec<Option<usize>>;

/// What is known of one program for one exercise.
#[derive(Clone, Copy)]
struct Pair {
    is_named: bool,
    is_numbered: bool,
    likeness: f64,
    fit: Option<Fit>,
}

impl Pair {
    fn passes_some(self) -> bool {
        self.fit.is_some_and(|fit| fit.passed > 0.0)
    }

    fn passes_all(self) -> bool {
        self.fit.is_some_and(|fit| fit.passed >= 1.0)
    }
}

struct Table<'a> {
    candidates: &'a [Candidate],
    exercises: usize,
    /// By program, and then by exercise.
    pairs: Vec<Vec<Pair>>,
}

impl<'a> Table<'a> {
    fn new(exercises: &Exercises, candidates: &'a [Candidate]) -> Self {
        let row = |Candidate { file, source, fits, .. }: &Candidate| {
            let pair = |place| Pair {
                is_named: file.split('/').any(|part| exercises.named_in(part).contains(&place)),
                is_numbered: file.split('/').any(|part| exercises.numbered_in(part) == Some(place)),
                likeness: exercises.likeness(place, source),
                fit: fits.get(place).copied().flatten(),
            };
            (0..exercises.count()).map(pair).collect()
        };
        Self {
            candidates,
            exercises: exercises.count(),
            pairs: candidates.iter().map(row).collect(),
        }
    }

    /// Those that have no later version.
    fn programs(&self) -> impl Iterator<Item = usize> {
        (0..self.pairs.len()).filter(|&program| self.candidates[program].claim != Claim::Replaced)
    }

    fn all_pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.programs().flat_map(|program| (0..self.exercises).map(move |place| (program, place)))
    }

    /// The only program of which something holds for an exercise.
    fn sole(&self, exercise: usize, holds: fn(Pair) -> bool) -> Option<Pair> {
        let mut all = self
            .programs()
            .map(|program| self.pairs[program][exercise])
            .filter(|&pair| holds(pair));
        all.next().filter(|_| all.next().is_none())
    }

    /// The likeliest pairs are tried first, since one that passes makes others needless.
    fn next_trial(&self) -> Option<(usize, usize)> {
        self.all_pairs().nth(1)?;
        let is_needed = |&(program, exercise): &(usize, usize)| {
            let row = &self.pairs[program];
            let is_taken = self.sole(exercise, |pair| pair.is_named).is_some_and(Pair::passes_some);
            let is_placed = (0..self.exercises).any(|other| {
                row[other].passes_all() && self.sole(other, Pair::passes_all).is_some()
            });
            row[exercise].fit.is_none() && !is_taken && (!is_placed || row[exercise].is_named)
        };
        first_best(self.all_pairs().filter(is_needed), |&(program, place)| {
            self.points(program, place)
        })
    }

    /// `None` for a program that is plainly for another exercise.
    fn points(&self, program: usize, exercise: usize) -> Option<f64> {
        let (row, pair) = (&self.pairs[program], self.pairs[program][exercise]);
        let is_refuted =
            |pair: Pair| !pair.passes_some() && row.iter().any(|other| other.passes_all());
        let is_named_otherwise =
            !pair.is_named && row.iter().any(|&other| other.is_named && !is_refuted(other));
        if is_refuted(pair) || (is_named_otherwise && !pair.passes_all()) {
            return None;
        }
        let Fit { passed, nearness } = pair.fit.unwrap_or_default();
        let names = NAMED * f64::from(pair.is_named) + NUMBERED * f64::from(pair.is_numbered);
        let main = MAIN * f64::from(self.candidates[program].claim == Claim::Main);
        Some(HANDED_IN + main + names + PASSES * passed + NEAR * nearness + ALIKE * pair.likeness)
    }

    fn total(&self, deal: &Deal) -> f64 {
        deal.iter().enumerate().filter_map(|(place, &program)| self.points(program?, place)).sum()
    }

    /// Every deal in which one program has moved, and the one that was there has taken the best place that is free.
    fn neighbours(&self, deal: &Deal) -> impl Iterator<Item = Deal> {
        self.all_pairs().filter_map(move |(program, exercise)| {
            self.points(program, exercise)?;
            let mut moved =
                Vec::from_iter(deal.iter().map(|own| own.filter(|&own| own != program)));
            if let Some(other) = moved[exercise].replace(program)
                && let free = (0..self.exercises).filter(|&place| moved[place].is_none())
                && let Some(place) = first_best(free, |&place| self.points(other, place))
            {
                moved[place] = self.points(other, place).map(|_| other);
            }
            Some(moved)
        })
    }

    fn improved(&self, deal: &Deal) -> Option<Deal> {
        first_best(self.neighbours(deal), |one| Some(self.total(one)))
            .filter(|best| self.total(best) > self.total(deal))
    }

    fn is_doubtful(&self, deal: &Deal, program: usize, exercise: usize) -> bool {
        let (row, pair) = (&self.pairs[program], self.pairs[program][exercise]);
        let has_a_case = |other: usize| {
            let (rival, is_main) =
                (self.pairs[other][exercise], self.candidates[other].claim == Claim::Main);
            rival.passes_some()
                || rival.is_named
                || (!pair.is_named && (is_main || !pair.passes_some()))
        };
        let mut unused = self.programs().filter(|&other| !deal.contains(&Some(other)));
        let is_close = |other: Deal| {
            other[exercise] != Some(program) && self.total(&other) > self.total(deal) - CLOSE
        };
        // A few examples can be passed by luck, so they do not choose among exercises that nothing else is for.
        let has_a_sign =
            pair.is_named || pair.is_numbered || pair.fit.is_some_and(|fit| fit.passed > 0.5);
        let is_open = |other: usize| deal[other].is_none() && self.points(program, other).is_some();
        (!has_a_sign && (0..self.exercises).any(is_open))
            || unused.any(|other| self.points(other, exercise).is_some() && has_a_case(other))
            || (!pair.is_named && row.iter().any(|other| other.is_named))
            || self.neighbours(deal).any(is_close)
    }
}

fn first_best<T>(all: impl Iterator<Item = T>, points: impl Fn(&T) -> Option<f64>) -> Option<T> {
    let with_points = all.map(|one| (points(&one), one));
    with_points.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, one)| one)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each exercise the program's file, with `?` if it is doubtful; and then how many trials were made. A program
    /// has a figure for each exercise: the share of the examples that it passes, or, below 0, how near it comes.
    fn chosen(titles: &[&str], programs: &[(&str, &[f64])]) -> String {
        let candidate = |&(file, _): &(&str, _)| Candidate {
            file: file.into(),
            source: String::new(),
            claim: match file {
                "main.c" => Claim::Main,
                "old.c" => Claim::Replaced,
                _ => Claim::Other,
            },
            fits: vec![None; titles.len()],
        };
        let mut all = Vec::from_iter(programs.iter().map(candidate));
        for trials in 0.. {
            match choose(&Exercises::titled(titles), &all) {
                Choice::Try { program, exercise } => {
                    let figure = programs[program].1[exercise];
                    all[program].fits[exercise] =
                        Some(Fit { passed: figure.max(0.0), nearness: figure.abs() });
                }
                Choice::Made { matches } => {
                    let shown = |one: Option<Match>| match one {
                        Some(one) => {
                            programs[one.program].0.to_owned()
                                + ["", "?"][usize::from(one.is_doubtful)]
                        }
                        None => "-".into(),
                    };
                    return format!(
                        "{} {trials}",
                        Vec::from_iter(matches.into_iter().map(shown)).join(" ")
                    );
                }
            }
        }
        unreachable!()
    }

    #[test]
    fn the_name_decides_and_then_the_examples() {
        let one = |programs| chosen(&["Stars"], programs);
        assert_eq!(one(&[("main.c", &[0.0]), ("old.c", &[1.0])]), "main.c 0");
        assert_eq!(one(&[("stars.c", &[0.5]), ("a.c", &[1.0]), ("b.c", &[0.0])]), "stars.c 1");
        assert_eq!(one(&[("stars.c", &[0.0]), ("main.c", &[0.0])]), "stars.c 2");
        assert_eq!(one(&[("a.c", &[0.0]), ("b.c", &[1.0]), ("c.c", &[0.0])]), "b.c 3");
    }

    #[test]
    fn a_choice_is_doubtful_if_another_program_has_a_case() {
        let one = |programs| chosen(&["Stars"], programs);
        assert_eq!(one(&[("stars.c", &[0.0]), ("a.c", &[1.0])]), "stars.c? 2");
        assert_eq!(one(&[("stars.c", &[0.0]), ("stars2.c", &[1.0])]), "stars2.c? 2");
        assert_eq!(one(&[("main.c", &[0.0]), ("a.c", &[1.0])]), "a.c? 2");
        assert_eq!(one(&[("main.c", &[0.0]), ("a.c", &[-0.5])]), "main.c? 2");
        assert_eq!(one(&[("a.c", &[1.0]), ("b.c", &[1.0])]), "a.c? 2");
        assert_eq!(one(&[("a.c", &[0.0]), ("b.c", &[-0.9])]), "b.c? 2");
    }

    const THREE: &[&str] = &["Sum of digits", "Sum of squares", "Stars"];

    #[test]
    fn a_wrong_program_finds_its_exercise_by_its_name_or_by_what_is_left() {
        let (first, none): (&[f64], &[f64]) = (&[1.0, 0.0, 0.0], &[0.0; 3]);
        assert_eq!(
            chosen(THREE, &[("digits.c", first), ("stars.c", none)]),
            "digits.c - stars.c 3"
        );
        assert_eq!(chosen(THREE, &[("ex3.c", none), ("ex2.c", first)]), "ex2.c - ex3.c 5");
        assert_eq!(
            chosen(THREE, &[("a.c", first), ("b.c", none), ("c.c", &[0.0, -0.2, -0.9])]),
            "a.c b.c c.c 7"
        );
    }

    #[test]
    fn a_file_counts_once_and_a_guess_is_flagged() {
        let (first, both, none): (&[f64], &[f64], &[f64]) =
            (&[1.0, 0.0, 0.0], &[1.0, 1.0, 0.0], &[0.0; 3]);
        assert_eq!(chosen(THREE, &[("a.c", first), ("b.c", first)]), "a.c? - - 6");
        assert_eq!(chosen(THREE, &[("a.c", both), ("b.c", first)]), "b.c a.c - 5");
        assert_eq!(chosen(THREE, &[("a.c", none), ("b.c", none)]), "b.c? a.c? - 6");
        assert_eq!(chosen(THREE, &[("a.c", &[0.0, 0.25, 0.0])]), "- a.c? - 3");
        assert_eq!(chosen(THREE, &[("stars.c", first)]), "stars.c? - - 2");
    }
}

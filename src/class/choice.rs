//! Which of a pupil's programs is for this problem: by its name, and by what it does on the examples.

use serde::{Deserialize, Serialize};

/// What a program's path says of it. The strongest comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Claim {
    /// It is named after the problem.
    Named,
    Main,
    #[default]
    Other,
    /// There is a later version of it.
    Replaced,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Candidate {
    pub claim: Claim,
    /// How many examples it passes, once it has been tried.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub passed: Option<u32>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Choice {
    /// This one must be run on the examples first.
    Try {
        place: usize,
    },
    Sure {
        place: usize,
    },
    /// Another may be the one that was meant.
    Doubtful {
        place: usize,
    },
}

/// The candidates are in the order of their claims. No more are tried than can change the result.
pub fn choose(all: &[Candidate]) -> Choice {
    let claiming = |weakest| all.iter().take_while(|one| one.claim <= weakest).count();
    let (named, current) = (claiming(Claim::Named), &all[..claiming(Claim::Other)]);
    let passes = |one: &Candidate| one.passed.is_some_and(|count| count > 0);
    if current.len() <= 1 || (named == 1 && passes(&all[0])) {
        return Choice::Sure { place: 0 };
    }
    if let Some(place) = current.iter().position(|one| one.passed.is_none()) {
        return Choice::Try { place };
    }
    // A program that is named after the problem is the pupil's own choice, even if another does better.
    let pool = if named > 0 { &all[..named] } else { current };
    let place = (0..pool.len()).rev().max_by_key(|&place| pool[place].passed).unwrap_or(0);
    let is_rival = |(other, one): (usize, &Candidate)| {
        other != place && (passes(one) || (one.claim <= all[place].claim.min(Claim::Main)))
    };
    match (named == 1 || passes(&all[place])) && !current.iter().enumerate().any(is_rival) {
        true => Choice::Sure { place },
        false => Choice::Doubtful { place },
    }
}

#[cfg(test)]
mod tests {
    use super::Choice::{Doubtful, Sure};
    use super::Claim::{Main, Named, Other, Replaced};
    use super::*;

    /// The choice, and how many programs were run for it.
    fn chosen(programs: &[(Claim, u32)]) -> (Choice, usize) {
        let mut all =
            Vec::from_iter(programs.iter().map(|&(claim, _)| Candidate { claim, passed: None }));
        loop {
            match choose(&all) {
                Choice::Try { place } => all[place].passed = Some(programs[place].1),
                made => return (made, all.iter().filter(|one| one.passed.is_some()).count()),
            }
        }
    }

    #[test]
    fn the_name_decides_and_then_the_examples() {
        assert_eq!(chosen(&[(Main, 0), (Replaced, 2)]), (Sure { place: 0 }, 0));
        assert_eq!(chosen(&[(Named, 1), (Other, 2), (Other, 0)]), (Sure { place: 0 }, 1));
        assert_eq!(chosen(&[(Named, 0), (Main, 0)]), (Sure { place: 0 }, 2));
        assert_eq!(chosen(&[(Other, 0), (Other, 2), (Other, 0)]), (Sure { place: 1 }, 3));
    }

    #[test]
    fn a_choice_is_doubtful_if_another_program_has_a_case() {
        assert_eq!(chosen(&[(Named, 0), (Other, 2)]).0, Doubtful { place: 0 });
        assert_eq!(chosen(&[(Named, 0), (Named, 2)]).0, Doubtful { place: 1 });
        assert_eq!(chosen(&[(Main, 0), (Other, 2)]).0, Doubtful { place: 1 });
        assert_eq!(chosen(&[(Other, 2), (Other, 2)]).0, Doubtful { place: 0 });
        assert_eq!(chosen(&[(Other, 0), (Other, 0)]).0, Doubtful { place: 0 });
    }
}

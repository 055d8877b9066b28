//! What a problem must show before it marks anyone: that its tests agree, and that its checker can tell right from wrong.

use super::checker::Ruling;
use super::package::Protocol;
use super::programs::with_words;
use super::{Answer, Problem, say};
use crate::message::{Message, Phrase};
use crate::run::request::Role;
use std::rc::Rc;

/// On so many of the shortest tests a checker is given wrong outputs.
const PROBED: usize = 3;
const NONSENSE: &str = "this is not the answer\n";

/// A test, and an output that the checker has accepted for it.
struct Solved {
    answer: Answer,
    right: Rc<str>,
    /// The number that the checker printed for that output, if any.
    score: Option<f64>,
}

/// Makes outputs of one kind for a test.
type WrongOutputs<'a> = dyn Fn(&Solved) -> Vec<String> + 'a;

impl Problem {
    /// The error says why nobody can be marked.
    pub async fn prove(&self) -> Result<(), Message> {
        if self.game.is_some() {
            return Ok(());
        }
        if let Some(proof) = self.programs.proof.get() {
            return proof.clone();
        }
        let proof = match self.programs.has(Role::Checker) {
            true => self.prove_checker().await,
            false => self.prove_answers().await,
        };
        self.programs.proof.get_or_init(|| proof).clone()
    }

    /// An output that the checker accepts. It is the answer, but a Kattis answer file may hold anything that helps
    /// the validator, and then it is the solution's.
    pub async fn right_output(&self, answer: &Answer) -> Result<Rc<str>, Message> {
        let may_be_hint =
            self.settings().protocol == Protocol::Kattis && self.programs.has(Role::Solution);
        match self.ruling(answer, &answer.text).await? {
            Ruling::Accepted(_) => Ok(answer.text.clone()),
            _ if may_be_hint => self.solution_output(answer).await,
            Ruling::Failed(fault) => Err(fault),
            Ruling::Rejected(words) => {
                let refusal = say::REFUSES_ANSWER.with("test", answer.name.clone());
                Err(with_words(self.programs.about(Role::Checker, refusal), &words))
            }
        }
    }

    async fn solution_output(&self, answer: &Answer) -> Result<Rc<str>, Message> {
        let output = self.run_solution(&answer.input, &answer.name).await?.output;
        self.check_solution(answer, &output).await.map(|()| output.into())
    }

    /// An input is judged once, so two tests that share it must agree on its answer.
    async fn prove_answers(&self) -> Result<(), Message> {
        for test in self.given_tests.iter().flat_map(|group| &group.tests) {
            let Some(own) = &test.answer else { continue };
            let first = self.solve(&test.input).await?;
            if self.objection(&first, own).await?.is_some() {
                return Err(say::TWO_ANSWERS.with("one", first.name).with("other", test.title()));
            }
        }
        Ok(())
    }

    async fn prove_checker(&self) -> Result<(), Message> {
        let probed = self.probed().await?;
        let kinds: [(&'static Phrase, &WrongOutputs); 3] = [
            (say::OTHER_VALUES, &|one| other_values(one, &probed)),
            (say::EMPTY_OUTPUT, &|_| vec![String::new()]),
            (say::NONSENSE, &|_| vec![NONSENSE.into()]),
        ];
        let (mut has_rejected, mut failure) = (false, None);
        for (kind, outputs_for) in kinds {
            match self.sternest(&probed, outputs_for).await? {
                Some(Ruling::Accepted(_)) => {
                    let accepts =
                        self.programs.about(Role::Checker, say::ACCEPTS_WRONG.with("output", kind));
                    let is_plain = self.settings().protocol == Protocol::Testlib;
                    return Err(if is_plain {
                        say::then(accepts, say::HOW_CALLED.message())
                    } else {
                        accepts
                    });
                }
                Some(Ruling::Rejected(_)) => has_rejected = true,
                // That leaves a pupil who prints such an output without a mark, and nobody with a wrong one.
                Some(Ruling::Failed(cause)) => failure = failure.or(Some(cause)),
                None => {}
            }
        }
        if !has_rejected {
            let never = self.programs.about(Role::Checker, say::NEVER_REJECTS.message());
            return Err(failure.into_iter().fold(never, say::then));
        }
        match probed.iter().max_by_key(|one| one.right.split_whitespace().count()) {
            Some(one) if self.swaps_files(one).await? => {
                Err(self.programs.about(Role::Checker, say::SWAPS_FILES.message()))
            }
            _ => Ok(()),
        }
    }

    /// The shortest tests whose answers differ.
    async fn probed(&self) -> Result<Vec<Solved>, Message> {
        let groups = self.users_tests().await?;
        let mut tests = Vec::from_iter(groups.iter().flat_map(|group| &group.tests));
        tests.sort_by_key(|test| test.input.len());
        let mut probed = Vec::<Solved>::new();
        for test in tests {
            let answer = self.solve(&test.input).await?;
            if probed.iter().any(|known| known.answer.text == answer.text) {
                continue;
            }
            let right = self.right_output(&answer).await?;
            let score = match self.ruling(&answer, &right).await? {
                Ruling::Accepted(score) => score,
                _ => None,
            };
            probed.push(Solved { answer, right, score });
            if probed.len() == PROBED {
                break;
            }
        }
        Ok(probed)
    }

    /// A rejection if any of some outputs gets one, and else a failure. `None` if they are all the right output.
    async fn sternest(
        &self,
        probed: &[Solved],
        outputs_for: &WrongOutputs<'_>,
    ) -> Result<Option<Ruling>, Message> {
        let mut sternest = None;
        for one in probed {
            let is_other = |output: &String| output.trim() != one.right.trim();
            for output in outputs_for(one).into_iter().filter(is_other) {
                match self.ruling(&one.answer, &output).await? {
                    Ruling::Accepted(Some(0.0)) if one.score.is_some_and(|score| score > 0.0) => {
                        return Err(self
                            .programs
                            .about(Role::Checker, say::PRINTS_SCORE.message()));
                    }
                    accepted @ Ruling::Accepted(_) => sternest = sternest.or(Some(accepted)),
                    failed @ Ruling::Failed(_) => sternest = Some(failed),
                    rejected => return Ok(Some(rejected)),
                }
            }
        }
        Ok(sternest)
    }

    /// Whether half an output passes as the output, and not as the answer. Then the checker examines the answer's
    /// file, and takes the output on trust.
    async fn swaps_files(&self, Solved { answer, right, .. }: &Solved) -> Result<bool, Message> {
        let tokens = Vec::from_iter(right.split_whitespace());
        let half = tokens[..tokens.len() / 2].join(" ") + "\n";
        if tokens.len() < 2 || !matches!(self.ruling(answer, &half).await?, Ruling::Accepted(_)) {
            return Ok(false);
        }
        let swapped = Answer::new(answer.input.clone(), half.into(), answer.name.clone());
        Ok(!matches!(self.ruling(&swapped, right).await?, Ruling::Accepted(_)))
    }
}

/// Outputs that have the form of the right one. Any of them may be right by chance, but hardly all.
fn other_values(one: &Solved, all: &[Solved]) -> Vec<String> {
    let changed = |change: fn(i64) -> i64| {
        let token = |piece: &str| {
            let (token, space) = piece.split_at(piece.trim_end().len());
            match token.parse::<f64>() {
                Ok(number) => format!("{}{space}", change(number as i64)),
                Err(_) => piece.replace(|sign: char| !sign.is_whitespace(), "q"),
            }
        };
        one.right.split_inclusive(char::is_whitespace).map(token).collect()
    };
    let changes: [fn(i64) -> i64; 4] =
        [|number| number.saturating_add(1), |_| 0, |_| 999_983, |_| -999_983];
    let others = all.iter().map(|other| other.right.to_string());
    changes.into_iter().map(changed).chain(others).chain([one.answer.input.to_string()]).collect()
}

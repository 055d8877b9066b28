//! Finds the sentences of a statement that call values different, sorted, even, odd or multiples.

use super::text::words;

/// What a sentence has if it says so of its values. The verbs tell "N is even" from "Print the even numbers up to N".
const CUES: [(&[&str], Claim); 5] = [
    (&[" distinct", " different", " unique", " diferite", "서로 다", "≠"], Claim::Different),
    (&[" sorted ", "creasing order", "scending order", "crescător", "차순"], Claim::Sorted),
    (
        &[
            " is even ",
            " is an even ",
            " are even ",
            " este par ",
            " sunt pare ",
            "짝수이",
            "짝수입",
        ],
        Claim::Even,
    ),
    (
        &[
            " is odd ",
            " is an odd ",
            " are odd ",
            " este impar ",
            " sunt impare ",
            "홀수이",
            "홀수입",
        ],
        Claim::Odd,
    ),
    (
        &[
            " is a multiple ",
            " are multiples ",
            " is divisible ",
            " este multiplu ",
            "배수이",
            "배수입",
        ],
        Claim::Multiple,
    ),
];
/// A sentence with one of these promises nothing.
const QUESTIONS: [&str; 5] = [" if ", " whether ", " how many ", " dacă ", "이면"];
/// In words. A longer sentence is likelier to be about the task, and to mention a name in passing.
const LONGEST_PROMISE: usize = 16;
pub struct Sentence {
    pub claim: Claim,
    pub words: Vec<String>,
    /// Whether it is short and asks nothing.
    pub is_promise: bool,
}

#[derive(Clone, Copy)]
pub enum Claim {
    Different,
    Sorted,
    Even,
    Odd,
    Multiple,
}

impl Sentence {
    pub fn has_any(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(&&**word))
    }
}

/// Those that claim something, once for each claim.
pub fn sentences(plain: &str) -> Vec<Sentence> {
    let mut all = Vec::new();
    for sentence in plain.lines().flat_map(|line| line.split(". ")) {
        let bare = sentence.to_lowercase().replace(['*', '.', ',', ';'], " ");
        let parts = Vec::from_iter(bare.split_whitespace());
        let spaced = format!(" {} ", parts.join(" "));
        let has = |cues: &[&str]| cues.iter().any(|cue| spaced.contains(cue));
        let is_promise = parts.len() <= LONGEST_PROMISE && !has(&QUESTIONS);
        for &(_, claim) in CUES.iter().filter(|(cues, _)| has(cues)) {
            all.push(Sentence {
                claim,
                words: words(sentence).map(String::from).collect(),
                is_promise,
            });
        }
    }
    all
}

//! Reads a statement's inequalities, such as `1 ≤ a < b ≤ 2n`, in plain text or in LaTeX. Of its prose it reads
//! only "between 1 and 9", and which values are called different, even, odd or multiples.

use super::form::whole;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// How much of a statement is read: its characters, its chains, and the terms of each.
const MOST_LETTERS: usize = 20_000;
const MOST_CHAINS: usize = 100;
const MOST_TERMS: usize = 12;
const SIGNS: [char; 4] = ['≤', '<', '≥', '>'];
/// Names that are taken for no value of the input.
const INDICES: [&str; 2] = ["i", "j"];
/// How the part on the input starts, in the languages of the page.
const INPUT_HEADINGS: [&str; 3] = ["input", "date de intrare", "입력"];
/// What a sentence has if it says so of its values. The verbs tell "N is even" from "Print the even numbers up to N".
const CUES: [(&[&str], Claim); 4] = [
    (
        &[" distinct", " different", " unique", " diferite", "서로 다", "≠", "\\ne"],
        Claim::Different,
    ),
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
/// In the order in which they are replaced. Bars go, since a word's limits are those of its length.
const SPELLINGS: [(&[&str], &str); 9] = [
    (&["\\left", "\\right", "\\lvert", "\\rvert", "|", "$", "`"], ""),
    (&["\\ ", "\\,", "~", "\u{a0}"], " "),
    (&["\\ldots", "\\cdots", "\\dots", "..."], "…"),
    (&["&lt;", "\\lt"], "<"),
    (&["&gt;", "\\gt"], ">"),
    (&["\\leqslant", "\\leqq", "\\leq", "\\le", "<=", "≦"], "≤"),
    (&["\\geqslant", "\\geqq", "\\geq", "\\ge", ">=", "≧"], "≥"),
    (&["\\times", "\\cdot", "×", "·"], "*"),
    (&["−"], "-"),
];

/// Terms from the least to the greatest.
pub struct Chain {
    terms: Vec<Term>,
    /// For each sign between them.
    are_strict: Vec<bool>,
}

pub struct Pair<'a> {
    pub lower: &'a Term,
    pub upper: &'a Term,
    pub is_strict: bool,
    /// How many signs lie between them.
    pub distance: usize,
}

pub enum Term {
    Number(i128),
    /// Without their indices.
    Names(Vec<String>),
    /// Such as `2 * n - 1`, or `n * m`.
    Formula {
        times: i128,
        factors: Vec<String>,
        plus: i128,
    },
    Other,
}

pub struct Sentence {
    pub claim: Claim,
    pub words: Vec<String>,
    /// Whether it is short and asks nothing.
    pub is_promise: bool,
}

#[derive(Clone, Copy)]
pub enum Claim {
    Different,
    Even,
    Odd,
    Multiple,
}

impl Term {
    fn of(text: &str) -> Self {
        let text = text.trim_matches([' ', '*']);
        let names = Vec::from_iter(text.split(',').map(str::trim));
        if names.iter().copied().all(is_name) {
            return Self::Names(names.into_iter().map(String::from).collect());
        }
        let text = text.replace(['{', '}', ' '], "");
        whole(&text).map(Self::Number).or_else(|| Self::formula(&text)).unwrap_or(Self::Other)
    }

    /// The bracket of `3*(n-1` has lost its end when the line was cut.
    fn formula(text: &str) -> Option<Self> {
        let (outer, sum) = text.split_once("*(").unwrap_or(("1", text));
        let (product, plus) = sum.rfind(['+', '-']).map_or((sum, "0"), |sign| sum.split_at(sign));
        let outer = i128::from(outer.parse::<i32>().ok()?);
        let plus = outer * i128::from(plus.parse::<i32>().ok()?);
        if let Some(number) = whole(product) {
            return Some(Self::Number(outer * number + plus));
        }
        let (times, names) = product.split_at(product.find(char::is_alphabetic)?);
        let times = if times.is_empty() { 1 } else { whole(times.trim_end_matches('*'))? };
        let factors =
            names.strip_suffix("^2").map_or(names.split('*').collect(), |one| vec![one; 2]);
        factors.iter().copied().all(is_name).then(|| Self::Formula {
            times: outer * times,
            factors: factors.into_iter().map(String::from).collect(),
            plus,
        })
    }

    fn names(&self) -> &[String] {
        if let Self::Names(names) = self { names } else { &[] }
    }

    pub fn has(&self, name: &str) -> bool {
        self.names().iter().any(|own| own == name)
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(char::is_alphanumeric)
}

impl Sentence {
    pub fn has_any(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(&&**word))
    }
}

impl Chain {
    /// Each term with each greater one.
    pub fn pairs(&self) -> impl Iterator<Item = Pair<'_>> {
        let places = (0..self.terms.len()).flat_map(|high| (0..high).map(move |low| (low, high)));
        places.map(|(low, high)| Pair {
            lower: &self.terms[low],
            upper: &self.terms[high],
            is_strict: self.are_strict[low..high].contains(&true),
            distance: high - low,
        })
    }
}

/// The least and the most that a name may be. The nearest numbers count, since `1 ≤ i ≤ N` is no limit of `N` beside
/// `2 ≤ N`. Of those the widest count, since the others are those of subtasks.
pub fn limits(name: &str, chains: &[Chain]) -> [i128; 2] {
    let (mut least, mut most) = ((usize::MAX, i128::MIN), (usize::MAX, Reverse(i128::MAX)));
    for Pair { lower, upper, is_strict, distance } in chains.iter().flat_map(Chain::pairs) {
        let gap = i128::from(is_strict);
        match (lower, upper) {
            (Term::Number(low), _) if upper.has(name) => least = least.min((distance, low + gap)),
            (_, Term::Number(high)) if lower.has(name) => {
                most = most.min((distance, Reverse(high - gap)));
            }
            _ => {}
        }
    }
    [least.1, most.1.0]
}

pub fn chains(statement: &str) -> Vec<Chain> {
    let text = without_indices(&plain(statement));
    let lines = text.lines().map(|line| line.trim_start().trim_start_matches("- "));
    // One with only two names, such as `a < b`, is more often the question than a promise.
    let is_constraint = |chain: &Chain| {
        chain.terms.len() > 2 || chain.terms.iter().any(|term| matches!(term, Term::Number(_)))
    };
    let of_line = |line: &str| {
        Vec::from_iter(formulas(line).into_iter().filter_map(chain).filter(is_constraint))
    };
    let mut all = Vec::from_iter(lines.flat_map(of_line).take(MOST_CHAINS));
    // A sentence may be about something else than its first name, so it counts only where no formula does.
    for (name, range) in text.lines().filter_map(between).flatten().take(MOST_CHAINS) {
        if limits(name, &all) == [i128::MIN, i128::MAX] {
            all.extend(of_line(&range));
        }
    }
    all
}

/// "K is a number between 1 and 9" as a name and a formula. "A and B are between 1 and 9" gives two.
fn between(line: &str) -> Option<Vec<(&str, String)>> {
    let (subject, range) = line.split_once(" between ")?;
    let (least, most) = range.split_once(" and ")?;
    let is_letter = |word: &str| word.len() == 1 && word != "a";
    let names = words(subject).skip_while(|word| !is_letter(word)).filter(|&word| word != "and");
    let names = names.take_while(|word| is_letter(word));
    Some(names.map(|name| (name, format!("{least} ≤ {name} ≤ {most}"))).collect())
}

/// Those that claim something, once for each claim.
pub fn sentences(statement: &str) -> Vec<Sentence> {
    let (text, mut all) = (without_indices(&plain(statement)), Vec::new());
    for sentence in text.lines().flat_map(|line| line.split(". ")) {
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

/// A name may have a Korean particle joined to it, so only ASCII letters make words.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// The chains' names, as the part on the input brings them up.
pub fn names_in_order(statement: &str, chains: &[Chain]) -> Vec<String> {
    let text = String::from_iter(statement.chars().take(MOST_LETTERS));
    let is_heading = |line: &&str| {
        let line = line.trim_start_matches(['#', '*', ' ']).to_lowercase();
        INPUT_HEADINGS.iter().any(|heading| line.starts_with(heading))
    };
    let mut lines = Vec::from_iter(text.lines());
    let heading = lines.iter().position(is_heading).unwrap_or(0);
    lines.rotate_left(heading);
    let text = without_indices(&lines.join("\n"));
    // What is marked as a formula goes first, since `a` is a word too.
    let marked = text.split(['$', '`']).skip(1).step_by(2);
    let words = marked.chain([&*text]).flat_map(words);
    let terms = chains.iter().flat_map(|chain| &chain.terms);
    let mut left = BTreeSet::from_iter(terms.flat_map(Term::names).map(String::as_str));
    words.filter(|word| left.remove(word) && !INDICES.contains(word)).map(String::from).collect()
}

fn plain(statement: &str) -> String {
    let mut text = String::from_iter(statement.chars().take(MOST_LETTERS));
    for (spellings, sign) in SPELLINGS {
        text = spellings.iter().fold(text, |text, spelling| text.replace(spelling, sign));
    }
    text
}

/// `A_i`, `A_{i,j}` and `A[i]` become `A`. But `x_1` becomes `x1` if every index of `x` is a digit or an axis, since
/// those are single values.
fn without_indices(text: &str) -> String {
    let (mut pieces, mut kept, mut letters) = (Vec::new(), String::new(), text.chars());
    while let Some(letter) = letters.next() {
        let first = match letter {
            '_' => letters.find(|&next| next != ' '),
            '[' if kept.ends_with(char::is_alphanumeric) => Some('['),
            _ => {
                kept.push(letter);
                continue;
            }
        };
        let index = match first {
            Some('{' | '[') => {
                letters.by_ref().take_while(|next| !"}]\n".contains(*next)).collect()
            }
            _ => String::from_iter(first),
        };
        pieces.push((std::mem::take(&mut kept).trim_end_matches(' ').to_owned(), index));
    }
    let name = |before: &str| before.chars().next_back();
    let is_fixed = |index: &str| index.len() == 1 && "0123456789xy".contains(index);
    let lists = pieces.iter().filter(|(_, index)| !is_fixed(index)).map(|(before, _)| name(before));
    let lists = BTreeSet::from_iter(lists);
    let joined = pieces.iter().flat_map(|(before, index)| {
        [before.as_str(), if lists.contains(&name(before)) { "" } else { index }]
    });
    joined.chain([&*kept]).collect()
}

/// Cuts a line at punctuation, and between two words or numbers that nothing joins.
fn formulas(line: &str) -> Vec<&str> {
    let (mut all, mut start, mut last) = (Vec::new(), 0, ' ');
    for (at, letter) in line.char_indices().filter(|(_, letter)| *letter != ' ') {
        let (before, after) = (&line[start..at], &line[at + letter.len_utf8()..]);
        let ends_term = last.is_alphanumeric() || last == '}';
        let starts_group = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let is_cut = match letter {
            ',' | '.' if last.is_ascii_digit() && starts_group(after) => false,
            // A comma joins names, and ends anything else.
            ',' => {
                let term = before.rsplit(SIGNS).next().unwrap_or_default();
                ![term, after].iter().all(|text| text.trim_start().starts_with(char::is_alphabetic))
            }
            '.' => !after.starts_with(|next: char| next.is_ascii_digit()),
            '(' => !"*/+-^".contains(last),
            ':' | ';' | ')' => true,
            _ => false,
        };
        let is_new = ends_term
            && letter.is_alphanumeric()
            && before.ends_with(' ')
            && !(last.is_ascii_digit() && starts_group(&line[at..]));
        if is_cut || is_new {
            all.push(before);
            start = if is_cut { at + letter.len_utf8() } else { at };
        }
        last = letter;
    }
    all.push(&line[start..]);
    all
}

/// `None` unless its signs all point one way.
fn chain(formula: &str) -> Option<Chain> {
    let mut terms = Vec::from_iter(formula.split(SIGNS).take(MOST_TERMS).map(Term::of));
    let signs = Vec::from_iter(formula.matches(SIGNS).take(MOST_TERMS - 1));
    let mut are_strict = Vec::from_iter(signs.iter().map(|sign| "<>".contains(sign)));
    let falling = signs.iter().filter(|sign| "≥>".contains(**sign)).count();
    if falling > 0 {
        terms.reverse();
        are_strict.reverse();
    }
    (!signs.is_empty() && [0, signs.len()].contains(&falling))
        .then_some(Chain { terms, are_strict })
}

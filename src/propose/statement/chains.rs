//! Finds a statement's comparisons, such as `1 ≤ a < b ≤ 2n`, `a + b = c` and "K is between 1 and 9".

use super::text::{lines, words};
use crate::propose::condition::Sign;
use crate::propose::parse::whole;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// How many chains are read, and how many terms of each.
const MOST_CHAINS: usize = 100;
const MOST_TERMS: usize = 12;
const SIGNS: [char; 6] = ['≤', '<', '≥', '>', '=', '≠'];

/// Terms from the least to the greatest. Neighbours may also be equal, or just differ.
pub struct Chain {
    terms: Vec<Term>,
    signs: Vec<Sign>,
}

pub struct Pair<'a> {
    pub lower: &'a Term,
    pub sign: Sign,
    pub upper: &'a Term,
    /// How many signs lie between them.
    pub distance: usize,
}

pub enum Term {
    Number(i128),
    Names(Vec<String>),
    /// It may be a formula.
    Other(String),
}

impl Term {
    fn of(text: &str) -> Self {
        let text = text.trim_matches([' ', '*']);
        let names = Vec::from_iter(text.split(',').map(str::trim));
        if names.iter().copied().all(is_name) {
            return Self::Names(names.into_iter().map(String::from).collect());
        }
        whole(text).map_or_else(|| Self::Other(text.into()), Self::Number)
    }

    fn names(&self) -> &[String] {
        if let Self::Names(names) = self { names } else { &[] }
    }

    fn has(&self, name: &str) -> bool {
        self.names().iter().any(|own| own == name)
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(char::is_alphanumeric)
}

impl Chain {
    /// `None` unless its signs all point one way.
    fn of(formula: &str) -> Option<Self> {
        let (terms, mut signs) = Sign::split(formula);
        let mut terms = Vec::from_iter(terms.into_iter().take(MOST_TERMS).map(Term::of));
        signs.truncate(MOST_TERMS - 1);
        if signs.iter().any(|sign| [Sign::AtLeast, Sign::Greater].contains(sign)) {
            terms.reverse();
            signs = signs.into_iter().rev().map(Sign::mirrored).collect();
        }
        let rises = !signs.iter().any(|sign| [Sign::AtLeast, Sign::Greater].contains(sign));
        (rises && !signs.is_empty()).then_some(Self { terms, signs })
    }

    /// Within a sentence, `a < b` or `k = 1` is more often the question than a promise.
    fn is_range(&self) -> bool {
        let has_number = self.terms.iter().any(|term| matches!(term, Term::Number(_)));
        self.signs.iter().any(|sign| [Sign::Less, Sign::AtMost].contains(sign))
            && (self.terms.len() > 2 || has_number)
    }

    /// Each term with each later one.
    pub fn pairs(&self) -> impl Iterator<Item = Pair<'_>> {
        let places = (0..self.terms.len()).flat_map(|high| (0..high).map(move |low| (low, high)));
        places.map(|(low, high)| {
            let between = &self.signs[low..high];
            let sign = [Sign::Less, Sign::AtMost].into_iter().find(|sign| between.contains(sign));
            let (lower, upper) = (&self.terms[low], &self.terms[high]);
            Pair { lower, sign: sign.unwrap_or(between[0]), upper, distance: high - low }
        })
    }
}

/// Those that stand alone as terms.
pub fn names(chains: &[Chain]) -> BTreeSet<&str> {
    let terms = chains.iter().flat_map(|chain| &chain.terms);
    terms.flat_map(Term::names).map(String::as_str).collect()
}

/// The least and the most that a name may be. The nearest numbers count, since `1 ≤ i ≤ N` is no limit of `N` beside
/// `2 ≤ N`. Of those the widest count, since the others are those of subtasks.
pub fn limits(name: &str, chains: &[Chain]) -> [i128; 2] {
    let (mut least, mut most) = ((usize::MAX, i128::MIN), (usize::MAX, Reverse(i128::MAX)));
    for Pair { lower, sign, upper, distance } in chains.iter().flat_map(Chain::pairs) {
        let (sign, number) = match (lower, upper) {
            (Term::Number(low), _) if upper.has(name) => (sign.mirrored(), low),
            (_, Term::Number(high)) if lower.has(name) => (sign, high),
            _ => continue,
        };
        let [low, high] = sign.margins().map(|margin| Some(number + margin?));
        least = low.map_or(least, |low| least.min((distance, low)));
        most = high.map_or(most, |high| most.min((distance, Reverse(high))));
    }
    [least.1, most.1.0]
}

pub fn chains(plain: &str) -> Vec<Chain> {
    let mut all = Vec::from_iter(lines(plain).flat_map(of_line).take(MOST_CHAINS));
    // A sentence may be about something else than its first name, so it counts only where no formula does.
    for (name, range) in plain.lines().filter_map(between).flatten().take(MOST_CHAINS) {
        if limits(name, &all) == [i128::MIN, i128::MAX] {
            all.extend(of_line((&range, false)));
        }
    }
    all
}

/// The ranges of its names. Where formulas are promises, also their ranges, and any comparison that has the line to itself.
fn of_line((line, promises): (&str, bool)) -> Vec<Chain> {
    let line = with_braces(line.trim_start().trim_start_matches("- "));
    let alone = line.split('(').next().unwrap_or_default().trim_matches([' ', '.', ',', ';']);
    let promised = |text: &str| {
        Chain::of(text).filter(|chain| match promises {
            true => chain.is_range() || text.trim() == alone,
            false => chain.is_range() && chain.terms.iter().any(|term| !term.names().is_empty()),
        })
    };
    formulas(&line).into_iter().filter_map(promised).collect()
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

/// The brackets of a formula become braces. Round ones are left for remarks, as in `1 ≤ x ≤ 2(n - 1) (1 ≤ i ≤ n)`.
fn with_braces(line: &str) -> String {
    let (mut letters, mut open) = (Vec::from_iter(line.chars()), Vec::new());
    for at in 0..letters.len() {
        match letters[at] {
            '(' => open.push(at),
            ')' => {
                let Some(start) = open.pop() else { continue };
                let last = letters[..start].iter().rfind(|&&letter| letter != ' ');
                let follows_term = last.is_some_and(|last| last.is_alphanumeric() || *last == '}');
                if !follows_term || letters[start - 1] != ' ' {
                    (letters[start], letters[at]) = ('{', '}');
                }
            }
            letter if letter == ',' || SIGNS.contains(&letter) => open.clear(),
            _ => {}
        }
    }
    letters.into_iter().collect()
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
            ':' | ';' | '(' | ')' => true,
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

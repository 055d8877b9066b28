//! What kind of value each field holds, and between which limits.

use super::constants::Constants;
use super::layout::{Count, Item, Layout, Place, Seen};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Counts and lengths may be so large, however short the examples are.
const USUAL_COUNT: i128 = 10;
/// A line of text may have so many, and then still fits the 80 characters that programs often have room for.
const WORDS_ON_A_LINE: i128 = 6;
/// A number that is never more than this may be one of a few choices.
pub const FEW: i128 = 3;
/// So many values show how large a number gets, even if that is less than 9.
const ENOUGH_VALUES: usize = 10;
const CLASSES: [RangeInclusive<char>; 3] = ['0'..='9', 'A'..='Z', 'a'..='z'];

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub kind: Kind,
    pub place: Place,
    /// The earlier fields that have one value at the point where it is read.
    pub known: Vec<usize>,
    /// Whether it says how much of something there is, and so grows with the input's size.
    pub is_count: bool,
    /// The least and the most, of a number or of a word's length.
    pub limits: [i128; 2],
    /// The same, as the examples have them.
    pub seen: [i128; 2],
    /// The same, as the statement has them. Where it has none, they are those of `i128`.
    pub stated: [i128; 2],
}

#[derive(Clone, PartialEq, Eq)]
pub enum Kind {
    Whole,
    /// In halves or quarters. Those are exact in a `float`, so that a program with `double` gets the same answer.
    Decimal {
        parts: u8,
        /// How many decimals are written, if the examples fill them up with zeros.
        places: Option<usize>,
    },
    Word {
        letters: String,
    },
    /// The words, with spaces between them.
    Choice {
        words: String,
    },
    /// The characters that each position may have, with spaces between the positions.
    Pattern {
        positions: String,
    },
}

impl Field {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Whole | Kind::Decimal { .. })
    }

    pub fn has_stated_range(&self) -> bool {
        self.stated[0] > i128::MIN && self.stated[1] < i128::MAX
    }

    /// What its limits are about: a number itself, or a word's length.
    pub fn measure(&self, text: &str) -> f64 {
        if self.is_number() {
            text.parse().unwrap_or(f64::NAN)
        } else {
            text.chars().count() as f64
        }
    }
}

/// They have no names yet.
pub fn all(layout: &Layout, seen: &[Vec<Seen>], constants: &Constants) -> Vec<Field> {
    let items = layout.all_items();
    let counts = items.iter().filter_map(|item| item.count()).flat_map(Count::fields);
    let (counts, places) = (BTreeSet::from_iter(counts), layout.places());
    let written = counts.iter().filter(|&&count| places[count] != Place::Unwritten).count();
    let reads_decimals = constants.whole_reads.is_some_and(|whole| whole <= written);
    let field = |(number, (place, values)): (usize, (Place, &Vec<Seen>))| {
        let is_count = counts.contains(&number);
        let texts = Vec::from_iter(values.iter().map(|value| &*value.text));
        let kind = match number_kind(values) {
            _ if is_count => Kind::Whole,
            Some(Kind::Whole) if reads_decimals => Kind::Decimal { parts: 2, places: None },
            Some(kind) => kind,
            None if has_given_length(values) => {
                Kind::Word { letters: letters(&texts.concat(), constants) }
            }
            None => word_kind(&texts, constants),
        };
        let is_known = |&other: &usize| values.iter().all(|one| !one.earlier[other].is_empty());
        let mut field = Field {
            name: String::new(),
            kind,
            place,
            known: (0..number).filter(is_known).collect(),
            is_count,
            limits: [0; 2],
            seen: [0; 2],
            stated: [i128::MIN, i128::MAX],
        };
        field.seen = hull(&texts, field.is_number());
        field.limits = limits(&field, &texts);
        field
    };
    let mut fields = Vec::from_iter(places.iter().copied().zip(seen).enumerate().map(field));
    if let [only] = &mut fields[..]
        && only.is_number()
        && only.limits[0] >= 0
    {
        // With one number, three examples say little of its range, and a statement's limit is round.
        only.limits[1] = match only.limits[1] {
            most @ 13.. => most.max(10_i128.pow((most - 1).ilog10() + 1) - 1),
            most => most.max(9),
        };
    }
    for item in items {
        if let Item::Line(line) = item {
            share_limits(&mut fields[line.fields.clone()]);
            if let Some((Count::Open { field, .. }, word)) = line.list
                && !fields[word].is_number()
            {
                let count = &mut fields[field];
                count.limits[1] = count.limits[1].min(count.seen[1].max(WORDS_ON_A_LINE));
            }
        }
    }
    fields
}

/// Examples often have the least case, so a count that they take down to 2 is not taken to 1. The counts on the
/// first line go together, as the sides of a grid do. Nor is a list of n - 1 values empty, unless an example's is.
pub fn keep_least_counts(fields: &mut [Field], layout: &Layout) {
    for item in layout.all_items() {
        if let Item::Line(_) = item
            && let Some(&Count::Given { field, times: 1, plus: -1 }) = item.count()
            && fields[field].stated[0] == i128::MIN
        {
            fields[field].limits[0] = fields[field].seen[0].min(2);
        }
    }
    let Some(Item::Line(first)) = layout.items.first() else { return };
    let mut counts = Vec::from_iter(first.fields.clone());
    counts.retain(|&place| fields[place].is_count && fields[place].stated[0] == i128::MIN);
    counts.retain(|place| !layout.cases().contains(place));
    if counts.iter().map(|&place| fields[place].seen[0]).min() == Some(2) {
        counts.into_iter().for_each(|place| fields[place].limits[0] = 2);
    }
}

/// Numbers on one line are alike if some may be negative, or if all are among a few choices.
fn share_limits(line: &mut [Field]) {
    let mut numbers =
        Vec::from_iter(line.iter_mut().filter(|one| one.is_number() && !one.is_count));
    let most = numbers.iter().map(|one| one.limits[1]).max().unwrap_or(0);
    let are_signed = numbers.len() <= 3
        && numbers.iter().filter(|one| one.limits[0] < -1).count() * 2 >= numbers.len();
    for field in &mut numbers {
        match are_signed {
            true => field.limits = [-most, most],
            false if most <= FEW => field.limits[1] = most,
            false => {}
        }
    }
}

/// `None` for words, which may be made of digits.
fn number_kind(values: &[Seen]) -> Option<Kind> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (mut places, mut is_filled) = (BTreeSet::new(), false);
    for value in values {
        let unsigned = value.text.strip_prefix('-').unwrap_or(&value.text);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
        let is_padded = whole.len() > 2 && whole.starts_with('0');
        if !is_digits(whole) || !is_digits(fraction) || is_padded || whole.len() > 19 {
            return None;
        }
        places.insert(if whole == unsigned { 0 } else { fraction.len() });
        is_filled |= whole != unsigned && fraction.ends_with('0');
    }
    let is_bits = |value: &Seen| value.text.trim_matches(['0', '1']).is_empty();
    let long = values.iter().filter(|one| one.text.len() > 3 && one.text[1..].contains('1'));
    let is_binary = values.iter().all(is_bits) && long.count() > 0;
    match *places.last()? {
        0 => (!has_given_length(values) && !is_binary).then_some(Kind::Whole),
        most => Some(Kind::Decimal {
            parts: if most == 1 { 2 } else { 4 },
            places: (is_filled && places.len() == 1).then_some(most),
        }),
    }
}

/// Whether an earlier number says how long each is.
fn has_given_length(values: &[Seen]) -> bool {
    let is_length = |other: usize| {
        values.iter().all(|value| value.earlier[other].parse() == Ok(value.text.len()))
    };
    // A single short number, such as 100 after 3, may have that length by chance.
    let is_single = values.iter().all(|value| value.text == values[0].text);
    let longest = values.iter().map(|value| value.text.len()).max();
    longest > Some(if is_single && values[0].text.parse::<u16>().is_ok() { 3 } else { 2 })
        && (0..values[0].earlier.len()).any(is_length)
}

fn word_kind(texts: &[&str], constants: &Constants) -> Kind {
    let different = BTreeSet::from_iter(texts.iter().copied());
    let is_long = |word: &str| word.chars().count() > 1;
    if different.iter().any(|word| is_long(word)) {
        let is_named = |word: &&str| constants.words.iter().any(|one| one == word);
        if different.len() > 1 && different.iter().all(is_named) {
            let words =
                constants.words.iter().filter(|word| is_long(word) || different.contains(&***word));
            return Kind::Choice { words: Vec::from_iter(words.cloned()).join(" ") };
        } else if texts.len() > 2 * different.len() && different.len() <= 5 && !is_drawing(texts) {
            return Kind::Choice { words: Vec::from_iter(different).join(" ") };
        }
    }
    pattern(texts).unwrap_or_else(|| Kind::Word { letters: letters(&texts.concat(), constants) })
}

/// Whether they look like the rows of a grid.
fn is_drawing(texts: &[&str]) -> bool {
    BTreeSet::from_iter(texts.concat().chars()).len() <= 4
        && !texts.concat().contains(|letter: char| letter.is_lowercase() && !"xo".contains(letter))
}

fn class_of(letter: char) -> Option<usize> {
    CLASSES.iter().position(|class| class.contains(&letter))
}

/// For words such as `B7` and `12:30`, in which each position has its own class of characters.
fn pattern(texts: &[&str]) -> Option<Kind> {
    let classes = |text: &str| Vec::from_iter(text.chars().map(class_of));
    let shape = classes(texts[0]);
    let is_shared = texts.len() > 1 && texts.iter().all(|text| classes(text) == shape);
    if !is_shared || !shape.contains(&Some(0)) || shape.iter().all(|class| *class == Some(0)) {
        return None;
    }
    let position = |(at, class): (usize, &Option<usize>)| {
        let seen = BTreeSet::from_iter(texts.iter().filter_map(|text| text.chars().nth(at)));
        match (class, seen.first(), seen.last()) {
            // The parts of a time or a date have limits of their own.
            (Some(0), Some(&least), Some(&most)) if shape.contains(&None) => {
                (least..=most).collect()
            }
            (Some(0), ..) => CLASSES[0].clone().collect(),
            (Some(_), Some(&least), Some(&most)) => (least..=most).collect(),
            _ => String::from_iter(seen),
        }
    };
    Some(Kind::Pattern {
        positions: Vec::from_iter(shape.iter().enumerate().map(position)).join(" "),
    })
}

/// A few characters that come again and again are all that there are, and so are a few that the solution asks for.
/// So are the letters among the signs of a drawing or a formula. Otherwise each stands for its class, or for the start
/// of that.
fn letters(text: &str, constants: &Constants) -> String {
    let mut all = BTreeSet::from_iter(text.chars());
    let asked = all.iter().filter(|one| constants.words.contains(&one.to_string())).count();
    // The last may be left to an `else`.
    let are_commands = asked >= 3 && asked + 1 >= all.len();
    let are_repeated = text.chars().count() >= 3 * all.len() || all.len() <= 2 && text.len() > 2;
    if all.len() <= 5 && (are_repeated || are_commands) {
        return all.into_iter().collect();
    }
    let has_few_letters = 4 * text.matches(char::is_alphabetic).count() <= text.len()
        && 4 * text.matches(|one: char| one.is_ascii_punctuation()).count() >= text.len();
    for class in CLASSES.into_iter().take(if has_few_letters { 1 } else { CLASSES.len() }) {
        let (first, last) = (*class.start(), *class.end());
        let count = text.chars().filter(|letter| class.contains(letter)).count();
        let own = Vec::from_iter(all.range(class).copied());
        let (Some(&least), Some(&most)) = (own.first(), own.last()) else { continue };
        let span = (first..=most).count();
        all.extend(match first {
            '0' if text.len() > 20 => least..=most,
            _ if span <= 8 && 3 * own.len() >= 2 * span && count > span => first..=most,
            _ => first..=last,
        });
    }
    all.into_iter().collect()
}

/// Of the numbers, rounded outwards, or else of the lengths.
fn hull(texts: &[&str], are_numbers: bool) -> [i128; 2] {
    let ends = |text: &&str| match (text.parse(), text.parse::<f64>()) {
        (Ok(whole), _) if are_numbers => [whole; 2],
        // 99.5 does not show that 100 is allowed.
        (_, Ok(decimal @ 9.0..)) if are_numbers => [decimal as i128; 2],
        (_, Ok(decimal)) if are_numbers => [decimal.floor() as i128, decimal.ceil() as i128],
        _ => [text.chars().count() as i128; 2],
    };
    let both = |[least, most]: [i128; 2], [low, high]: [i128; 2]| [least.min(low), most.max(high)];
    texts.iter().map(ends).reduce(both).unwrap_or_default()
}

fn limits(field: &Field, texts: &[&str]) -> [i128; 2] {
    let ([least, most], values) = (field.seen, texts.len());
    let is_fixed = least == most && (values > 1 || field.place == Place::Unwritten);
    if !field.is_number() || field.place == Place::Unwritten {
        return if is_fixed { field.seen } else { [least.min(1), most.max(USUAL_COUNT)] };
    } else if field.is_count {
        return [least.min(1), most.max(USUAL_COUNT)];
    }
    let is_known = least >= 0 && (most <= FEW || values >= ENOUGH_VALUES);
    let most = if is_known { most } else { most.max(-least).max(9) };
    let digits = |number: i128| number.checked_ilog10().unwrap_or(0);
    match least {
        // It marks a missing value.
        -1 if texts.iter().filter(|&&text| text == "-1").count() > 1 => [-1, most],
        ..0 => [-most, most],
        0 => [0, most],
        // Such as years, or numbers of three digits.
        100.. if digits(least) == digits(most) => [10_i128.pow(digits(least)), most],
        _ => [1, most],
    }
}

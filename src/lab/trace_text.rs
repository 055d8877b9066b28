//! The lines of a trace as a program and its IDE print them, before anything is compared.

use super::numbers::numbers;
use crate::input::text;

/// What IDEs add after a program's own output.
const IDE_WORDS: &[&str] = &[
    "process returned",
    "process finished",
    "process exited",
    "exit code",
    "exited with",
    "finished in",
    "execution time",
];
/// Words that make the number after them a step, in the page's languages.
const STEP_WORDS: &[&str] = &[
    "step", "move", "second", "time", "dart", "t", "pas", "pasul", "mutarea", "mutare", "secunda",
    "단계", "#",
];
/// Marks that make the number before them a step.
const STEP_MARKS: &[&str] = &[":", ")", "]", ".", "->", "=>", "|", "단계", "초"];
/// No line of any trace has more numbers, so the rest need not be kept.
const MOST_NUMBERS: usize = 8;

pub struct TraceLine<'a> {
    /// From 1.
    pub number: u32,
    pub text: &'a [u8],
    /// Every number in it; the step first, if the words say which that is.
    pub values: Vec<i64>,
    /// Whether they do.
    pub is_labelled: bool,
}

/// Lines without numbers are left out, and so are an IDE's.
pub fn trace_lines(trace: &[u8]) -> Vec<TraceLine<'_>> {
    let lines = (1..).zip(text::lines(trace)).filter_map(|(number, line)| {
        // In a trace a point parts two numbers.
        let parts = numbers(line).flat_map(|number| number.split('.'));
        let mut values: Vec<_> = parts.take(MOST_NUMBERS).map(saturated).collect();
        let words = text::quote(line).to_lowercase();
        let is_own = !IDE_WORDS.iter().any(|ide| words.contains(ide));
        let label = place_of_step(&words).filter(|&place| values.len() > place.max(1));
        if let Some(place) = label {
            values[..=place].rotate_right(1);
        }
        let is_labelled = label.is_some();
        (is_own && !values.is_empty()).then_some(TraceLine {
            number,
            text: line,
            values,
            is_labelled,
        })
    });
    lines.collect()
}

/// Within what a JavaScript number holds exactly.
fn saturated(number: &str) -> i64 {
    const MOST: i64 = 1 << 52;
    number.parse().unwrap_or(MOST).clamp(-MOST, MOST)
}

/// Which of a line's numbers is its step: any after a word for that, or else a first one with a mark.
fn place_of_step(line: &str) -> Option<usize> {
    let gaps: Vec<_> = line
        .split(|c: char| c.is_ascii_digit())
        .enumerate()
        .filter(|(index, gap)| *index == 0 || !gap.is_empty())
        .map(|(_, gap)| gap)
        .collect();
    let is_step_word = |gap: &&str| {
        let word = gap.trim_end_matches([' ', '\t', ':', '=']).rsplit([' ', '[', '(', ',']).next();
        word.is_some_and(|word| STEP_WORDS.contains(&word))
    };
    let is_marked = gaps
        .get(1)
        .is_some_and(|gap| STEP_MARKS.iter().any(|mark| gap.trim_start().starts_with(mark)));
    if is_marked { Some(0) } else { gaps.iter().position(is_step_word) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_known_by_the_words_around_it() {
        let is_labelled = |line: &str| trace_lines(line.as_bytes())[0].is_labelled;
        for line in [
            "3: 1 4",
            "Step 3 1 4",
            "after move 3, head (1, 4)",
            "[3] 1 4",
            "t=3 1 4",
            "pasul 3 1 4",
            "3단계 1 4",
        ] {
            assert!(is_labelled(line), "{line}");
        }
        for line in ["3 1 4", "row: 1 col: 4", "(1, 4)", "head 1 4", "step 3"] {
            assert!(!is_labelled(line), "{line}");
        }
        assert_eq!(trace_lines(b"row=1 col=4 step=3")[0].values, [3, 1, 4]);
    }
}

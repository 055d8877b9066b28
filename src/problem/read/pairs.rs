//! Which files are inputs, and which are their answers.

use std::collections::HashMap;

/// The words in the names of inputs, each with those that may stand in its place in the name of the answer.
const WORDS: [(&str, &[&str]); 4] = [
    ("in", &["out", "ok", "ans", "sol", "a"]),
    ("inp", &["out", "ok", "ans"]),
    ("input", &["output", "answer", "expected"]),
    ("inputs", &["outputs", "answers", "expected"]),
];

/// The inputs among some files, each with its answer if there is one: `3.in` and `3.ok`, `input3.txt` and
/// `output3.txt`, or `03` and `03.a`.
pub fn pairs(paths: &[String]) -> Vec<(usize, Option<usize>)> {
    let paths = Vec::from_iter(paths.iter().map(|path| path.to_lowercase()));
    let places: HashMap<_, _> = paths.iter().enumerate().rev().map(|(at, one)| (one, at)).collect();
    let answer = |path: &String| answer_paths(path).iter().find_map(|one| places.get(one).copied());
    let mut all = Vec::from_iter(paths.iter().map(answer).enumerate());
    let mut is_answer = vec![false; paths.len()];
    all.iter().filter_map(|(_, answer)| *answer).for_each(|place| is_answer[place] = true);
    all.retain(|&(place, answer)| {
        !is_answer[place] && (answer.is_some() || is_input(&paths[place]))
    });
    all
}

/// A path as runs of letters and runs of other characters.
fn pieces(path: &str) -> Vec<&str> {
    let runs = path.as_bytes().chunk_by(|one, next| is_letter(*one) == is_letter(*next));
    runs.flat_map(str::from_utf8).collect()
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || !byte.is_ascii()
}

/// Where an input's answer may be, the likeliest first.
fn answer_paths(path: &str) -> Vec<String> {
    let (pieces, mut all) = (pieces(path), Vec::new());
    for (place, piece) in pieces.iter().enumerate().rev() {
        let Some(&(word, others)) = WORDS.iter().find(|(word, _)| word == piece) else { continue };
        for other in others {
            all.push([&pieces[..place], &[other], &pieces[place + 1..]].concat().concat());
            // The word may also name a folder that only inputs are in.
            all.push(pieces.iter().map(|&own| if own == word { other } else { own }).collect());
        }
    }
    // As input/1.in and output/1.out are.
    if let Some((folder, name)) = path.rsplit_once('/').filter(|_| !all.is_empty()) {
        let names = answer_paths(name);
        let folders = answer_paths(folder.rsplit('/').next().unwrap_or_default());
        let above = folder.trim_end_matches(|sign| sign != '/');
        all.extend(
            folders
                .iter()
                .flat_map(|one| names.iter().map(move |own| format!("{above}{one}/{own}"))),
        );
    }
    all.push(format!("{path}.a"));
    all
}

/// The words of a path that can tell what kind of file it is, the most telling first. The `in` of
/// `max_in_array.txt` is not among them.
fn telling_words(path: &str) -> Vec<&str> {
    let mut parts = path.rsplit('/');
    let name = parts.next().unwrap_or_default();
    let mut words = pieces(name.strip_suffix(".txt").unwrap_or(name));
    words.retain(|piece| piece.bytes().all(is_letter));
    words.last().into_iter().chain(words.first()).copied().chain(parts.next()).collect()
}

/// Whether a path in lower case is named as an input is, if it is named as either an input or an answer.
fn kind_of(path: &str) -> Option<bool> {
    telling_words(path).into_iter().find_map(|word| {
        let is_input = WORDS.iter().any(|(own, _)| *own == word);
        // These two are common words, and mean an answer only as an extension.
        let is_plain = ["a", "sol"].contains(&word) && !path.ends_with(&format!(".{word}"));
        let is_answer = WORDS.iter().any(|(_, others)| others.contains(&word)) && !is_plain;
        (is_input || is_answer).then_some(is_input)
    })
}

/// Of a path in lower case. A name that is only a number is an input's too.
fn is_input(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    kind_of(path).unwrap_or(name.bytes().all(|byte| byte.is_ascii_digit()))
}

pub fn is_answer(path: &str) -> bool {
    kind_of(&path.to_lowercase()) == Some(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_find_their_answers_as_judges_name_them() {
        for pair in [
            ["1-snake.in", "1-snake.ok"],
            ["in/2.IN", "in/2.out"],
            ["input/input03.txt", "output/output03.txt"],
            ["snake.in.4", "snake.out.4"],
            ["05", "05.a"],
            ["in/6.txt", "out/6.txt"],
            ["max_in_array1.in", "max_in_array1.out"],
            ["in_order.in", "in_order.ans"],
            ["input.max_in_row", "output.max_in_row"],
            ["max_in_1.txt", "max_out_1.txt"],
            ["t/input/7.in", "t/output/7.out"],
            ["inputs/8.txt", "expected/8.txt"],
            ["out_of_range.in", "out_of_range.out"],
        ] {
            let names = [pair[0], pair[1], "read_in_class.txt", "notes"].map(String::from);
            assert_eq!(pairs(&names), [(0, Some(1))], "{pair:?}");
            assert_eq!(pairs(&names[..1]).len(), 1, "{pair:?}");
            assert!(pairs(&names[1..]).is_empty() && is_answer(pair[1]), "{pair:?}");
        }
    }
}

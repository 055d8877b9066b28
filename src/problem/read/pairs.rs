//! Which files are inputs, and which are their answers.

use std::collections::HashMap;

/// The words in the names of inputs, each with those that may stand in its place in the name of the answer.
const WORDS: [(&str, &[&str]); 2] =
    [("in", &["out", "ok", "ans", "sol", "a"]), ("input", &["output", "answer"])];

/// The inputs among some files, each with its answer if there is one: `3.in` and `3.ok`, `input3.txt` and
/// `output3.txt`, or `03` and `03.a`.
pub fn pairs(names: &[String]) -> Vec<(usize, Option<usize>)> {
    let names: Vec<_> = names.iter().map(|name| name.to_lowercase()).collect();
    let places: HashMap<_, _> =
        names.iter().enumerate().rev().map(|(place, name)| (name, place)).collect();
    let find = |wanted: String| places.get(&wanted).copied();
    let paired = |(place, name): (usize, &String)| {
        let mut words: Vec<_> =
            name.split_inclusive(|letter: char| !letter.is_alphabetic()).collect();
        let stem =
            |word: &str| word.trim_end_matches(|letter: char| !letter.is_alphabetic()).to_owned();
        let marked = |(at, word): (usize, &&str)| {
            Some((at, WORDS.iter().find(|(own, _)| *own == stem(word))?))
        };
        let marks: Vec<_> = words.iter().enumerate().filter_map(marked).collect();
        let Some(&(last, &(own, others))) = marks.last() else {
            return Some((place, Some(find(format!("{name}.a"))?)));
        };
        // The word may also name a folder that only inputs are in.
        let swapped = |other: &str, from: usize| {
            let swap = |(at, word): (usize, &&str)| {
                if at >= from && stem(word) == own {
                    word.replacen(own, other, 1)
                } else {
                    (*word).to_owned()
                }
            };
            find(words.iter().enumerate().map(swap).collect())
        };
        let answer =
            others.iter().find_map(|other| swapped(other, last).or_else(|| swapped(other, 0)));
        let is_in_own_name = !words.split_off(last).concat().contains(['/', '\\']);
        (answer.is_some() || is_in_own_name).then_some((place, answer))
    };
    names.iter().enumerate().filter_map(paired).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_find_their_answers_as_judges_name_them() {
        let all = [
            ["1-snake.in", "1-snake.ok"],
            ["in/2.IN", "in/2.out"],
            ["input/input03.txt", "output/output03.txt"],
            ["snake.in.4", "snake.out.4"],
            ["05", "05.a"],
            ["in/6.txt", "out/6.txt"],
        ];
        let names: Vec<_> =
            all.concat().into_iter().chain(["main.cpp", "7.in"]).map(String::from).collect();
        let expected: Vec<_> =
            (0..6).map(|pair| (2 * pair, Some(2 * pair + 1))).chain([(13, None)]).collect();
        assert_eq!(pairs(&names), expected);
    }
}

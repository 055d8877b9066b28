//! Finds the changes to strings and formats that make outputs agree with their answers. It runs nothing, since what
//! a changed string would print is known.

use super::chunks::{Chunk, joined};
use super::literal::Shape;
use super::matching::{Change, Match, Rules, Sample, decimals_of, number_at};
use super::prints::Prints;
use crate::judge::locate::edits::{self, patch::Patch};
use crate::judge::locate::say;
use crate::judge::locate::syntax::Tree;
use crate::lab::lexer::Kind;
use crate::message::{Arg, Message, inert};
use crate::problem::say::then;
use std::cmp::Reverse;

const MOST_CHANGES: usize = 12;
/// In characters: how much longer a text may become.
const LONGER: usize = 60;
/// In bytes: a longer text is left as it is.
const LONGEST: usize = 200;
/// A difference may come from so many chunks before the first wrong one.
const EARLIER: usize = 3;
/// What removing a print costs, beside changing so many characters.
const REMOVAL: usize = 4;

#[derive(Default)]
pub struct Repairs {
    /// With which every sample is right.
    pub whole: Option<Repair>,
    /// The changes that hold even if the program has other mistakes too.
    pub sure: Option<Repair>,
    /// The line of a further change, which brings the output nearer but may only hide another mistake.
    pub unsure: Option<u32>,
}

pub struct Repair {
    pub patch: Patch,
    /// For each change, its line and what differs there.
    pub findings: Vec<(u32, Message)>,
    /// Whether the first is about the first wrong character of the first sample.
    pub starts_at_first: bool,
}

struct Step {
    change: Change,
    sentence: Message,
    sample: usize,
    /// Whether it holds even if the program has other mistakes too.
    is_sure: bool,
}

struct Repairer<'a> {
    /// The words of each string in the program.
    strings: Vec<Vec<String>>,
    prints: &'a Prints,
    samples: &'a [Sample],
    rules: Rules,
    changes: Vec<Change>,
}

pub fn repair(tree: &Tree, prints: &Prints, samples: &[Sample], rules: Rules) -> Repairs {
    let literals = tree.tokens.all().filter(|&at| tree.tokens.kind(at) == Kind::Literal);
    let strings = literals.map(|at| words_of(&tree.tokens.text(at).replace("\\n", " "))).collect();
    let (mut repairer, mut steps) =
        (Repairer { strings, prints, samples, rules, changes: Vec::new() }, Vec::new());
    while let Some(step) =
        repairer.next().or_else(|| repairer.removal()).filter(|_| steps.len() < MOST_CHANGES)
    {
        repairer.changes.push(step.change.clone());
        steps.push(step);
    }
    let is_whole = repairer.matches(None).iter().all(|found| found.is_whole);
    let (sure, rest) = steps.split_at(steps.iter().take_while(|step| step.is_sure).count());
    let unsure = rest.first().filter(|step| !matches!(step.change, Change::Remove(_)));
    Repairs {
        whole: written(tree, prints, &steps).filter(|_| is_whole),
        sure: written(tree, prints, sure),
        unsure: unsure.map(|step| tree.line(prints.all[print_of(&step.change, prints)].node)),
    }
}

fn print_of(change: &Change, prints: &Prints) -> usize {
    match *change {
        Change::Remove(print) | Change::Shape((print, _), _) => print,
        Change::Text(text, _) => prints.texts[text].print,
    }
}

fn written(tree: &Tree, prints: &Prints, steps: &[Step]) -> Option<Repair> {
    let (mut patch, mut findings) = (Patch::new(), Vec::new());
    for Step { change, sentence, .. } in steps {
        let number = print_of(change, prints);
        let print = &prints.all[number];
        let own = match change {
            Change::Remove(_) if print.is_question => {
                let question = prints.texts.iter().filter(|text| text.print == number);
                question
                    .map(|text| (text.bytes.start - 1..text.bytes.end + 1, String::new()))
                    .collect()
            }
            Change::Remove(_) => edits::Change::Remove(print.node).patch(tree),
            _ if steps.iter().any(|step| step.change == Change::Remove(number)) => continue,
            Change::Text(text, new) => vec![prints.texts[*text].written(new)],
            Change::Shape((_, format), shape) => {
                Vec::from_iter(print.formats[*format].written(*shape))
            }
        };
        let byte = own
            .first()
            .map(|(bytes, _)| bytes.start)
            .filter(|_| !matches!(change, Change::Remove(_)));
        let line = byte.map_or(tree.line(print.node), |byte| {
            1 + tree.source[..byte].matches('\n').count() as u32
        });
        findings.push((line, sentence.clone()));
        patch.extend(own);
    }
    Some(Repair { patch, findings, starts_at_first: steps.first()?.sample == 0 })
}

/// The chunk that has a sample's first wrong character, and what is to be said of it. The flag tells that its print
/// looks wrong itself: it would be right if it ran only the last time, its value is of the wrong kind, or only the
/// spacing is wrong. `None` if the output only ends early.
pub fn first_wrong(sample: &Sample, rules: Rules) -> Option<(usize, Message, bool)> {
    let found = sample.matched(&[], rules);
    let (place, chunk) = found.wrong.map(|place| (place, &sample.chunks[place]))?;
    let own =
        |other: &&Chunk| other.print.map(|(print, _)| print) == chunk.print.map(|(print, _)| print);
    let last = sample.chunks.iter().rfind(own)?.print;
    let once = joined(sample.chunks.iter().filter(|other| !own(other) || other.print == last));
    if last.is_some_and(|(_, run)| run > 0)
        && once.split_whitespace().eq(sample.answer.split_whitespace())
    {
        return Some((place, say::PRINTS_EACH_TIME.message(), true));
    }
    let rest = &sample.answer[found.starts[place]..];
    let words = chunk.printed.split_whitespace().count();
    let length = match words {
        0 => rest.chars().next().map_or(0, char::len_utf8),
        _ => rest.split_inclusive(char::is_whitespace).take(words).map(str::len).sum(),
    };
    let tidy = |text| {
        if words > 0 && !str::trim(text).is_empty() { shown(text.trim_end()) } else { shown(text) }
    };
    let sentence = if rest.is_empty() {
        say::PRINTS_MORE.message()
    } else {
        say::PRINTS_OTHER.with("expected", tidy(&rest[..length]))
    };
    let is_misfit = chunk.text.is_none() && is_of_other_kind(&chunk.printed, rest);
    let sentence = sentence.with("got", tidy(&chunk.printed));
    Some(match bare(&joined(&sample.chunks)) == bare(&sample.answer) {
        true => (place, then(sentence, say::ONLY_SPACING.message()), true),
        false => (place, sentence, is_misfit),
    })
}

/// Whether a value is a word in the place of a number, or a whole list in the place of anything else.
fn is_of_other_kind(value: &str, answer: &str) -> bool {
    let Some((own, wanted)) = value.split_whitespace().next().zip(answer.split_whitespace().next())
    else {
        return false;
    };
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    let is_list = |word: &str| word.starts_with(['[', '{']);
    (is_number(wanted) && !is_number(own)) || (is_list(own) && !is_list(wanted))
}

/// With the spaces at its ends made visible.
fn shown(text: &str) -> Arg {
    let inner = text.trim_matches(' ');
    let start = text.len() - text.trim_start_matches(' ').len();
    let whole =
        format!("{}{inner}{}", "␣".repeat(start), "␣".repeat(text.len() - start - inner.len()));
    Arg::Text(inert(&whole.replace("  ", "␣␣")).take(80).collect())
}

impl Repairer<'_> {
    fn matches(&self, more: Option<&Change>) -> Vec<Match> {
        let changes = Vec::from_iter(self.changes.iter().chain(more).cloned());
        self.samples.iter().map(|sample| sample.matched(&changes, self.rules)).collect()
    }

    /// The best change for the first sample that any helps.
    fn next(&self) -> Option<Step> {
        let before = self.matches(None);
        let wrong = (0..self.samples.len()).filter(|&sample| !before[sample].is_whole);
        wrong.into_iter().find_map(|sample| {
            let found = &before[sample];
            let last = found.wrong.unwrap_or(found.starts.len().checked_sub(1)?);
            let near = last.saturating_sub(EARLIER)..=last;
            let all = near.flat_map(|place| self.candidates(sample, place, found.starts[place]));
            all.filter_map(|(step, cost)| self.tried(step, cost, &before))
                .min_by_key(|(_, rank)| *rank)
                .map(|(step, _)| step)
        })
    }

    /// Removes the print of the first wrong character, if another follows it. That helps where several in a row do
    /// not belong. It is sure only if this output has too many words, and each then has as many as its answer.
    fn removal(&self) -> Option<Step> {
        let before = self.matches(None);
        let sample = before.iter().position(|found| !found.is_whole)?;
        let (chunks, wrong) = (&self.samples[sample].chunks, before[sample].wrong?);
        let (print, is_gone) =
            (chunks[wrong].print?.0, |print| self.changes.contains(&Change::Remove(print)));
        let is_kept =
            |chunk: &&Chunk| chunk.print.is_none_or(|(other, _)| other != print && !is_gone(other));
        let words =
            |one: &Sample| joined(one.chunks.iter().filter(is_kept)).split_whitespace().count();
        let after = self.matches(Some(&Change::Remove(print)));
        let harms = before.iter().zip(&after).any(|(old, new)| old.is_whole && !new.is_whole);
        let is_followed =
            chunks[wrong..].iter().filter(is_kept).any(|chunk| !chunk.printed.trim().is_empty());
        let is_sure = joined(chunks).split_whitespace().count() > words(&self.samples[sample])
            && self.samples.iter().all(|one| words(one) == one.answer.split_whitespace().count());
        let sentence = extra(chunks, &chunks[wrong]);
        (is_followed && !harms && !is_gone(print)).then_some(Step {
            change: Change::Remove(print),
            sentence,
            sample,
            is_sure,
        })
    }

    /// With its rank, unless it helps too little or harms.
    fn tried(
        &self,
        mut step: Step,
        cost: usize,
        before: &[Match],
    ) -> Option<(Step, (Reverse<usize>, usize))> {
        let (own, changes) =
            (&self.samples[step.sample], [&self.changes[..], &[step.change.clone()]].concat());
        let (old, new) = (&before[step.sample], own.matched(&changes, self.rules));
        let reach = |found: &Match, sample: &Sample| {
            found.wrong.unwrap_or(sample.chunks.len()) + usize::from(found.is_whole)
        };
        // What is printed next must be right too, or else any text at all would do.
        let passed = own.chunks.iter().take(reach(&new, own)).skip(reach(old, own));
        let is_anchored = passed.filter(|chunk| !chunk.printed.trim().is_empty()).count()
            > usize::from(!step.is_sure);
        let is_removal = matches!(step.change, Change::Remove(_));
        if !(new.is_whole
            || (is_anchored && (new.length > old.length || (is_removal && step.is_sure))))
        {
            return None;
        }
        let after = self.matches(Some(&step.change));
        let is_worse =
            |(old, new): (&Match, &Match)| (new.is_whole, new.length) < (old.is_whole, old.length);
        let helped = before
            .iter()
            .zip(&after)
            .zip(self.samples)
            .filter(|((old, new), sample)| reach(new, sample) > reach(old, sample));
        let answers =
            std::collections::BTreeSet::from_iter(helped.map(|(_, sample)| &sample.answer));
        if before.iter().zip(&after).any(is_worse) || (cost > LONGER && answers.len() < 2) {
            return None;
        }
        step.is_sure |= new.is_whole && answers.len() > 1 && cost <= LONGER;
        Some((
            step,
            (
                Reverse(
                    after
                        .iter()
                        .zip(self.samples)
                        .map(|(found, sample)| reach(found, sample))
                        .sum(),
                ),
                cost,
            ),
        ))
    }

    /// For one chunk, each with its cost. One that costs more than `LONGER` must help with two different answers.
    fn candidates(&self, sample: usize, place: usize, start: usize) -> Vec<(Step, usize)> {
        let (Sample { chunks, answer }, mut all) = (&self.samples[sample], Vec::new());
        let (chunk, rest) = (&chunks[place], &answer[start..]);
        let Some((print, _)) =
            chunk.print.filter(|(print, _)| !self.changes.contains(&Change::Remove(*print)))
        else {
            return all;
        };
        let mut add = |change, sentence, is_sure, cost| {
            all.push((Step { change, sentence, sample, is_sure }, cost))
        };

        let texts = self.prints.texts.iter().filter(|text| text.print == print);
        let words = Vec::from_iter(texts.flat_map(|text| words_of(&text.text)));
        let is_foreign = |word: &String| {
            self.samples.iter().all(|one| !one.answer.to_lowercase().contains(word))
        };
        let is_aside = words.iter().any(is_foreign) && self.prints.all.len() > 1;
        let may_be_branch = place + 1 + EARLIER >= chunks.len() && start == 0 && rest.len() < 20;
        add(Change::Remove(print), extra(chunks, chunk), is_aside && !may_be_branch, REMOVAL);

        if let Some(text) = chunk.text.filter(|&text| {
            !self.changes.iter().any(|one| matches!(one, Change::Text(other, _) if *other == text))
        }) {
            let old = &chunk.printed;
            let ends = rest
                .char_indices()
                .map(|(end, _)| end)
                .chain([rest.len()])
                .take(old.len() + LONGER);
            for end in ends.filter(|&end| old.len() <= LONGEST && rest[..end] != *old) {
                // An answer has no spaces at the ends of its lines, and no last line end.
                let tail = if end == rest.len() && old.ends_with('\n') { "\n" } else { "" };
                let new = format!("{}{tail}", &rest[..end]);
                let Some((is_slip, cost)) = self.cost(old, &new) else { continue };
                // Removing a print is better than leaving it with nothing to print.
                let is_emptied = new.trim().is_empty() && !old.trim().is_empty();
                let cost = if is_emptied { cost.max(REMOVAL + 1) } else { cost };
                add(Change::Text(text, new.clone()), text_sentence(old, &new), is_slip, cost);
            }
        }
        let (padded, format) =
            (number_at(rest), chunk.format.filter(|_| chunk.printed.trim().parse::<f64>().is_ok()));
        if let Some(format) = format.filter(|&format| {
            !self
                .changes
                .iter()
                .any(|one| matches!(one, Change::Shape(other, _) if *other == (print, format)))
        }) {
            let number = padded.trim_start();
            let has_zeros = number.starts_with('0')
                && number[1..].starts_with(|next: char| next.is_ascii_digit());
            let decimals = decimals_of(number).or(decimals_of(&chunk.printed).map(|_| 0));
            let shape = Shape {
                width: if has_zeros || number != padded { padded.len() } else { 0 },
                has_zeros,
                decimals,
            };
            let phrase = if decimals_of(number) == decimals_of(chunk.printed.trim()) {
                say::PADDING
            } else {
                say::DECIMALS
            };
            if self.prints.all[print].formats[format].written(shape).is_some() {
                let sentence =
                    phrase.with("got", shown(&chunk.printed)).with("expected", shown(padded));
                add(Change::Shape((print, format), shape), sentence, !number.is_empty(), 2);
            }
        }
        all
    }

    /// Whether the new text is the old one without a slip of typing, and the cost. `None` if it is another of the
    /// program's texts, since the wrong one was then printed.
    fn cost(&self, old: &str, new: &str) -> Option<(bool, usize)> {
        let (distance, words) = (distance(&old.to_lowercase(), &new.to_lowercase()), words_of(new));
        let is_slip = !words.is_empty() && 4 * distance <= old.len();
        let is_same = words == words_of(old);
        let is_in_program = |one: &Vec<String>| !words.is_empty() && *one == words;
        if !is_same && self.strings.iter().any(is_in_program) {
            return None;
        }
        let digits = |text: &str| text.matches(|letter: char| letter.is_ascii_digit()).count();
        if digits(new) > digits(old) && !is_same && !is_slip {
            return None;
        }
        let is_bold = digits(new) > digits(old)
            || (!is_same && !is_slip && !words.is_empty() && old.trim().is_empty());
        Some((is_slip && !is_bold, distance + if is_bold { LONGER + 1 } else { 0 }))
    }
}

/// Says that all of a chunk's print does not belong.
fn extra(chunks: &[Chunk], chunk: &Chunk) -> Message {
    let all = joined(chunks.iter().filter(|other| other.print == chunk.print));
    say::PRINTS_EXTRA.with("got", shown(if all.trim().is_empty() { &all } else { all.trim() }))
}

fn bare(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

fn words_of(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn text_sentence(old: &str, new: &str) -> Message {
    let phrase = match () {
        () if old.is_empty() => say::TEXT_MISSING,
        () if new.is_empty() || (bare(new).is_empty() && !bare(old).is_empty()) => {
            say::PRINTS_EXTRA
        }
        () if bare(old) == bare(new) => say::SPACING,
        () if old.to_lowercase() == new.to_lowercase() => say::CASE,
        () => say::WORDING,
    };
    let (old, new) = old
        .strip_suffix('\n')
        .zip(new.strip_suffix('\n'))
        .filter(|(old, new)| !old.is_empty() && !new.is_empty())
        .unwrap_or((old, new));
    phrase.with("got", shown(old)).with("expected", shown(new))
}

/// How many characters must be added, removed or replaced (Levenshtein's distance).
fn distance(one: &str, other: &str) -> usize {
    let mut row = Vec::from_iter(0..=other.chars().count());
    for (done, letter) in one.chars().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], done + 1);
        for (at, own) in other.chars().enumerate() {
            let best = (diagonal + usize::from(own != letter)).min(row[at].min(row[at + 1]) + 1);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[row.len() - 1]
}

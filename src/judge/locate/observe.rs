//! Runs a program with its prints marked and its steps traced, and says what that shows without any search.

use super::draft::Draft;
use super::edits::Slot;
use super::flow::{Flow, Source, Unset};
use super::output::{self, Prints, Repairs, Rules, Sample};
use super::syntax::Tree;
use super::trials::inputs;
use super::{combined, reading, say};
use crate::judge::report::{Basis, Failure, NamedLine};
use crate::judge::runner::Runner;
use crate::message::Message;
use crate::run::outcome::{Ending, Grade};
use crate::run::request::{Role, Switches};

/// How many inputs it is run on, and the most steps of a run.
const INPUTS: usize = 12;
const STEPS: u32 = 100_000;
/// In bytes: a longer output is not followed.
const LONGEST: usize = 20_000;
const TRAIL: usize = 6;

/// Its lines are those of the draft.
#[derive(Default)]
pub struct Observed {
    pub repairs: Repairs,
    /// The print of the first wrong character, or the condition after which the output ended early.
    pub origin: Option<NamedLine>,
    /// Whether that is likely to be the mistake itself.
    pub is_origin_faulty: bool,
    /// The lines that changed what went into the wrong value, the latest first.
    pub trail: Vec<NamedLine>,
    /// Those and their conditions, without the lines that only read the input.
    pub suspects: Vec<NamedLine>,
    /// The nodes of them all, and after those the others that ran.
    pub nodes: Vec<usize>,
    /// How many of the nodes had a part in the value.
    pub relevant: usize,
    pub variables: Vec<String>,
    pub unset: Option<Unset>,
    /// Where it reads less than the input holds, or with the flag, more or nothing.
    pub miscount: Option<(NamedLine, bool)>,
}

/// One run that is wrong.
struct Wrong {
    input: String,
    trace: Vec<u32>,
    has_ended: bool,
    /// Its place among the samples, if its output could be followed.
    sample: Option<usize>,
    is_shown: bool,
}

pub async fn observe(
    runner: &mut Runner,
    draft: &Draft,
    tree: &Tree<'_>,
    slots: &[Slot],
    failure: &Failure,
) -> Option<Observed> {
    let prints = Prints::of(tree);
    let marking = output::marking_edit(tree, &prints);
    let kept = combined::compile(runner.host(), &draft.compiled, tree, slots, vec![&marking])
        .await
        .ok()?;
    let switches = Switches {
        slots: slots.len(),
        edit: 1,
        on: marking.places(slots),
        fuel: STEPS,
        is_traced: true,
        ..Switches::default()
    };
    // With a checker, a difference from the answer need not be a mistake.
    let comparison = match runner.problem.programs.has(Role::Checker) || kept.is_empty() {
        true => None,
        false => runner.problem.comparison().await.ok(),
    };
    let (mut samples, mut wrong) = (Vec::new(), None);
    for input in inputs(runner, &failure.input).into_iter().take(INPUTS) {
        let Some(answer) = runner.problem.answer(&input).await else { continue };
        let (mut outcome, counted) =
            runner.run_switched(&answer.input, switches.clone()).await.ok()?;
        let chunks = output::parse(&outcome.output, &prints)
            .filter(|_| outcome.output.len().max(answer.text.len()) < LONGEST);
        outcome.output = String::from_iter(chunks.iter().flatten().map(|chunk| &*chunk.printed));
        let is_shown = *input == failure.input;
        // The marks may have changed how a value is padded, and a variable with no value may have had another.
        let known = runner
            .known(&input)
            .map(|trial| &trial.outcome.output)
            .or(is_shown.then_some(&failure.got));
        let is_faithful = draft.is_changed()
            || known.is_none_or(|known| known.trim_end() == outcome.output.trim_end());
        let fails = !runner.is_right(&answer, &outcome).await || (is_shown && !is_faithful);
        let chunks = chunks
            .filter(|_| comparison.is_some() && is_faithful && outcome.ending == Ending::Normal);
        if fails && wrong.is_none() {
            wrong = Some(Wrong {
                input,
                has_ended: outcome.ending == Ending::Normal,
                trace: counted.trace,
                sample: chunks.as_ref().map(|_| samples.len()),
                is_shown,
            });
        }
        samples.extend(
            chunks.map(|chunks| {
                Sample::new(chunks, if fails { &answer.text } else { &outcome.output })
            }),
        );
        if outcome.ending.is_runaway() {
            break;
        }
    }
    let rules =
        comparison.map(|comparison| Rules::new(comparison, failure.grade == Grade::WrongLayout));
    let wrong = wrong?;
    let sample = wrong.sample.map(|place| &samples[place]).zip(rules);
    let mut observed = follow(tree, slots, &prints, &wrong.trace, sample);
    observed.repairs =
        sample.map(|(_, rules)| output::repair(tree, &prints, &samples, rules)).unwrap_or_default();
    if !wrong.has_ended && failure.grade == Grade::Crash {
        let last = wrong
            .trace
            .last()
            .and_then(|&slot| slots.get(slot as usize))
            .filter(|slot| !tree.nodes[slot.node].head.is_empty());
        observed.suspects.splice(
            ..0,
            last.map(|slot| {
                NamedLine::new(tree.line(slot.node), Basis::Suspect, say::LAST_STEP.message())
            }),
        );
    }
    let first = observed.nodes[..observed.relevant].last().copied();
    observed.miscount = reading::miscount(tree, slots, &wrong.trace, &wrong.input, first)
        .filter(|_| wrong.has_ended);
    // One short output may end like its answer by chance.
    let is_in_loop = |one: &Sample| {
        rules
            .and_then(|rules| output::first_wrong(one, rules))
            .is_none_or(|(.., is_in_loop)| is_in_loop)
    };
    observed.is_origin_faulty &= samples.iter().all(is_in_loop);
    if !wrong.is_shown || draft.is_changed() {
        observed.trail.clear();
        observed.origin =
            observed.origin.map(|origin| NamedLine { basis: Basis::Suspect, ..origin });
    }
    Some(observed)
}

/// Goes back from the first wrong character, or else from the run's end.
fn follow(
    tree: &Tree,
    slots: &[Slot],
    prints: &Prints,
    trace: &[u32],
    sample: Option<(&Sample, Rules)>,
) -> Observed {
    let (flow, mut observed, mut step) =
        (Flow::new(tree, slots, trace), Observed::default(), usize::MAX);
    let named = |node, basis, sentence: Message| NamedLine::new(tree.line(node), basis, sentence);
    if let Some((sample, rules)) = sample {
        if let Some((chunk, sentence, is_in_loop)) = output::first_wrong(sample, rules) {
            if let Some((print, run)) = sample.chunks[chunk].print {
                let node = prints.all[print].node;
                let is_own = |&step: &usize| {
                    slots.get(trace[step] as usize) == Some(&Slot { node, part: None })
                };
                step = (0..trace.len()).filter(is_own).nth(run).unwrap_or(step);
                (observed.origin, observed.is_origin_faulty) =
                    (Some(named(node, Basis::Printed, sentence)), is_in_loop);
            }
        } else if let Some((last, node)) =
            flow.last_guard(&Vec::from_iter(prints.all.iter().map(|print| print.node)))
        {
            (step, observed.origin) =
                (last, Some(named(node, Basis::Suspect, say::SKIPS_PRINT.message())));
        }
    }
    let sources = flow.sources(step);
    for &Source { node, name, is_read } in &sources {
        let is_return = tree.tokens.text(tree.nodes[node].head.start) == "return";
        let phrase = if is_read {
            say::READS
        } else if is_return {
            say::RETURNS
        } else {
            say::CHANGES
        };
        observed
            .trail
            .extend(name.map(|name| named(node, Basis::Suspect, phrase.with("name", name))));
        observed.variables.extend(name.map(String::from));
        let sentence =
            name.map_or(say::LEADS_THERE.message(), |name| say::MAKES_VALUE.with("name", name));
        let says_nothing =
            is_read || tree.tokens.joined(&tree.nodes[node].head).trim_end_matches(':') == "else";
        observed.suspects.extend((!says_nothing).then(|| named(node, Basis::Suspect, sentence)));
    }
    observed.trail.dedup_by_key(|named| named.line);
    observed.trail.truncate(if observed.origin.is_some() { TRAIL } else { 0 });
    let ran = trace.iter().rev().filter_map(|&slot| slots.get(slot as usize)).map(|slot| slot.node);
    let start = trace.get(step).and_then(|&slot| slots.get(slot as usize)).map(|slot| slot.node);
    observed.nodes = start.into_iter().chain(sources.iter().map(|source| source.node)).collect();
    observed.relevant = observed.nodes.len();
    let mut known = std::collections::HashSet::<usize>::from_iter(observed.nodes.clone());
    observed.nodes.extend(ran.filter(|&node| known.insert(node)));
    Observed { unset: flow.unset(), ..observed }
}

//! Runs a program with its prints marked and its steps traced, and says what that shows without any search.

use super::draft::Draft;
use super::edits::Slot;
use super::flow::{Flow, Source, Unset};
use super::output::{self, Prints, Repairs, Rules, Sample};
use super::reading::{self, Reading};
use super::start::Blame;
use super::syntax::Tree;
use super::trials::inputs;
use super::{combined, say, start};
use crate::judge::report::{Basis, Failure, NamedLine};
use crate::judge::runner::Runner;
use crate::message::Message;
use crate::run::outcome::{Ending, Grade};
use crate::run::request::{Role, Switches};
use std::collections::HashSet;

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
    pub blame: Blame,
    /// The lines that changed what went into the wrong value, the latest first.
    pub trail: Vec<NamedLine>,
    /// Those of them that do not read the input, and the conditions that led to them all.
    pub makers: Vec<NamedLine>,
    pub conditions: Vec<NamedLine>,
    /// The nodes of them all, and after those the others that ran.
    pub nodes: Vec<usize>,
    /// How many of the nodes had a part in the value.
    pub relevant: usize,
    pub variables: Vec<String>,
    pub unset: Option<Unset>,
    /// Where it reads more than the input holds, or nothing.
    pub misreading: Option<NamedLine>,
    /// If the output ends early: the rest of the answer, and the statements that ran and have a print under them.
    pub unprinted: Option<String>,
    pub guards: Vec<usize>,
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
    let (mut outputs, mut answers) = (HashSet::new(), HashSet::new());
    for input in inputs(runner, &failure.input).into_iter().take(INPUTS) {
        let Some(answer) = runner.problem.answer(&input).await else { continue };
        let (mut outcome, counted) =
            runner.run_switched(&answer.input, switches.clone()).await.ok()?;
        let chunks = output::parse(&outcome.output, &prints)
            .filter(|_| outcome.output.len().max(answer.text.len()) < LONGEST);
        outputs.insert(outcome.output.clone());
        outcome.output = output::joined(chunks.iter().flatten());
        answers.insert(answer.text.trim().to_owned());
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
    let mut observed = follow(tree, slots, &prints, &wrong, sample);
    observed.repairs =
        sample.map(|(_, rules)| output::repair(tree, &prints, &samples, rules)).unwrap_or_default();
    if !wrong.has_ended && failure.grade == Grade::Crash {
        let last = wrong
            .trace
            .last()
            .and_then(|&slot| slots.get(slot as usize))
            .filter(|slot| !tree.nodes[slot.node].head.is_empty());
        observed.makers.splice(
            ..0,
            last.map(|slot| {
                NamedLine::new(tree.line(slot.node), Basis::Suspect, say::LAST_STEP.message())
            }),
        );
    }
    match reading::of(tree, slots, &wrong.trace, &wrong.input).filter(|_| wrong.has_ended) {
        Some(Reading::Absent) if outputs.len() == 1 && answers.len() > 1 => {
            observed.misreading = observed.nodes[..observed.relevant].last().map(|&first| {
                NamedLine::new(tree.line(first), Basis::Suspect, say::READS_NOTHING.message())
            });
        }
        Some(Reading::TooMuch(named)) => observed.misreading = Some(named),
        Some(Reading::TooLittle(named)) => observed.conditions.push(named),
        Some(Reading::Absent) | None => {}
    }
    // One short output may end like its answer by chance.
    let looks_faulty = |one: &Sample| {
        rules
            .and_then(|rules| output::first_wrong(one, rules))
            .is_none_or(|(.., is_faulty)| is_faulty)
    };
    if observed.blame == Blame::Faulty && !samples.iter().all(looks_faulty) {
        observed.blame = Blame::Involved;
    }
    if !wrong.is_shown || draft.is_changed() {
        observed.trail.clear();
        observed.origin =
            observed.origin.map(|origin| NamedLine { basis: Basis::Suspect, ..origin });
    }
    Some(observed)
}

/// Goes back from the start, or else from the run's end.
fn follow(
    tree: &Tree,
    slots: &[Slot],
    prints: &Prints,
    wrong: &Wrong,
    sample: Option<(&Sample, Rules)>,
) -> Observed {
    let (trace, flow) = (&wrong.trace, Flow::new(tree, slots, &wrong.trace));
    let (mut observed, mut step) = (Observed::default(), usize::MAX);
    let named = |node, basis, sentence: Message| NamedLine::new(tree.line(node), basis, sentence);
    if let Some(start) = start::find((tree, slots, &flow), prints, (trace, wrong.has_ended), sample)
    {
        (step, observed.origin) = (start.step, Some(start.origin));
        observed.blame = start.blame;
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
        let is_else = tree.tokens.text(tree.nodes[node].head.start) == "else";
        match name {
            Some(name) if !is_read => {
                observed.makers.push(named(
                    node,
                    Basis::Suspect,
                    say::MAKES_VALUE.with("name", name),
                ));
            }
            None if !is_else => {
                observed.conditions.push(named(node, Basis::Suspect, say::LEADS_THERE.message()));
            }
            _ => {}
        }
    }
    observed.trail.dedup_by_key(|named| named.line);
    observed.trail.truncate(if observed.origin.is_some() { TRAIL } else { 0 });
    let ran = trace.iter().rev().filter_map(|&slot| slots.get(slot as usize)).map(|slot| slot.node);
    let start = trace.get(step).and_then(|&slot| slots.get(slot as usize)).map(|slot| slot.node);
    observed.nodes = start.into_iter().chain(sources.iter().map(|source| source.node)).collect();
    observed.relevant = observed.nodes.len();
    let mut known = HashSet::<usize>::from_iter(observed.nodes.clone());
    observed.nodes.extend(ran.filter(|&node| known.insert(node)));
    if let Some((sample, rules)) =
        sample.filter(|&(one, rules)| output::first_wrong(one, rules).is_none())
    {
        let guards = HashSet::<usize>::from_iter(
            prints.all.iter().flat_map(|print| tree.ancestors(print.node)),
        );
        observed.guards =
            observed.nodes.iter().copied().filter(|node| guards.contains(node)).collect();
        observed.unprinted = Some(sample.rest(rules).into());
    }
    Observed { unset: flow.unset(), ..observed }
}

//! Finds out whether a program reads and writes where the real judge wants it to, by running a sample both ways.

use super::runner::Runner;
use crate::message::Message;
use crate::run::files::{Files, Supply};
use crate::run::notes;
use crate::run::outcome::{Execution, Exit, Grade};

/// Settles how the program is run from now on, and gives the notes on its files.
pub async fn settle_files(runner: &mut Runner) -> Vec<Message> {
    let Some(input) = runner.problem.sample().await else { return vec![] };
    let Ok(sample) = runner.run(&input).await else { return vec![] };
    let (lenient, strict) =
        (runner.files.clone(), Files { is_strict: true, ..runner.files.clone() });
    let Ok(ran) = runner.run_supplied(&sample, strict.supply(&[])).await else {
        return vec![];
    };
    let (_, output) = strict.answer(ran.printed.clone(), ran.written.clone());
    if ran.exit == Exit::Status(0)
        && runner.problem.grade(&sample.answer, &output).await == Some(Grade::Accepted)
    {
        runner.be_strict();
        return vec![];
    }
    // A program that answers nothing, or differently each time, shows nothing of its files.
    let is_same =
        |ran: Execution| lenient.answer(ran.printed, ran.written).1 == sample.outcome.output;
    let again = runner.run_supplied(&sample, lenient.supply(&runner.facts.files)).await;
    if sample.outcome.output.is_empty() || !again.is_ok_and(is_same) {
        return vec![];
    }
    let mut place = None;
    if !is_same(ran) {
        let stdin =
            (notes::STANDARD_INPUT.message(), Supply { on_stdin: true, ..Supply::default() });
        let named = lenient.supply(&runner.facts.files).files.into_iter().map(|file| {
            (notes::FILE.with("file", &*file), Supply { files: vec![file], ..Supply::default() })
        });
        place = Some(notes::OWN_FILE.message());
        for (name, supply) in [stdin].into_iter().chain(named) {
            if name != strict.wanted_input()
                && runner.run_supplied(&sample, supply).await.is_ok_and(is_same)
            {
                place = Some(name);
                break;
            }
        }
    }
    // A host may answer a request for checks from its last run, which must have had the input.
    let _ = runner.run_supplied(&sample, lenient.supply(&runner.facts.files)).await;
    let uses_stdin = place == Some(notes::STANDARD_INPUT.message());
    let writing = match &sample.outcome.file {
        Some(file) if !strict.are_wanted || *file != strict.output => {
            Some(notes::WRITES_FILE.with("file", &**file).with("wanted", strict.wanted_output()))
        }
        None if strict.are_wanted => {
            let note = notes::WANTS_FILES.with("input", &*strict.input);
            place.take_if(|_| uses_stdin);
            Some(note.with("output", &*strict.output))
        }
        _ => None,
    };
    let reading = place
        .map(|place| notes::READS_FILE.with("place", place).with("wanted", strict.wanted_input()));
    reading.into_iter().chain(writing).collect()
}

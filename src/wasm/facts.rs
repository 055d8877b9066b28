//! What the tests and the benchmark need to hold the judge to its word.

use super::convert::{Js, to_js};
use super::game::Game;
use crate::problems::Kind;
use crate::{archive, class, input, judge, lab, pack, problem, run, terminal};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// The names of the circumstances of each step. Only for a run within the statement's limits.
    #[wasm_bindgen(unchecked_return_type = "string[][]")]
    pub fn circumstances(&self) -> Js {
        let names = self.session.setup.kind.plan().circumstances;
        let steps = self.session.solved.judgeable().circumstances().into_iter();
        to_js(
            &steps
                .map(|step| step.places().map(|place| names[place].name()).collect())
                .collect::<Vec<Vec<_>>>(),
        )
    }

    /// The value of a quantity that the judge may find a limit in.
    pub fn measure(&self, name: &str) -> Option<f64> {
        let measures = self.session.solved.judgeable().measures();
        measures
            .into_iter()
            .find(|(quantity, _)| quantity.name() == name)
            .map(|(_, value)| value as f64)
    }
}

/// Every code that the engine can emit, with its English template.
#[wasm_bindgen(unchecked_return_type = "{ code: string, english: string }[]")]
pub fn catalogue() -> Js {
    let (faults, habits) = (run::fault::say::PHRASES, run::notes::PHRASES);
    let mut all = [input::say::PHRASES, lab::say::PHRASES, pack::say::PHRASES].concat();
    all.extend(
        [judge::say::PHRASES, judge::locate::say::PHRASES, run::say::PHRASES, faults, habits]
            .concat(),
    );
    all.extend([archive::say::PHRASES, class::say::PHRASES, problem::say::PHRASES].concat());
    all.extend([crate::propose::say::PHRASES, terminal::PHRASES].concat());
    for kind in Kind::ALL {
        all.extend(kind.phrases());
        all.extend(kind.mistakes().into_iter().map(|(phrase, _)| phrase));
        all.extend(kind.plan().phrases.iter().chain(kind.plan().circumstances));
        all.extend(kind.shapes().iter().map(|shape| shape.name));
        all.extend(kind.controls().all.iter().map(|control| control.name));
    }
    all.dedup();
    to_js(&all)
}

//! `gen`: a legal input, of a shape or made to order.

use super::args::GenOptions;
use super::{Exit, writer};
use stepjudge::lab::generate::{Refusal, generate, to_order};

pub fn run(options: &GenOptions) -> Result<(), Exit> {
    let GenOptions { problem, seed, shape, size, wishes, output } = options;
    writer::check(output.as_deref(), [])?;
    let is_plain = |name: &String| name == problem.shapes()[0].name.name();
    let is_own =
        |name: &str| problem.controls().all.iter().any(|control| control.name.name() == name);
    let text = if let Some((name, _)) = wishes.0.iter().find(|(name, _)| !is_own(name)) {
        Err(format!("--{name} is not an option for {}.", problem.info().name))
    } else if wishes.0.is_empty() {
        generate(*problem, shape.as_deref(), *seed, *size)
    } else if shape.as_ref().is_none_or(is_plain) {
        to_order(*problem, *seed, *size, &wishes.0).map_err(|refusal| match refusal {
            Refusal::Misuse(sentence) => sentence,
            Refusal::Unmet(message) => message.to_string(),
        })
    } else {
        Err(format!("--{} cannot be used together with --shape.", wishes.0[0].0))
    };
    writer::deliver(output.as_deref(), &text.map_err(Exit::Trouble)?)
}

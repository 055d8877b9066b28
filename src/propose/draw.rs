//! Has proposals' generators run. Python takes long to start, so one run makes many inputs.

use super::{Proposal, say};
use crate::lab::language::Language;
use crate::message::Message;
use crate::problem::SMALL_SIZE;
use crate::problem::package::{Definition, SourceFile};
use crate::problem::programs::Programs;
use crate::run::request::{Host, Role};
use std::rc::Rc;

/// The arguments of one run of a generator: a seed and a size.
pub type Call = (u64, u8);

pub const FILE: &str = "generator.py";

pub struct Drawer(Programs);

pub fn generator(source: String) -> SourceFile {
    SourceFile { file: FILE.into(), language: Language::Python, source }
}

/// For so many small inputs, from the least.
pub fn small(first_seed: u64, count: u64) -> Vec<Call> {
    let size = |number: u64| 1 + (number * u64::from(SMALL_SIZE) / count) as u8;
    (0..count).map(|number| (first_seed + number, size(number))).collect()
}

impl Drawer {
    pub fn new(host: &Host) -> Self {
        let generator = Some(generator(include_str!("draw.py").into()));
        Self(Programs::new(Definition { generator, ..Definition::default() }, host))
    }

    /// The inputs of each proposal, each text once. There are fewer where its rules cannot be met.
    pub async fn draw(
        &self,
        proposals: &[Proposal],
        calls: &[Call],
    ) -> Result<Vec<Vec<Rc<str>>>, Message> {
        self.0.compile(Role::Proposal).await.or(Err(say::NO_PYTHON.message()))?;
        let orders = Vec::from_iter(proposals.iter().map(|proposal| (proposal.script(), calls)));
        let printed = self.0.generate_from(&serde_json::json!(orders).to_string().into()).await?;
        let mut all: Vec<Vec<Rc<str>>> =
            serde_json::from_str(&printed).or(Err(say::TOO_LARGE.message()))?;
        for inputs in &mut all {
            let mut known = std::collections::HashSet::new();
            inputs.retain(|input| !input.trim().is_empty() && known.insert(input.clone()));
        }
        Ok(all)
    }

    pub async fn draw_one(
        &self,
        proposal: &Proposal,
        calls: &[Call],
    ) -> Result<Vec<Rc<str>>, Message> {
        Ok(self.draw(std::slice::from_ref(proposal), calls).await?.concat())
    }
}

//! Has a proposal follow the constraints in a statement. Nothing is believed that an example breaks.

mod chains;
mod prose;
mod rules;
mod text;

use super::fields::{Field, Kind};
use super::layout::Place;
use super::rule::{Relation, Rule};
use super::{Proposal, names};
use chains::Chain;
use prose::Sentence;
use rules::Reader;

/// A statement's range is taken whole up to this. Larger values are hard to check by hand, and can be slow.
const WIDEST: i128 = 1000;

pub struct Statement {
    /// The short names in its part on the input, which are mostly those of the input's values.
    pub input_names: Vec<String>,
    /// The names that it compares with something, in the same order.
    compared_names: Vec<String>,
    chains: Vec<Chain>,
    sentences: Vec<Sentence>,
}

impl Statement {
    pub fn of(text: &str) -> Self {
        let (plain, parts) = (text::plain(text), text::Parts::of(text));
        let chains = chains::chains(&plain);
        let compared_names = parts.in_order(&chains::names(&chains));
        let sentences = prose::sentences(&plain);
        Self { input_names: parts.input_names(), compared_names, chains, sentences }
    }
}

impl Proposal {
    pub(super) fn follow(&mut self, statement: &Statement) {
        let Statement { input_names, compared_names, chains, sentences } = statement;
        let mut named = matched(&self.fields, input_names, chains);
        let is_one_to_one = [input_names.len(), named.len()] == [self.layout.written(); 2];
        if !is_one_to_one {
            named = matched(&self.fields, compared_names, chains);
        }
        for (name, field) in &named {
            take_limits(&mut self.fields[*field], chains::limits(name, chains), is_one_to_one);
        }
        names::take(&mut self.fields, &named);
        if is_one_to_one {
            self.drop_orders();
        }
        let mut reader = Reader { proposal: self, named };
        chains.iter().flat_map(Chain::pairs).for_each(|pair| reader.pair(pair));
        sentences.iter().for_each(|sentence| reader.sentence(sentence));
    }

    /// A statement that gives the ranges of two values also says if one is at most the other. So the examples' word
    /// for that is not taken.
    fn drop_orders(&mut self) {
        for place in 0..self.rules.len() {
            let Rule { field, ref relation, is_on, .. } = self.rules[place];
            if let Relation::AtMost(other) | Relation::AtLeast(other) = *relation
                && is_on
                && [field, other].iter().all(|&one| self.fields[one].has_stated_range())
            {
                self.turn_off(place);
            }
        }
    }
}

/// The names go to the fields in order. A field passes over a name whose limits its examples break.
fn matched(fields: &[Field], names: &[String], chains: &[Chain]) -> Vec<(String, usize)> {
    let limits = Vec::from_iter(names.iter().map(|name| chains::limits(name, chains)));
    let (mut next, mut named) = (0, Vec::new());
    for (place, field) in fields.iter().enumerate() {
        let fits = |&at: &usize| limits[at][0] <= field.seen[0] && field.seen[1] <= limits[at][1];
        if let Some(at) = (next..names.len()).find(fits).filter(|_| field.place != Place::Unwritten)
        {
            named.push((names[at].clone(), place));
            next = at + 1;
        }
    }
    named
}

/// A range is widened only if the name is certain, so that a wrong match makes no input illegal.
fn take_limits(field: &mut Field, [low, high]: [i128; 2], is_certain: bool) {
    field.stated = [low, high];
    if is_certain && field.has_stated_range() && field.kind == Kind::Whole && !field.is_count {
        field.limits = [field.limits[0].min(-WIDEST), field.limits[1].max(WIDEST)];
    }
    field.limits = field.limits.map(|limit| limit.clamp(low, high));
}

//! Proposes the rules of a problem's input from its tests and its solution, and writes a generator for them.
//!
//! The proposal errs on the narrow side, since an illegal input can fail a right program: limits stay near what the
//! examples show, and a rule that they all follow is kept unless that is likely to be chance.

mod condition;
mod constants;
pub mod doubt;
pub mod draw;
mod fields;
pub mod form;
mod formula;
mod layout;
mod names;
mod parse;
mod relations;
mod rule;
pub mod say;
mod script;
mod search;
mod statement;
#[cfg(test)]
mod tests;
mod value;
mod variations;
mod wording;

use crate::message::Message;
use crate::problem::Problem;
use crate::problem::groups::MADE;
use crate::run::request::Role;
use constants::Constants;
use fields::{Field, Kind};
use layout::{Layout, Seen};
use rule::{Relation, Rule};
use statement::Statement;
use std::rc::Rc;

/// How many tests are read, the shortest first, and the most bytes in one.
const MOST_TESTS: usize = 12;
const LONGEST_TEST: usize = 5000;
/// How many of the layouts that fit are compared, and how many of those the solution is tried on.
const COMPARED_LAYOUTS: usize = 12;
const TRIED_LAYOUTS: usize = 3;

#[derive(Clone)]
pub struct Proposal {
    layout: Layout,
    /// The layout and the rules refer to them by their places.
    fields: Vec<Field>,
    /// All that the examples follow, whether on or off.
    rules: Vec<Rule>,
    /// The examples' values, by field.
    seen: Rc<[Vec<Seen>]>,
    constants: Constants,
    /// A solution that reads characters may depend on whether an input ends with a line break.
    ends_last_line: bool,
}

impl Proposal {
    /// From the tests that the teacher gave, with the likeliest layout.
    pub fn of(problem: &Problem) -> Result<Self, Message> {
        Self::all(problem)?.into_iter().next().ok_or(say::NO_LAYOUT.message())
    }

    /// One for each of the likeliest layouts.
    pub fn all(problem: &Problem) -> Result<Vec<Self>, Message> {
        let solution = problem.programs.source(Role::Solution).ok_or(say::NO_SOLUTION.message())?;
        let groups = problem.given_tests().iter().filter(|group| group.name != MADE);
        let mut tests = Vec::from_iter(groups.flat_map(|group| &group.tests));
        tests.retain(|test| test.input.len() <= LONGEST_TEST && !test.input.trim().is_empty());
        tests.sort_by_key(|test| test.input.len());
        tests.truncate(MOST_TESTS);
        if tests.is_empty() {
            return Err(say::NO_EXAMPLES.message());
        }
        let inputs = Vec::from_iter(tests.iter().map(|test| &*test.input));
        let answers = String::from_iter(tests.iter().filter_map(|test| test.answer.as_deref()));
        let statement = &problem.programs.definition.statement;
        Ok(Self::from_examples(&inputs, Constants::of(solution, &answers), statement))
    }

    fn from_examples(inputs: &[&str], constants: Constants, statement: &str) -> Vec<Self> {
        let statement = Statement::of(statement);
        let ends_last_line = inputs.iter().any(|input| input.ends_with('\n'));
        let mut layouts = Vec::from_iter(search::layouts(inputs).take(COMPARED_LAYOUTS));
        let values = statement.input_names.len().max(constants.reads);
        if let Some(place) = search::with_more_values(&layouts, values) {
            layouts[..=place].rotate_right(1);
        }
        let proposal = |(layout, seen): (Layout, Vec<Vec<Seen>>)| {
            let constants = constants.clone();
            let mut fields = fields::all(&layout, &seen, &constants);
            let rules = relations::all(&layout, &fields, &seen);
            names::give(&mut fields, &layout, &rules);
            let mut proposal =
                Self { layout, fields, rules, seen: seen.into(), constants, ends_last_line };
            proposal.follow(&statement);
            fields::keep_least_counts(&mut proposal.fields, &proposal.layout);
            proposal.rules.sort_by_key(|rule| !rule.is_on);
            proposal
        };
        layouts.into_iter().take(TRIED_LAYOUTS).map(proposal).collect()
    }

    /// Those that are on, for one field.
    fn rules_of(&self, field: usize) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.field == field && rule.is_on)
    }

    fn has(&self, field: usize, relation: Relation) -> bool {
        self.rules_of(field).any(|rule| rule.relation == relation)
    }

    /// Whether it is a whole number, or a word whose length is not given by another value.
    fn has_range(&self, field: usize) -> bool {
        match self.fields[field].kind {
            Kind::Word { .. } => !self.has_given_length(field),
            ref kind => *kind == Kind::Whole,
        }
    }

    fn has_given_length(&self, field: usize) -> bool {
        self.rules_of(field).any(|rule| matches!(rule.relation, Relation::Length(_)))
    }
}

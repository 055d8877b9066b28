//! Turns on the rules that a statement's comparisons and sentences promise.

use super::chains::{Pair, Term};
use super::prose::{Claim, Sentence};
use crate::propose::condition::{Condition, Sign};
use crate::propose::formula::Formula;
use crate::propose::layout::Place;
use crate::propose::rule::{Relation, Rule};
use crate::propose::{Proposal, parse};
use std::cmp::Ordering;

const LETTERS: [&str; 6] = ["letters", "characters", "digits", "litere", "caractere", "cifre"];

pub struct Reader<'a> {
    pub proposal: &'a mut Proposal,
    /// The statement's names, each with its field.
    pub named: Vec<(String, usize)>,
}

impl Reader<'_> {
    fn fields(&self, is_meant: impl Fn(&str) -> bool) -> Vec<usize> {
        self.named.iter().filter(|(name, _)| is_meant(name)).map(|&(_, field)| field).collect()
    }

    fn is_single(&self, field: usize) -> bool {
        self.proposal.fields[field].place == Place::Single
    }

    fn rule(&mut self, field: usize, relation: &Relation) -> Option<&mut Rule> {
        self.proposal.rules.iter_mut().find(|rule| rule.is(field, relation))
    }

    /// Turns a rule on, and tells whether it could.
    fn state(&mut self, field: usize, relation: Relation) -> bool {
        if let Some(rule) = self.rule(field, &relation) {
            (rule.is_on, rule.is_stated) = (true, true);
        } else if relation.holds(&self.proposal.fields, field, &self.proposal.seen[field]) {
            self.proposal.rules.push(Rule { field, relation, is_on: true, is_stated: true });
        } else {
            return false;
        }
        true
    }

    /// For a sentence that may name no field, such as "All the numbers are distinct". That may be the task's
    /// question too, so the solution can still turn the rule off.
    fn turn_on_for_any(&mut self, relation: Relation) {
        let Proposal { fields, rules, .. } = self.proposal;
        let is_later_in_row =
            |field: usize| matches!(fields[field].place, Place::Row(first) if first != field);
        for rule in rules.iter_mut().filter(|rule| rule.relation == relation) {
            rule.is_on |= !is_later_in_row(rule.field);
        }
    }

    pub fn pair(&mut self, Pair { lower, sign, upper, distance }: Pair) {
        for low in self.formulas(lower) {
            for high in self.formulas(upper) {
                let is_taken = match (low.field(), high.field()) {
                    (Some(low), Some(high)) => self.order(low, sign, high),
                    // Those are its limits.
                    (Some(_), None) => high.last_field().is_none() && sign != Sign::Differs,
                    (None, Some(_)) => low.last_field().is_none() && sign != Sign::Differs,
                    (None, None) => false,
                };
                if !is_taken && distance == 1 {
                    self.condition(Condition::new(low.clone(), sign, high));
                }
            }
        }
    }

    /// What a term stands for: several if it lists names, and none if it has one that is no field's.
    fn formulas(&self, term: &Term) -> Vec<Formula> {
        let named = |name: &str| {
            Some(Formula::measure(&self.proposal.fields, self.fields(|own| own == name).pop()?))
        };
        match term {
            Term::Number(number) => vec![Formula::Number(*number)],
            Term::Names(names) => {
                names.iter().filter_map(|name| parse::formula(name, &named)).collect()
            }
            Term::Other(text) => Vec::from_iter(parse::formula(text, &named)),
        }
    }

    /// Tells whether the rules between two fields could say it.
    fn order(&mut self, low: usize, sign: Sign, high: usize) -> bool {
        let (later, earlier) = (low.max(high), low.min(high));
        let [order, strictness] = match low.cmp(&high) {
            Ordering::Less => [Relation::AtLeast(low), Relation::Differs(earlier)],
            Ordering::Greater => [Relation::AtMost(high), Relation::Differs(earlier)],
            Ordering::Equal => [Relation::Rising, Relation::Distinct],
        };
        match sign {
            Sign::Less => self.state(later, order) && self.state(later, strictness),
            Sign::Differs => self.state(later, strictness),
            Sign::AtMost => {
                let is_single = self.is_single(later);
                if let Some(rule) = self.rule(later, &strictness).filter(|_| is_single) {
                    rule.is_on = rule.is_stated;
                }
                self.state(later, order)
            }
            _ => self.proposal.has(later, Relation::Length(earlier)),
        }
    }

    fn condition(&mut self, condition: Condition) {
        let fields = &self.proposal.fields;
        if let Some(field) = condition.field(fields).filter(|_| condition.makes_sense(fields)) {
            self.state(field, Relation::Meets(condition));
        }
    }

    pub fn sentence(&mut self, sentence: &Sentence) {
        let fields = self.fields(|name| sentence.has_any(&[name]));
        let numbers =
            sentence.words.iter().filter_map(|word| word.parse::<u32>().ok().map(i128::from));
        let relations = match sentence.claim {
            Claim::Different => return self.keep_apart(&fields, sentence),
            _ if !sentence.is_promise => return,
            // Only an order that the examples have is among the rules, and those of a sorting task have none.
            Claim::Sorted => {
                self.turn_on_for_any(Relation::Rising);
                return self.turn_on_for_any(Relation::Falling);
            }
            Claim::Even => vec![Relation::EVEN],
            Claim::Odd => vec![Relation::ODD],
            Claim::Multiple => {
                let divisors = numbers.filter(|&divisor| divisor > 1);
                divisors.map(|divisor| Relation::Remainder { divisor, rest: 0 }).collect()
            }
        };
        // Of several names, it may be their sum that is meant.
        if let ([field], [relation]) = (&fields[..], &relations[..])
            && self.proposal.has_range(*field)
        {
            self.state(*field, relation.clone());
        }
    }

    fn keep_apart(&mut self, fields: &[usize], sentence: &Sentence) {
        // Not "Print the second largest distinct value", for which equal values matter most.
        let is_of_all = sentence.is_promise && sentence.has_any(&["are", "sunt"]);
        match Vec::from_iter(fields.iter().filter(|&&field| !self.is_single(field)))[..] {
            _ if is_of_all && sentence.has_any(&LETTERS) => {
                self.turn_on_for_any(Relation::DistinctLetters)
            }
            _ if is_of_all && fields.is_empty() => self.turn_on_for_any(Relation::Distinct),
            [&repeated] => _ = self.state(repeated, Relation::Distinct),
            [] if sentence.is_promise => {
                for (place, &field) in fields.iter().enumerate() {
                    for &other in &fields[..place] {
                        self.state(field, Relation::Differs(other));
                    }
                    let own = &self.proposal.fields[field];
                    if own.is_number() && own.limits[0] <= 0 && sentence.has_any(&["0"]) {
                        let (value, zero) = (Formula::Value(field), Formula::Number(0));
                        self.condition(Condition::new(value, Sign::Differs, zero));
                    }
                }
            }
            // Of the fields of one line, it is only the pairs that differ.
            [&first, &second, ..] if self.proposal.fields[second].place == Place::Row(first) => {
                self.state(first, Relation::DistinctLines);
            }
            _ => {}
        }
    }
}

//! Narrows a proposal to the constraints in a statement. Nothing is widened, so a misreading makes no input illegal.

use super::Proposal;
use super::formulas::{Chain, Pair, Term, called_different, chains, limits, names_in_order};
use super::layout::Place;
use super::relations::{Relation, Rule};
use std::cmp::Ordering;

impl Proposal {
    /// The statement's names go to the fields in order. A field passes over a name whose limits its examples break.
    pub(super) fn follow(&mut self, statement: &str) {
        let chains = chains(statement);
        let names = names_in_order(statement, &chains).into_iter();
        let names = Vec::from_iter(names.map(|name| (limits(&name, &chains), name)));
        let (mut left, mut named) = (&names[..], Vec::new());
        for (place, field) in self.fields.iter_mut().enumerate() {
            let [least, most] = field.seen;
            let mut all = left.iter().map(|(limits, _)| *limits).enumerate();
            let fitting = all.find(|(_, [low, high])| *low <= least && most <= *high);
            if let Some((at, [low, high])) = fitting.filter(|_| field.place != Place::Unwritten) {
                field.stated = [low, high];
                field.limits = field.limits.map(|limit| limit.clamp(low, high));
                named.push((&left[at].1, place));
                left = &left[at + 1..];
            }
        }
        let fields = |term: &Term| {
            Vec::from_iter(named.iter().filter(|(name, _)| term.has(name)).map(|&(_, place)| place))
        };
        for Pair { lower, upper, is_strict, .. } in chains.iter().flat_map(Chain::pairs) {
            for low in fields(lower) {
                fields(upper).into_iter().for_each(|high| self.order(low, high, is_strict));
            }
        }
        for words in called_different(statement) {
            let mentioned = named.iter().filter(|(name, _)| words.contains(name));
            self.keep_apart(mentioned.map(|&(_, place)| place));
        }
    }

    /// If just one of the fields is repeated, its values differ. Of several, it may be only their pairs that do.
    fn keep_apart(&mut self, fields: impl Iterator<Item = usize>) {
        let repeated = fields.filter(|&field| self.fields[field].place != Place::Single);
        let [field] = Vec::from_iter(repeated)[..] else { return };
        let is_it = |rule: &&mut Rule| (rule.field, rule.relation) == (field, Relation::Distinct);
        for rule in self.rules.iter_mut().filter(is_it) {
            (rule.is_on, rule.is_stated) = (true, true);
        }
    }

    /// Only a rule that the examples follow is there to be turned on.
    fn order(&mut self, low: usize, high: usize, is_strict: bool) {
        let (later, earlier) = (low.max(high), low.min(high));
        let [order, strictness] = match low.cmp(&high) {
            Ordering::Less => [Relation::AtLeast(low), Relation::Differs(earlier)],
            Ordering::Greater if !self.fields[high].is_number() => {
                [Relation::Within(high), Relation::Differs(earlier)]
            }
            Ordering::Greater => [Relation::AtMost(high), Relation::Differs(earlier)],
            Ordering::Equal => [Relation::Rising, Relation::Distinct],
        };
        let is_single = self.fields[later].place == Place::Single;
        for rule in self.rules.iter_mut().filter(|rule| rule.field == later) {
            if rule.relation == order || (rule.relation == strictness && is_strict) {
                (rule.is_on, rule.is_stated) = (true, true);
            } else if rule.relation == strictness && is_single && !rule.is_stated {
                rule.is_on = false;
            }
        }
    }
}

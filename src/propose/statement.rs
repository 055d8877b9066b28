//! Narrows a proposal to the constraints in a statement. Nothing is widened, so a misreading makes no input illegal.
//! Nor is anything believed that an example breaks.

use super::Proposal;
use super::constraints::{
    Chain, Claim, Pair, Sentence, Term, chains, limits, names_in_order, sentences,
};
use super::fields::Kind;
use super::formula::Formula;
use super::layout::{Place, Seen};
use super::names;
use super::rule::{Relation, Rule};
use std::cmp::Ordering;

const LETTERS: [&str; 6] = ["letters", "characters", "digits", "litere", "caractere", "cifre"];

struct Reader<'a> {
    proposal: &'a mut Proposal,
    seen: &'a [Vec<Seen>],
    /// The statement's names, each with its field.
    named: Vec<(String, usize)>,
}

impl Proposal {
    pub(super) fn follow(&mut self, statement: &str, seen: &[Vec<Seen>]) {
        let chains = chains(statement);
        let named = self.take_limits(names_in_order(statement, &chains), &chains);
        names::take(&mut self.fields, &named);
        let mut reader = Reader { proposal: self, seen, named };
        chains.iter().flat_map(Chain::pairs).for_each(|pair| reader.pair(pair));
        sentences(statement).iter().for_each(|sentence| reader.sentence(sentence));
    }

    /// The names go to the fields in order. A field passes over a name whose limits its examples break.
    fn take_limits(&mut self, names: Vec<String>, chains: &[Chain]) -> Vec<(String, usize)> {
        let names = Vec::from_iter(names.into_iter().map(|name| (limits(&name, chains), name)));
        let (mut left, mut named) = (&names[..], Vec::new());
        for (place, field) in self.fields.iter_mut().enumerate() {
            let [least, most] = field.seen;
            let mut all = left.iter().map(|(limits, _)| *limits).enumerate();
            let fitting = all.find(|(_, [low, high])| *low <= least && most <= *high);
            if let Some((at, [low, high])) = fitting.filter(|_| field.place != Place::Unwritten) {
                field.stated = [low, high];
                field.limits = field.limits.map(|limit| limit.clamp(low, high));
                named.push((left[at].1.clone(), place));
                left = &left[at + 1..];
            }
        }
        named
    }
}

impl Reader<'_> {
    fn fields(&self, is_meant: impl Fn(&str) -> bool) -> Vec<usize> {
        self.named.iter().filter(|(name, _)| is_meant(name)).map(|&(_, field)| field).collect()
    }

    fn is_single(&self, field: usize) -> bool {
        self.proposal.fields[field].place == Place::Single
    }

    /// Whether it is a whole number, or a word whose length is not given by another value.
    fn has_range(&self, field: usize) -> bool {
        match self.proposal.fields[field].kind {
            Kind::Word { .. } => !self.proposal.has_given_length(field),
            ref kind => *kind == Kind::Whole,
        }
    }

    fn rule(&mut self, field: usize, relation: Relation) -> Option<&mut Rule> {
        self.proposal.rules.iter_mut().find(|rule| (rule.field, rule.relation) == (field, relation))
    }

    /// Turns a rule on, and tells whether it could.
    fn state(&mut self, field: usize, relation: Relation) -> bool {
        let stated = Rule { field, relation, is_on: true, is_stated: true };
        if let Some(rule) = self.rule(field, relation) {
            *rule = stated;
        } else if relation.holds(&self.proposal.fields, field, &self.seen[field]) {
            self.proposal.rules.push(stated);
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

    fn pair(&mut self, Pair { lower, upper, is_strict, distance }: Pair) {
        let (lows, highs) =
            (self.fields(|name| lower.has(name)), self.fields(|name| upper.has(name)));
        for &low in &lows {
            for &high in &highs {
                if !self.order(low, high, is_strict) && distance == 1 && low != high {
                    let bound = Formula::of(low.min(high));
                    self.bound(low.max(high), bound, low > high, is_strict);
                }
            }
        }
        for (fields, term, is_upper) in [(lows, upper, true), (highs, lower, false)] {
            let Some(bound) = self.formula(term).filter(|_| distance == 1) else { continue };
            let is_one_less = is_upper
                && !is_strict
                && bound == Formula { plus: -1, ..Formula::of(bound.factor) };
            for field in fields {
                if !(is_one_less && bound.factor < field && self.order(field, bound.factor, true)) {
                    self.bound(field, bound, is_upper, is_strict);
                }
            }
        }
    }

    /// Tells whether the rules between two fields could say it.
    fn order(&mut self, low: usize, high: usize, is_strict: bool) -> bool {
        let (later, earlier) = (low.max(high), low.min(high));
        let [order, strictness] = match low.cmp(&high) {
            Ordering::Less => [Relation::AtLeast(low), Relation::Differs(earlier)],
            Ordering::Greater => [Relation::AtMost(high), Relation::Differs(earlier)],
            Ordering::Equal => [Relation::Rising, Relation::Distinct],
        };
        let (is_ordered, is_single) = (self.state(later, order), self.is_single(later));
        if is_strict {
            return is_ordered && self.state(later, strictness);
        } else if let Some(rule) = self.rule(later, strictness).filter(|_| is_single) {
            rule.is_on = rule.is_stated;
        }
        is_ordered
    }

    /// `None` for a plain name. `NM` is a product if it is no field's name.
    fn formula(&self, term: &Term) -> Option<Formula> {
        let (times, factors, plus) = match term {
            Term::Formula { times, factors, plus } => (*times, &factors[..], *plus),
            Term::Names(names) if names.len() == 1 => (1, &names[..], 0),
            _ => return None,
        };
        let mut fields = Vec::new();
        for factor in factors {
            let mut own = self.fields(|name| name == factor);
            if own.is_empty() {
                own = factor
                    .chars()
                    .map(|one| self.fields(|name| name.chars().eq([one])).pop())
                    .collect::<Option<_>>()?;
            }
            fields.extend(own);
        }
        let formula = match fields[..] {
            [one] => Formula { times, plus, ..Formula::of(one) },
            [one, other] => Formula { times, plus, ..Formula::product(one, other) },
            _ => return None,
        };
        (formula != Formula::of(formula.factor)).then_some(formula)
    }

    fn bound(&mut self, field: usize, mut bound: Formula, is_upper: bool, is_strict: bool) {
        let is_known = |factor: usize| {
            let is_whole = !matches!(self.proposal.fields[factor].kind, Kind::Decimal { .. });
            let is_read = self.seen[field].iter().all(|one| !one.earlier[factor].is_empty());
            factor < field && self.is_single(factor) && is_whole && is_read
        };
        if self.has_range(field) && bound.factors().all(is_known) {
            bound.plus += i128::from(is_strict) * if is_upper { -1 } else { 1 };
            let relation =
                if is_upper { Relation::AtMostFormula } else { Relation::AtLeastFormula };
            self.state(field, relation(bound));
        }
    }

    fn sentence(&mut self, sentence: &Sentence) {
        let fields = self.fields(|name| sentence.has_any(&[name]));
        let numbers =
            sentence.words.iter().filter_map(|word| word.parse::<u32>().ok().map(i128::from));
        let relations = match sentence.claim {
            Claim::Different => return self.keep_apart(&fields, sentence),
            _ if !sentence.is_promise => return,
            Claim::Even => vec![Relation::EVEN],
            Claim::Odd => vec![Relation::ODD],
            Claim::Multiple => {
                let divisors = numbers.filter(|&divisor| divisor > 1);
                divisors.map(|divisor| Relation::Remainder { divisor, rest: 0 }).collect()
            }
        };
        // Of several names, it may be their sum that is meant.
        if let ([field], [relation]) = (&fields[..], &relations[..])
            && self.has_range(*field)
        {
            self.state(*field, *relation);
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
                        self.state(field, Relation::NotZero);
                    }
                }
            }
            // Of several repeated fields, it may be only their pairs that differ.
            _ => {}
        }
    }
}

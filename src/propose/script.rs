//! Writes a proposal as `generator.py`: its limits at the top, then the input line by line, then the helpers it uses.

use super::Proposal;
use super::fields::Kind;
use super::layout::{Count, Item, Line, Place};
use super::relations::Relation;
use std::fmt::Write;

const FRAME: &str = include_str!("frame.py");
const HELPERS: &str = include_str!("helpers.py");
/// It starts the line of each rule that is on.
pub const RULE: &str = "# Rule: ";

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

impl Proposal {
    pub fn script(&self) -> String {
        let mut writer = Writer { proposal: self, text: String::new(), depth: 1 };
        self.layout.items.iter().for_each(|item| writer.item(item));
        let (body, mut helpers) = (writer.text, String::new());
        // A helper comes after those that it calls.
        for helper in Vec::from_iter(HELPERS.trim().split("\n\n\n")).into_iter().rev() {
            let call = helper.trim_start_matches("def ").split_inclusive('(').next().unwrap_or("");
            if body.contains(call) || helpers.contains(call) {
                helpers = format!("{helper}\n\n\n{helpers}");
            }
        }
        let (start, rest) = FRAME.split_once("{settings}").unwrap_or_default();
        let (middle, end) = rest.split_once("{body}").unwrap_or_default();
        let end = end.replace("{end}", if self.ends_last_line { "" } else { ", end=\"\"" });
        let end = end.replace("{helpers}", helpers.trim_end());
        [start, &self.top(&helpers), middle, &body, &end].concat()
    }

    fn top(&self, helpers: &str) -> String {
        let mut text = String::new();
        for setting in (0..self.fields.len()).flat_map(|field| self.settings(field)) {
            let _ = writeln!(text, "{} = {}", setting.name, setting.literal());
        }
        text += "\n# Mistakes are likeliest near what the solution looks for.\n";
        if helpers.contains("SPECIAL_NUMBERS") {
            let _ = writeln!(text, "SPECIAL_NUMBERS = {:?}", self.constants.numbers);
        }
        if helpers.contains("SPECIAL_WORDS") {
            let _ = writeln!(
                text,
                "SPECIAL_WORDS = {}.split()",
                quoted(&self.constants.words.join(" "))
            );
        }
        let rules = self.rules.iter().filter(|rule| rule.is_on);
        let rules = String::from_iter(rules.map(|rule| format!("{RULE}{}\n", self.key(rule))));
        if rules.is_empty() { text } else { format!("{text}\n{rules}") }
    }

    /// As a statement would have it, and as Python does.
    pub(super) fn count_text(&self, count: &Count) -> String {
        let name = |field: usize| &self.fields[field].name;
        match *count {
            Count::Open { field, .. } => name(field).clone(),
            Count::Product(one, other) => format!("{} * {}", name(one), name(other)),
            Count::Given { field, times, plus } => {
                let times = if times == 1 { String::new() } else { format!("{times} * ") };
                let plus = ["", " + 1", " - 1"][plus.rem_euclid(3) as usize];
                format!("{times}{}{plus}", name(field))
            }
        }
    }

    /// Whether the rule is met by narrowing a range, and not by trying again.
    fn is_bound(&self, field: usize, other: usize) -> bool {
        let [own, other] = [field, other].map(|field| &self.fields[field]);
        own.kind == Kind::Whole && other.kind == Kind::Whole && other.place == Place::Single
    }

    /// Whether a count bounds the field, so that it needs no upper limit of its own.
    pub(super) fn follows_count(&self, field: usize) -> bool {
        self.rules_of(field).any(|rule| match rule.relation {
            Relation::AtMost(other) => self.is_bound(field, other) && self.fields[other].is_count,
            _ => false,
        })
    }
}

struct Writer<'a> {
    proposal: &'a Proposal,
    text: String,
    depth: usize,
}

impl Writer<'_> {
    fn put(&mut self, statement: impl AsRef<str>) {
        let _ = writeln!(self.text, "{}{}", "    ".repeat(self.depth), statement.as_ref());
    }

    fn name(&self, field: usize) -> &str {
        &self.proposal.fields[field].name
    }

    fn has(&self, field: usize, relation: Relation) -> bool {
        self.proposal.rules_of(field).any(|rule| rule.relation == relation)
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Line(line) => self.line(line, None),
            Item::Block { count, body } => self.block(count, body, item),
        }
    }

    /// Draws the number of an open count. Gives the count's text, and its mark.
    fn count<'c>(&mut self, count: &'c Count) -> (String, Option<&'c str>) {
        let text = self.proposal.count_text(count);
        let Count::Open { field, mark } = count else { return (text, None) };
        self.put(format!("{text} = {}", self.value(*field)));
        (text, mark.as_deref())
    }

    fn block(&mut self, count: &Count, body: &[Item], block: &Item) {
        let (times, mark) = self.count(count);
        let rules = block.row().into_iter().flat_map(|row| row.fields.clone());
        let rules = Vec::from_iter(rules.flat_map(|field| self.proposal.rules_of(field)));
        let (mut after, mut once, mut counter) = (Vec::new(), String::new(), "_");
        for rule in rules {
            match rule.relation {
                Relation::Rising => after.push("lines[start:] = sorted(lines[start:])".into()),
                Relation::Falling => {
                    after.push("lines[start:] = sorted(lines[start:])[::-1]".into())
                }
                Relation::Once(letter) => once.push(letter),
                Relation::Distinct => self.put(format!("seen_{} = set()", self.name(rule.field))),
                Relation::DistinctLines | Relation::DistinctEdges(_) => self.put("seen = set()"),
                Relation::Connected(vertices) => {
                    counter = "i";
                    if !self.has(rule.field + 1, Relation::AtLeast(rule.field)) {
                        let (first, count) =
                            (self.name(rule.field).to_uppercase(), self.name(vertices));
                        after.push(format!("shuffle_edges(lines[start:], {first}_MIN, {count})"));
                    }
                    let edges = format!("{} - 1", self.name(vertices));
                    if times != edges {
                        self.put(format!("if {times} < {edges}:"));
                        self.put("    raise ValueError(\"There are too few edges.\")");
                    }
                }
                _ => {}
            }
        }
        for (relation, helper) in
            [(Relation::Symmetric, "mirror"), (Relation::ZeroDiagonal, "clear_diagonal")]
        {
            if block.square().is_some_and(|field| self.has(field, relation)) {
                after.push(format!("{helper}(lines[start:])"));
            }
        }
        after.extend(
            (!once.is_empty()).then(|| format!("put_once(lines[start:], {})", quoted(&once))),
        );
        if !after.is_empty() {
            self.put("start = len(lines)");
        }
        self.put(format!("for {counter} in range({times}):"));
        self.depth += 1;
        match &body[0] {
            Item::Line(first) => self.line(first, mark),
            first => self.item(first),
        }
        body[1..].iter().for_each(|item| self.item(item));
        self.depth -= 1;
        after.iter().for_each(|statement| self.put(statement));
        if let Some(mark) = mark {
            self.put(format!("lines.append([{}])", quoted(mark)));
        }
    }

    /// It must not start as `mark` does, which ends its block.
    fn line(&mut self, Line { fields, list }: &Line, mark: Option<&str>) {
        let names = Vec::from_iter(fields.clone().map(|field| self.name(field).to_owned()));
        let mut tests = Vec::from_iter(fields.clone().flat_map(|field| self.tests(field, &names)));
        let mark = mark.and_then(|mark| mark.split(' ').next()).filter(|_| !fields.is_empty());
        tests.extend(
            mark.map(|mark| format!("{} != {}", names[0], self.literal(fields.start, mark))),
        );
        // Those that remember a value come last.
        tests.sort_by_key(|test| test.starts_with("is_new"));
        if !tests.is_empty() {
            self.put("for _ in tries():");
            self.depth += 1;
        }
        for field in fields.clone() {
            self.put(format!("{} = {}", self.name(field), self.value(field)));
        }
        self.join_vertices(fields.start);
        if !tests.is_empty() {
            self.put(format!("if {}:", tests.join(" and ")));
            self.put("    break");
            self.depth -= 1;
        }
        let mut names =
            Vec::from_iter(fields.clone().map(|field| self.written(field, self.name(field))));
        if let Some((count, field)) = list {
            names.extend(self.list(count, *field));
        }
        self.put(format!("lines.append([{}])", names.join(", ")));
    }

    /// The first edges make a tree.
    fn join_vertices(&mut self, first: usize) {
        for rule in self.proposal.rules_of(first) {
            let Relation::Connected(vertices) = rule.relation else { continue };
            let (one, other) = (self.name(first), self.name(first + 1));
            let least = format!("{}_MIN", one.to_uppercase());
            let ends = format!("{one}, {other} = {least} + random.randint(0, i), {least} + i + 1");
            self.put(format!("if i < {} - 1:", self.name(vertices)));
            self.put(format!("    {ends}"));
        }
    }

    /// Gives what it adds to its line.
    fn list(&mut self, count: &Count, field: usize) -> Vec<String> {
        let (times, mark) = self.count(count);
        let (name, mark) =
            (self.name(field).to_owned(), mark.map(|mark| self.literal(field, mark)));
        let (value, [least, most]) = (self.value(field), self.range(field));
        let list = match (self.has(field, Relation::Distinct), &mark) {
            (true, None) if self.proposal.follows_count(field) => {
                format!("random.sample(range({least}, {most} + 1), {times})")
            }
            (true, None) => format!("different({times}, lambda: {value})"),
            (true, Some(mark)) => format!("different({times}, lambda: {value}, but=[{mark}])"),
            (false, None) => format!("[{value} for _ in range({times})]"),
            (false, Some(mark)) => {
                format!("[different(1, lambda: {value}, but=[{mark}])[0] for _ in range({times})]")
            }
        };
        self.put(format!("{name} = {list}"));
        if self.has(field, Relation::Rising) {
            self.put(format!("{name}.sort()"));
        } else if self.has(field, Relation::Falling) {
            self.put(format!("{name}.sort(reverse=True)"));
        }
        let items = match &*self.written(field, "one") {
            "one" => format!("*{name}"),
            written => format!("*[{written} for one in {name}]"),
        };
        [items].into_iter().chain(mark).collect()
    }

    /// What goes on the line for a variable that has one of a field's values.
    fn written(&self, field: usize, variable: &str) -> String {
        match self.proposal.fields[field].kind {
            Kind::Decimal { places: Some(places), .. } => format!("f\"{{{variable}:.{places}f}}\""),
            _ => variable.into(),
        }
    }

    fn literal(&self, field: usize, text: &str) -> String {
        let is_number = self.proposal.fields[field].is_number() && text.parse::<i64>().is_ok();
        if is_number { text.into() } else { quoted(text) }
    }

    /// What a line must pass, for one of its fields. `line` has the names of them all.
    fn tests(&self, field: usize, line: &[String]) -> Vec<String> {
        let name = self.name(field);
        let compared = |sign, other| Some(format!("{name} {sign} {}", self.name(other)));
        let test = |relation| match relation {
            Relation::AtMost(other) if !self.proposal.is_bound(field, other) => {
                compared("<=", other)
            }
            Relation::AtLeast(other) if !self.proposal.is_bound(field, other) => {
                compared(">=", other)
            }
            Relation::Differs(other) if !self.is_below(field, other) => compared("!=", other),
            Relation::Distinct => Some(format!("is_new(seen_{name}, {name})")),
            Relation::DistinctLines => Some(format!("is_new(seen, ({}))", line.join(", "))),
            Relation::DistinctEdges(_) => {
                Some(format!("is_new(seen, frozenset([{}]))", line[..2].join(", ")))
            }
            _ => None,
        };
        self.proposal.rules_of(field).filter_map(|rule| test(rule.relation)).collect()
    }

    fn is_below(&self, field: usize, other: usize) -> bool {
        self.proposal.is_bound(field, other)
            && [Relation::AtMost, Relation::Differs].iter().all(|kind| self.has(field, kind(other)))
    }

    /// The least and the most.
    fn range(&self, field: usize) -> [String; 2] {
        let own = |end| format!("{}_{end}", self.name(field).to_uppercase());
        let mut lower = vec![own("MIN")];
        let mut upper = Vec::from_iter((!self.proposal.follows_count(field)).then(|| own("MAX")));
        for rule in self.proposal.rules_of(field) {
            match rule.relation {
                Relation::AtLeast(other) if self.proposal.is_bound(field, other) => {
                    lower.push(self.name(other).into());
                }
                Relation::AtMostProduct(one, other) => {
                    upper.push(self.proposal.count_text(&Count::Product(one, other)));
                }
                Relation::Within(other) => upper.push(format!("len({})", self.name(other))),
                Relation::AtMost(other) if self.proposal.is_bound(field, other) => {
                    let less = if self.is_below(field, other) { " - 1" } else { "" };
                    upper.push(format!("{}{less}", self.name(other)));
                }
                _ => {}
            }
        }
        [("max", lower), ("min", upper)].map(|(function, all)| match &all[..] {
            [one] => one.clone(),
            _ => format!("{function}({})", all.join(", ")),
        })
    }

    /// The expression that draws one value.
    fn value(&self, field: usize) -> String {
        let (own, [least, most]) = (&self.proposal.fields[field], self.range(field));
        let prefix = own.name.to_uppercase();
        match own.kind {
            Kind::Whole if own.is_count => format!("count({least}, {most})"),
            Kind::Whole => format!("number({least}, {most})"),
            Kind::Decimal { parts, .. } => format!("decimal({least}, {most}, {parts})"),
            Kind::Choice { .. } => format!("random.choice({prefix}_WORDS.split())"),
            Kind::Pattern { .. } => format!("pattern({prefix}_POSITIONS.split())"),
            Kind::Word { .. } => {
                let (mut letters, mut length) =
                    (format!("{prefix}_LETTERS"), format!("count({least}, {most})"));
                let mut counted = String::new();
                for rule in self.proposal.rules_of(field) {
                    match rule.relation {
                        Relation::Once(letter) => {
                            letters += &format!(".replace({}, \"\")", quoted(&letter.to_string()))
                        }
                        Relation::Times(letter, count) => counted.extend(vec![letter; count]),
                        Relation::Length(other) if self.proposal.fields[other].is_number() => {
                            length = self.name(other).into();
                        }
                        Relation::Length(other) => length = format!("len({})", self.name(other)),
                        _ => {}
                    }
                }
                let case =
                    if self.has(field, Relation::Capitalized) { ".capitalize()" } else { "" };
                match &*counted {
                    "" => format!("word({letters}, {length}){case}"),
                    _ => format!("word_with({}, {letters}, {length}){case}", quoted(&counted)),
                }
            }
        }
    }
}

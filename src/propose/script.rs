//! Writes a proposal as `generator.py`: its limits at the top, then the input line by line, then the helpers it uses.

use super::Proposal;
use super::fields::Kind;
use super::formula::Formula;
use super::layout::{Count, Item, Line};
use super::rule::{Relation, Rule};
use super::value::{fitting, quoted};
use std::fmt::Write;

const FRAME: &str = include_str!("frame.py");
const HELPERS: &str = include_str!("helpers.py");
/// It starts the line of each rule that is on.
pub const RULE: &str = "# Rule: ";

impl Proposal {
    pub fn script(&self) -> String {
        let mut writer = Writer { proposal: self, text: String::new(), depth: 1 };
        self.layout.items.iter().for_each(|item| writer.item(item));
        let (body, mut helpers) = (writer.text, String::new());
        // A helper comes after those that it calls.
        for helper in Vec::from_iter(HELPERS.trim().split("\n\n\n")).into_iter().rev() {
            let name = helper.trim_start_matches("def ").split('(').next().unwrap_or("");
            let (call, argument) = (format!("{name}("), format!(" {name},"));
            if body.contains(&call) || body.contains(&argument) || helpers.contains(&call) {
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

    fn item(&mut self, item: &Item) {
        match item {
            Item::Line(line) => self.line(line, None),
            Item::Block { count, body } => self.block(count, body, item),
        }
    }

    /// Draws the number of an open count. Gives the count's text, and its mark.
    fn count<'c>(&mut self, count: &'c Count) -> (String, Option<&'c str>) {
        let text = Formula::from(count).text(&self.proposal.fields);
        let Count::Open { field, mark } = count else { return (text, None) };
        self.put(format!("{text} = {}", self.proposal.value(*field)));
        (text, mark.as_deref())
    }

    fn block(&mut self, count: &Count, body: &[Item], block: &Item) {
        let (times, mark) = self.count(count);
        let columns = block.row().map_or(0..0, |row| row.fields.clone());
        let rules = Vec::from_iter(columns.clone().flat_map(|field| self.proposal.rules_of(field)));
        let (mut after, mut counter) = (Vec::new(), "_");
        for rule in rules {
            match rule.relation {
                Relation::Rising => after.push("lines[start:] = sorted(lines[start:])".into()),
                Relation::Falling => {
                    after.push("lines[start:] = sorted(lines[start:])[::-1]".into())
                }
                Relation::Distinct => self.put(format!("seen_{} = set()", self.name(rule.field))),
                Relation::DistinctLines | Relation::DistinctEdges(_) => self.put("seen = set()"),
                Relation::Connected(vertices) => {
                    counter = "i";
                    if !self.proposal.has(rule.field + 1, Relation::AtLeast(rule.field)) {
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
            if block.square().is_some_and(|field| self.proposal.has(field, relation)) {
                after.push(format!("{helper}(lines[start:])"));
            }
        }
        after.extend(columns.clone().filter_map(|field| self.grid_cells(field)));
        for (place, field) in columns.enumerate() {
            let column =
                format!("{} = [line[{place}] for line in lines[start:]]", self.name(field));
            after.extend(
                self.total_check(field).into_iter().flat_map(|check| [column.clone(), check]),
            );
        }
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

    /// The statement that gives a grid its counted characters and its fixed cells.
    fn grid_cells(&self, field: usize) -> Option<String> {
        let (mut anywhere, mut fixed) = (String::new(), Vec::new());
        for rule in self.proposal.rules_of(field) {
            match rule.relation {
                Relation::Times(letter, count) => anywhere.extend(vec![letter; count]),
                Relation::Fixed(cells, letter) => fixed.push((cells, letter.to_string())),
                _ => {}
            }
        }
        let mut named = String::new();
        for (cells, letter) in &fixed {
            anywhere = anywhere.replacen(letter, "", 1);
            let _ = write!(named, ", {}={}", cells.name(), quoted(letter));
        }
        (!anywhere.is_empty() || !named.is_empty())
            .then(|| format!("put_in_grid(lines[start:], {}{named})", quoted(&anywhere)))
    }

    /// The statement that rejects an input for the total of a list or a column.
    fn total_check(&self, field: usize) -> Option<String> {
        let tests = self.proposal.tests_of_total(field);
        (!tests.is_empty()).then(|| format!("require({})", tests.join(" and ")))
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
            self.put(format!("{} = {}", self.name(field), self.proposal.value(field)));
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
        let (value, [least, most]) = (self.proposal.value(field), self.proposal.range(field));
        let is_plain = self.proposal.is_any_in_range(field);
        let different = |count: &str| match &mark {
            None if is_plain && self.proposal.follows_count(field) => {
                format!("random.sample(range({least}, {most} + 1), {count})")
            }
            None => format!("different({count}, lambda: {value})"),
            Some(mark) => format!("different({count}, lambda: {value}, but=[{mark}])"),
        };
        let list = self.proposal.rules_of(field).find_map(|rule| match rule.relation {
            Relation::Distinct => Some(different(&times)),
            Relation::Repeated(each) => {
                let values = different(&format!("({times} + {}) // {each}", each - 1));
                Some(format!("random.sample({each} * {values}, {times})"))
            }
            _ => None,
        });
        let list = list.unwrap_or_else(|| match &mark {
            None => format!("[{value} for _ in range({times})]"),
            Some(mark) => {
                format!(
                    "[{} for _ in range({times})]",
                    fitting(&value, "one", &format!("one != {mark}"))
                )
            }
        });
        self.put(format!("{name} = {list}"));
        self.total_check(field).inspect(|check| self.put(check));
        if self.proposal.has(field, Relation::Rising) {
            self.put(format!("{name}.sort()"));
        } else if self.proposal.has(field, Relation::Falling) {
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
        let test = |rule: &Rule| match rule.relation {
            Relation::Distinct => Some(format!("is_new(seen_{name}, {name})")),
            Relation::DistinctLines => Some(format!("is_new(seen, ({}))", line.join(", "))),
            Relation::DistinctEdges(_) => {
                Some(format!("is_new(seen, frozenset([{}]))", line[..2].join(", ")))
            }
            _ => None,
        };
        let remembering = self.proposal.rules_of(field).filter_map(test);
        self.proposal.tests(field).into_iter().chain(remembering).collect()
    }
}

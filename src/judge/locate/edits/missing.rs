//! The statements and the tests that a program may lack. They are put together from what it has.

use super::rewrites::{ASSIGNMENTS, CONNECTIVES, Rewriter};
use super::statements::as_one_line;
use crate::judge::locate::syntax::names::{Names, Usage};
use crate::judge::locate::syntax::tokens::{Span, is_among};
use crate::judge::locate::syntax::{Kind, Role, Tree};
use std::collections::BTreeSet;

/// A statement that prints a line, in the program's own way and without a semicolon. `None` unless the text is short
/// and plain.
pub fn line_print(tree: &Tree, text: &str) -> Option<String> {
    let has = |word| tree.tokens.all().any(|at| tree.tokens.text(at) == word);
    let is_plain = !text.contains(|one: char| one.is_control() || "\"\\%".contains(one));
    (is_plain && text.len() <= 80).then(|| match tree.is_python() {
        true if text.is_empty() => "print()".into(),
        true => format!("print(\"{text}\")"),
        false if !has("cout") => format!("printf(\"{text}\\n\")"),
        false if has("namespace") => format!("cout << \"{text}\\n\""),
        false => format!("std::cout << \"{text}\\n\""),
    })
}

pub struct Missing<'a> {
    tree: &'a Tree<'a>,
    names: &'a Names<'a>,
    rewriter: &'a Rewriter<'a>,
    /// Each element of an array that the source mentions.
    elements: Vec<Span>,
    /// The elements that may be assigned to, each with the values that it may get.
    cells: Vec<(String, BTreeSet<&'a str>)>,
    /// What may be put into a set or looked for in one.
    keys: BTreeSet<String>,
    tests: Vec<String>,
}

impl<'a> Missing<'a> {
    pub fn new(tree: &'a Tree<'a>, names: &'a Names<'a>, rewriter: &'a Rewriter<'a>) -> Self {
        let tokens = &tree.tokens;
        let code = tree.nodes.iter().flat_map(|node| match node.kind {
            Kind::Declaration => node.parts.iter().map(|(_, span)| span.clone()).collect(),
            Kind::Function => vec![],
            _ => vec![node.head.clone()],
        });
        let indexed = code.flatten().filter(|&at| tokens.is_name(at) && tokens.text(at + 1) == "[");
        let elements = indexed.filter_map(|at| tokens.operand(at)).collect();
        let (cells, keys, tests) = Default::default();
        let mut own = Self { tree, names, rewriter, elements, cells, keys, tests };
        own.keys = own.keys();
        own.cells = own.cells();
        own.tests = own.tests();
        own
    }

    /// The statements that may belong before a node. They may use names that it cannot see.
    pub fn statements(&self, node: usize) -> Vec<String> {
        let tree = self.tree;
        let visible = self.names.visible(node, tree.nodes[node].head.start);
        let mut all = vec!["break".to_owned(), "continue".into()];
        for &name in &visible {
            all.extend(self.changes_to(name, &visible));
        }
        for (element, values) in &self.cells {
            all.extend(values.iter().map(|value| format!("{element} = {value}")));
        }
        let jumps = self.tests.iter().flat_map(|test| {
            ["break", "continue"].map(|jump| (self.tree.dialect.guarded)(test, jump))
        });
        all.extend(jumps.filter(|_| self.is_in_loop_itself(node)));
        all.extend(
            tree.previous(node)
                .map(|previous| self.bounds_after(previous, &visible))
                .unwrap_or_default(),
        );
        // What a declaration worked out may have to be worked out again.
        let declarations = tree.nodes.iter().filter(|one| one.kind == Kind::Declaration);
        let values = declarations
            .flat_map(|one| &one.parts)
            .filter(|(_, value)| tree.tokens.before(value.start) == "=");
        all.extend(values.map(|(_, value)| tree.tokens.joined(&(value.start - 2..value.end))));
        all.iter_mut().for_each(|statement| *statement += tree.dialect.terminator);
        let others = (0..tree.nodes.len()).filter(|&other| tree.owner(other) == tree.owner(node));
        all.extend(others.filter_map(|other| as_one_line(tree, other, &[])));
        // One of a row of similar statements may be missing, so the neighbours are copied with other names.
        let previous = std::iter::successors(Some(node), |&one| tree.previous(one)).take(3);
        let next = tree.children(tree.nodes[node].parent).find(|&one| one > node);
        for near in previous.chain(next).filter(|&near| as_one_line(tree, near, &[]).is_some()) {
            let renamed = self.rewriter.renamings(&tree.whole(near), &visible);
            all.extend(renamed.iter().filter_map(|one| as_one_line(tree, near, &one.changes)));
        }
        all
    }

    /// The tests that may have to be added to a condition, or put before a statement.
    pub fn guards(&self, span: &Span) -> Vec<String> {
        let not = self.tree.dialect.not;
        let mut all: Vec<_> =
            self.tests.iter().flat_map(|test| [format!("{not}({test})"), test.clone()]).collect();
        let tokens = &self.tree.tokens;
        let operands =
            span.clone().filter(|&at| tokens.is_name(at)).filter_map(|at| tokens.operand(at));
        let operands = operands.filter(|one| {
            !self.names.usage(tokens.text(one.start)).is_called && one.end <= span.end
        });
        let operands: Vec<_> = operands.take(5).map(|one| tokens.joined(&one)).collect();
        for (place, one) in operands.iter().enumerate() {
            all.extend(["> 0", "== 0"].map(|test| format!("{one} {test}")));
            let others = operands[..place].iter().filter(|other| *other != one);
            all.extend(
                others.flat_map(|other| ["<", ">"].map(|sign| format!("{one} {sign} {other}"))),
            );
        }
        all
    }

    /// Statements that bring a variable back within its bounds, after a node has changed it.
    fn bounds_after(&self, node: usize, visible: &BTreeSet<&'a str>) -> Vec<String> {
        let (tokens, mut all) = (&self.tree.tokens, Vec::new());
        let is_set =
            |&at: &usize| tokens.is_name(at) && is_among(tokens.text(at + 1), "= += -= ++ --");
        let set: BTreeSet<_> =
            self.tree.whole(node).filter(is_set).map(|at| tokens.text(at)).collect();
        for name in set {
            let mut add = |test: &str, change: &str| {
                all.push((self.tree.dialect.guarded)(
                    &format!("{name} {test}"),
                    &format!("{name} {change}"),
                ))
            };
            add("< 0", "= 0");
            add("< 1", "= 1");
            let numbers = tokens
                .all()
                .map(|at| tokens.text(at))
                .filter(|text| text.parse().is_ok_and(|number: u32| (2..100).contains(&number)));
            let numbers: BTreeSet<_> = numbers.collect();
            for bound in self
                .names
                .like(name, visible)
                .into_iter()
                .take(6)
                .chain(numbers.into_iter().take(4))
            {
                add("< 0", &format!("+= {bound}"));
                add("< 1", &format!("= {bound}"));
                add(&format!("> {bound}"), &format!("= {bound}"));
                add(&format!("> {bound}"), "= 1");
                add(&format!(">= {bound}"), "= 0");
            }
        }
        all
    }

    fn is_in_loop_itself(&self, node: usize) -> bool {
        self.tree.nodes[node]
            .parent
            .is_some_and(|parent| self.tree.nodes[parent].kind == Kind::Loop)
    }

    fn changes_to(&self, name: &str, visible: &BTreeSet<&'a str>) -> Vec<String> {
        let (usage, dialect) = (self.names.usage(name), self.tree.dialect);
        let is_plain_array = !usage.has_members && !self.tree.is_python();
        let with = |endings: &[&str]| {
            endings.iter().map(|ending| format!("{name}{ending}")).collect::<Vec<_>>()
        };
        let mut all = match usage {
            Usage { is_called: true, .. } => return vec![],
            Usage { indexes: 0, has_members: false, .. } => {
                [with(&[" = 0", " = 1", &format!(" = -{name}")]), with(&dialect.steps)].concat()
            }
            _ if is_plain_array => vec![format!("memset({name}, 0, sizeof {name})")],
            _ => with(dialect.container_calls),
        };
        if !is_plain_array {
            let keys = self.keys.iter().filter(|_| self.is_set(name));
            all.extend(keys.flat_map(|key| {
                dialect.set_methods.map(|method| format!("{name}.{method}({key})"))
            }));
        }
        let signs = if usage == Usage::default() { &["=", "%="][..] } else { &["="] };
        for other in self.names.like(name, visible).into_iter().take(3) {
            all.extend(signs.iter().map(|sign| format!("{name} {sign} {other}")));
        }
        all
    }

    /// Whether a name is used as a set.
    fn is_set(&self, name: &str) -> bool {
        let tokens = &self.tree.tokens;
        let is_asked = |at| {
            tokens.before(at) == "in" || is_among(tokens.text(at + 2), "count find insert add")
        };
        tokens.all().any(|at| tokens.text(at) == name && is_asked(at))
    }

    /// What is put into sets and queues, looked for in them, or at their ends.
    fn keys(&self) -> BTreeSet<String> {
        let (tokens, mut all) = (&self.tree.tokens, BTreeSet::new());
        for at in tokens.all() {
            let queue = tokens.text(at.wrapping_sub(2));
            match tokens.text(at) {
                "count" | "find" | "insert" | "erase" | "add" | "discard" | "remove"
                    if tokens.is_member(at) =>
                {
                    all.insert(tokens.joined(&tokens.inside(at + 1)));
                }
                "pop_front" | "pop" if !self.tree.is_python() => {
                    _ = all.insert(format!("{queue}.front()"))
                }
                "pop_back" => _ = all.insert(format!("{queue}.back()")),
                "popleft" | "pop" => all.extend([format!("{queue}[0]"), format!("{queue}[-1]")]),
                _ => {}
            }
            let key = tokens
                .operand(at)
                .filter(|key| tokens.text(key.end) == "in" && tokens.before(at) != "for");
            all.extend(key.map(|key| tokens.joined(&key)));
        }
        all
    }

    /// Each element, with the values that the elements of its array are given or compared with. An array is
    /// also indexed as others are, and by the elements of queues.
    fn cells(&self) -> Vec<(String, BTreeSet<&'a str>)> {
        let tokens = &self.tree.tokens;
        let (mut all, pairs) = (Vec::new(), self.pairs());
        for own in &self.elements {
            let array = tokens.text(own.start);
            let is_same = |other: &&Span| tokens.text(other.start) == array;
            let set = self.elements.iter().filter(is_same).filter(|other| {
                (is_among(tokens.text(other.end), "= == !="))
                    && is_among(tokens.text(other.end + 2), "; ) : && ||")
                    || (self.tree.is_python() && is_among(tokens.text(other.end), "= =="))
            });
            let values = set
                .map(|other| other.end + 1)
                .filter(|&at| tokens.operand(at).is_none_or(|one| one.len() == 1));
            let mut values: BTreeSet<_> = values
                .map(|at| tokens.text(at))
                .filter(|text| !is_among(text, "[ { ( -"))
                .collect();
            if self
                .elements
                .iter()
                .filter(is_same)
                .any(|other| is_among(tokens.text(other.end), ASSIGNMENTS))
            {
                values.insert("0");
                all.push((tokens.joined(own), values.clone()));
                let pairs = pairs.iter().filter(|_| self.names.usage(array).indexes == 2);
                all.extend(
                    pairs
                        .map(|(row, column)| (format!("{array}[{row}][{column}]"), values.clone())),
                );
            }
        }
        all.sort();
        all.dedup();
        all
    }

    /// Neighbours that may be a row and a column: two arguments, or what two statements in a row assign to.
    fn pairs(&self) -> Vec<(String, String)> {
        let (tree, tokens) = (self.tree, &self.tree.tokens);
        let target = |node: usize| {
            let own = tokens.operand(tree.nodes[node].head.start)?;
            (tree.nodes[node].kind == Kind::Simple && tokens.text(own.end) == "=").then_some(own)
        };
        let mut all: Vec<_> =
            (1..tree.nodes.len()).filter_map(|node| target(node - 1).zip(target(node))).collect();
        // The same element of two queues.
        let same_index = |(a, b): &(Span, Span)| {
            a.len() > 1
                && tokens.joined(&(a.start + 1..a.end)) == tokens.joined(&(b.start + 1..b.end))
        };
        all.extend(
            self.elements.windows(2).map(|two| (two[0].clone(), two[1].clone())).filter(same_index),
        );
        let listed = tokens
            .all()
            .filter_map(|at| tokens.operand(at))
            .filter(|one| tokens.text(one.end) == ",");
        let listed = listed.filter_map(|one| Some((tokens.operand(one.end + 1)?, one)));
        all.extend(
            listed
                .filter(|(next, _)| tokens.text(next.end) == "=" && tree.is_python())
                .map(|(next, one)| (one, next)),
        );
        let is_number = |span: &Span| self.names.usage(tokens.text(span.start)).indexes < 2;
        all.retain(|(a, b)| is_number(a) && is_number(b) && a.len() == b.len());
        let mut all: Vec<_> = all
            .iter()
            .map(|(a, b)| (tokens.joined(a), tokens.joined(b)))
            .filter(|(a, b)| a != b)
            .collect();
        let ends =
            self.keys.iter().filter(|key| key.ends_with([')', ']']) && !key.starts_with('('));
        let fields = tree.dialect.pair_fields;
        all.extend(ends.map(|end| (format!("{end}{}", fields[0]), format!("{end}{}", fields[1]))));
        all
    }

    /// The program's own tests, and others of its arrays and sets.
    fn tests(&self) -> Vec<String> {
        let tokens = &self.tree.tokens;
        let branches = self
            .tree
            .nodes
            .iter()
            .filter(|node| node.kind != Kind::Loop)
            .flat_map(|node| &node.parts);
        let conditions = branches.filter(|(role, _)| *role == Role::Condition);
        let mut all: BTreeSet<_> = conditions
            .flat_map(|(_, span)| tokens.split(span, CONNECTIVES))
            .map(|test| tokens.joined(&test))
            .collect();
        let own: BTreeSet<_> = self.elements.iter().map(|element| tokens.joined(element)).collect();
        for (element, values) in self.cells.iter().filter(|(element, _)| own.contains(element)) {
            all.extend(values.iter().map(|value| format!("{element} == {value}")));
        }
        for set in self.names.within(&tokens.all()).into_iter().filter(|name| self.is_set(name)) {
            let keys = self.keys.iter().filter(|key| !key.starts_with(set));
            all.extend(keys.map(|key| (self.tree.dialect.holds)(set, key)));
        }
        all.into_iter().collect()
    }
}

//! One program that has every edit in it, each behind a switch, so that it is compiled only once.
//! Mutation testing calls this a mutant schema.
//!
//! At each slot it calls `stepjudge_slot` with the slot's number. The host counts the call, ends the run if there
//! have been too many, and returns the number of the edit that is switched on there, or 0.

use super::edits::{Edit, Slot, Variant};
use super::obstacle::Obstacle;
use super::syntax::dialect::Blocks;
use super::syntax::tokens::Tokens;
use super::syntax::{Kind, Role, Tree};
use crate::run::request::{Compile, Compiled, Host, Request};
use std::collections::HashMap;
use std::fmt::Write;

/// How often it is compiled, each time without the edits that were refused.
const COMPILES: usize = 4;
const PRELUDE: &str = r#"
#ifdef __cplusplus
extern "C"
#endif
#ifdef __wasm__
__attribute__((import_module("env"), import_name("stepjudge_slot")))
#endif
int stepjudge_slot(int);
static int stepjudge_on;
"#;
/// It ends each line that belongs to one edit, before that edit's number. run/switches.py knows it too.
const MARK: &str = "stepjudge edit ";

/// Every slot of a program. A slot's number is its place here, and the first is for loops that edits add.
pub fn slots(tree: &Tree) -> Vec<Slot> {
    let of_node = |node: usize| {
        let parts = (0..tree.nodes[node].parts.len()).map(Some).filter(move |_| tree.is_code(node));
        tree.is_statement(node)
            .then_some(None)
            .into_iter()
            .chain(parts)
            .map(move |part| Slot { node, part })
    };
    [Slot { node: 0, part: Some(usize::MAX) }]
        .into_iter()
        .chain((0..tree.nodes.len()).flat_map(of_node))
        .collect()
}

/// An edit, with the number by which it is switched on.
#[derive(Clone, Copy)]
pub struct Numbered<'a> {
    pub number: u32,
    pub edit: &'a Edit,
}

/// From 1, since 0 stands for no edit.
pub fn numbered<'a>(edits: impl IntoIterator<Item = &'a Edit>) -> Vec<Numbered<'a>> {
    (1..).zip(edits).map(|(number, edit)| Numbered { number, edit }).collect()
}

/// Has it compiled, and gives the edits that are in it.
pub async fn compile<'e>(
    host: &Host,
    original: &Compile,
    tree: &Tree<'_>,
    slots: &[Slot],
    edits: Vec<&'e Edit>,
) -> Result<Vec<Numbered<'e>>, Obstacle> {
    let mut edits = numbered(edits);
    for _ in 0..COMPILES {
        let (source, prelude) = (source(tree, slots, &edits), original.prelude.clone() + PRELUDE);
        let order =
            Compile { source: source.clone(), prelude, is_combined: true, ..original.clone() };
        let refused = match host.ask(Request::Compile, order).await {
            Ok(Compiled::Built(_)) => return Ok(edits),
            Ok(Compiled::Refused(said)) => {
                [refused(&source, &said), with_undeclared_names(tree, &edits, &said)].concat()
            }
            Ok(Compiled::GivenUp) => Vec::new(),
            Err(_) => return Err(Obstacle::CutShort),
        };
        if refused.is_empty() {
            break;
        }
        edits.retain(|one| !refused.contains(&one.number));
    }
    Err(Obstacle::NotCompiled)
}

pub fn source(tree: &Tree, slots: &[Slot], edits: &[Numbered]) -> String {
    let mut variants = HashMap::<_, Vec<_>>::new();
    for &Numbered { number, edit } in edits {
        edit.variants
            .iter()
            .for_each(|one| variants.entry(one.slot).or_default().push((number, one)));
    }
    let mut writer = Writer { tree, slots, variants, text: String::new(), copied: 0 };
    match tree.dialect.blocks {
        Blocks::Braced => {
            tree.children(None).for_each(|node| writer.braced(node));
            writer.copy_to(tree.source.len());
        }
        Blocks::Indented => tree.children(None).for_each(|node| writer.indented(node, 0)),
    }
    writer.text
}

/// The edits on whose lines the compiler has said anything.
pub fn refused(source: &str, said: &str) -> Vec<u32> {
    let lines: Vec<_> = source.lines().collect();
    let edit = |message: &str| {
        let line: usize = message.strip_prefix("program.")?.split(':').nth(1)?.parse().ok()?;
        lines.get(line.checked_sub(1)?)?.rsplit_once(MARK)?.1.parse().ok()
    };
    said.lines().filter_map(edit).collect()
}

/// In C, GCC tells of a name that is not declared only at its first use. So these are all the edits that bring such a
/// name into a statement.
pub fn with_undeclared_names(tree: &Tree, edits: &[Numbered], said: &str) -> Vec<u32> {
    let name = |line| str::split_once(line, "' undeclared")?.0.rsplit('\'').next();
    let names = Vec::from_iter(said.lines().filter_map(name));
    let brings_one = |Variant { slot, text, is_added }: &Variant| {
        let (new, old) = (Tokens::of(text, tree.dialect.language), &tree.nodes[slot.node].head);
        let mut own = new.all().map(|at| new.text(at)).filter(|word| names.contains(word));
        own.any(|name| *is_added || old.clone().all(|at| tree.tokens.text(at) != name))
    };
    let edits =
        edits.iter().filter(|one| !names.is_empty() && one.edit.variants.iter().any(brings_one));
    edits.map(|one| one.number).collect()
}

/// A loop that an edit makes must call the hook too, or no limit on steps would end it. `old` is `while`, or the
/// token after it.
fn with_counted_loops(tree: &Tree, text: &str, old: &str, new: &str) -> String {
    let tokens = Tokens::of(text, tree.dialect.language);
    let is_start =
        |&at: &usize| tokens.text(at) == old && [old, tokens.before(at)].contains(&"while");
    let changes = Vec::from_iter(tokens.all().filter(is_start).map(|at| (at..at + 1, new.into())));
    tokens.joined_with(&tokens.all(), &changes)
}

struct Writer<'a> {
    tree: &'a Tree<'a>,
    slots: &'a [Slot],
    variants: HashMap<Slot, Vec<(u32, &'a Variant)>>,
    text: String,
    /// How many bytes of a C or C++ source have been written.
    copied: usize,
}

impl<'a> Writer<'a> {
    /// A slot's number, and its variants with the numbers of their edits. `None` if there is no such slot.
    fn take(
        &mut self,
        node: usize,
        part: Option<usize>,
    ) -> Option<(usize, Vec<(u32, &'a Variant)>)> {
        let number = self.slots.iter().position(|&slot| slot == Slot { node, part })?;
        Some((number, self.variants.remove(&Slot { node, part }).unwrap_or_default()))
    }

    fn copy_to(&mut self, byte: usize) {
        self.text += self.tree.source.get(self.copied..byte).unwrap_or_default();
        self.copied = self.copied.max(byte);
    }

    /// C and C++ keep their own text, with the lines for the preprocessor.
    fn braced(&mut self, node: usize) {
        let (tree, own) = (self.tree, &self.tree.nodes[node]);
        let bytes = tree.tokens.bytes(&tree.whole(node));
        self.copy_to(bytes.start);
        let mut closing = "";
        if let Some((slot, variants)) = self.take(node, None) {
            let _ = writeln!(
                self.text,
                "{{ int stepjudge_on = stepjudge_slot({slot}); if (stepjudge_on) {{"
            );
            for (edit, Variant { text, is_added, .. }) in variants {
                let text = with_counted_loops(tree, text, "(", "(stepjudge_slot(0), ");
                let skip = if *is_added { "" } else { "stepjudge_on = -1;" };
                let _ = writeln!(
                    self.text,
                    "if (stepjudge_on == {edit}) {{ {{ {text} }} {skip} }} // {MARK}{edit}"
                );
            }
            let is_kept = matches!(own.kind, Kind::Declaration | Kind::End);
            self.text += if is_kept { "} } " } else { "} if (stepjudge_on >= 0) { " };
            closing = if is_kept { "" } else { " } }" };
        }
        let is_fractional = ["float", "double"].contains(&tree.tokens.text(own.head.start))
            && tree.tokens.find(&own.head, "/").is_some()
            && tree.tokens.find(&own.head, "[ {").is_none();
        for (part, (role, span)) in own.parts.iter().enumerate() {
            let Some((slot, variants)) = self.take(node, Some(part)) else { continue };
            let (bytes, old) = (tree.tokens.bytes(span), tree.tokens.joined(span));
            let cast = match role {
                Role::Condition => "!!".into(),
                // An edit may turn a division of whole numbers into one that keeps its fraction.
                Role::Value if is_fractional => "(double)".into(),
                Role::Value => format!("(__typeof__({old}))"),
                Role::Effect => "(void)".into(),
            };
            let own =
                if *role == Role::Value { format!("({old})") } else { format!("{cast}({old})") };
            self.copy_to(bytes.start);
            let _ = writeln!(self.text, "(!(stepjudge_on = stepjudge_slot({slot})) ? {own} :");
            // A compiler has too little stack for one long chain.
            for some in variants.chunks(16) {
                let _ = writeln!(self.text, "stepjudge_on <= {} ? (", some[some.len() - 1].0);
                for (edit, Variant { text, .. }) in some {
                    let _ = writeln!(
                        self.text,
                        "stepjudge_on == {edit} ? {cast}({text}) : // {MARK}{edit}"
                    );
                }
                let _ = writeln!(self.text, "{own}) :");
            }
            let _ = write!(self.text, "{own})");
            self.copied = bytes.end;
        }
        if own.is_bare {
            self.copy_to(tree.tokens.bytes(&own.head).end);
            self.text += " {";
        }
        for child in tree.children(Some(node)) {
            self.braced(child);
            self.text += if own.is_bare && tree.nodes[child].kind == Kind::End { "}" } else { "" };
        }
        self.copy_to(bytes.end);
        self.text += closing;
    }

    /// Python is written anew, a statement a line.
    fn indented(&mut self, node: usize, mut depth: usize) {
        let (tree, own) = (self.tree, &self.tree.nodes[node]);
        if let Some((slot, variants)) = self.take(node, None) {
            self.line(depth, &format!("if stepjudge_on := stepjudge_slot({slot}):"));
            self.line(depth + 1, "pass");
            for (edit, Variant { text, is_added, .. }) in variants {
                self.line(depth + 1, &format!("if stepjudge_on == {edit}:"));
                self.line(depth + 2, if *is_added { "pass" } else { "stepjudge_on = -1" });
                let text =
                    with_counted_loops(tree, text, "while", "while not stepjudge_slot(0) and ");
                self.line(depth + 2, &format!("{text} # {MARK}{edit}"));
            }
            if own.kind == Kind::End {
                return;
            }
            self.line(depth, "if stepjudge_on >= 0:");
            depth += 1;
        }
        let mut changes = Vec::new();
        if let (Some((slot, variants)), Some((_, span))) =
            (self.take(node, Some(0)), own.parts.first())
        {
            let mut text = format!(
                "(({}) if not (stepjudge_on := stepjudge_slot({slot})) else (\n",
                tree.tokens.joined(span)
            );
            for (edit, variant) in variants {
                let _ = write!(
                    text,
                    "stepjudge_on == {edit} and [({})] # {MARK}{edit}\nor\n",
                    variant.text
                );
            }
            changes.push((span.clone(), text + "[0])[0])"));
        }
        self.line(depth, &tree.tokens.joined_with(&own.head, &changes));
        for child in tree.children(Some(node)) {
            self.indented(child, depth + usize::from(tree.nodes[child].kind != Kind::Clause));
        }
    }

    fn line(&mut self, depth: usize, text: &str) {
        let _ = writeln!(self.text, "{:depth$}{text}", "");
    }
}

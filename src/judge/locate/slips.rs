//! Mistakes in declarations and in the shape of a statement. No switch can change those, so each is compiled by itself.

use super::edits::patch::Patch;
use super::flow::Unset;
use super::mend::Fix;
use super::say;
use super::syntax::tokens::{Span, is_among};
use super::syntax::{Kind, Node, Tree};
use crate::lab::lexer;
use crate::message::Message;

/// How many variables are tried with another type.
const MOST_RETYPED: usize = 3;

/// Those that show in the source or in the run, each with what is to be said if it is not enough.
pub fn evident(tree: &Tree, unset: Option<&Unset>) -> Vec<(Fix, Message)> {
    let (tokens, mut all) = (&tree.tokens, Vec::new());
    if let Some(&Unset { token, used_on }) = unset {
        let end = tokens.bytes(&(token..token + 1)).end;
        let told = say::UNSET.with("name", tokens.text(token)).with("line", used_on);
        all.extend([" = 0", " = 1"].map(|value| {
            (Fix::new(tokens.line(token), vec![(end..end, value.into())]), told.clone())
        }));
    }
    for call in tokens.all().filter(|&at| tokens.text(at) == "scanf" && !tree.is_python()) {
        let is_number = |name| {
            (1..call).any(|at| {
                tokens.text(at) == name
                    && tokens.kind(at) == lexer::Kind::Name
                    && is_among(tokens.text(at + 1), ", ; =")
            }) && !tokens.all().any(|at| {
                tokens.text(at) == name && (tokens.text(at + 1) == "[" || tokens.before(at) == "*")
            })
        };
        let bare = conversions(tree, call)
            .into_iter()
            .filter(|(_, one)| one.len() == 1 && is_number(tokens.text(one.start)));
        let patch = Patch::from_iter(
            bare.map(|(_, one)| (tokens.bytes(&one), format!("&{}", tokens.joined(&one)))),
        );
        all.extend(
            (!patch.is_empty())
                .then(|| (Fix::new(tokens.line(call), patch), say::NO_ADDRESS.message())),
        );
    }
    let column = |node: usize| {
        let byte = tokens.bytes(&tree.nodes[node].head).start;
        let before = &tree.source[tree.line_around(byte).start..byte];
        before.trim().is_empty().then(|| before.replace('\t', "    ").len())
    };
    for node in (0..tree.nodes.len()).filter(|&node| tree.nodes[node].is_bare && !tree.is_python())
    {
        let (own, body) = (&tree.nodes[node], tree.whole(node + 1));
        if tokens.joined(&body) == ";"
            && (tokens.text(own.end) == "{"
                || own.kind != Kind::Loop
                || column_after(tree, node, &column) > column(node))
        {
            all.push((
                Fix::new(tree.line(node), vec![(tokens.bytes(&body), String::new())]),
                say::STRAY_SEMICOLON.message(),
            ));
            continue;
        }
        let later = tree
            .children(own.parent)
            .filter(|&one| one > node && tree.nodes[one].kind != Kind::End);
        let is_inside = |&one: &usize| {
            column(one).is_some() && column(one) == column(node + 1) && column(one) > column(node)
        };
        if let Some(last) = later
            .take_while(is_inside)
            .last()
            .filter(|_| column(node).is_some() && body.end == own.end)
        {
            let (start, end) = (tokens.bytes(&own.head).end, tokens.bytes(&tree.whole(last)).end);
            let patch = vec![(start..start, " {".into()), (end..end, " }".into())];
            all.push((Fix::new(tree.line(node), patch), say::NO_BRACES.message()));
        }
    }
    all
}

fn column_after(
    tree: &Tree,
    node: usize,
    column: &impl Fn(usize) -> Option<usize>,
) -> Option<usize> {
    column(tree.children(tree.nodes[node].parent).find(|&one| one > node)?)
}

/// Joins an `if` that ran to the `if` before it. `ran` has the nodes, the latest first.
pub fn missing_elses(tree: &Tree, ran: &[usize]) -> Vec<Fix> {
    let tokens = &tree.tokens;
    let is_if = |node: usize| {
        tree.nodes[node].kind == Kind::Branch && tokens.text(tree.nodes[node].head.start) == "if"
    };
    let has_run_body = |node: usize| {
        ran.iter().any(|&one| {
            tree.nodes[one].parent == Some(node) && tree.nodes[one].kind != Kind::Clause
        })
    };
    let follows_if = |&&node: &&usize| {
        is_if(node) && tree.previous(node).is_some_and(|one| is_if(one) && has_run_body(one))
    };
    let joined = |&node: &usize| {
        let start = tokens.bytes(&tree.nodes[node].head).start;
        Fix::new(
            tree.line(node),
            vec![(start..start + 2, if tree.is_python() { "elif" } else { "else if" }.into())],
        )
    };
    ran.iter().filter(follows_if).map(joined).collect()
}

/// Gives the variables that made the wrong value a type that can hold the answer.
pub fn retypings(tree: &Tree, variables: &[String], answer: &str) -> Vec<Fix> {
    let numbers = || answer.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let has_fraction =
        numbers().any(|number| number.parse().is_ok_and(|value: f64| value.fract() != 0.0));
    let is_huge =
        numbers().any(|number| number.parse().is_ok_and(|value: u64| value > i32::MAX as u64));
    let wider = |old: &str| match old {
        "int" if is_huge => Some(("long long", "lld")),
        "int" | "float" if has_fraction || is_huge => Some(("double", "lf")),
        _ => None,
    };
    let mut names = Vec::from_iter(variables.iter().map(String::as_str));
    names.dedup();
    names.into_iter().filter_map(|name| retyped(tree, name, wider)).take(MOST_RETYPED).collect()
}

/// The conversions that read or print the variable change too.
fn retyped(
    tree: &Tree,
    name: &str,
    wider: impl Fn(&str) -> Option<(&'static str, &'static str)>,
) -> Option<Fix> {
    let tokens = &tree.tokens;
    let declarations = tree.nodes.iter().filter(|node| node.kind == Kind::Declaration);
    let (head, own) = declarations.into_iter().find_map(|Node { head, .. }| {
        let declarators = tokens.split(&(head.start + 1..head.end - 1), ",");
        Some((head, declarators.into_iter().find(|one| tokens.text(one.start) == name)?))
    })?;
    let (old, one) = (tokens.text(head.start), |at: usize| tokens.bytes(&(at..at + 1)));
    let (new, conversion) = wider(old)?;
    // Its neighbours in the declaration keep their type.
    let mut patch = vec![(
        one(own.start - 1),
        if own.start - 1 == head.start { new.into() } else { format!("; {new}") },
    )];
    patch.extend((own.end + 1 < head.end).then(|| (one(own.end), format!("; {old}"))));
    for call in tokens.all().filter(|&at| is_among(tokens.text(at), "scanf printf fscanf fprintf"))
    {
        for (letter, argument) in conversions(tree, call) {
            if tokens.outermost(&argument).any(|at| tokens.text(at) == name)
                && tree.source[letter..].starts_with(['d', 'i', 'f'])
            {
                patch.push((letter..letter + 1, conversion.into()));
            }
        }
    }
    Some(Fix { sentence: say::MEND_TYPE, ..Fix::new(tokens.line(own.start), patch) })
}

/// Of a call such as `printf`: the byte of each conversion's first letter, and its argument.
fn conversions(tree: &Tree, call: usize) -> Vec<(usize, Span)> {
    let tokens = &tree.tokens;
    let all = tokens.split(&tokens.inside(call + 1), ",").into_iter();
    let mut arguments = all.skip_while(|one| tokens.kind(one.start) != lexer::Kind::Literal);
    let Some(format) = arguments.next() else { return Vec::new() };
    let (text, start) =
        (tokens.text(format.start).replace("%%", "  "), tokens.bytes(&format).start);
    let letter = |(percent, _): (usize, _)| {
        Some(start + percent + text[percent..].find(|one: char| one.is_ascii_alphabetic())?)
    };
    text.match_indices('%').filter_map(letter).zip(arguments).collect()
}

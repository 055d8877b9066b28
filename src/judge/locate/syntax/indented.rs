//! The statements of Python.

use super::tokens::{Span, Tokens, is_among};
use super::{Kind, Node, Role};

pub fn parse(source: &str, tokens: &Tokens) -> Vec<Node> {
    let mut nodes = Vec::<Node>::new();
    // The statements whose bodies are open, each with its indentation.
    let mut open = Vec::<(usize, usize)>::new();
    let end = tokens.all().end;
    for line in logical_lines(source, tokens).into_iter().chain(std::iter::once(end..end)) {
        let before = &source[..tokens.bytes(&line).start];
        let indent = if line.is_empty() {
            0
        } else {
            before.len() - before.rfind('\n').map_or(0, |at| at + 1)
        };
        let mut leader = None;
        while let Some((node, _)) = open.pop_if(|(_, own)| *own >= indent) {
            nodes.push(Node::new(Kind::End, line.start..line.start, Some(node)));
            let own =
                nodes[node].parent.filter(|_| nodes[node].kind == Kind::Clause).unwrap_or(node);
            (nodes[node].end, nodes[own].end, leader) = (line.start, line.start, Some(own));
        }
        let (mut parent, mut rest) = (open.last().map(|&(node, _)| node), line.clone());
        if let Some((kind, colon)) = compound(tokens, &line) {
            let node = Node::new(
                kind,
                line.start..colon + 1,
                if kind == Kind::Clause { leader } else { parent },
            );
            let parts = Vec::from_iter(part(tokens, &(line.start..colon)));
            nodes.push(Node { parts, is_bare: colon + 1 < line.end, ..node });
            open.push((nodes.len() - 1, indent));
            (parent, rest) = (Some(nodes.len() - 1), colon + 1..line.end);
        }
        for head in tokens.split(&rest, ";").into_iter().filter(|head| !head.is_empty()) {
            let is_fixed = is_among(tokens.text(head.start), "import from global nonlocal @");
            nodes.push(Node::new(if is_fixed { Kind::Fixed } else { Kind::Simple }, head, parent));
        }
    }
    nodes
}

fn logical_lines(source: &str, tokens: &Tokens) -> Vec<Span> {
    let starts_line = |&at: &usize| {
        let gap = &source[tokens.bytes(&(at..at)).end..tokens.bytes(&(at..at + 1)).start];
        at == 0 || (gap.contains('\n') && !gap.trim_start().starts_with('\\'))
    };
    let starts: Vec<_> =
        tokens.outermost(&tokens.all()).filter(starts_line).chain([tokens.all().end]).collect();
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// With the colon that ends its head.
fn compound(tokens: &Tokens, line: &Span) -> Option<(Kind, usize)> {
    let colon = tokens.find(line, ":")?;
    let kind = match tokens.text(line.start) {
        "if" | "try" | "with" => Kind::Branch,
        "for" | "while" => Kind::Loop,
        "elif" | "else" | "except" | "finally" => Kind::Clause,
        "def" | "async" => Kind::Function,
        "class" | "match" | "case" => Kind::Type,
        _ => return None,
    };
    Some((kind, colon))
}

fn part(tokens: &Tokens, head: &Span) -> Option<(Role, Span)> {
    match tokens.text(head.start) {
        "if" | "elif" | "while" => Some((Role::Condition, head.start + 1..head.end)),
        "for" => Some((Role::Value, tokens.find(head, "in")? + 1..head.end)),
        _ => None,
    }
}

//! A statement's text, from Markdown or from the LaTeX of a Kattis package.

/// The commands that Markdown has a form for, each with what goes before and after its argument.
const COMMANDS: [(&str, &str, &str); 7] = [
    ("problemname", "# ", ""),
    ("section", "## ", "\n"),
    ("subsection", "### ", "\n"),
    ("textbf", "**", "**"),
    ("emph", "*", "*"),
    ("textit", "*", "*"),
    ("texttt", "`", "`"),
];

/// Formulas and other commands stay as they are written.
pub fn from_latex(latex: &str) -> String {
    let is_kept = |line: &&str| {
        !["%", "\\begin{", "\\end{"].iter().any(|start| line.trim_start().starts_with(start))
    };
    let mut text =
        Vec::from_iter(latex.lines().filter(is_kept)).join("\n").replace("section*{", "section{");
    for (name, before, after) in COMMANDS {
        let start = format!("\\{name}{{");
        let mut pieces = text.split(&start);
        let first = pieces.next().unwrap_or_default().to_owned();
        text = pieces.fold(first, |all, piece| all + before + &piece.replacen('}', after, 1));
    }
    text.replace("\\item ", "- ").replace('~', " ") + "\n"
}

/// The legacy Kattis format wants LaTeX. The text goes in as it is written.
pub fn as_latex(title: &str, markdown: &str) -> String {
    let escaped = |text: &str| -> String {
        let sign = |sign| match sign {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{sign}"),
            '\\' | '^' | '~' => format!("\\symbol{{{}}}", u32::from(sign)),
            _ => sign.into(),
        };
        text.chars().map(sign).collect()
    };
    let line = |line: &str| match line.trim_start_matches('#').strip_prefix(' ') {
        Some(heading) if line.starts_with("##") => format!("\\section*{{{}}}\n", escaped(heading)),
        Some(heading) if heading == title => String::new(),
        _ => escaped(line) + "\n",
    };
    format!(
        "\\problemname{{{}}}\n{}",
        escaped(title),
        String::from_iter(markdown.lines().map(line))
    )
}

/// The heading on its first line.
pub fn title(markdown: &str) -> Option<&str> {
    markdown.trim_start().lines().next()?.strip_prefix("# ").map(str::trim)
}

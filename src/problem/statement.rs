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
    let lines = Vec::from_iter(latex.lines().filter(is_kept).map(with_quotes));
    let mut text = with_tables(&lines).replace("section*{", "section{");
    for (name, before, after) in COMMANDS {
        let start = format!("\\{name}{{");
        let mut pieces = text.split(&start);
        let first = pieces.next().unwrap_or_default().to_owned();
        text = pieces.fold(first, |all, piece| all + before + &piece.replacen('}', after, 1));
    }
    text.replace("\\item ", "- ").replace("\\noindent", "").replace('~', " ") + "\n"
}

/// LaTeX opens a quotation with backticks, which would be code in Markdown.
fn with_quotes(line: &str) -> String {
    let line = line.replace("``", "“").replace("''", "”");
    let mut pieces = line.split('`');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |all, piece| match piece.split_once('\'') {
        Some((word, rest)) if !word.contains(' ') => format!("{all}‘{word}’{rest}"),
        _ => format!("{all}`{piece}"),
    })
}

fn with_tables(lines: &[String]) -> String {
    let (mut all, mut is_in_table) = (Vec::new(), false);
    for line in lines.iter().filter(|line| line.trim() != "\\hline") {
        let row = line.trim_end().trim_end_matches("\\hline").trim_end().strip_suffix("\\\\");
        let cells = row
            .filter(|row| row.contains('&') && !row.contains("\\&"))
            .map(|row| Vec::from_iter(row.split('&').map(|cell| cell.trim().replace('|', "\\|"))));
        all.push(match &cells {
            Some(cells) if is_in_table => format!("| {} |", cells.join(" | ")),
            Some(cells) => format!("\n| {} |\n{}|", cells.join(" | "), "| - ".repeat(cells.len())),
            None if is_in_table => format!("\n{line}"),
            None => line.clone(),
        });
        is_in_table = cells.is_some();
    }
    all.join("\n")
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

#[cfg(test)]
mod tests {
    use super::from_latex;

    #[test]
    fn quotations_and_tables_become_markdown() {
        assert_eq!(
            from_latex("Print ``\\texttt{YES}'' for `+', if `n` isn't 0."),
            "Print “`YES`” for ‘+’, if `n` isn't 0.\n"
        );
        let table = "\\begin{tabular}{ll}\n\\hline\nGroup & Limits \\\\ \\hline\n1&$|s| < 9$\\\\\n\\end{tabular}\nEnd";
        assert_eq!(
            from_latex(table),
            "\n| Group | Limits |\n| - | - |\n| 1 | $\\|s\\| < 9$ |\n\nEnd\n"
        );
    }
}

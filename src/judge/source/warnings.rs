//! What GCC or Clang said of a source that it took, as notes.

use super::habits::say;
use crate::message::Message;

/// The first of each kind.
pub fn notes(said: &str) -> impl Iterator<Item = Message> {
    [misfit_format, unset_variable, no_return].into_iter().filter_map(|note| {
        said.lines().filter_map(in_own_source).find_map(|(line, text)| note(line, text))
    })
}

/// A warning's line and text. Those in a library's headers are left out.
fn in_own_source(entry: &str) -> Option<(u32, &str)> {
    let (place, text) = entry.split_once(": warning: ").filter(|_| !entry.contains("include"))?;
    Some((place.rsplit(':').nth(1)?.parse().ok()?, text))
}

fn misfit_format(line: u32, text: &str) -> Option<Message> {
    let is_format = text.ends_with("[-Wformat]") || text.ends_with("[-Wformat=]");
    (is_format && text.contains("int")).then(|| say::FORMAT.with("line", line))
}

fn no_return(line: u32, text: &str) -> Option<Message> {
    text.ends_with("[-Wreturn-type]").then(|| say::NO_RETURN.with("line", line))
}

fn unset_variable(line: u32, text: &str) -> Option<Message> {
    let name = text.strip_suffix("uninitialized]")?.split(['\'', '‘', '’']).nth(1)?;
    // GCC also names its own temporaries, which the user would look for in vain.
    let is_written = name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    is_written.then(|| say::UNSET.with("line", line).with("name", name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unset_variable_is_named_only_if_the_user_wrote_it() {
        let unset = vec![say::UNSET.with("line", 3_u32).with("name", "sum")];
        for (place, text, expected) in [
            ("./a.c", "‘sum’ may be used uninitialized [-Wmaybe-uninitialized]", &unset),
            (r".\a.c", "'sum' is used uninitialized [-Wuninitialized]", &unset),
            ("./a.c", "variable 'sum' is uninitialized when used here [-Wuninitialized]", &unset),
            ("./a.c", "‘*(int*)<unknown>’ is used uninitialized [-Wuninitialized]", &vec![]),
            ("/include/deque", "‘__x’ is used uninitialized [-Wuninitialized]", &vec![]),
            ("./a.c", "unused variable ‘sum’ [-Wunused-variable]", &vec![]),
        ] {
            let said = format!("{place}: In function ‘main’:\n{place}:3:9: warning: {text}\n");
            assert_eq!(&notes(&said).collect::<Vec<_>>(), expected, "{text}");
        }
    }
}

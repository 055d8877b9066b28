//! What GCC or Clang said of a source that it took, as notes.

use super::diagnostics::CompilerMessage;
use crate::message::Message;
use crate::run::notes;

/// The first of each kind.
pub fn notes(said: &[CompilerMessage]) -> impl Iterator<Item = Message> {
    [misfit_format, unset_variable, no_return].into_iter().filter_map(|note| {
        let mut own = said.iter().filter(|warning| !warning.is_about_library);
        own.find_map(|warning| Some(note(warning)?.with("line", warning.line?)))
    })
}

fn misfit_format(warning: &CompilerMessage) -> Option<Message> {
    let is_misfit = warning.has(&["expects argument of type", "format specifies type"]);
    // The compilers disagree on whether the two types of 64 bits differ, and no judge minds.
    let is_harmless = !warning.text.split('\'').skip(1).step_by(2).any(|quoted| {
        !quoted.contains("long") && !quoted.contains('%') && !quoted.contains("64_t")
    });
    (is_misfit && !is_harmless && !warning.has(&["size_t"])).then(|| notes::FORMAT.message())
}

fn unset_variable(warning: &CompilerMessage) -> Option<Message> {
    // GCC also names its own temporaries, which the user would look for in vain.
    let is_written = |name: &&str| warning.has(&[&format!("'{name}'")]);
    let name = warning.subject().filter(is_written).filter(|_| warning.has(&["uninitialized]"]))?;
    Some(notes::UNSET.with("name", name))
}

fn no_return(warning: &CompilerMessage) -> Option<Message> {
    let signs = ["control reaches end", "no return statement", "does not return a value"];
    warning.has(&signs).then(|| notes::NO_RETURN.message())
}

#[cfg(test)]
mod tests {
    use super::super::diagnostics::read;
    use super::*;

    #[test]
    fn an_unset_variable_is_named_only_if_the_user_wrote_it() {
        let unset = vec![notes::UNSET.with("name", "sum").with("line", 3_u32)];
        for (place, text, expected) in [
            ("program.c", "'sum' may be used uninitialized [-Wmaybe-uninitialized]", &unset),
            (
                "program.c",
                "variable 'sum' is uninitialized when used here [-Wuninitialized]",
                &unset,
            ),
            ("program.c", "'*(int*)<unknown>' is used uninitialized [-Wuninitialized]", &vec![]),
            ("/include/deque", "'__x' is used uninitialized [-Wuninitialized]", &vec![]),
            ("program.c", "unused variable 'sum' [-Wunused-variable]", &vec![]),
        ] {
            let said =
                read(&format!("{place}: In function 'main':\n{place}:3:9: warning: {text}\n"));
            assert_eq!(&notes(&said).collect::<Vec<_>>(), expected, "{text}");
        }
    }
}

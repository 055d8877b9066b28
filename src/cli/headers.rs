//! The files beside a C or C++ source that its compiler may read.

use std::fs;
use std::path::{Path, PathBuf};
use stepjudge::class::is_header;
use stepjudge::lab::language::{Language, decode};
use stepjudge::lab::lexer::{find, includes};

/// Those that it includes, and that they include. A file with a `main` is another's program, and so is left out.
pub fn included(source: &str, folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    if folder.is_absolute() {
        collect(source, &[folder, folder], &mut found);
    }
    found
}

/// `folders` are the including file's own and the program's, in which a compiler looks in that order.
fn collect(source: &str, folders: &[&Path; 2], found: &mut Vec<PathBuf>) {
    for (name, _) in includes(&Language::Cpp.tokens(source)) {
        let is_code =
            is_header(&name) || Language::of_file(&name).is_some_and(Language::is_compiled);
        let path = folders.iter().find_map(|folder| fs::canonicalize(folder.join(&name)).ok());
        if let Some(path) = path.filter(|path| is_code && path.is_file() && !found.contains(path))
            && let Ok(text) = fs::read(&path).map(|bytes| decode(&bytes))
            && (is_header(&name) || find(&Language::Cpp.tokens(&text), "main (").is_none())
        {
            found.push(path.clone());
            collect(&text, &[&path.with_file_name(""), folders[1]], found);
        }
    }
}

//! Has a source compiled, in as many attempts as its habits take.

use super::diagnostics::{self, CompilerMessage};
use super::library::{Included, missing_headers};
use super::mend::{Edits, Findings, mended};
use super::{long, pasted, warnings};
use crate::lab::language::{Language, foreign};
use crate::lab::lexer::{Token, braced, find, starts_with};
use crate::message::Message;
use crate::run::facts::{Facts, file_name};
use crate::run::notes;
use crate::run::request::{Compile, Compiled, Host, Request};
use crate::run::say;
use serde::Serialize;

/// Clang names only the first clash of names in a statement, so it may take several.
const ATTEMPTS: usize = 7;
/// Linux has these. The compilers whose `long` is narrow, for WebAssembly and for Windows, do not.
const SYSTEM_CALLS: &[&str] =
    &["alarm", "fork", "getrlimit", "setitimer", "setrlimit", "sigaction"];

/// The host holds the program itself: it is the last thing that was compiled.
pub struct Built {
    pub language: Language,
    pub facts: Facts,
    pub notes: Vec<Message>,
    /// What was compiled, with its habits mended.
    pub compiled: Option<Compile>,
}

impl Built {
    /// For a program that comes without its source.
    pub fn unseen(language: Language) -> Self {
        Self { language, facts: Facts::default(), notes: Vec::new(), compiled: None }
    }
}

pub enum Unbuilt {
    Refused(Refusal),
    /// Through no fault of the program's, as far as is known.
    NotJudged(Message),
}

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Refusal {
    /// If it is one that the compiler's words would hide.
    pub cause: Option<Message>,
    /// The source without that cause.
    pub cleaned: Option<String>,
    pub errors: Vec<CompilerMessage>,
    /// All that the compiler said.
    #[serde(skip)]
    pub said: String,
}

/// The first of the languages in which it compiles is taken.
pub async fn build(
    host: &Host,
    source: &str,
    languages: &[Language],
    has_narrow_long: bool,
) -> Result<Built, Unbuilt> {
    let refuse =
        |cause: Message| Unbuilt::Refused(Refusal { cause: Some(cause), ..Refusal::default() });
    if source.contains('\0') {
        return Err(refuse(notes::BINARY.message()));
    }
    let (mut best, first) = (None::<Refusal>, languages.first().copied().unwrap_or(Language::Cpp));
    if first.tokens(source).is_empty() {
        return Err(refuse(notes::EMPTY.message()));
    }
    for &language in languages {
        match in_language(host, source, language, has_narrow_long && language.is_compiled()).await {
            Err(Unbuilt::Refused(own)) => {
                best = best.into_iter().chain([own]).min_by_key(|one| one.errors.len())
            }
            built => return built,
        }
    }
    let (cause, cleaned) = pasted::find(source, first).unzip();
    match foreign(source) {
        Some(name) => Err(Unbuilt::NotJudged(notes::FOREIGN.with("language", name))),
        None => Err(Unbuilt::Refused(Refusal { cause, cleaned, ..best.unwrap_or_default() })),
    }
}

async fn in_language(
    host: &Host,
    source: &str,
    language: Language,
    has_narrow_long: bool,
) -> Result<Built, Unbuilt> {
    let tokens = language.tokens(source);
    let own =
        if language == Language::Java { with_local_files(source, &tokens) } else { source.into() };
    let has_all_headers = language == Language::Cpp && Included::by(&tokens).has_large_header();
    let first = Compile { has_all_headers, ..Compile::new(language, own, has_narrow_long) };
    let mut findings = Findings::default();
    let (compiled, said) = with_wide_long(host, first, &mut findings).await?;
    let mut facts = Facts::of(source, language);
    facts.recurses_for_ever = said.iter().any(|one| one.has(&["[-Winfinite-recursion]"]));
    let mut all = findings.notes;
    let lacking = if language == Language::Cpp { missing_headers(&tokens) } else { Vec::new() };
    let lacking = lacking
        .into_iter()
        .map(|(name, header)| notes::NO_INCLUDE.with("name", name).with("header", header));
    all.extend(lacking.chain(habits(&tokens, language)).chain(warnings::notes(&said)));
    // Compilers find them in different orders.
    all.sort_by_cached_key(|note| {
        (notes::PHRASES.iter().position(|one| one.code == note.code()), note.to_string())
    });
    all.dedup();
    Ok(Built { language, facts, notes: all, compiled: Some(compiled) })
}

/// Where `long` is narrow it is widened. That can make two overloads into one: then those are left as they
/// were, and failing that the whole source is.
async fn with_wide_long(
    host: &Host,
    first: Compile,
    findings: &mut Findings,
) -> Result<(Compile, Vec<CompilerMessage>), Unbuilt> {
    let mut kept = Vec::new();
    for _ in 0..2 {
        let source =
            if first.has_narrow_long { long::widened(&first.source, &kept) } else { break };
        if source == first.source {
            break;
        }
        let refusal = match with_mends(host, Compile { source, ..first.clone() }, findings).await {
            Err(Unbuilt::Refused(refusal)) => refusal,
            built => return built,
        };
        let doubled = refusal
            .errors
            .iter()
            .filter(|one| one.has(&["redefinition", "redeclared", "overloaded"]));
        kept = doubled.filter_map(|one| one.subject().map(String::from)).collect();
        if kept.is_empty() {
            break;
        }
    }
    with_mends(host, first, findings).await
}

/// The attempt that succeeded, and what the compiler said in it.
async fn with_mends(
    host: &Host,
    mut next: Compile,
    findings: &mut Findings,
) -> Result<(Compile, Vec<CompilerMessage>), Unbuilt> {
    let mut refusal = Refusal::default();
    for _ in 0..ATTEMPTS {
        let (is_built, text) = match host.ask(Request::Compile, next.clone()).await {
            Ok(Compiled::Built(text)) => (true, text),
            Ok(Compiled::Refused(text)) => (false, text),
            Ok(Compiled::GivenUp) => return Err(Unbuilt::NotJudged(notes::SLOW_COMPILE.message())),
            Err(_) => return Err(Unbuilt::NotJudged(say::STOPPED.message())),
        };
        let mut said = diagnostics::read(&text);
        let mut better = mended(&next, &said, findings);
        // WebAssembly's linker does not miss it.
        if is_built && next.language.is_compiled() && find(&braced(&next.source), "main").is_none()
        {
            said.push(CompilerMessage::undefined("main"));
        } else if is_built && better == next {
            return Ok((next, said));
        }
        said.retain(|one| one.is_error);
        let has = |signs| said.iter().any(|error| error.has(signs));
        if has(&["memory too small", "relocation truncated", "array is too large"]) {
            return Err(Unbuilt::NotJudged(notes::TOO_LARGE.message()));
        }
        let is_of_system = |error: &CompilerMessage| {
            error.has(&["undeclared", "undefined"])
                && error.subject().is_some_and(|name| SYSTEM_CALLS.contains(&name))
        };
        if next.has_narrow_long
            && (has(&[
                "wasm lacks",
                "WASI lacks",
                "Setjmp/longjmp support",
                "without support for threads",
            ]) || said.iter().any(is_of_system))
        {
            return Err(Unbuilt::NotJudged(notes::NO_SYSTEM.message()));
        }
        // GCC's headers bring in more of each other than the page's do.
        let is_unknown =
            has(&["undeclared", "no member named", "no template named", "unknown type"]);
        better.has_all_headers |= better == next && is_unknown && next.language == Language::Cpp;
        refusal = Refusal { errors: said, said: text, ..Refusal::default() };
        if std::mem::replace(&mut next, better) == next {
            break;
        }
    }
    Err(match findings.lacking_header.take() {
        Some(header) => Unbuilt::NotJudged(notes::NO_HEADER.with("header", &*header)),
        None => Unbuilt::Refused(refusal),
    })
}

/// Those that stop no compiler.
fn habits(tokens: &[Token], language: Language) -> impl Iterator<Item = Message> {
    let is_pause = |call: &[Token]| {
        starts_with(call, "system (")
            && call[2].text.to_lowercase().trim_matches(['"', '\'']).starts_with("pause")
    };
    let has_package = language == Language::Java && find(tokens, "package").is_some();
    let pause = tokens.windows(3).any(is_pause).then(|| notes::PAUSE.message());
    pause.into_iter().chain(has_package.then(|| notes::PACKAGE.message()))
}

/// Java cannot be told from outside to open another file, so a path loses its folders as it is used.
fn with_local_files(source: &str, tokens: &[Token]) -> String {
    let mut edits = Edits::default();
    let is_path = |token: &&Token| file_name(token).is_some() && token.text.contains(['/', '\\']);
    for path in tokens.iter().filter(is_path) {
        edits.replace(path, &format!(r#"{}.replaceFirst(".*[/\\\\:]", "")"#, path.text));
    }
    edits.apply(source)
}

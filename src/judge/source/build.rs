//! Has a source compiled, in as many attempts as its habits take.

use super::diagnostics::{self, CompilerMessage};
use super::library::{Included, missing_headers};
use super::mend::{Edits, Findings, mended};
use super::{long, pasted, warnings};
use crate::judge::notes;
use crate::judge::run::facts::{Facts, file_name};
use crate::judge::run::request::{Compile, Compiled, Host, Request};
use crate::judge::say;
use crate::lab::language::{Language, foreign};
use crate::lab::lexer::{Token, braced, find, starts_with};
use crate::message::Message;
use serde::Serialize;

/// Clang names only the first clash of names in a statement, so it may take several.
const ATTEMPTS: usize = 7;

/// The host holds the program itself: it is the last thing that was compiled.
pub struct Built {
    pub language: Language,
    pub facts: Facts,
    pub notes: Vec<Message>,
}

impl Built {
    /// For a program that comes without its source.
    pub fn unseen(language: Language) -> Self {
        Self { language, facts: Facts::default(), notes: Vec::new() }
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
    let said = attempts(host, first, &mut findings).await?;
    let mut facts = Facts::of(source, language);
    facts.recurses_for_ever = said.iter().any(|one| one.has(&["[-Winfinite-recursion]"]));
    let mut all = findings.notes;
    let lacking = if language == Language::Cpp { missing_headers(&tokens) } else { Vec::new() };
    let lacking = lacking
        .into_iter()
        .map(|(name, header)| notes::NO_INCLUDE.with("name", name).with("header", header));
    for note in lacking.chain(habits(&tokens, language)).chain(warnings::notes(&said)) {
        all.extend((!all.contains(&note)).then_some(note));
    }
    // Compilers find them in different orders.
    all.sort_by_cached_key(|note| {
        (notes::PHRASES.iter().position(|one| one.code == note.code()), note.to_string())
    });
    Ok(Built { language, facts, notes: all })
}

/// What the compiler said in the attempt that succeeded.
async fn attempts(
    host: &Host,
    mut next: Compile,
    findings: &mut Findings,
) -> Result<Vec<CompilerMessage>, Unbuilt> {
    let (original, mut refusal) = (next.clone(), Refusal::default());
    // Widening can make two overloads into one. The lines of such an error are then left as they were.
    let mut narrow_lines = Vec::new();
    for _ in 0..ATTEMPTS {
        if next.has_narrow_long && next.source == original.source {
            next.source = long::widened(&next.source, &narrow_lines);
        }
        let stopped = |_| Unbuilt::NotJudged(say::STOPPED.message());
        let (is_built, text) =
            match host.ask(Request::Compile, next.clone()).await.map_err(stopped)? {
                Compiled::Built(text) => (true, text),
                Compiled::Refused(text) => (false, text),
                Compiled::GivenUp => return Err(Unbuilt::NotJudged(notes::SLOW_COMPILE.message())),
            };
        let said = diagnostics::read(&text);
        let better = mended(&next, &said, findings);
        // WebAssembly's linker does not miss it.
        if is_built && next.language.is_compiled() && find(&braced(&next.source), "main").is_none()
        {
            let error =
                CompilerMessage { text: "undefined symbol: main".into(), ..Default::default() };
            return Err(Unbuilt::Refused(Refusal { errors: vec![error], ..Refusal::default() }));
        } else if is_built && better == next {
            return Ok(said);
        }
        let errors: Vec<_> = said.into_iter().filter(|one| one.is_error).collect();
        let has = |signs| errors.iter().any(|error| error.has(signs));
        if has(&["memory too small", "relocation truncated", "array is too large"]) {
            return Err(Unbuilt::NotJudged(notes::TOO_LARGE.message()));
        }
        let doubled = errors
            .iter()
            .filter(|one| one.has(&["redefinition", "redeclared", "differ only", "duplicate"]));
        let doubled: Vec<_> =
            doubled.flat_map(|one| one.line.iter().chain(&one.other_lines)).copied().collect();
        let is_unknown =
            has(&["undeclared", "no member named", "no template named", "unknown type"]);
        if refusal.errors.is_empty() || errors.len() <= refusal.errors.len() || better != next {
            refusal = Refusal { errors, said: text, ..Refusal::default() };
        }
        if better != next {
            next = better;
        } else if narrow_lines.is_empty()
            && long::widened(&original.source, &doubled) != long::widened(&original.source, &[])
            && next.has_narrow_long
        {
            (narrow_lines, next) = (doubled, original.clone());
        } else if is_unknown && next.language == Language::Cpp && !next.has_all_headers {
            next.has_all_headers = true;
        } else {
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

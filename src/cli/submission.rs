//! A source that is to be judged.

use super::Exit;
use super::server::{Judged, Server};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use stepjudge::class::LARGEST_SOURCE;
use stepjudge::class::choice::Claim;
use stepjudge::compile::build::{Built, Refusal, Unbuilt, build};
use stepjudge::lab::language::{Language, decode, foreign_file};
use stepjudge::run::notes;
use stepjudge::run::request::Host;

/// One of a pupil's programs.
#[derive(Serialize, Deserialize)]
pub struct Offered {
    /// Its path among the pupil's files.
    pub file: String,
    pub claim: Claim,
    /// The error says why it cannot be judged.
    pub submission: Result<Submission, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Submission {
    /// The name of its file, which the compiler's messages are given.
    file: String,
    /// The folder that may hold its headers.
    home: OsString,
    pub language: Language,
    pub source: String,
    is_utf_16: bool,
}

impl Submission {
    pub fn new(file: &str, language: Language, bytes: &[u8]) -> Self {
        let is_utf_16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        Self {
            file: file.into(),
            home: OsString::new(),
            language,
            source: decode(bytes),
            is_utf_16,
        }
    }

    /// The error says why it cannot be judged.
    pub fn read(path: &Path) -> Result<Self, String> {
        let name = path.to_string_lossy();
        let Some(language) = Language::of_file(&name) else {
            let cause = match foreign_file(&name) {
                Some(language) => notes::FOREIGN.with("language", language).to_string(),
                None => format!("{name} is not a .c, .cpp, .py or .java file."),
            };
            return Err(format!("{cause} To run a compiled program, put it after --."));
        };
        let trouble = |error| format!("cannot read {name}: {error}");
        if fs::metadata(path).map_err(trouble)?.len() > LARGEST_SOURCE {
            return Err(format!(
                "{name} is over {} MiB, too large for a source.",
                LARGEST_SOURCE >> 20
            ));
        }
        let home = std::path::absolute(path).map_err(trouble)?.with_file_name("");
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let bytes = fs::read(path).map_err(trouble)?;
        Ok(Self { home: home.into(), ..Self::new(&file, language, &bytes) })
    }

    /// Makes it the server's program. The outer error says why it cannot be judged.
    pub fn compile(
        &self,
        host: &Host,
        server: &mut Server,
    ) -> Result<Result<Built, Refusal>, Exit> {
        let tool = server.toolchains.for_language(self.language).map_err(Exit::Trouble)?;
        server.begin(Judged::Source(PathBuf::from(&self.home)));
        match server.serve("", build(host, &self.source, &[self.language], tool.is_for_windows))? {
            Ok(mut built) => {
                built.notes.extend(self.is_utf_16.then(|| notes::UTF_16.message()));
                Ok(Ok(built))
            }
            Err(Unbuilt::NotJudged(reason)) => Err(Exit::Trouble(reason.to_string())),
            Err(Unbuilt::Refused(refusal)) => {
                let copy = format!("program.{}", self.language.extension());
                Ok(Err(Refusal { said: refusal.said.replace(&copy, &self.file), ..refusal }))
            }
        }
    }
}

//! Writes a playground link in format 1, which docs/formats.md describes.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;
use stepjudge::link::LONGEST;
use stepjudge::problems::Kind;

/// `None` if the input is too large for a link.
pub fn link(
    playground: &str,
    kind: Kind,
    option: Option<(&str, &str)>,
    input: &str,
    step: u64,
    answer: Option<&str>,
) -> Option<String> {
    let info = kind.info();
    let mut content = json!({ "problem": info.name, "input": input, "options": {}, "step": step });
    if let Some((name, reading)) = option {
        content["options"][name] = reading.into();
    }
    if let Some(answer) = answer {
        content["answer"] = answer.into();
    }
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(content.to_string().as_bytes(), 6);
    Some(format!("{playground}#v1.{}", URL_SAFE_NO_PAD.encode(packed)))
        .filter(|link| link.len() <= LONGEST)
}

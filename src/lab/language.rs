//! Source files: their languages, and their bytes as text.

use crate::input::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
}

impl Language {
    /// As with GCC, `a.C` is C++.
    pub fn of_file(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        match &*extension.to_ascii_lowercase() {
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    pub fn is_compiled(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

/// Decodes as an input is decoded. A comment in a legacy encoding loses its letters, and still compiles.
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&text::decode(bytes).unwrap_or_default()).into_owned()
}

//! What a file is.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Algorithm,
    Lesson,
    Trace,
}

impl Kind {
    pub fn of_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "algo" | "alg" | "py" => Some(Self::Algorithm),
            "yaml" | "yml" => Some(Self::Lesson),
            "jsonl" | "trace" => Some(Self::Trace),
            _ => None,
        }
    }

    /// By its start as well as its name, since Notepad saves `tri.yaml` as `tri.yaml.txt`.
    pub fn of(path: &Path, bytes: &[u8]) -> Self {
        let start = ascii_start(bytes);
        let has_key = |key: &str| {
            let mut rests = start.lines().filter_map(|line| line.strip_prefix(key));
            rests.any(|rest| rest.trim_start().starts_with(':'))
        };
        if start.trim_start().starts_with("{\"") && start.contains("\"pasapas-trace\"") {
            return Self::Trace;
        }
        Self::of_extension(path).unwrap_or(match has_key("titre") && has_key("cellules") {
            true => Self::Lesson,
            false => Self::Algorithm,
        })
    }
}

/// How much of a file tells its kind.
pub const TELLING_BYTES: usize = 1 << 14;

/// In lower case, and the same in every encoding.
pub fn ascii_start(bytes: &[u8]) -> String {
    let start = bytes.iter().take(TELLING_BYTES);
    let ascii = start.filter(|byte| byte.is_ascii() && **byte != 0);
    ascii
        .map(|byte| char::from(byte.to_ascii_lowercase()))
        .collect()
}

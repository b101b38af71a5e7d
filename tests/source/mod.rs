//! Reads the project's own files, for the tests of its structure.

use std::fs;
use std::path::{Path, PathBuf};

/// Returns every file at or under a path from the project's root.
pub fn files(path: impl AsRef<Path>) -> Vec<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// Returns the text of all those files, without the lines that are comments.
pub fn text(path: impl AsRef<Path>) -> String {
    let all: String = files(path).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    all.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

pub fn is_gap(symbol: char) -> bool {
    !symbol.is_alphanumeric() && symbol != '_'
}

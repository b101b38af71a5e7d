//! What the replay page keeps in the tab's session storage. `docs/formats.md` has the formats.

use std::collections::BTreeMap;

use super::effect::{Effect, StorageKey};

/// The first line of an entry that holds lines of text.
const VERSION: &str = "1";
/// Anything larger is left out, so that the tab's games always have room.
const MOST_BYTES: usize = 500_000;

/// A copy of the storage's entries. Any of them may be missing or corrupt.
#[derive(Clone, Debug, Default)]
pub struct Stored(pub BTreeMap<StorageKey, Vec<u8>>);

impl Stored {
    pub fn get(&self, key: StorageKey) -> &[u8] {
        self.0.get(&key).map_or(&[], Vec::as_slice)
    }

    pub fn set(&mut self, key: StorageKey, bytes: Vec<u8>, effects: &mut Vec<Effect>) {
        let bytes = if bytes.len() > MOST_BYTES { Vec::new() } else { bytes };
        self.0.insert(key, bytes.clone());
        effects.push(Effect::Store(key, bytes));
    }

    /// Returns an entry's lines, or none if it is corrupt or of another version.
    pub fn lines(&self, key: StorageKey) -> std::str::Lines<'_> {
        let text = str::from_utf8(self.get(key)).unwrap_or_default();
        text.split_once('\n').filter(|&(version, _)| version == VERSION).unwrap_or_default().1.lines()
    }

    /// Puts `line` last, in place of any that starts with `prefix`, and keeps the last `most` lines.
    pub fn set_line(
        &mut self,
        key: StorageKey,
        prefix: &str,
        line: &str,
        most: usize,
        effects: &mut Vec<Effect>,
    ) {
        let mut lines: Vec<&str> = self.lines(key).filter(|other| !other.starts_with(prefix)).collect();
        lines.push(line);
        let text = format!("{VERSION}\n{}", lines[lines.len().saturating_sub(most)..].join("\n"));
        self.set(key, text.into_bytes(), effects);
    }
}

//! The replay page's entries in the tab's session storage. A failure is silent.

use super::storage::Place;
use super::{page, storage};
use crate::model::replay::{StorageKey, Stored};

const fn name(key: StorageKey) -> &'static str {
    match key {
        StorageKey::Game => storage::REVIEWED,
        StorageKey::Findings => "findings",
        StorageKey::Bookmarks => "bookmarks",
        StorageKey::Drills => "drills",
    }
}

/// Findings are in the worker's own format, so they start with the folder of the coach that made them.
fn prefix(key: StorageKey) -> String {
    let worker = page::setting("coach");
    worker.split('/').next().filter(|_| key == StorageKey::Findings).unwrap_or_default().into()
}

pub fn load() -> Stored {
    let load = |key| -> Option<Vec<u8>> {
        let text = Place::Tab.get(name(key))?;
        text.strip_prefix(&prefix(key))?.chars().map(|symbol| u8::try_from(symbol).ok()).collect()
    };
    Stored(StorageKey::ALL.into_iter().filter_map(|key| Some((key, load(key)?))).collect())
}

/// Storage holds text, so each byte becomes the character with its number.
pub fn store(key: StorageKey, bytes: &[u8]) {
    let mut text = prefix(key);
    text.extend(bytes.iter().copied().map(char::from));
    if bytes.is_empty() || !Place::Tab.set(name(key), &text) {
        Place::Tab.remove(name(key));
    }
}

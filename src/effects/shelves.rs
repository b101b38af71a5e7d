//! The replay page's part of the tab's session. A failure is silent, as in `storage.rs`.

use leptos::prelude::*;

use super::page;
use super::storage::key;
use crate::model::replay::{Kept, Shelf};

/// `src/scripts/head.js` looks for the first of these too.
const fn name(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Game => "reviewed",
        Shelf::Findings => "findings",
        Shelf::Bookmarks => "bookmarks",
        Shelf::Drills => "drills",
    }
}

/// Findings are in the worker's own form, so they are good only with the coach that made them.
fn label(shelf: Shelf) -> String {
    if shelf == Shelf::Findings { page::setting("coach") } else { String::new() }
}

pub fn load() -> Kept {
    let load = |shelf| -> Option<Vec<u8>> {
        let text = window().session_storage().ok()??.get_item(&key(name(shelf))).ok()??;
        text.strip_prefix(&label(shelf))?.chars().map(|symbol| u8::try_from(symbol).ok()).collect()
    };
    let [game, findings, bookmarks, drills] = [Shelf::Game, Shelf::Findings, Shelf::Bookmarks, Shelf::Drills]
        .map(|shelf| load(shelf).unwrap_or_default());
    Kept { game, findings, bookmarks, drills }
}

/// Storage holds text, so each byte becomes the character of its number.
pub fn store(shelf: Shelf, bytes: &[u8]) {
    let Ok(Some(session)) = window().session_storage() else { return };
    let (key, mut text) = (key(name(shelf)), label(shelf));
    text.extend(bytes.iter().copied().map(char::from));
    if bytes.is_empty() || session.set_item(&key, &text).is_err() {
        _ = session.remove_item(&key);
    }
}

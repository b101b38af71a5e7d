//! Stores the visit in `sessionStorage`, and the preferences in `localStorage`.
//!
//! Storage may be blocked, full or corrupt. Every failure here is silent, and play goes on.

use leptos::prelude::*;

use super::address;
use crate::model::preferences::Preferences;
use crate::model::visit::StoredVisit;

const VISIT: &str = "visit";
const VERSION_1: [&str; 2] = ["offer", "run"];
/// The file or link of the game that was last reviewed.
pub(super) const REVIEWED: &str = "reviewed";
/// `src/scripts/head.js` reads this too.
const PREFERENCES: &str = "preferences";

/// The key holds the game's address, to keep two copies of the game on one origin apart.
pub(super) fn key(name: &str) -> String {
    format!("2048 {name} {}", address::game_url())
}

pub(super) fn session_item(name: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&key(name)).ok()?
}

pub fn load_visit() -> StoredVisit {
    StoredVisit { visit: session_item(VISIT), version_1: VERSION_1.map(session_item) }
}

pub fn has_review() -> bool {
    session_item(REVIEWED).is_some()
}

pub fn save_visit(text: &str) {
    let Ok(Some(session)) = window().session_storage() else { return };
    // If the visit does not fit, the older copy is removed, so that a reload cannot rewind to it.
    let stale: &[&str] = if session.set_item(&key(VISIT), text).is_ok() { &VERSION_1 } else { &[VISIT] };
    stale.iter().for_each(|name| _ = session.remove_item(&key(name)));
}

pub fn load_preferences() -> Preferences {
    let load = || window().local_storage().ok()??.get_item(&key(PREFERENCES)).ok()?;
    Preferences::read(&load().unwrap_or_default())
}

pub fn save_preferences(preferences: Preferences) {
    if let Ok(Some(local)) = window().local_storage() {
        _ = local.set_item(&key(PREFERENCES), &preferences.to_string());
    }
}

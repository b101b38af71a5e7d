//! The visit, in the tab's own session, and the preferences.
//!
//! Storage may be blocked, full or corrupt. Every failure here is silent, and play goes on.

use leptos::prelude::*;

use super::address;
use crate::model::game::StoredVisit;
use crate::model::preferences::Preferences;

const VISIT: &str = "visit";
const VERSION_1: [&str; 2] = ["offer", "run"];
/// `src/scripts/head.js` reads this too.
const PREFERENCES: &str = "preferences";

/// The address keeps two copies of the game on one origin apart.
pub(super) fn key(name: &str) -> String {
    format!("2048 {name} {}", address::game_url())
}

pub fn load_visit() -> StoredVisit {
    let load = |name| window().session_storage().ok()??.get_item(&key(name)).ok()?;
    StoredVisit { visit: load(VISIT), version_1: VERSION_1.map(load) }
}

pub fn save_visit(text: &str) {
    let Ok(Some(session)) = window().session_storage() else { return };
    // A stale visit must not stand in for one that did not fit.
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

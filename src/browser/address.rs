//! The address bar, and the state of its history entry.

use leptos::prelude::*;
use saved::{Address, find_fragment};
use wasm_bindgen::JsValue;

use super::page;

/// Returns the address of the site, which all its languages share. `src/scripts/head.js` has made it absolute.
pub fn site_url() -> String {
    page::setting("game-root")
}

/// Returns the address of the game's page in this page's language.
pub fn game_url() -> String {
    site_url() + &page::setting("language-folder")
}

/// Returns the page's fragment. One that names a run is cleaned first.
pub fn fragment() -> String {
    let raw = location().hash().unwrap_or_default();
    find_fragment(&raw).unwrap_or(raw)
}

/// Returns the fragment that the page loaded with. A run that the query names, as in `?seed=42`, is moved there first.
pub fn first_fragment() -> String {
    let query = find_fragment(&location().search().unwrap_or_default());
    if let Some(run) = query.filter(|_| !Address::is_named_by(&fragment())) {
        replace(&JsValue::NULL, Some(&(location().pathname().unwrap_or_default() + &run)));
    }
    fragment()
}

/// Returns this history entry's state, or null.
pub fn state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL)
}

/// Changes this history entry's state, and perhaps its address, without opening anything.
pub fn replace(state: &JsValue, url: Option<&str>) {
    _ = window().history().and_then(|history| history.replace_state_with_url(state, "", url));
}

/// Takes a run's fragment away, and leaves any other.
pub fn clear_run() {
    if Address::is_named_by(&fragment()) {
        replace(&state(), here().split('#').next());
    }
}

fn here() -> String {
    location().href().unwrap_or_default()
}

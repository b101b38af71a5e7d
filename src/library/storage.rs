//! Stores the visit in `sessionStorage`. The preferences and the remembered visit go in `localStorage`.
//!
//! Storage may be blocked, full or corrupt. Play goes on, whatever fails here.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use crate::browser::address;
use crate::library::preferences::{Choice, Preferences};
use crate::library::visit::StoredVisit;

const VISIT: &str = "visit";
const VERSION_1: [&str; 2] = ["offer", "run"];
/// The file or link of the game that was last reviewed.
pub const REVIEWED: &str = "reviewed";
pub const PREFERENCES: &str = "preferences";
const REMEMBERED: &str = "remembered";
const TRIAL: &str = "trial";

// It is bound here, because web-sys throws where it is missing, as on an insecure page.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<JsValue, JsValue>;
}

/// Where a text is stored.
#[derive(Clone, Copy)]
pub enum Place {
    Tab,
    Device,
}

impl Place {
    pub fn get(self, name: &str) -> Option<String> {
        self.storage()?.get_item(&key(name)).ok()?
    }

    /// Returns whether the browser took the text.
    pub fn set(self, name: &str, text: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(&key(name), text).is_ok())
    }

    pub fn remove(self, name: &str) {
        _ = self.storage().map(|storage| storage.remove_item(&key(name)));
    }

    fn storage(self) -> Option<Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Device => window().local_storage().ok()?,
        }
    }
}

/// The key holds the site's address, to keep two copies of the game on one origin apart.
fn key(name: &str) -> String {
    key_prefix(name) + &address::site_url()
}

pub fn key_prefix(name: &str) -> String {
    format!("2048 {name} ")
}

/// A new tab begins with the visit that the device remembers.
pub fn load_visit() -> StoredVisit {
    let visit = Place::Tab.get(VISIT).or_else(load_remembered);
    StoredVisit { visit, version_1: VERSION_1.map(|name| Place::Tab.get(name)) }
}

pub fn save_visit(text: &str) {
    // If the visit does not fit, the older copy is removed, so that a reload cannot rewind to it.
    let stale: &[&str] = if Place::Tab.set(VISIT, text) { &VERSION_1 } else { &[VISIT] };
    stale.iter().for_each(|name| Place::Tab.remove(name));
}

pub fn has_tab_storage() -> bool {
    let is_taken = Place::Tab.set(TRIAL, TRIAL) && Place::Tab.get(TRIAL).is_some_and(|text| text == TRIAL);
    Place::Tab.remove(TRIAL);
    is_taken
}

pub fn has_review() -> bool {
    Place::Tab.get(REVIEWED).is_some()
}

pub fn forget_review() {
    Place::Tab.remove(REVIEWED);
}

pub fn load_remembered() -> Option<String> {
    Place::Device.get(REMEMBERED).filter(|_| is_remembering())
}

/// Returns whether the device took the text.
pub fn save_remembered(text: &str) -> bool {
    is_remembering() && Place::Device.set(REMEMBERED, text)
}

pub fn forget_remembered() {
    Place::Device.remove(REMEMBERED);
}

/// The stored preference decides, because another tab may have changed it a moment ago.
pub fn is_remembering() -> bool {
    load_preferences().is_some_and(|preferences| preferences.remember)
}

/// Asks the browser not to clear the site's storage when the device runs short of space.
pub fn ask_to_keep() {
    _ = persist();
}

pub fn load_preferences() -> Option<Preferences> {
    Place::Device.get(PREFERENCES).as_deref().map(Preferences::read)
}

/// Changes one preference, and leaves the others as any tab last stored them.
pub fn save_choice(choice: Choice) {
    Place::Device.set(PREFERENCES, &load_preferences().unwrap_or_default().with(choice).to_string());
}

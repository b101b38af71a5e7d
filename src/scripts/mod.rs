//! The constants that the scripts in this folder share with the app. `crates/site` writes them in front of
//! each script, and `page.d.ts` and `workers.d.ts` give their types.

use serde_json::{Value, json};

pub use crate::boot::CATALOGUE;
pub use crate::frame::LANGUAGE_OPTIONS;
use crate::library::picture::PICTURE;
use crate::library::preferences::{Choice, Theme};
use crate::library::{PREFERENCES, key_prefix};

/// Returns the start of each storage key that a script uses, and the words of the preferences that it looks for.
pub fn stored() -> Value {
    let themes = [Theme::Light, Theme::Dark].map(|theme| Choice::Theme(theme).word());
    json!({
        "preferences": key_prefix(PREFERENCES),
        "language": key_prefix("language"),
        "offered": key_prefix("offered"),
        "hidden": key_prefix("hidden"),
        "early": key_prefix("early"),
        "picture": key_prefix(PICTURE),
        "themes": themes,
        "remember": Choice::Remember(true).word(),
    })
}

/// Returns the parts of the names of the caches, which both workers use.
pub fn caches() -> Value {
    json!({ "prefix": "2048 ", "tables": "tables" })
}

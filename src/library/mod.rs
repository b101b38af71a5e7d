//! All that is stored for a player: games, progress and preferences. See `docs/formats.md`.
//!
//! A page's state holds a [`Library`], which asks for each change by a [`Request`]. `storage.rs` carries
//! those out, on the tab and the device that `browser.rs` gives it.

pub mod backup;
mod browser;
mod client;
mod connection;
mod database;
pub mod date;
pub mod days;
mod games;
mod messages;
pub mod older;
pub mod picture;
mod platform;
mod playing;
pub mod preferences;
pub mod progress;
mod record;
mod storage;
mod tab;
#[cfg(test)]
pub mod tests;
mod version;

#[cfg(not(target_arch = "wasm32"))]
pub use self::browser::key_prefix;
pub use self::client::{Library, News};
pub use self::connection::Connection;
pub use self::games::Games;
pub use self::messages::{Deletion, Fault, LibraryMsg, Offer, Place, Query, Request};
pub use self::playing::Playing;
pub use self::record::{GameId, LONG_GAME, PastReview, Record};
#[cfg(not(target_arch = "wasm32"))]
pub use self::storage::PREFERENCES;

/// The fragment at which the game's page goes on with the tab's game, as it now stands.
pub const BACK_TO_GAME: &str = "#back";
/// The tab's note of the file or link that was last reviewed.
pub const REVIEWED: &str = "reviewed";

//! What the browser stores for a player: games, progress and preferences. See `docs/formats.md`.

pub mod lists;
pub mod preferences;
pub mod records;
pub mod storage;
pub mod visit;

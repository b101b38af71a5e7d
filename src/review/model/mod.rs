//! The review board's state and its `update`. `update.rs` is the place to start.

pub mod analyses;
mod bookmarks;
pub mod effect;
mod files;
pub mod messages;
pub mod notices;
pub mod reviewing;
pub mod scene;
pub mod session;
pub mod state;
pub mod stored;
mod update;

//! The replay page. `update.rs` is the place to start.

mod messages;
mod playback;
mod review;
mod state;
mod update;

pub use messages::{Alert, Announcement, Effect, Msg, Place};
pub use playback::SPEEDS;
pub use state::{ReplayState, Review};

#[cfg(test)]
mod tests;

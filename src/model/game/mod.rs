//! The game's page. `update.rs` is the place to start.

mod address;
mod assist;
mod daily;
mod keyboard;
mod lines;
mod messages;
mod milestone;
mod notices;
mod play;
mod remember;
mod result;
mod saving;
mod share;
mod sound;
mod state;
mod update;

pub use daily::Day;
pub use lines::{Challenge, Line, Prompt, Standing};
pub use messages::{Arrival, Command, Effect, LinkKind, Msg, Pace, Panel, Startup};
pub use milestone::Milestone;
pub use notices::{Alert, Announcement, Change, CoachNote, Receipt};
pub use result::RunResult;
#[cfg(test)]
pub use sound::Sound;
pub use state::GameState;

#[cfg(test)]
pub mod tests;

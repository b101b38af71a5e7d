//! The game's page. `update.rs` is the place to start.

mod address;
mod assist;
mod keyboard;
mod lines;
mod messages;
mod notices;
mod play;
mod share;
mod state;
mod update;

pub use lines::{Challenge, Line, Prompt, Standing};
pub use messages::{Command, Effect, LinkKind, Msg, Pace, Panel};
pub use notices::{Alert, Announcement, Change, CoachNote, Receipt};
pub use state::GameState;

#[cfg(test)]
mod tests;

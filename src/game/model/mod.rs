//! The game's state and its `update`. `update.rs` is the place to start.

mod address;
mod assist;
mod command;
mod keyboard;
pub mod lines;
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

pub use command::{Command, LinkKind, Pace, Panel};
#[cfg(not(target_arch = "wasm32"))]
pub use keyboard::is_game_key;
pub use lines::{Line, Prompt, Standing};
#[cfg(test)]
pub use messages::Timer;
pub use messages::{Arrival, Effect, Msg, Startup};
pub use milestone::Milestone;
pub use notices::{Alert, Announcement, Change, CoachNote, Confirmation};
pub use result::{Challenge, Day, RunResult};
#[cfg(test)]
pub use sound::Sound;
pub use sound::Tone;
pub use state::{GameState, GameStore};

//! The game's state and its `update`. `update.rs` is the place to start.

mod assist;
mod command;
mod games;
mod keyboard;
pub mod lines;
mod messages;
mod milestone;
mod notices;
mod play;
mod result;
pub mod share;
mod sound;
mod state;
pub mod today;
mod update;

pub use command::{Command, LinkKind, Pace};
pub use games::{names_game, query};
#[cfg(not(target_arch = "wasm32"))]
pub use keyboard::is_game_key;
pub use lines::{Line, Prompt, Standing};
pub use messages::{Arrival, Effect, Msg, Way};
pub use milestone::Milestone;
pub use notices::{Alert, Announcement, Change, CoachNote, Confirmation};
pub use result::{Challenge, Comparison, Day, GameResult, Shared};
#[cfg(test)]
pub use sound::Sound;
pub use sound::Tone;
pub use state::{GameState, GameStore};

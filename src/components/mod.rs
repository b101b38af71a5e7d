//! The game's components. Each reads signals derived from the store, and writes through `dispatch`.

mod app;
mod board;
mod button;
mod continue_dialog;
mod controls;
mod dialog;
mod game_over_dialog;
mod messages;
mod scoreboard;
mod tile;
mod tools;

pub(crate) use app::App;
pub(crate) use board::Board;
pub(crate) use button::{Button, Toggle};
pub(crate) use messages::{Alert, Sentence, StatusLine};
pub(crate) use scoreboard::Scoreboard;

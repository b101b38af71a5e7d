//! The parts of the screen. Board, Scoreboard and the live regions take signals, so that either page
//! can show them. The game's own parts read its store from context, and send it commands.

mod board;
mod button;
mod controls;
mod dialogs;
mod focus;
mod icon;
mod live;
mod miniature;
mod replay_link;
mod scoreboard;

pub use board::Board;
pub use button::{Button, Press};
pub use controls::Controls;
pub use dialogs::{ContinueDialog, GameOverDialog};
pub use focus::BoardFocus;
pub use icon::Icon;
pub use live::{Sentence, StatusLine};
pub use miniature::Miniature;
pub use replay_link::ReplayLink;
pub use scoreboard::Scoreboard;

//! The components of the game's page. `screen.rs` arranges them.

mod autoplay;
mod below;
mod continue_dialog;
mod controls;
mod dialog;
mod more;
mod remember;
mod replay_link;
mod screen;
mod share;
mod stage;
mod toolbar;

pub use screen::Screen;

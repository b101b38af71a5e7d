//! The components of the game's page. `screen.rs` arranges them.

mod autoplay;
mod below;
mod continue_dialog;
mod dialog;
mod menus;
mod review_link;
mod screen;
mod stage;
mod today;
mod toolbar;

pub use screen::Screen;

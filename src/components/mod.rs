//! The components that every page can use. They take signals and callbacks, and know no store.

mod alert;
mod board;
mod button;
mod controls;
mod game_link;
mod icon;
mod live;
mod marker;
mod miniature;
mod picker;
mod scoreboard;
mod tile;

pub use alert::{Alert, LinkToCopy, MissingTableNote};
pub use board::Board;
pub use button::{Button, class_if};
pub use controls::Controls;
pub use game_link::GameLink;
pub use icon::Icon;
pub use live::{Sentence, StatusLine};
pub use marker::Marker;
pub use miniature::{Miniature, TileChip};
pub use picker::Picker;
pub use scoreboard::Scoreboard;

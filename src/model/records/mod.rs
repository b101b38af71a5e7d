//! What is kept of past games: their results, their reviews, and the habit to work on. Both pages
//! write these, in the tab and, if the player has asked, on the device. See `docs/formats.md`.

mod list;
mod result;
mod review;

pub use list::{List, merged, with_line};
pub use result::{PastResult, key};
pub use review::{PastReview, focus_line, read_focus};

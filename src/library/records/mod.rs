//! What is kept of past games: their results, their reviews, and the habit to work on. The pages
//! write these, and Learn its progress, in the tab and, if the player has asked, on the device.
//! See `docs/formats.md`.

mod list;
mod result;
mod review;

pub use list::{List, lines, merged, with_line};
pub use result::{PastResult, key};
pub use review::{PastReview, focus_line, read_focus};

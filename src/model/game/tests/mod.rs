//! The game's page, driven through `update` alone.

mod coach;
mod history;
mod keys;
mod lines;
pub mod page;
mod properties;
mod remember;
mod sharing;
mod stored;
mod visit;

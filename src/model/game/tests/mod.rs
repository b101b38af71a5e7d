//! The game's page, driven through `update` alone.

mod coach;
mod keys;
mod lines;
pub mod page;
mod sharing;
mod visit;

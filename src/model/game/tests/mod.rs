//! The game's page, driven through `update` alone.

mod coach;
mod keys;
mod lines;
mod page;
mod sharing;
mod visit;

//! The game's page, driven through `update` alone.

mod coach;
mod input;
mod page;
mod sharing;
mod visit;

//! The game's page, driven through `update` alone.

mod coach;
mod games;
mod history;
mod keys;
mod lines;
mod page;
mod properties;
mod remember;
mod results;
mod sharing;
mod today;

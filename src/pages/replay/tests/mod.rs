//! The replay page and its words, driven through `update` alone, with the real coach at the other end of its line.

mod drill;
mod editor;
mod opening;
mod page;
mod practice;
mod review;
mod template;

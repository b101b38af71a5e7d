//! The review board and its words, driven through `update` alone, with the real coach in place of its worker.

mod drill;
mod editor;
mod endgames;
mod games;
mod opening;
mod page;
mod practice;
mod review;

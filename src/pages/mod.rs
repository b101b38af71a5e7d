//! The three pages. Each joins its store to its effects, and lays out its components.

pub mod game;
pub mod learn;
pub mod replay;

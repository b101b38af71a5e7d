//! Searches for strong moves, by expectimax over a learned n-tuple network and an endgame table.
//! The crate knows nothing of teaching or words. `docs/coach.md` explains the method.
//!
//! ```
//! use engine::Board;
//! use solver::search::{Effort, Solver};
//!
//! let mut solver = Solver::new(solver::weights::read(include_bytes!("../weights.bin"))?);
//! let values = solver.values(Board::from_code("1234234534564560")?, Effort::Plies(2));
//! assert_eq!(values.open().count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module uses only those that are listed before it.

// The bitboard.
pub mod grid;

// The network, which values any board.
pub mod network;

// The network's file.
pub mod weights;

// The table that values the boards of the late game.
pub mod endgame;

// The search, and the `Solver` that holds all that it needs.
pub mod search;

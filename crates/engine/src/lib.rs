//! The rules of 2048 as a pure reducer. The crate uses no browser API, clock or source of entropy.
//!
//! A [`Game`] opens from a [`Start`] and changes only through [`Game::apply`].
//!
//! ```
//! use engine::{Action, Direction, Game, Outcome, Seed, Start, Status};
//!
//! let position = "aa00000000000000".parse()?; // two 1024s in the top row
//! let mut game = Game::new(Start::at(position, Seed(42)));
//!
//! let Outcome::Moved(turn) = game.apply(Action::Move(Direction::Left)) else { panic!() };
//! assert_eq!(turn.slide.points, 2048);
//! assert_eq!(game.status(), Status::Paused);
//!
//! game.apply(Action::Continue);
//! assert_eq!(game.status(), Status::Playing);
//!
//! game.apply(Action::Undo); // takes back Continue
//! game.apply(Action::Undo); // takes back the move
//! assert_eq!(game.board(), position.board());
//! # Ok::<(), engine::PositionError>(())
//! ```
//!
//! # Stability
//!
//! A seed produces the same run on every platform and in every release. `tests/golden.rs` checks that.

mod action;
mod board;
mod cell;
mod cells;
mod direction;
mod game;
mod generator;
mod position;
mod redo;
mod seed;
mod slide;
mod start;
mod tile;
mod visible;

pub use action::{Action, Outcome, Turn};
pub use board::Board;
pub use cell::Cell;
pub use cells::Cells;
pub use direction::Direction;
pub use game::{Game, Status};
pub use generator::{Generator, Spawn};
pub use position::{Position, PositionError};
pub use redo::RedoStack;
pub use seed::{Seed, SeedError};
pub use slide::{Path, Slide};
pub use start::{Start, Tally};
pub use tile::Tile;
pub use visible::visible;

/// The number of cells along one edge of the board.
pub const SIDE: usize = 4;
/// The number of cells on the board.
pub const CELLS: usize = SIDE * SIDE;
/// The number of tiles that a run opens with.
pub const OPENING_TILES: usize = 2;
/// The chance, in percent, that a new tile is a 2 rather than a 4.
pub const TWO_PERCENT: u32 = 90;
/// How many actions Undo can take back.
pub const UNDO_LIMIT: usize = 1024;

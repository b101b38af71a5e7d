//! The coach advises moves, explains them in plain words, and reviews games. The `solver` crate does
//! its searching. `docs/coach.md` explains the method and its terms.
//!
//! The coach is given only boards, never a [`Game`](engine::Game), so it cannot know which tiles come next.
//!
//! ```
//! use coach::Coach;
//! use coach::judge::advise;
//! use engine::{Board, Direction};
//!
//! let mut coach = Coach::new(solver::weights::read(include_bytes!("../../solver/weights.bin"))?);
//! let advice = advise(&mut coach, Board::from_code("1234234534564560")?).unwrap();
//! assert!(matches!(advice.direction, Direction::Down | Direction::Right));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module uses only those that are listed before it.

// What the rules alone say about a board and its moves.
pub mod board;

// The simulated player whose results the odds describe.
pub mod steady;

// The solver and the steady player, held together for the modules that follow.
mod coach;

// Each move's chance of making the next big tile.
pub mod odds;

// The reasons that set one move apart from another.
pub mod explain;

// The advised move, and the verdict on a played move.
pub mod judge;

// A whole game: its accuracy, its ending, and the player's habits.
pub mod review;

// The sentences for all of the above.
pub mod words;

// The messages between a page and the coach's worker.
pub mod protocol;

pub use self::coach::Coach;

//! The coach: expectimax over a learned n-tuple network, with reasons in plain words.
//!
//! It is given boards and never a game, so it cannot see the generator.
//!
//! ```
//! use coach::Coach;
//! use engine::{Board, Direction};
//!
//! let mut coach = Coach::new(coach::weights::read(include_bytes!("../weights.bin"))?);
//! let hint = coach.hint(Board::from_code("1234234534564560")?).unwrap();
//! assert!(matches!(hint.direction, Direction::Down | Direction::Right));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod english;
mod facts;
mod grid;
mod hint;
mod network;
mod playouts;
pub mod protocol;
mod reasons;
mod review;
mod search;
pub mod weights;

pub use facts::losing_percent;
pub use grid::{Grid, Slides};
pub use hint::{Advice, Hint};
pub use network::{FEATURES, Network, TUPLES, WEIGHTS, features};
pub use reasons::{Cause, Fault, Reason};
pub use review::{Moment, Report, Review};
pub use search::{Coach, Effort, Values};

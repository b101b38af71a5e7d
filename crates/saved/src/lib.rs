//! The formats in which a run is saved and shared. Every reader validates all of its input, and
//! returns either a legal game or an error that names the cause, such as a [`ReadError`].
//!
//! ```
//! use engine::{Action, Direction, Game, Seed, Start};
//! use saved::{Address, Recording, Run};
//!
//! let mut run = Run::from(Game::new(Start::seeded(Seed(42))));
//! run.game.apply(Action::Move(Direction::Down));
//!
//! let fragment = Address::Run(run.clone()).to_string();
//! assert_eq!(Address::parse(&fragment)?, Some(Address::Run(run.clone())));
//!
//! let file = saved::verse::write(&Recording::from(run.clone()))?;
//! assert_eq!(saved::read(&file)?.last().board, run.game.board());
//! # Ok::<(), saved::ReadError>(())
//! ```
//!
//! # Stability
//!
//! Every later release reads what an earlier release wrote. `docs/formats.md` describes each format,
//! and `tests/golden.rs` checks that it has not changed.

mod address;
mod board;
mod error;
mod find;
mod help;
mod import;
mod link;
mod recording;
mod rpl1;
mod run;
mod text;
pub mod verse;

pub use address::Address;
pub use error::{FileError, LinkError, ReadError};
pub use find::find_fragment;
pub use help::Help;
pub use import::read;
pub use link::checksum;
pub use recording::{Frame, Recording};
pub use run::Run;

/// The most moves that a link or file may hold. No legal game comes near it.
pub const MAX_MOVES: usize = 200_000;
/// The size of the largest file or text that is read.
pub const MAX_BYTES: usize = 4 << 20;

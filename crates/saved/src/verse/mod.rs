//! The replay format of 2048verse, in its current and its older form. See `docs/formats.md`.

mod current;
mod older;

pub use current::write;

use crate::{FileError, MAX_MOVES, Recording};

const OUR_SIZE: &str = "4x4";

/// Reads tidied text, or gives `None` if it starts like neither form.
pub(crate) fn read(text: &str) -> Option<Result<Recording, FileError>> {
    older::read(text).or_else(|| current::read(text))
}

fn check_length(records: usize) -> Result<(), FileError> {
    if records > MAX_MOVES + engine::OPENING_TILES { Err(FileError::TooManyMoves) } else { Ok(()) }
}

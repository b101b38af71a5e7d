//! The limits on board size and length that both Verse forms share.

use crate::{FileError, MAX_MOVES};

pub const OUR_SIZE: &str = "4x4";

pub fn check_length(records: usize) -> Result<(), FileError> {
    if records > MAX_MOVES + engine::OPENING_TILES { Err(FileError::TooManyMoves) } else { Ok(()) }
}

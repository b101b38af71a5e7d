//! The replay format of 2048verse, in its current and its older form. See `docs/formats.md`.

mod current;
mod limits;
mod older;

pub use current::write;
pub(crate) use older::read_bare;

use crate::recording::first_legal;
use crate::{FileError, Recording};

/// Reads a replay from unwrapped text. Returns `None` if the text starts like neither form.
pub(crate) fn read(text: &str) -> Option<Result<Recording, FileError>> {
    older::read(text).or_else(|| current::read(text))
}

/// Finds a replay of either form inside other text.
pub(crate) fn find(text: &str) -> Option<Result<Recording, FileError>> {
    first_legal([current::find, older::find].into_iter().filter_map(|find| find(text)))
}

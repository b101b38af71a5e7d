//! The replay format of 2048verse, in its current and its older form. See `docs/formats.md`.

mod current;
mod limits;
mod older;

pub use current::write;

use crate::{FileError, Recording};

/// Reads tidied text, or gives `None` if it starts like neither form.
pub(crate) fn read(text: &str) -> Option<Result<Recording, FileError>> {
    older::read(text).or_else(|| current::read(text))
}

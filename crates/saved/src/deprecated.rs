//! Items that earlier releases offered and that nothing in this project needs any more. They keep
//! their public paths and their results, so that code written for those releases still works.

#![allow(deprecated, reason = "the deprecated items refer to each other")]

use engine::PositionError;

use crate::{FileError, LinkError, ReadError, Recording, read};

/// Why [`read_file`] refused its input.
#[deprecated(note = "use `ReadError`, which names more causes")]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    File(#[from] FileError),
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Link(error) => error.into(),
            ReadError::File(error) => error.into(),
            ReadError::CellCount(cells) => LinkError::Position(PositionError::Length(cells)).into(),
            ReadError::Checksum => LinkError::Changed.into(),
            _ => FileError::WrongKind.into(),
        }
    }
}

/// Reads the same input as [`read`], but converts each [`ReadError`] to the nearest [`Error`].
#[deprecated(note = "use `read`")]
pub fn read_file(bytes: &[u8]) -> Result<Recording, Error> {
    read(bytes).map_err(Into::into)
}

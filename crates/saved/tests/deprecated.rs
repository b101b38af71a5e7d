//! Checks that the deprecated items still work.

#![allow(deprecated, reason = "these tests are about the deprecated items")]

mod common;

use common::{GOLDEN_LINK, GOLDEN_OLDER, GOLDEN_VERSE};
use engine::PositionError;
use saved::{Error, FileError, LinkError, read, read_file};

#[test]
fn read_file_opens_what_read_opens() {
    for file in [GOLDEN_VERSE, GOLDEN_OLDER.as_bytes(), GOLDEN_LINK.as_bytes()] {
        assert_eq!(read_file(file), Ok(read(file).unwrap()));
    }
}

#[test]
fn read_file_reports_each_cause_as_the_nearest_older_error() {
    for (text, error) in [
        ("", Error::File(FileError::Empty)),
        ("#run=1.42", Error::Link(LinkError::Cut)),
        ("2 4 8 16 32", Error::Link(LinkError::Position(PositionError::Length(5)))),
        ("RPL1 with no checksum", Error::Link(LinkError::Changed)),
        ("3 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0", Error::File(FileError::WrongKind)),
    ] {
        assert_eq!(read_file(text.as_bytes()), Err(error), "{text}");
    }
    assert_eq!(Error::from(FileError::Empty).to_string(), "It is empty.");
}

//! Opens whatever a player hands to the replay page.

use engine::Seed;

use crate::recording::first_legal;
use crate::{Address, Error, FileError, MAX_BYTES, Recording, text, verse};

/// Reads a Verse replay or a link from a file in any common encoding, or from pasted text's bytes.
pub fn read_file(bytes: &[u8]) -> Result<Recording, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge.into());
    }
    first_legal(text::readings(bytes).iter().map(|text| read(text))).unwrap_or(Err(FileError::Empty.into()))
}

fn read(text: &str) -> Result<Recording, Error> {
    let text = text::tidy(text);
    let text = text.trim_start();
    if text.is_empty() {
        return Err(FileError::Empty.into());
    }
    if let Some(replay) = verse::read(text) {
        return Ok(replay?);
    }
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment).replace(' ', "");
    let address = Address::parse(&fragment)?.ok_or(FileError::WrongKind)?;
    // A position without a seed has no moves to show, so any seed will do.
    Ok(address.open(Seed(0)).into())
}

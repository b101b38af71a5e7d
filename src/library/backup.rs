//! All of a player's games and progress, as one text. See `docs/formats.md`.

use std::fmt::{self, Write};

use saved::checksum;

use super::progress::Achievement;
use super::record::{Record, Unreadable};

const FORMAT: u32 = 1;
const HEAD: &str = "2048-backup,";
const FOOT: &str = "2048-backup-end,";
const CHECKSUM_DIGITS: usize = 8;
pub const MAX_BYTES: usize = 64 << 20;

/// It displays as its text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub games: Vec<Record>,
    pub progress: Vec<Achievement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    Cut,
    Damaged,
    Newer,
    TooLarge,
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = format!("{HEAD}{FORMAT};\n");
        self.games.iter().try_for_each(|game| writeln!(text, "{game};"))?;
        self.progress.iter().try_for_each(|achieved| writeln!(text, "{achieved};"))?;
        writeln!(f, "{text}{FOOT}{};", checksum(&significant(text.as_bytes())))
    }
}

/// A backup is printable ASCII. Dropping all else undoes any encoding, wrapping or quoting in an email.
fn significant(bytes: &[u8]) -> String {
    bytes
        .iter()
        .filter(|&&byte| byte.is_ascii_graphic() && byte != b'>')
        .map(|&byte| char::from(byte))
        .collect()
}

impl Backup {
    /// Returns `None` if the bytes hold no part of a backup.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, BackupError>> {
        if bytes.len() > MAX_BYTES {
            return Some(Err(BackupError::TooLarge));
        }
        let text = significant(bytes);
        match text.find(HEAD) {
            Some(start) => Some(Self::read_from_head(&text[start..])),
            None => text.contains(FOOT).then_some(Err(BackupError::Cut)),
        }
    }

    fn read_from_head(text: &str) -> Result<Self, BackupError> {
        let (format, _) = text[HEAD.len()..].split_once(';').ok_or(BackupError::Cut)?;
        if format.parse().is_ok_and(|format: u32| format > FORMAT) {
            return Err(BackupError::Newer);
        }
        let (body, foot) = text.split_once(FOOT).ok_or(BackupError::Cut)?;
        if foot.get(..CHECKSUM_DIGITS).ok_or(BackupError::Cut)? != checksum(body) {
            return Err(BackupError::Damaged);
        }
        let mut backup = Self::default();
        for line in body.split_terminator(';').skip(1) {
            match (Record::read(line), line.contains(',')) {
                (Ok(game), _) => backup.games.push(game),
                (Err(Unreadable::Damaged), true) => return Err(BackupError::Damaged),
                // The checksum holds, so a line of an unknown kind is from a later release.
                _ => backup.progress.push(Achievement::read(line).ok_or(BackupError::Newer)?),
            }
        }
        Ok(backup)
    }
}

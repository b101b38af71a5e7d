use engine::{Board, Direction, Tally};
use saved::{FileError, ReadError};

use super::scene::Scene;
use crate::input::keys::Reading;
use crate::library::News;
use crate::library::backup::BackupError;
use crate::model::Snapshot;

/// Why something was refused or failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    CannotOpen(ReadError),
    CannotRestore(BackupError),
    /// The file is the list that Your games saves.
    IsOwnCsv,
    GameIsGone,
    /// It holds the fragment of the link that is offered instead.
    CannotSave(FileError, String),
    /// It holds what follows the game's address in the link.
    CopyRefused(String),
    NoGame,
    Unreadable,
    DownloadRefused,
    /// A mode's own words.
    Words(String),
}

impl Alert {
    /// Returns what follows the game's address in the link that this alert offers.
    pub fn link(&self) -> Option<&str> {
        match self {
            Self::CannotSave(_, link) | Self::CopyRefused(link) => Some(link),
            _ => None,
        }
    }
}

/// What a screen reader says.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Announcement {
    #[default]
    Nothing,
    Opened(Tally),
    /// Some words on where the player is, and then the scene's comment.
    Scene(String, Box<Scene>),
    Reading(Reading, Snapshot),
    Blocked(Direction, Board),
    Copied,
    Saved(String),
    Library(News),
    /// A mode's own words.
    Words(String),
}

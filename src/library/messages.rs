//! What a page asks of storage, and what it hears from storage and from the player.

use engine::Seed;

use super::backup::Backup;
use super::games::Games;
use super::preferences::{Choice, Preferences};
use super::progress::{Achievement, Progress};
use super::record::{GameId, Record, Unreadable};

/// The part of the library that a page needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Everything,
    /// A sample of the games, and all progress.
    Progress,
    /// The tab's game and its offer, the latest games, the best and the last reviewed, those with these ids
    /// and seeds, and each day's game and puzzle. Other games add nothing to its time.
    Sample(Vec<GameId>, Vec<Seed>),
}

/// The game that a tab is playing, and the one that Bring back offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub current: GameId,
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub id: GameId,
    /// The offer lasts until the current game has this many moves.
    pub ends_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deletion {
    /// The games on the device. An open tab keeps its own.
    Remembered,
    Everything,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Takes in what older releases stored.
    Migrate,
    Read(Query),
    /// Stores a game that has just been played, with the time.
    Played(Record),
    Keep(Record),
    Delete(GameId),
    DeleteAll(Deletion),
    SetPlace(Place),
    Achieve(Achievement),
    Prefer(Choice),
    MakeBackup,
    Restore(Backup),
    /// These two hand a backup's text to the player.
    SaveBackup(String),
    CopyBackup(String),
}

impl Request {
    /// Returns whether the page must read the library again, since it cannot work out the change for itself.
    pub const fn changes_much(&self) -> bool {
        matches!(self, Self::DeleteAll(_) | Self::Restore(_) | Self::Prefer(Choice::Remember(true)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The browser's storage is full or blocked.
    NotSaved,
    Damaged,
    Newer,
}

impl From<Unreadable> for Fault {
    fn from(why: Unreadable) -> Self {
        match why {
            Unreadable::Damaged => Self::Damaged,
            Unreadable::Newer => Self::Newer,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub games: Games,
    pub progress: Progress,
    pub place: Option<Place>,
    pub today: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryMsg {
    Read(Box<Contents>),
    /// Another tab may have changed the preferences.
    PreferencesRead(Preferences),
    /// Storage holds the game that had this id. It has a new id if another tab had played on.
    Saved(GameId, Box<Record>),
    /// Nothing is waiting to be written to the device any more.
    AllSaved,
    Failed(Fault),
    BackupMade(String),
    BackupSaved(bool),
    BackupCopied(bool),
    /// A backup has been added, with this many games that were not there before.
    Restored(usize),

    // The rest come from the player.
    Prefer(Choice),
    /// Turns Remember on this device on, or asks whether to turn it off.
    ToggleRemember,
    /// Asks whether to delete, or drops that question.
    Ask(Option<Deletion>),
    Delete(Deletion),
    SaveBackup,
    CopyBackup,
    DismissFault,
}

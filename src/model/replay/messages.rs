//! Everything that goes into the replay page's `update`, and everything that comes out.

use coach::protocol::Findings;
use engine::{Seed, Turn};
use saved::FileError;

use crate::model::coach::{CoachEffect, CoachMsg};
use crate::model::game::StoredVisit;
use crate::model::keys::{KeyPress, Reading};
use crate::model::preferences::Preferences;
use crate::model::snapshot::Snapshot;

#[derive(Clone, Debug)]
pub enum Msg {
    /// The page has loaded. `file` is the one that was opened in this history entry, if one was.
    Started {
        fragment: String,
        seed: Seed,
        file: Option<Vec<u8>>,
        stored: StoredVisit,
        preferences: Preferences,
    },
    AddressChanged {
        fragment: String,
        seed: Seed,
    },
    /// The bytes of a file, or of pasted text.
    FileRead(Vec<u8>),
    /// The browser could not do its part.
    Refused(Alert),
    Key(KeyPress),
    /// Goes to a move silently, since the slider speaks for itself.
    Seek(usize),
    Jump(usize),
    Step(isize),
    TogglePlayback,
    /// In moves a second.
    SetSpeed(u32),
    Tick,
    /// Leaves for the game, with the run as it stood after this many moves.
    PlayFrom(usize),
    PlayFromHere,
    SeedDrawn(usize, Seed),
    Review,
    CancelReview,
    /// Goes to a move that the review picked out.
    ShowMoment(usize),
    Coach(CoachMsg<Findings>),
    Save,
    Saved(String),
    CopyLink,
    /// With whether the clipboard took it.
    Copied(bool),
    DismissAlert,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Keeps a file in this history entry, so that a reload or Back finds the same game.
    KeepFile(Vec<u8>),
    /// Draws the seed for playing on after this many moves.
    DrawSeed(usize),
    /// Leaves for the game's page, with this fragment.
    GoToGame(String),
    /// A Verse file, and the score to name it by.
    Download(Vec<u8>, u32),
    /// Copies the game's address with this fragment.
    Copy(String),
    /// Ticks after this many milliseconds.
    StartTimer(u32),
    StopTimer,
    Coach(CoachEffect),
    FocusBoard,
    ScrollToTop,
}

impl From<CoachEffect> for Effect {
    fn from(effect: CoachEffect) -> Self {
        Self::Coach(effect)
    }
}

/// The move on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// How many moves lie behind the board.
    pub at: usize,
    pub moves: usize,
    pub turn: Option<Turn>,
    pub score: u32,
}

/// Why something was refused or failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    CannotOpen(saved::ReadError),
    /// With the fragment of the link that is offered instead.
    CannotSave(FileError, String),
    NoGame,
    Unreadable,
    DownloadRefused,
}

/// What a screen reader says.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Announcement {
    #[default]
    Nothing,
    Opened(Snapshot),
    Place(Place),
    Reading(Reading, Snapshot),
    Reviewing,
    Reviewed(Findings),
    ReviewCancelled,
    Copied(bool),
    Saved(String),
}

//! Everything that goes into the replay page's `update`, and everything that comes out.

use coach::protocol::Study;
use engine::{Direction, Seed, Tile, Turn};
use saved::FileError;

use super::editor::Edit;
use super::stored::{Kept, Shelf};
use crate::model::coach::{CoachEffect, CoachMsg};
use crate::model::game::{PointerMsg, StoredVisit};
use crate::model::keys::{KeyPress, Reading};
use crate::model::preferences::Preferences;
use crate::model::snapshot::Snapshot;

#[derive(Clone, Debug)]
pub enum Msg {
    /// The page has loaded. `file` is the one that was opened in this history entry, if one was,
    /// and `visited` is whether the entry has been shown before.
    Started {
        fragment: String,
        seed: Seed,
        file: Option<Vec<u8>>,
        visited: bool,
        stored: Box<(StoredVisit, Kept)>,
        preferences: Preferences,
    },
    /// Back has revived this page, after others may have played in the same tab.
    Revived(Box<(StoredVisit, Kept)>),
    AddressChanged(String),
    /// The bytes of a file, or of pasted text.
    FileRead(Vec<u8>),
    /// The browser could not do its part.
    Refused(Alert),
    /// With the letter or digit that the key stands for.
    Key(KeyPress, Option<char>),
    Pointer(PointerMsg<Direction>),
    Coach(CoachMsg<Study>),

    /// Goes to a move silently, since the slider speaks for itself.
    Seek(usize),
    Jump(usize),
    /// Jumps, from a button that may be far below the board.
    Visit(usize),
    /// A press on the chart, at this share of its width.
    Point(f64),
    Step(isize),
    TogglePlayback,
    /// In moves a second.
    SetSpeed(u32),
    Tick,

    Review,
    CancelReview,
    /// Asks the coach again for all that it failed to do.
    Retry,
    SayComment,
    NextMistake,
    PreviousMistake,

    /// What a move does depends on the mode.
    Move(Direction),
    Undo,
    /// Returns from any other mode to the game on show.
    Leave,
    Practise,
    ShowAnswer,
    NextPuzzle,
    EndPractice,
    SetUp,
    Edit(Edit),
    Drill,
    SetGoal(Tile),
    TryAgain,
    ToggleDrillCoach,
    ReviewTry,
    BackToDrill,

    /// Leaves for the game, with the board on show.
    PlayFromHere,
    Import,
    Save,
    Saved(String),
    CopyLink,
    CopyDrill,
    /// With the link, and whether the clipboard took it.
    Copied(String, bool),
    DismissAlert,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Keeps a file in this history entry, so that a reload or Back finds the same game.
    KeepFile(Vec<u8>),
    /// Marks this history entry as visited.
    MarkAddress,
    /// Goes to this fragment of the page.
    Follow(String),
    GoBack,
    Store(Shelf, Vec<u8>),
    /// Leaves for the game's page, with this fragment.
    GoToGame(String),
    /// A Verse file, and the score to name it by.
    Download(Vec<u8>, u32),
    /// Copies the game's address with this after it.
    Copy(String),
    /// Ticks after this many milliseconds.
    StartTimer(u32),
    StopTimer,
    Coach(CoachEffect),
    FocusBoard,
    FocusPasteField,
    ScrollToTop,
}

impl From<CoachEffect> for Effect {
    fn from(effect: CoachEffect) -> Self {
        Self::Coach(effect)
    }
}

/// The move of the game that is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// How many of the recording's moves lie behind the board.
    pub at: usize,
    pub moves: usize,
    /// The moves that a run had on its scoreboard when it took over from a file. Every number that
    /// the player sees counts them.
    pub carried: usize,
    pub turn: Option<Turn>,
    pub score: u32,
}

/// Why something was refused or failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    CannotOpen(saved::ReadError),
    /// With the fragment of the link that is offered instead.
    CannotSave(FileError, String),
    /// With what follows the game's address in the link.
    CopyRefused(String),
    BadGoal,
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
    /// Where the player is, and the comment on it.
    Scene,
    /// The comment alone.
    Comment,
    /// The cell, and what is wrong with the board. Advice at every key would drown them.
    Edited,
    Reading(Reading, Snapshot),
    Blocked(Direction),
    Reviewing,
    Reviewed,
    ReviewCancelled,
    NoMistake,
    Copied,
    Saved(String),
}

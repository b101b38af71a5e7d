use derive_more::From;

use crate::library::Request;
use crate::model::coach::CoachEffect;

/// What the replay page asks the browser to do.
#[derive(Debug, PartialEq, From)]
pub enum Effect {
    /// Keeps a file in this history entry, so that a reload or Back finds the same game.
    KeepFile(Vec<u8>),
    /// Marks this history entry as visited.
    MarkAddress,
    /// Goes to this fragment of the page.
    Follow(String),
    GoBack,
    Store(StorageKey, Vec<u8>),
    #[from]
    Library(Request),
    /// Leaves for the game's page, with this fragment.
    GoToGame(String),
    /// Saves a Verse file, which is named by this score.
    SaveGame(Vec<u8>, u32),
    SaveCsv(String),
    /// Copies the game's address with this after it.
    Copy(String),
    /// Ticks after this many milliseconds.
    StartTimer(u32),
    StopTimer,
    #[from]
    Coach(CoachEffect),
    FocusBoard,
    FocusPasteField,
    ScrollToTop,
}

/// An entry that the replay page keeps in the tab's session storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StorageKey {
    /// The file or link of the game that was last reviewed.
    Game,
    /// That game's findings, so that a reload need not review it again.
    Findings,
    /// The place and the mode in each game that was looked at.
    Bookmarks,
}

impl StorageKey {
    pub const ALL: [Self; 3] = [Self::Game, Self::Findings, Self::Bookmarks];
}

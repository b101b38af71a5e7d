use super::storage_key::StorageKey;
use crate::model::coach::CoachEffect;
use crate::model::preferences::Choice;
use crate::model::records::List;

/// What the replay page asks the browser to do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Keeps a file in this history entry, so that a reload or Back finds the same game.
    KeepFile(Vec<u8>),
    /// Marks this history entry as visited.
    MarkAddress,
    /// Goes to this fragment of the page.
    Follow(String),
    GoBack,
    Store(StorageKey, Vec<u8>),
    /// Adds a line to a list of past games.
    Record(List, String),
    SaveChoice(Choice),
    /// Leaves for the game's page, with this fragment.
    GoToGame(String),
    /// Saves a Verse file, which is named by this score.
    SaveGame(Vec<u8>, u32),
    /// Saves a file of this name.
    Download(String, Vec<u8>),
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

use super::storage_key::StorageKey;
use crate::model::coach::CoachEffect;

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
    /// Leaves for the game's page, with this fragment.
    GoToGame(String),
    /// Saves a Verse file, which is named by this score.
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

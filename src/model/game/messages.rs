//! Everything that goes into the game's `update`, and everything that comes out.

use engine::{Direction, Seed};
use saved::Run;

use super::pointers::PointerMsg;
use super::stored::StoredVisit;
use crate::model::coach::{CoachEffect, CoachMsg};
use crate::model::keys::KeyPress;
use crate::model::preferences::{Choice, Preferences};
use crate::model::snapshot::Snapshot;

/// What a player can ask for, by a button, a key or a swipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Continue,
    Undo,
    Redo,
    Restart,
    NewGame,
    TodaysGame,
    BringBack,
    /// Takes up the kept run with this place in the list.
    Restore(usize),
    Hint,
    ToggleAutoplay,
    ToggleCoach,
    SetPace(Pace),
    /// Asks the coach again for what it failed to do.
    Retry,
    DismissAlert,
    TogglePanel(Panel),
    ToggleEarlierRuns,
    Prefer(Choice),
    Copy(LinkKind),
    ShareResult,
    SaveFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Share,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Run,
    Challenge,
    Position,
}

/// How fast Autoplay moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Autoplay,
    Save,
}

#[derive(Debug)]
pub enum Msg {
    /// The page has loaded. `seed` deals the run, unless the fragment names one.
    Started {
        fragment: String,
        seed: Seed,
        stored: StoredVisit,
    },
    Command(Command),
    Key(KeyPress),
    Pointer(PointerMsg<Command>),
    /// The board, with its dialog, has gained or lost the focus.
    BoardFocused(bool),
    /// `visited` is whether this history entry has opened a run before.
    AddressChanged {
        fragment: String,
        visited: bool,
        seed: Seed,
    },
    LeavingForReplay,
    Hidden,
    Shown,
    /// Back has revived this page, after others may have played in the same tab.
    Revived(StoredVisit),
    SeedDrawn(Seed),
    /// Today's date, as in 20261225.
    DateRead(u32),
    Elapsed(Timer),
    Coach(CoachMsg<()>),
    /// With the length of the link.
    Copied(LinkKind, usize),
    ResultCopied,
    /// With the link, for the player to copy by hand.
    CopyRefused(String),
    FileSaved,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    DrawSeed,
    ReadDate,
    /// Marks this history entry as visited.
    MarkAddress,
    /// Puts a fragment in the address bar, without opening it.
    SetAddress(String),
    /// Takes a run's fragment out of the address bar, and leaves any other.
    ClearAddress,
    SaveVisit(String),
    SavePreferences(Preferences),
    /// Copies the game's address with this fragment.
    Copy(LinkKind, String),
    /// Offers the result, with a link to this fragment.
    ShareResult(Snapshot, String),
    SaveFile(Box<Run>),
    /// In place of any earlier timer of its kind, for that many milliseconds.
    StartTimer(Timer, u32),
    StopTimer(Timer),
    KeepAwake(bool),
    Coach(CoachEffect),
    FocusBoard,
    ScrollToTop,
}

impl From<CoachEffect> for Effect {
    fn from(effect: CoachEffect) -> Self {
        Self::Coach(effect)
    }
}

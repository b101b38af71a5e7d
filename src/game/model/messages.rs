//! Everything that goes into the game's `update`, and everything that comes out.

use coach::review::Habit;
use derive_more::From;
use engine::Seed;

use super::command::{Command, LinkKind};
use super::result::RunResult;
use super::sound::Sound;
use crate::input::Input;
use crate::library::preferences::{Choice, Preferences};
use crate::library::records::PastResult;
use crate::library::visit::{RunId, StoredVisit};
use crate::model::coach::{CoachEffect, CoachMsg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Autoplay,
    Save,
}

/// The history entry that the page has come to.
#[derive(Debug)]
pub struct Arrival {
    pub fragment: String,
    /// What `Effect::MarkHistory` left in this entry, if it has been shown before.
    pub entry: Option<String>,
    /// This deals the run if neither of those has a seed.
    pub seed: Seed,
}

/// What the browser knows when the page loads.
#[derive(Debug)]
pub struct Startup {
    pub arrival: Arrival,
    /// A random id, from which this page numbers its runs.
    pub first_id: RunId,
    pub stored: StoredVisit,
    /// The visit on the device.
    pub remembered: Option<String>,
    pub has_tab_storage: bool,
    /// Whether the history entry can no longer name its run. The tab's current run then stands in for it.
    pub has_lost_state: bool,
}

#[derive(Debug, From)]
pub enum Msg {
    Started(Box<Startup>),
    #[from]
    Command(Command),
    #[from]
    Input(Input),
    /// The board, with its dialog, has gained or lost the focus.
    BoardFocused(bool),
    HistoryChanged(Arrival),
    LeavingForReplay {
        review: bool,
    },
    Hidden,
    Shown,
    /// Back has restored this page from memory. Other pages of the tab may have changed the visit.
    Revived(StoredVisit),
    /// Another tab may have changed the preferences.
    #[from]
    PreferencesRead(Preferences),
    DeviceRead(Option<String>),
    /// This holds the text, if the device took it.
    DeviceWritten(Option<String>),
    /// Whether this tab has stored a review that the player can go back to.
    HasReview(bool),
    /// The habit that the latest review named, unless the player has dismissed it.
    Focus(Option<Habit>),
    SeedDrawn(Seed),
    /// Today's date, as in 20261225.
    Today(u32),
    /// The same, in answer to `Effect::ReadDate`.
    DateRead(u32),
    Elapsed(Timer),
    Coach(CoachMsg<()>),
    /// The number is the length of the link.
    Copied(LinkKind, usize),
    ResultCopied,
    /// This holds the link, for the player to copy by hand.
    CopyRefused(String),
    FileSaved,
}

#[derive(Debug, PartialEq, From)]
pub enum Effect {
    DrawSeed,
    ReadDate,
    /// Keeps the current run's line in this history entry, for a reload, Back and Forward.
    MarkHistory(String),
    /// Puts a fragment in the address bar, without opening it.
    SetAddress(String),
    /// Takes a run's fragment out of the address bar, and leaves any other.
    ClearAddress,
    SaveVisit(String),
    SaveChoice(Choice),
    /// Reads the visit that the device remembers.
    ReadDevice,
    WriteDevice(String),
    ForgetDevice,
    AskToKeepStorage,
    /// Gives the device the tab's past games, and the tab the device's.
    ShareRecords,
    /// Adds a result to Your games, with the date where the player is.
    RecordResult(PastResult),
    ForgetFocus,
    ForgetReview,
    /// Copies the game's address with this fragment.
    Copy(LinkKind, String),
    /// Offers the result, with a link to this fragment.
    ShareResult(RunResult, String),
    /// Saves the link to this fragment, in a file that is named after this score.
    SaveFile(u32, String),
    PlaySound(Sound),
    /// Starts a timer of that many milliseconds, in place of any earlier one of its kind.
    StartTimer(Timer, u32),
    StopTimer(Timer),
    KeepAwake(bool),
    #[from]
    Coach(CoachEffect),
    FocusBoard,
    ScrollToTop,
    /// Scrolls to the top if most of the board is out of view.
    RevealBoard,
}

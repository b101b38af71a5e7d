//! Everything that goes into the game's `update`, and everything that comes out.

use engine::{Direction, Seed};

use super::result::RunResult;
use super::sound::Sound;
use crate::model::Input;
use crate::model::coach::{CoachEffect, CoachMsg};
use crate::model::preferences::{Choice, Preferences};
use crate::model::visit::StoredVisit;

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
    /// Restores the kept run at this place in the list.
    Restore(usize),
    Hint,
    ToggleAutoplay,
    ToggleCoach,
    ToggleSound,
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
    /// The same panel, opened by the button in a dialog.
    DialogShare,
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
    Input(Input),
    /// The board, with its dialog, has gained or lost the focus.
    BoardFocused(bool),
    /// `visited` is whether this history entry has opened a run before.
    AddressChanged {
        fragment: String,
        visited: bool,
        seed: Seed,
    },
    LeavingForReplay {
        review: bool,
    },
    Hidden,
    Shown,
    /// Back has restored this page from memory. Other pages of the tab may have changed the visit.
    Revived(StoredVisit),
    /// Whether this tab has stored a review that the player can go back to.
    HasReview(bool),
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

impl From<Command> for Msg {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Input> for Msg {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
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
    ShareResult(RunResult, String),
    /// Saves the link to this fragment, in a file that is named after this score.
    SaveFile(u32, String),
    PlaySound(Sound),
    /// Starts a timer of that many milliseconds, in place of any earlier one of its kind.
    StartTimer(Timer, u32),
    StopTimer(Timer),
    KeepAwake(bool),
    Coach(CoachEffect),
    FocusBoard,
    ScrollToTop,
    /// Scrolls to the top if most of the board is out of view.
    RevealBoard,
}

impl From<CoachEffect> for Effect {
    fn from(effect: CoachEffect) -> Self {
        Self::Coach(effect)
    }
}

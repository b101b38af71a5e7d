//! Everything that goes into the game's `update`, and everything that comes out.

use derive_more::From;
use engine::Seed;

use super::command::{Command, LinkKind};
use super::result::Shared;
use super::sound::Sound;
use crate::input::Input;
use crate::library::{GameId, LibraryMsg, Request};
use crate::model::ShowMenu;
use crate::model::coach::{CoachEffect, CoachMsg};

/// How the player came to a history entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// By a link or an address.
    Fresh,
    /// Also when the browser restores a crashed or discarded tab.
    Reload,
    /// By Back or Forward, from another page.
    Return,
    /// By Back, Forward or a new fragment, without leaving the page.
    Within,
}

#[derive(Clone, Debug)]
pub struct Arrival {
    pub way: Way,
    pub fragment: String,
    /// What `Effect::MarkHistory` left in this entry, if it has been shown before.
    pub entry: Option<String>,
    /// This deals the game if neither of those has a seed.
    pub seed: Seed,
}

#[derive(Debug, From)]
pub enum Msg {
    Arrived(Arrival),
    #[from]
    Command(Command),
    #[from]
    Input(Input),
    #[from]
    Library(LibraryMsg),
    #[from]
    Menu(ShowMenu),
    LeavingForReview,
    Shown,
    /// Whether this tab has stored a review that the player can go back to.
    HasReview(bool),
    SeedDrawn(Seed),
    AutoplayIsDue,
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
    #[from]
    Library(Request),
    /// Names the game in this history entry, for Back and Forward.
    MarkHistory(GameId),
    /// Puts a fragment in the address bar, without opening it.
    SetAddress(String),
    /// Takes a game's fragment out of the address bar, and leaves any other.
    ClearAddress,
    ForgetReview,
    /// Copies the game's address with this fragment.
    Copy(LinkKind, String),
    /// Offers the result, with a link to this fragment.
    Share(Shared, String),
    /// Saves the link to this fragment, in a file that is named after this score.
    SaveFile(u32, String),
    PlaySound(Sound),
    /// Autoplay's next move is due in that many milliseconds.
    StartTimer(u32),
    StopTimer,
    KeepAwake(bool),
    #[from]
    Coach(CoachEffect),
    /// Has the coach stored in the background, without starting it.
    FetchCoach,
    FocusBoard,
    ScrollToTop,
    /// Scrolls to the top if most of the board is out of view.
    RevealBoard,
}

//! What can happen in Learn, and what it asks of the browser.

use course::Route;
use derive_more::From;
use engine::Direction;

use super::notices::Shared;
use crate::input::Input;
use crate::library::{LibraryMsg, Request};
use crate::model::ShowMenu;

#[derive(Clone, Debug, From)]
pub enum Msg {
    #[from]
    Input(Input),
    #[from]
    Command(Command),
    /// The page has loaded, or its address has changed.
    Arrived(Arrival),
    #[from]
    Library(LibraryMsg),
    #[from]
    Menu(ShowMenu),
    /// The timer has run out.
    Tick,
    Copied,
    CopyRefused(String),
}

/// What a button or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Hint,
    /// Start the demonstration, the exercise or the puzzle again.
    Again,
    /// Start the whole lesson or streak again.
    Restart,
    /// Go on from the demonstration, or to the next puzzle of a theme or of those that were missed.
    Next,
    /// Explain the next move of a solved puzzle.
    NextStep,
    Skip,
    CopyLink,
    Share,
    AskForBestTile,
    /// It holds 0 if the player would rather not say.
    SetBestTile(u32),
    DismissAlert,
}

#[derive(Clone, Debug, Default)]
pub struct Arrival {
    pub fragment: String,
    /// The state of this history entry.
    pub bookmark: Option<String>,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Effect {
    /// A new timer replaces the last one.
    StartTimer(u32),
    Bookmark(Option<String>),
    #[from]
    Library(Request),
    CopyLink(Route),
    Share(Shared, Route),
}

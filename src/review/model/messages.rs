use coach::protocol::Study;
use derive_more::From;
use engine::Seed;

use super::notices::Alert;
use super::state::ModeInput;
use super::stored::Stored;
use crate::input::Input;
use crate::input::keys::Reading;
use crate::library::LibraryMsg;
use crate::model::ShowMenu;
use crate::model::coach::CoachMsg;
use crate::review::modes::browse::BrowseMsg;
use crate::review::modes::drill::DrillMsg;
use crate::review::modes::games::GamesMsg;
use crate::review::modes::practice::PracticeMsg;
use crate::review::modes::set_up::SetUpMsg;
use crate::review::modes::what_if::WhatIfMsg;

/// Everything that can happen to the replay page.
#[derive(Clone, Debug, From)]
pub enum Msg {
    Started(Box<Start>),
    /// Back has revived this page, after other pages may have changed the tab's storage.
    Revived(Stored),
    #[from]
    Library(LibraryMsg),
    #[from]
    Menu(ShowMenu),
    AddressChanged(String),
    /// The bytes of a file, or of pasted text.
    FileRead(Vec<u8>),
    /// The browser could not do its part.
    Refused(Alert),
    #[from]
    Input(Input),
    Coach(CoachMsg<Study>),
    /// The open mode decides what this means.
    #[from]
    ForMode(ModeInput),
    #[from]
    Browse(BrowseMsg),
    #[from]
    WhatIf(WhatIfMsg),
    #[from]
    Practice(PracticeMsg),
    #[from]
    SetUp(SetUpMsg),
    #[from]
    Drill(DrillMsg),
    #[from]
    Games(GamesMsg),

    /// Returns from any other mode to the game.
    Leave,
    Read(Reading),
    SayComment,
    ShowSequels,
    /// Asks the coach again for all that it failed to do.
    Retry,
    RetryTable,
    /// Leaves for the game's page, with the board on show.
    PlayFromHere,
    /// Leaves for the game's page, with a new game.
    PlayAgain,
    ToggleCoach,
    Import,
    Save,
    Saved(String),
    /// Copies the link that the alert offers.
    CopyLink,
    /// It holds the link, and whether the clipboard took it.
    Copied(String, bool),
    DismissAlert,
}

/// What the browser knows when the page loads.
#[derive(Clone, Debug)]
pub struct Start {
    pub fragment: String,
    pub seed: Seed,
    /// The file that was opened in this history entry, if one was.
    pub file: Option<Vec<u8>>,
    /// Whether this history entry has been shown before.
    pub visited: bool,
    pub stored: Stored,
}

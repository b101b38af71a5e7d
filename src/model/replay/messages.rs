use std::sync::Arc;

use coach::protocol::Study;
use engine::Seed;

use super::history::History;
use super::notices::Alert;
use super::state::{ModeInput, ModeMsg};
use super::stored::Stored;
use crate::model::Input;
use crate::model::coach::CoachMsg;
use crate::model::keys::Reading;
use crate::model::preferences::Preferences;
use crate::model::visit::StoredVisit;

/// Everything that can happen to the replay page.
#[derive(Clone, Debug)]
pub enum Msg {
    Started(Box<Start>),
    /// Back has revived this page, after other pages may have changed the tab's storage.
    Revived(Box<(StoredVisit, Stored, History)>),
    AddressChanged(String),
    /// The bytes of a file, or of pasted text.
    FileRead(Vec<u8>),
    /// The browser could not do its part.
    Refused(Alert),
    Input(Input),
    Coach(CoachMsg<Study>),
    /// The open mode decides what this means.
    ForMode(ModeInput),
    /// One mode's own message.
    Mode(Arc<dyn ModeMsg>),

    /// Returns from any other mode to the game.
    Leave,
    Read(Reading),
    SayComment,
    /// Asks the coach again for all that it failed to do.
    Retry,
    RetryTables,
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
    pub visit: StoredVisit,
    pub stored: Stored,
    pub history: History,
    pub preferences: Preferences,
}

impl From<Input> for Msg {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<ModeInput> for Msg {
    fn from(input: ModeInput) -> Self {
        Self::ForMode(input)
    }
}

impl<M: ModeMsg> From<M> for Msg {
    fn from(msg: M) -> Self {
        Self::Mode(Arc::new(msg))
    }
}

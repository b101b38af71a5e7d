//! What the game's page can tell the player. `game/text.rs` puts these into words.

use coach::protocol::WordedAdvice;
use engine::Outcome;
use saved::LinkError;

use super::command::{LinkKind, Pace};
use super::result::{Day, GameResult};
use crate::input::keys::Reading;
use crate::library::News;
use crate::model::Snapshot;

/// What happened to the current game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Played(Outcome),
    Redone(Outcome),
    Opened,
    BroughtBack,
}

/// The answer to a command whose result cannot be seen on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Confirmation {
    GameIsPaused,
    GameIsOver,
    AutoplayStopped,
    CoachIsOn,
    NothingToRedo,
    DailyGame(Day),
    Copied(LinkKind),
    CopiedLongLink,
    ResultCopied,
    /// This holds the link, for the player to copy by hand.
    CopyRefused(String),
    FileSaved,
    Library(News),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CoachNote {
    /// This holds the percentage that has been downloaded.
    Loading(u8),
    Hint(WordedAdvice),
    /// What was wrong with the latest move. Of a good move the coach says nothing.
    Remark {
        words: String,
        is_mistake: bool,
    },
}

/// Why something was refused or failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    BadAddress(LinkError),
    CoachFailed,
    /// The address names a game that was deleted, or that is on another device.
    GameIsGone,
}

/// What a screen reader says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Announcement {
    #[default]
    Nothing,
    Change(Change, Snapshot),
    /// A change that has opened a dialog.
    Ending(Change, GameResult),
    /// A game has opened with this score to beat.
    Challenge(u32, Snapshot),
    /// A move has passed this score, and play goes on.
    ChallengeBeaten(u32, Change, Snapshot),
    Reading(Reading, Snapshot),
    Confirmation(Confirmation),
    Coach(CoachNote),
    HintWithoutTable(String),
    AutoplayStarted,
    Pace(Pace),
}

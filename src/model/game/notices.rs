//! What the game's page can tell the player. `crate::text` has the words.

use coach::protocol::WordedAdvice;
use engine::Outcome;
use saved::LinkError;

use super::messages::{LinkKind, Pace};
use crate::model::keys::Reading;
use crate::model::snapshot::Snapshot;

/// What became of the run in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Played(Outcome),
    Redone(Outcome),
    Opened,
    BroughtBack,
}

/// A quiet line for the eye, which lasts until the next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Hint(WordedAdvice),
    /// On the latest move, with whether it was a mistake.
    Remark(String, bool),
    LoadingCoach(u8),
    RunIsPaused,
    RunIsOver,
    AutoplayStopped,
    NothingToRedo,
    TodaysGame,
    /// The move has just passed a challenge's score.
    ChallengeBeaten(u32),
    Copied(LinkKind),
    CopiedLongLink,
    ResultCopied,
    /// With the link, to be copied by hand.
    CopyRefused(String),
    FileSaved,
}

/// Why something was refused or failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    BadAddress(LinkError),
    CoachFailed,
}

/// What a screen reader says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Announcement {
    #[default]
    Nothing,
    Change(Change, Snapshot),
    Challenge(u32, Snapshot),
    Reading(Reading, Snapshot),
    Note(Note),
    AutoplayStarted,
    Pace(Pace),
}

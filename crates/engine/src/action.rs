use serde::{Deserialize, Serialize};

use crate::{Direction, Seed, Slide, Spawn};

/// Everything that a player can ask of a [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(Direction),
    Continue,
    Undo,
    Restart,
    /// The caller draws the seed, so that the engine stays pure.
    NewGame(Seed),
}

/// One whole move: the slide, then the new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub slide: Slide,
    pub spawn: Spawn,
}

/// What an [`Action`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Moved(Turn),
    /// No tile can go that way. Nothing changed.
    Blocked(Direction),
    /// A move while paused or over, or Continue without a pause. Nothing changed.
    Refused,
    Continued,
    Undone,
    /// The undo history is empty. Nothing changed.
    NothingToUndo,
    Restarted,
    Began,
}

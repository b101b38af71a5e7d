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
    /// No tile can move in that direction. Nothing changed.
    Blocked(Direction),
    /// The action was a move while the game was paused or over, or Continue while it was not paused.
    /// Nothing changed.
    Refused,
    Continued,
    Undone,
    /// The undo history is empty. Nothing changed.
    NothingToUndo,
    Restarted,
    /// A new game began.
    Began,
}

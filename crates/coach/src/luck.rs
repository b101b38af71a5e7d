//! Tells an unlucky tile from an error.

use engine::{Board, Direction, Spawn};
use serde::{Deserialize, Serialize};

use crate::{Grade, Odds, Verdict, losing_percent};

/// An unlucky tile takes this much of the odds, or ends the game.
const BAD_LUCK: f32 = 0.20;

/// A new tile that did much harm after a sound move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BadLuck {
    pub spawn: Spawn,
    pub harm: Harm,
    /// The odds that it took.
    pub cost: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Harm {
    /// It ended the game, as the new tile had this chance in percent of doing.
    Fatal(u32),
    /// It left only this move.
    Forcing(Direction),
    Awkward,
}

impl BadLuck {
    /// Looks at the tile that fell between the move on `board` and the `next` one, which has `odds`.
    pub fn of(board: Board, verdict: &Verdict, next: Board, odds: &Odds) -> Option<Self> {
        // A risk that a better move avoided is the player's, and a new goal has other odds.
        if verdict.grade > Grade::Good || odds.goal != verdict.odds.goal {
            return None;
        }
        let (after, cost) =
            (board.slide(verdict.played)?.board, verdict.odds.of(verdict.played)? - odds.top());
        let spawn = next
            .tiles()
            .map(|(cell, tile)| Spawn { cell, tile })
            .find(|spawn| after[spawn.cell].is_none())?;
        let harm = match next.open_directions().collect::<Vec<_>>()[..] {
            [] => Some(losing_percent(after)).filter(|&percent| percent < 50).map(Harm::Fatal)?,
            _ if cost < BAD_LUCK => return None,
            [only] => Harm::Forcing(only),
            _ => Harm::Awkward,
        };
        Some(Self { spawn, harm, cost })
    }
}

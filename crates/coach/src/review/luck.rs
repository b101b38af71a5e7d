//! Distinguishes an unlucky new tile from a player's error.

use engine::{Board, Direction, Spawn};
use serde::{Deserialize, Serialize};

use crate::board::losing_percent;
use crate::judge::{Grade, Verdict};
use crate::odds::RawOdds;

/// A new tile is unlucky if it lowers the odds by at least this much, or if it ends the game against
/// the odds.
const BAD_LUCK: f32 = 0.20;

/// A new tile that did much harm after a sound move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BadLuck {
    pub spawn: Spawn,
    pub harm: Harm,
    /// How much the tile lowered the odds.
    pub cost: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    /// The tile ended the game. The number is the chance, in percent, that this would happen.
    Fatal(u32),
    /// The tile left only this move open.
    Forcing(Direction),
    Awkward,
}

impl BadLuck {
    /// Returns the bad luck, if any, in the tile that appeared after the move on `board`. `verdict`
    /// is the verdict on that move, `next` is the board with the new tile, and `odds` are the odds on
    /// `next`.
    pub fn of(board: Board, verdict: &Verdict, next: Board, odds: &RawOdds) -> Option<Self> {
        // Harm after a poor move is the player's fault, and odds for two different goals cannot be
        // compared.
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

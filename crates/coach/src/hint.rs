use engine::{Board, Direction};
use serde::{Deserialize, Serialize};

use crate::facts::Facts;
use crate::{Coach, Effort, Reason, reasons};

/// The best move, and why. It displays as sentences that start with the move's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    pub direction: Direction,
    pub reason: Reason,
    /// Each open move that the next tile can punish, with the chance in percent that it does.
    pub dangers: Vec<(Direction, u32)>,
}

/// [`Advice`] with its reason already in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub direction: Direction,
    pub reason: String,
    pub dangers: Vec<(Direction, u32)>,
}

impl Advice {
    pub const fn new(direction: Direction, reason: Reason) -> Self {
        Self { direction, reason, dangers: Vec::new() }
    }
}

impl Hint {
    /// A few milliseconds, which leaves a slow phone time to answer at once.
    pub const EFFORT: Effort = Effort::Nodes(50_000);
}

impl Coach {
    /// Advice for any board that is not stuck.
    pub fn advise(&mut self, board: Board) -> Option<Advice> {
        let direction = self.best_move(board, Hint::EFFORT)?;
        let mut open = Facts::all(board);
        let odds = open.iter().map(|facts| (facts.slide.direction, facts.losing_percent()));
        let dangers = odds.filter(|&(_, percent)| percent > 0).collect();
        open.retain(|facts| facts.slide.direction != direction);
        Some(Advice { direction, reason: reasons::praise(&Facts::of(board, direction)?, &open), dangers })
    }

    /// [`advise`](Self::advise), in English.
    pub fn hint(&mut self, board: Board) -> Option<Hint> {
        let Advice { direction, reason, dangers } = self.advise(board)?;
        Some(Hint { direction, reason: reason.to_string(), dangers })
    }
}

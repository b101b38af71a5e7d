use std::fmt;

use engine::{Board, Direction};

use crate::facts::Facts;
use crate::{Coach, Effort, reasons};

/// The best move, and why. It displays as sentences that start with the move's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub direction: Direction,
    pub reason: String,
    /// Each open move that the next tile can punish, with the chance in percent that it does.
    pub dangers: Vec<(Direction, u32)>,
}

impl Hint {
    /// A few milliseconds, which leaves a slow phone time to answer at once.
    pub const EFFORT: Effort = Effort::Nodes(50_000);
}

impl Coach {
    /// Advice for any board that is not stuck.
    pub fn hint(&mut self, board: Board) -> Option<Hint> {
        let direction = self.best_move(board, Hint::EFFORT)?;
        let mut open = Facts::all(board);
        let odds = open.iter().map(|facts| (facts.slide.direction, facts.losing_percent()));
        let dangers = odds.filter(|&(_, percent)| percent > 0).collect();
        open.retain(|facts| facts.slide.direction != direction);
        Some(Hint { direction, reason: reasons::praise(&Facts::of(board, direction)?, &open), dangers })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move {}. {}", self.direction.name(), self.reason)?;
        self.dangers.iter().try_for_each(|(direction, percent)| {
            write!(f, " Moving {} has a {percent}% chance of ending the game.", direction.name())
        })
    }
}

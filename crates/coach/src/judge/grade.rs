//! Grades a move by the loss that the player sees.

use engine::Direction;
use serde::{Deserialize, Serialize};

use crate::odds::{SURE_LOSS, ShownOdds};

/// The least shown loss of each grade, in percentage points.
const INACCURACY: u32 = 3;
pub const MISTAKE: u32 = SURE_LOSS;
const BLUNDER: u32 = 20;
/// The same three where the odds are fine.
const FINE: [u32; 3] = [1, 3, 10];

/// The grade of a move. Grades are ordered from better to worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// No other move was open.
    Forced,
    Best,
    Good,
    /// The move lowered the odds, but the loss is too small or too uncertain to be a mistake.
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Returns the grade that follows from the shown odds, or `None` for a blocked move.
    pub fn of(shown: &ShownOdds, direction: Direction) -> Option<Self> {
        let [inaccuracy, mistake, blunder] =
            if shown.is_fine { FINE } else { [INACCURACY, MISTAKE, BLUNDER] };
        Some(match shown.loss_of(direction)? {
            _ if direction == shown.best => Self::Best,
            loss if loss < inaccuracy => Self::Good,
            loss if loss < mistake => Self::Inaccuracy,
            loss if loss < blunder => Self::Mistake,
            _ => Self::Blunder,
        })
    }
}

//! The way of playing that the coach teaches: the largest tile in a corner, and an ordered row
//! beside it.

use serde::{Deserialize, Serialize};

use crate::Grid;

/// Tiles up to this exponent, 8, come and go too quickly for their order to matter.
const SMALL: u8 = 3;

/// How much of the taught style a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Style {
    /// The largest tile is not in a corner.
    Loose,
    /// The largest tile is in a corner.
    Cornered,
    /// The largest tile is in a corner, the next largest is beside it, and their row descends from
    /// the corner.
    Ordered,
}

impl Style {
    /// Returns the best style that `grid` shows in any corner.
    pub fn of(grid: Grid) -> Self {
        let top = grid.two_largest();
        grid.symmetries()
            .into_iter()
            .map(|turned| Self::along_top_row(turned, top))
            .max()
            .unwrap_or(Self::Loose)
    }

    fn along_top_row(grid: Grid, (largest, second): (u8, u8)) -> Self {
        if grid.exponent(0) != largest {
            return Self::Loose;
        }
        let row = [1, 2, 3].map(|cell| grid.exponent(cell).max(SMALL));
        if row[0] >= second && row[0] >= row[1] && row[1] >= row[2] { Self::Ordered } else { Self::Cornered }
    }
}

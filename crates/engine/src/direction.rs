use serde::{Deserialize, Serialize};

use crate::{Cell, SIDE};

/// The edge that a move pushes the tiles toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up = 0,
    Down = 1,
    Left = 2,
    Right = 3,
}

impl Direction {
    /// Every direction, in the order of `direction as usize`. Saved runs rely on this order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// Returns the cell in row or column `line` that lies `depth` cells from the edge that this
    /// direction points to.
    pub(crate) const fn cell(self, line: usize, depth: usize) -> Cell {
        match self {
            Self::Up => Cell::new(depth, line),
            Self::Down => Cell::new(SIDE - 1 - depth, line),
            Self::Left => Cell::new(line, depth),
            Self::Right => Cell::new(line, SIDE - 1 - depth),
        }
    }
}

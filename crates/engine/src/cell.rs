use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{CELLS, SIDE};

/// A place on the board. Rows count from the top and columns from the left, both from 0. It
/// serializes as its [`index`](Self::index).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell(u8);

impl Cell {
    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < SIDE && column < SIDE).then(|| Self::new(row, column))
    }

    pub(crate) const fn new(row: usize, column: usize) -> Self {
        Self((row * SIDE + column) as u8)
    }

    /// Returns every cell, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..CELLS as u8).map(Self)
    }

    /// Returns this cell's index in [`Cell::all`].
    pub const fn index(self) -> usize {
        // The index is always below `CELLS`. Taking the remainder tells the compiler so, which
        // removes the bounds check from every lookup.
        self.0 as usize % CELLS
    }

    pub const fn row(self) -> usize {
        self.index() / SIDE
    }

    pub const fn column(self) -> usize {
        self.index() % SIDE
    }

    pub const fn is_corner(self) -> bool {
        self.row().is_multiple_of(SIDE - 1) && self.column().is_multiple_of(SIDE - 1)
    }

    /// Returns the cells that share an edge with this one, row by row.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let (row, column) = (self.row(), self.column());
        let near = [
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
            (row + 1, column),
        ];
        near.into_iter().filter_map(|(row, column)| Self::at(row, column))
    }

    pub fn touches(self, other: Self) -> bool {
        self.neighbours().any(|near| near == other)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::all()
            .nth(u8::deserialize(deserializer)?.into())
            .ok_or_else(|| de::Error::custom("no such cell"))
    }
}

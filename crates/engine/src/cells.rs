use serde::{Deserialize, Serialize};

use crate::{Cell, Slide};

/// A set of cells, such as those that a page highlights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells(u16);

impl Cells {
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    /// Returns the cells in the set, row by row.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.contains(cell))
    }

    /// Returns the cells where a slide leaves the tiles that stood on these.
    #[must_use]
    pub fn after(self, slide: &Slide) -> Self {
        self.iter().filter_map(|cell| Some(slide.path_from(cell)?.to)).collect()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |bits, cell| bits | 1 << cell.index()))
    }
}

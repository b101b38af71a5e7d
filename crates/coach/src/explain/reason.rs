//! The reasons that set one move apart from another. They only describe the search's choice, and
//! never affect it.

use engine::{Cell, Cells, Tile};
use serde::{Deserialize, Serialize};

/// Something that the better of two moves does, and the worse does not. Chances are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Point {
    /// The better move has a lower chance that the new tile ends the game.
    Safer {
        better: u32,
        worse: u32,
    },
    /// The better move has a higher chance of surviving five more moves.
    Lasts {
        better: u32,
        worse: u32,
    },
    KeepsCorner(Tile),
    RegainsCorner(Tile),
    /// The better move has a lower chance that every next move takes the tile out of its corner.
    AvoidsForcedMove {
        tile: Tile,
        better: u32,
        worse: u32,
    },
    /// The worse move takes `tile` out of the row that starts with the corner tile.
    KeepsRow {
        tile: Tile,
        corner: Tile,
    },
    /// The corner's row ends full and without a pair, so moves along it leave this tile in its corner.
    LocksRow(Tile),
    /// The worse move walls this tile in among much larger ones.
    AvoidsTrap(Tile),
    /// The tile is walled in now, and the worse move leaves it so.
    Frees(Tile),
    Merges(Tile),
    LinesUp(Tile),
    /// Two of this tile, the largest, merge into a corner.
    MergesInCorner(Tile),
    /// The next move can probably bring the largest tile to its corner.
    ClearsWayToCorner(Tile),
    /// The largest tile ends on an edge.
    OnEdge(Tile),
    MergesPairs(usize),
    /// This tile ends beside its double.
    Beside(Tile),
    /// This tile ends beside `other`, and the two did not touch before.
    Joins {
        tile: Tile,
        other: Tile,
    },
    /// Two of this tile merge, and the result lies beside `other`.
    MergesBeside {
        tile: Tile,
        other: Tile,
    },
    /// No tile larger than this one moves.
    MovesOnly(Tile),
    /// The move pushes toward the edge that the largest tile is on.
    Gathers(Tile),
    /// The better move can have more free cells after `moves` more moves. The means are rounded.
    RoomLater {
        moves: u32,
        better: u32,
        worse: u32,
    },
    /// The better move has a higher chance that two of this tile can be merged within `moves` more moves.
    SetsUp {
        tile: Tile,
        moves: u32,
        better: u32,
        worse: u32,
    },
}

/// A [`Point`], with the cells that the tiles it concerns occupy before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub point: Point,
    pub cells: Cells,
}

impl Reason {
    pub(crate) fn new(point: Point, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { point, cells: cells.into_iter().collect() }
    }
}

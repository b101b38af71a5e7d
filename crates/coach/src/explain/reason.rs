//! The reasons that set one move apart from another. They only describe the search's choice, and
//! never affect it.

use engine::{Cell, Cells, Tile};
use serde::{Deserialize, Serialize};

/// Something that the better of two moves does, and the worse does not. Chances are in percent.
///
/// A player cannot see `ReachesCorner`, `NearsCorner`, `TowardCorner`, `Chain`, `Room`, `OrderedLines`,
/// `LikeWithLike` or `RoomAhead` at a glance, so the coach never gives those.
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
    /// The largest tile ends in a corner, though not the one that the large tiles are gathered toward.
    ReachesCorner(Tile),
    /// The better move has a higher chance that the next move can bring the tile to its corner.
    NearsCorner {
        tile: Tile,
        better: u32,
        worse: u32,
    },
    /// The tile ends fewer cells from its corner.
    TowardCorner(Tile),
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
    /// The tiles from `first` down to `last` end in order, each beside the one before.
    Chain {
        first: Tile,
        last: Tile,
    },
    /// The worse move walls this tile in among much larger ones.
    AvoidsTrap(Tile),
    /// The tile is walled in now, and the worse move leaves it so.
    Frees(Tile),
    Merges(Tile),
    LinesUp(Tile),
    /// The better move leaves more empty cells, counted after the new tile has landed.
    Room {
        better: usize,
        worse: usize,
    },
    /// The better move leaves more of the eight rows and columns in order of size.
    OrderedLines {
        better: usize,
        worse: usize,
    },
    /// Neighbours end closer in size.
    LikeWithLike,
    /// The next move can free more cells, on average.
    RoomAhead,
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

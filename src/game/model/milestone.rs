use engine::{Cell, Tile, Turn};

/// Smaller tiles come too often to celebrate.
const FIRST: u32 = 256;
/// The line below the board tells of a milestone for this many moves.
const RECENT_MOVES: u32 = 10;

/// A game's first 256, 512 or larger tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub tile: Tile,
    pub cell: Cell,
    /// The count of moves when it was made.
    moves: u32,
}

impl Milestone {
    /// Returns the milestone that a move made, if it made one. `moves` includes that move.
    pub fn of(turn: &Turn, moves: u32) -> Option<Self> {
        let is_new =
            |&(_, tile): &(Cell, Tile)| Self::is_one(tile) && Some(tile) > turn.slide.before.largest();
        turn.slide.merges().find(is_new).map(|(cell, tile)| Self { tile, cell, moves })
    }

    pub(super) const fn is_one(tile: Tile) -> bool {
        tile.value() >= FIRST
    }

    pub(super) const fn is_recent(self, moves: u32) -> bool {
        moves.saturating_sub(self.moves) < RECENT_MOVES
    }
}

//! What is exactly true of a move, by the engine's rules. Every reason is built from these.

use engine::{Board, Cell, Direction, Slide, Spawn, TWO_PERCENT, Tile};

/// Smaller tiles are too common for their place to be worth a remark.
const LARGE: u32 = 32;

/// The chance, in percent, that the new tile after a slide ends the game.
///
/// It is always a whole number: a board can jam only when the tile takes its last empty cell.
pub fn losing_percent(after: Board) -> u32 {
    let odds = [(Tile::TWO, TWO_PERCENT), (Tile::FOUR, 100 - TWO_PERCENT)];
    let Some(cell) = after.empty_cells().next() else { return 0 };
    let jams = |tile| after.with(Spawn { cell, tile }).is_some_and(Board::is_stuck);
    odds.into_iter().filter(|&(tile, _)| jams(tile)).map(|(_, percent)| percent).sum()
}

/// Each two cells that share an edge.
pub fn neighbours() -> impl Iterator<Item = (Cell, Cell)> {
    Cell::all().flat_map(|cell| {
        let beyond = [Cell::at(cell.row(), cell.column() + 1), Cell::at(cell.row() + 1, cell.column())];
        beyond.into_iter().flatten().map(move |other| (cell, other))
    })
}

/// The board's largest tile, if it is large and one such stands in a corner.
pub fn cornered(board: Board) -> Option<Tile> {
    let largest = board.largest().filter(|tile| tile.value() >= LARGE)?;
    board.tiles().any(|(cell, tile)| tile == largest && cell.is_corner()).then_some(largest)
}

/// The largest tile that has its equal beside it.
pub fn largest_pair(board: Board) -> Option<Tile> {
    neighbours().filter_map(|(one, other)| board[one].filter(|_| board[one] == board[other])).max()
}

/// One open move.
#[derive(Clone, Copy)]
pub struct Facts {
    pub slide: Slide,
}

impl Facts {
    pub fn of(before: Board, direction: Direction) -> Option<Self> {
        Some(Self { slide: before.slide(direction)? })
    }

    pub fn all(before: Board) -> Vec<Self> {
        Direction::ALL.into_iter().filter_map(|direction| Self::of(before, direction)).collect()
    }

    pub fn losing_percent(&self) -> u32 {
        losing_percent(self.slide.board)
    }

    /// Empty cells once the new tile has landed.
    pub fn room(&self) -> usize {
        self.slide.board.empty_cells().count() - 1
    }

    /// The largest tile of which it merges two.
    pub fn merges(&self) -> Option<Tile> {
        self.slide.paths().filter(|path| path.merged).map(|path| path.tile).max()
    }

    /// The largest tile that it sets beside its equal, where no such pair stood before.
    pub fn lines_up(&self) -> Option<Tile> {
        let paired_before = |tile| {
            neighbours()
                .any(|(one, other)| [self.slide.before[one], self.slide.before[other]] == [Some(tile); 2])
        };
        largest_pair(self.slide.board).filter(|&tile| !paired_before(tile))
    }

    /// The largest tile, if the move takes it out of the corners.
    pub fn uncorners(&self) -> Option<Tile> {
        let left = |tile: &Tile| self.slide.paths().all(|path| path.tile != *tile || !path.to.is_corner());
        cornered(self.slide.before).filter(left)
    }

    /// The largest tile, if the move brings it into a corner.
    pub fn corners(&self) -> Option<Tile> {
        cornered(self.slide.board).filter(|&tile| {
            cornered(self.slide.before).is_none() && self.slide.before.largest() == Some(tile)
        })
    }

    /// The largest of the large tiles that it shifts without merging.
    pub fn shifts(&self) -> Option<Tile> {
        let shifted = self.slide.paths().filter(|path| path.from != path.to && !path.merged);
        shifted.map(|path| path.tile).max().filter(|tile| tile.value() >= LARGE)
    }
}

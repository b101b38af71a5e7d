//! What an exercise asks for. Every lesson builds in the bottom left corner.

use engine::{Board, Cell, SIDE, Tile, Turn};
use serde::{Deserialize, Serialize};

use crate::Shortfall;
use crate::task::board_after;

/// The row and the column of the corner.
pub const CORNER: (usize, usize) = (SIDE - 1, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Make this tile by a merge.
    Make(Tile),
    /// Have this tile on that cell.
    Put(Tile, Cell),
    /// Have the largest tile in the corner.
    Corner,
    /// Have the bottom row full and without a pair, with the largest tile in the corner.
    Lock,
    /// Merge this many pairs in one move.
    Pairs(usize),
    /// Keep the rules for as many moves as the par.
    Last,
}

fn is_corner(cell: Cell) -> bool {
    (cell.row(), cell.column()) == CORNER
}

pub(crate) fn is_cornered(board: Board) -> bool {
    board.tiles().any(|(cell, tile)| is_corner(cell) && Some(tile) == board.largest())
}

fn bottom_row() -> impl Iterator<Item = Cell> {
    Cell::all().filter(|cell| cell.row() == CORNER.0)
}

fn is_locked(board: Board) -> bool {
    let row = Vec::from_iter(bottom_row().map(|cell| board[cell]));
    is_cornered(board) && !row.contains(&None) && row.windows(2).all(|pair| pair[0] != pair[1])
}

impl Goal {
    /// Returns whether `turn` reaches the goal. `is_last` says that no more moves are left.
    pub fn is_met(self, turn: Turn, is_last: bool) -> bool {
        let board = board_after(turn);
        match self {
            Self::Make(tile) => turn.slide.merges().any(|(_, made)| made == tile),
            Self::Put(tile, cell) => board[cell] == Some(tile),
            Self::Corner => is_cornered(board),
            Self::Lock => is_locked(board),
            Self::Pairs(pairs) => turn.slide.merges().count() >= pairs,
            Self::Last => is_last,
        }
    }

    /// Returns what stands between the goal and the board after `turn`, if that is plain to see.
    pub(crate) fn shortfall(self, turn: Turn, is_last: bool) -> Option<Shortfall> {
        let (slide, board) = (turn.slide, board_after(turn));
        match self {
            Self::Corner => board[self.target(board)?].map(Shortfall::CornerTaken),
            Self::Lock => {
                Some(if self.target(board).is_some() { Shortfall::RowHasGap } else { Shortfall::RowHasPair })
            }
            Self::Put(tile, _) => {
                let has_come =
                    slide.paths().any(|path| path.from != path.to && slide.board[path.to] == Some(tile));
                (has_come && is_last).then_some(Shortfall::Misplaced(tile))
            }
            Self::Pairs(pairs) => is_last.then_some(Shortfall::FewerPairs(pairs)),
            Self::Make(_) | Self::Last => None,
        }
    }

    /// Returns the cell to outline on `board`, if the goal has one.
    pub fn target(self, board: Board) -> Option<Cell> {
        match self {
            Self::Put(_, cell) => Some(cell),
            Self::Corner => Cell::all().find(|&cell| is_corner(cell)),
            Self::Lock => bottom_row().find(|&cell| board[cell].is_none()),
            Self::Make(_) | Self::Pairs(_) | Self::Last => None,
        }
    }

    /// Returns the cells whose tiles meet the goal, after the slide of the `last` move.
    pub(crate) fn cells(self, last: Turn) -> Vec<Cell> {
        let merges = last.slide.merges();
        match self {
            Self::Make(tile) => merges.filter(|&(_, made)| made == tile).map(|(cell, _)| cell).collect(),
            Self::Pairs(_) | Self::Last => merges.map(|(cell, _)| cell).collect(),
            Self::Put(..) | Self::Corner => Vec::from_iter(self.target(last.slide.board)),
            Self::Lock => Vec::from_iter(bottom_row().last()),
        }
    }
}

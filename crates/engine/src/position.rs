use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::visible::visible;
use crate::{Board, CELLS, Tile};

/// A board that a run can start from. Its text form is the position code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Position(Board);

/// Why a code or a board is not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("A position has {CELLS} characters, and this one has {0}.")]
    Length(usize),
    #[error("A position uses only the characters 0 to 9 and a to h, not “{}”.", visible(*.0))]
    Symbol(char),
    #[error("The position is empty. It needs at least one tile.")]
    NoTile,
    #[error("The position’s tiles are too large: together they could make a tile above {}.", Tile::LARGEST)]
    TooLarge,
}

impl Position {
    pub const fn board(self) -> Board {
        self.0
    }
}

impl TryFrom<Board> for Position {
    type Error = PositionError;

    fn try_from(board: Board) -> Result<Self, PositionError> {
        // Play cannot take a smaller sum up to this limit. The sum grows by 2 or 4 a move, so it
        // would first have to be 4 or 2 below the limit. The former takes sixteen different tiles,
        // which is a stuck board, and the latter takes seventeen tiles.
        match board.sum() {
            0 => Err(PositionError::NoTile),
            sum if sum >= 2 * Tile::LARGEST.value() => Err(PositionError::TooLarge),
            _ => Ok(Self(board)),
        }
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(code: &str) -> Result<Self, PositionError> {
        Board::from_code(code)?.try_into()
    }
}

impl TryFrom<String> for Position {
    type Error = PositionError;

    fn try_from(code: String) -> Result<Self, PositionError> {
        code.parse()
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.0.code()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.code())
    }
}

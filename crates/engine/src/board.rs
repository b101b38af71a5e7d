use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{CELLS, Cell, Direction, PositionError, Spawn, Tile};

/// A position code writes each exponent as one digit in this base.
const CODE_BASE: u32 = Tile::LARGEST.exponent() as u32 + 1;

/// The tiles on the sixteen cells. It displays top row first: `2 . . 4 / . . . . / …`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board([Option<Tile>; CELLS]);

impl Board {
    /// Reads a position code: each cell's exponent, row by row, in either letter case.
    pub fn from_code(code: &str) -> Result<Self, PositionError> {
        let length = code.chars().count();
        if length != CELLS {
            return Err(PositionError::Length(length));
        }
        let mut board = Self::default();
        for (cell, symbol) in Cell::all().zip(code.chars()) {
            let exponent = symbol.to_digit(CODE_BASE).ok_or(PositionError::Symbol(symbol))?;
            board[cell] = Tile::from_exponent(exponent as u8);
        }
        Ok(board)
    }

    /// Returns the position code, in lower case.
    pub fn code(self) -> String {
        Cell::all().filter_map(|cell| char::from_digit(self.exponent(cell).into(), CODE_BASE)).collect()
    }

    /// Returns the exponent of the tile on `cell`, or 0 if the cell is empty.
    pub fn exponent(self, cell: Cell) -> u8 {
        self[cell].map_or(0, Tile::exponent)
    }

    pub fn tiles(self) -> impl Iterator<Item = (Cell, Tile)> {
        Cell::all().filter_map(move |cell| Some((cell, self[cell]?)))
    }

    pub fn empty_cells(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self[cell].is_none())
    }

    pub fn largest(self) -> Option<Tile> {
        self.0.into_iter().max().flatten()
    }

    /// Whether a tile of 2048 or more is on the board.
    pub fn holds_goal(self) -> bool {
        self.largest() >= Some(Tile::GOAL)
    }

    pub fn sum(self) -> u32 {
        self.tiles().map(|(_, tile)| tile.value()).sum()
    }

    /// Returns the board with the new tile added, or `None` if the tile's cell is occupied.
    pub fn with(mut self, spawn: Spawn) -> Option<Self> {
        self[spawn.cell].replace(spawn.tile).is_none().then_some(self)
    }

    /// Returns the directions that change the board. Such a move is called open, and any other is blocked.
    pub fn open_directions(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.slide(direction).is_some())
    }

    /// Whether no direction changes the board.
    pub fn is_stuck(self) -> bool {
        self.open_directions().next().is_none()
    }
}

impl Index<Cell> for Board {
    type Output = Option<Tile>;

    fn index(&self, cell: Cell) -> &Option<Tile> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Tile> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            if cell.index() > 0 {
                f.write_str(if cell.column() == 0 { " / " } else { " " })?;
            }
            match self[cell] {
                Some(tile) => tile.fmt(f)?,
                None => f.write_str(".")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

use crate::{Board, CELLS, Cell, Direction, SIDE, Tile};

/// Where one tile went in a move. A tile that stayed has `from == to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    /// The tile as it was before the move.
    pub tile: Tile,
    pub from: Cell,
    pub to: Cell,
    /// Whether the tile merged with an equal tile at `to`.
    pub merged: bool,
}

/// The first half of a move: the tiles have slid and merged, but the new tile has not appeared yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub direction: Direction,
    pub before: Board,
    pub board: Board,
    pub points: u32,
    destinations: [Cell; CELLS],
}

impl Slide {
    /// Returns the path of the tile that stood on `from`, or `None` if that cell was empty.
    pub fn path_from(&self, from: Cell) -> Option<Path> {
        let tile = self.before[from]?;
        let to = self.destinations[from.index()];
        Some(Path { tile, from, to, merged: self.board[to] != Some(tile) })
    }

    /// Returns the path of every tile.
    pub fn paths(&self) -> impl Iterator<Item = Path> {
        Cell::all().filter_map(|from| self.path_from(from))
    }

    /// Returns the tiles that merges made, row by row.
    pub fn merges(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.board.tiles().filter(|&(cell, _)| self.paths().any(|path| path.merged && path.to == cell))
    }
}

impl Board {
    /// Pushes every tile toward one edge. Returns `None` if no tile can move that way.
    pub fn slide(self, direction: Direction) -> Option<Slide> {
        let mut board = Self::default();
        let mut destinations = [Cell::new(0, 0); CELLS];
        let mut points = 0;
        for line in 0..SIDE {
            let mut filled = 0;
            // This is the last tile placed in the line, if it can still merge. A tile that a merge
            // made cannot merge again in the same move.
            let mut waiting = None;
            for depth in 0..SIDE {
                let from = direction.cell(line, depth);
                let Some(tile) = self[from] else { continue };
                let merged = if waiting == Some(tile) { tile.doubled() } else { None };
                match merged {
                    Some(sum) => {
                        points += sum.value();
                        waiting = None;
                    }
                    None => {
                        filled += 1;
                        waiting = Some(tile);
                    }
                }
                let to = direction.cell(line, filled - 1);
                board[to] = merged.or(Some(tile));
                destinations[from.index()] = to;
            }
        }
        (board != self).then_some(Slide { direction, board, points, before: self, destinations })
    }
}

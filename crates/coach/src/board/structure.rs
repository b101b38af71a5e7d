//! The structure that a player sees in a board: the corner, its row, the chain, trapped tiles, and
//! how much of the taught style they add up to.

use engine::{Board, CELLS, Cell, Cells, Direction, SIDE, Tile};
use serde::{Deserialize, Serialize};
use solver::grid::Grid;

/// The coach does not comment on the position of a tile smaller than this.
pub const LARGE: u32 = 32;
/// The smallest tile that counts as part of a chain.
const LINK: u32 = 8;

/// The weight of each cell when [`Home::of`] rates a corner and its row. The first array is that row,
/// starting at the corner, and the second is the row next to it.
const PULL: [[u32; 4]; 2] = [[16, 9, 6, 4], [5, 3, 2, 2]];

/// The corner that a player builds in, followed by the other cells of the row or column that the
/// player builds along. The code calls that line "the row", even when it is a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home(pub [Cell; 4]);

impl Home {
    /// Chooses a corner that holds the largest tile, or else the corner that the large tiles are
    /// nearest to.
    pub fn of(board: Board) -> Self {
        let cell = |turn: u8, depth: usize, along: usize| {
            let flip = |line: usize, bit: u8| if turn & bit == 0 { line } else { 3 - line };
            let (depth, along) = (flip(depth, 1), flip(along, 2));
            let cell = if turn & 4 == 0 { Cell::at(depth, along) } else { Cell::at(along, depth) };
            cell.expect("both lines are below 4")
        };
        let (largest, value) = (board.largest(), |cell| board[cell].map_or(0, Tile::value));
        let fit = |&turn: &u8| {
            let pulls = (0..8).map(|at| PULL[at / 4][at % 4] * value(cell(turn, at / 4, at % 4)));
            // The whole board breaks a tie, so that a turned board has the turned row.
            let tiles: [_; CELLS] = std::array::from_fn(|at| board[cell(turn, at / 4, at % 4)]);
            (board[cell(turn, 0, 0)] == largest, pulls.sum::<u32>(), tiles)
        };
        let turn = (0..8).max_by_key(fit).unwrap_or(0);
        Self(std::array::from_fn(|along| cell(turn, 0, along)))
    }

    pub const fn corner(self) -> Cell {
        self.0[0]
    }

    /// Whether the largest tile of `board` stands in this corner.
    pub fn holds(self, board: Board) -> bool {
        board[self.corner()] == board.largest()
    }

    /// Whether the row is full and has no pair, so that no move along it shifts the corner.
    pub fn is_locked(self, board: Board) -> bool {
        let row = self.0.map(|cell| board[cell]);
        self.holds(board) && !row.contains(&None) && row.windows(2).all(|pair| pair[0] != pair[1])
    }
}

/// The row or the column that a move in this direction slides toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge(pub Direction);

impl Edge {
    /// Returns the edge that two or more cells lie along, if they do.
    pub fn of(cells: Cells) -> Option<Self> {
        Direction::ALL.map(Self).into_iter().find(|edge| cells.iter().all(|cell| edge.holds(cell)))
    }

    pub const fn holds(self, cell: Cell) -> bool {
        match self.0 {
            Direction::Up => cell.row() == 0,
            Direction::Down => cell.row() == SIDE - 1,
            Direction::Left => cell.column() == 0,
            Direction::Right => cell.column() == SIDE - 1,
        }
    }
}

/// Returns the board's largest tile, if it is at least [`LARGE`].
pub fn large_top(board: Board) -> Option<Tile> {
    board.largest().filter(|tile| tile.value() >= LARGE)
}

/// Returns the cells of the chain: the tiles from the largest down, for as long as each lies beside
/// the one before.
pub fn chain(board: Board) -> Vec<Cell> {
    fn longest(board: Board, wanted: &[Tile], path: Vec<Cell>) -> Vec<Cell> {
        let fits = |cell: &Cell| board[*cell].is_some() && board[*cell].as_ref() == wanted.get(path.len());
        let steps: Vec<Cell> = match path.last() {
            Some(&end) => end.neighbours().filter(|cell| fits(cell) && !path.contains(cell)).collect(),
            None => Cell::all().filter(fits).collect(),
        };
        let longer = steps.into_iter().map(|cell| longest(board, wanted, [&path[..], &[cell]].concat()));
        longer.max_by_key(Vec::len).unwrap_or(path)
    }
    let mut wanted: Vec<Tile> =
        board.tiles().map(|(_, tile)| tile).filter(|tile| tile.value() >= LINK).collect();
    wanted.sort_unstable_by(|a, b| b.cmp(a));
    // The chain stops before a third equal tile, because a board full of equal tiles has too many
    // paths to try.
    let distinct = wanted.windows(3).position(|three| three[0] == three[2]).map_or(wanted.len(), |at| at + 2);
    longest(board, &wanted[..distinct], Vec::new())
}

/// Returns the cells of trapped tiles. A tile is trapped if every neighbour is 16 or more, and at
/// least four times as large as the tile.
pub fn trapped(board: Board) -> Vec<Cell> {
    let walled = |&(cell, tile): &(Cell, Tile)| {
        cell.neighbours()
            .all(|other| board[other].is_some_and(|wall| wall.value() >= 16.max(4 * tile.value())))
    };
    board.tiles().filter(walled).map(|(cell, _)| cell).collect()
}

/// Tiles up to this exponent, 8, come and go too quickly for their order to matter.
const SMALL: u8 = 3;

/// How much a board shows of the style that the coach teaches: the largest tile in a corner, and an
/// ordered row beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Style {
    /// The largest tile is not in a corner.
    Loose,
    /// The largest tile is in a corner.
    Cornered,
    /// The largest tile is in a corner, the next largest is beside it, and their row descends from
    /// the corner.
    Ordered,
}

impl Style {
    /// Returns the best style that `grid` shows in any corner.
    pub fn of(grid: Grid) -> Self {
        let top = grid.two_largest();
        grid.symmetries()
            .into_iter()
            .map(|turned| Self::along_top_row(turned, top))
            .max()
            .unwrap_or(Self::Loose)
    }

    fn along_top_row(grid: Grid, (largest, second): (u8, u8)) -> Self {
        if grid.exponent(0) != largest {
            return Self::Loose;
        }
        let row = [1, 2, 3].map(|cell| grid.exponent(cell).max(SMALL));
        if row[0] >= second && row[0] >= row[1] && row[1] >= row[2] { Self::Ordered } else { Self::Cornered }
    }
}

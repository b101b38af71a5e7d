//! Exact facts about a move, computed from the rules. Every reason that the coach gives is built from
//! these.

use engine::{Board, Cell, Cells, Direction, Slide, Tile};
use solver::grid::{Grid, Slides};

use super::structure::{Home, large_top};
use super::survival::{five_move_survival, losing_percent};

/// Only tiles of at least this value count as part of the corner's row.
const IN_ROW: u32 = 16;

/// The facts about one open move.
#[derive(Clone, Copy)]
pub struct Facts {
    pub slide: Slide,
    /// The player's corner and row on the board before the move.
    pub home: Home,
    /// See [`five_move_survival`].
    pub survival: f32,
    pub next: NextMove,
}

/// What the following move can do, averaged over every possible new tile.
#[derive(Clone, Copy, Default)]
pub struct NextMove {
    /// The chance that every open move takes the largest tile out of its corner.
    pub forced_out: f32,
    /// The chance that the largest tile is out of its corner and some move brings it there.
    pub way_home: f32,
}

impl NextMove {
    fn after(slides: &Slides, after: Board, home: Home) -> Self {
        let (corner, grid) = (home.corner().index(), Grid::fitted(after));
        let (largest, mut next) = (grid.two_largest().0, Self::default());
        for (grid, chance) in grid.arrivals() {
            let moves = slides.all(grid);
            let open = || moves.into_iter().map(|(moved, _)| moved).filter(|&moved| moved != grid);
            if open().next().is_none() {
                continue;
            }
            match (grid.exponent(corner) == largest, open().any(|moved| moved.exponent(corner) >= largest)) {
                (true, false) => next.forced_out += chance,
                (false, true) => next.way_home += chance,
                _ => {}
            }
        }
        next
    }
}

impl Facts {
    pub fn all(slides: &Slides, before: Board) -> Vec<Self> {
        let home = Home::of(before);
        let facts = |(direction, survival): (Direction, Option<f32>)| {
            let slide = before.slide(direction)?;
            Some(Self { slide, home, survival: survival?, next: NextMove::after(slides, slide.board, home) })
        };
        Direction::ALL.into_iter().zip(five_move_survival(slides, before)).filter_map(facts).collect()
    }

    pub const fn direction(&self) -> Direction {
        self.slide.direction
    }

    pub fn losing_percent(&self) -> u32 {
        losing_percent(self.slide.board)
    }

    /// Returns the number of empty cells after the new tile has landed.
    pub fn room(&self) -> usize {
        self.slide.board.empty_cells().count() - 1
    }

    /// Returns the largest tile that the move merges, by its value before the merge.
    pub fn merges(&self) -> Option<Tile> {
        self.slide.paths().filter(|path| path.merged).map(|path| path.tile).max()
    }

    /// Returns the largest tile, if it is at least 32 and stands in its corner before the move.
    pub fn cornered(&self) -> Option<Tile> {
        large_top(self.slide.before).filter(|_| self.home.holds(self.slide.before))
    }

    /// Whether the largest tile, or the tile that it merged into, is in the corner after the move.
    pub fn ends_home(&self) -> bool {
        self.slide.board[self.home.corner()] >= self.slide.before.largest()
    }

    /// Returns the largest tile if the move takes it out of its corner.
    pub fn uncorners(&self) -> Option<Tile> {
        self.cornered().filter(|_| !self.ends_home())
    }

    /// Returns the cells of the tiles that stand in order in the corner's row, starting with the nearest
    /// to the corner.
    pub fn row(&self) -> Vec<Cell> {
        let tiles = self.home.0.map(|cell| self.slide.before[cell]);
        let ordered = (1..4).take_while(|&at| {
            tiles[at] <= tiles[at - 1] && tiles[at].is_some_and(|tile| tile.value() >= IN_ROW)
        });
        ordered.map(|at| self.home.0[at]).filter(|_| self.cornered().is_some()).collect()
    }

    /// Returns those of them that the move takes out of that row.
    pub fn lifts(&self) -> Vec<Cell> {
        let leaves =
            |cell: &Cell| self.slide.path_from(*cell).is_some_and(|path| !self.home.0.contains(&path.to));
        self.row().into_iter().filter(leaves).collect()
    }

    /// Returns the cells from which tiles moved to any of `cells`.
    pub fn sources(&self, cells: &[Cell]) -> Cells {
        self.slide.paths().filter(|path| cells.contains(&path.to)).map(|path| path.from).collect()
    }
}

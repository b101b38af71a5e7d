//! What is exactly true of a move, by the engine's rules. Every reason is built from these.

use engine::{Board, Cell, Direction, Slide, Spawn, TWO_PERCENT, Tile};

use crate::structure::{Home, large_top};
use crate::{Cells, Grid, Slides};

/// A tile from this one up belongs in the row.
const IN_ROW: u32 = 16;

/// The chance, in percent, that the new tile after a slide ends the game.
///
/// It is always a whole number: a board can jam only when the tile takes its last empty cell.
pub fn losing_percent(after: Board) -> u32 {
    let odds = [(Tile::TWO, TWO_PERCENT), (Tile::FOUR, 100 - TWO_PERCENT)];
    let Some(cell) = after.empty_cells().next() else { return 0 };
    let jams = |tile| after.with(Spawn { cell, tile }).is_some_and(Board::is_stuck);
    odds.into_iter().filter(|&(tile, _)| jams(tile)).map(|(_, percent)| percent).sum()
}

/// One open move.
#[derive(Clone, Copy)]
pub struct Facts {
    pub slide: Slide,
    /// That of the board before the move.
    pub home: Home,
    /// See [`Slides::survival`].
    pub survival: f32,
    pub next: NextMove,
}

/// What the move after this one can do, over every new tile.
#[derive(Clone, Copy, Default)]
pub struct NextMove {
    /// The chance that every open move takes the largest tile out of its corner.
    pub forced_out: f32,
    /// The chance that some move brings it there.
    pub way_home: f32,
    /// The mean of the most free cells that a move leaves, once its own new tile has landed.
    pub room: f32,
}

impl NextMove {
    fn after(slides: &Slides, after: Board, home: Home) -> Self {
        let (corner, grid) = (home.corner().index(), Grid::fitted(after));
        let (largest, mut next) = (grid.two_largest().0, Self::default());
        for (grid, chance) in grid.arrivals() {
            let moves = slides.all(grid);
            let open = || moves.into_iter().map(|(moved, _)| moved).filter(|&moved| moved != grid);
            let Some(free) = open().map(|moved| moved.empty_bits().count_ones()).max() else { continue };
            next.room += chance * (free - 1) as f32;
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
        Direction::ALL.into_iter().zip(slides.survival(before)).filter_map(facts).collect()
    }

    pub const fn direction(&self) -> Direction {
        self.slide.direction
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

    /// The largest tile, if it is large and stands in its corner before the move.
    pub fn cornered(&self) -> Option<Tile> {
        large_top(self.slide.before).filter(|_| self.home.holds(self.slide.before))
    }

    /// Whether the corner holds the largest tile afterward, or what that has merged into.
    pub fn ends_home(&self) -> bool {
        self.slide.board[self.home.corner()] >= self.slide.before.largest()
    }

    /// The cornered tile, if the move takes it away.
    pub fn uncorners(&self) -> Option<Tile> {
        self.cornered().filter(|_| !self.ends_home())
    }

    /// The cells of the ordered row whose tiles the move takes out of it, from the corner on.
    pub fn lifts(&self) -> Vec<Cell> {
        let tiles = self.home.0.map(|cell| self.slide.before[cell]);
        let ordered = (1..4).take_while(|&at| {
            tiles[at] <= tiles[at - 1] && tiles[at].is_some_and(|tile| tile.value() >= IN_ROW)
        });
        let leaves =
            |cell: &Cell| self.slide.path_from(*cell).is_some_and(|path| !self.home.0.contains(&path.to));
        ordered.map(|at| self.home.0[at]).filter(|cell| self.cornered().is_some() && leaves(cell)).collect()
    }

    /// Where the tiles that end on `cells` stood before the move.
    pub fn sources(&self, cells: &[Cell]) -> Cells {
        self.slide.paths().filter(|path| cells.contains(&path.to)).map(|path| path.from).collect()
    }
}

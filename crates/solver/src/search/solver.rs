//! Chooses the evaluator and the share of the budget for each board, and runs the search.

use engine::{Board, Direction};

use super::effort::Effort;
use super::expectimax::{Cache, Expectimax};
use super::values::Values;
use crate::endgame::{Endgame, Specialist, Specialists};
use crate::grid::{Grid, Slides};
use crate::network::Network;

/// An endgame board's share of the node budget, in twentieths. It is small because a specialist
/// gained nothing measurable from more than a few thousand nodes.
const ENDGAME_TWENTIETHS: u32 = 10;

/// Returns a board's share of the node budget, in twentieths. Games are lost when large tiles crowd
/// the board, so those boards get the most.
fn twentieths(board: Board) -> u32 {
    match board.tiles().filter(|(_, tile)| tile.value() >= 64).count() {
        0..=2 => 2,
        3 => 4,
        4 => 10,
        5 => 24,
        _ => 56,
    }
}

/// Values boards and searches for moves. It is given only boards, so it cannot know which tile comes next.
pub struct Solver {
    pub network: Network,
    pub slides: Slides,
    specialists: Specialists,
    cache: Cache,
}

impl Solver {
    /// The network plays each endgame until the solver [learns](Self::learn) that endgame's specialist.
    pub fn new(network: Network) -> Self {
        Self {
            network,
            slides: Slides::default(),
            specialists: Specialists::default(),
            cache: Cache::default(),
        }
    }

    /// Adds a specialist, which from now on values the boards of its endgame.
    pub fn learn(&mut self, specialist: Specialist) {
        self.specialists.add(specialist);
    }

    pub const fn knows(&self, endgame: Endgame) -> bool {
        self.specialists.get(endgame).is_some()
    }

    pub fn has_specialist_for(&self, board: Board) -> bool {
        self.specialists.of(Grid::fitted(board)).is_some()
    }

    /// Returns the specialist for `grid` and the ranked grid that it reads, if that specialist is loaded.
    #[inline]
    pub fn specialist_for(&self, grid: Grid) -> Option<(&Specialist, Grid)> {
        self.specialists.of(grid)
    }

    /// Returns the static value of each of the `slides` of `grid`, from the endgame's specialist if
    /// there is one and otherwise from the network.
    pub fn static_values(&self, grid: Grid, slides: [(Grid, u32); 4]) -> [f32; 4] {
        let known = self.specialists.of(grid);
        let seen = known.map_or_else(|| grid.familiar(), |(_, ranked)| ranked);
        let slides = if seen == grid { slides } else { self.slides.all(seen) };
        slides.map(|(after, points)| match known {
            _ if after == seen => 0.0,
            Some((specialist, _)) => specialist.log_odds(after),
            None => self.network.value(after) + points as f32,
        })
    }

    /// Returns the best of the moves that have a `favour`, which multiplies the move's value. This is
    /// faster than [`Solver::values`], because it stops searching a move that has fallen far behind.
    pub fn search_among(
        &mut self,
        board: Board,
        favour: [Option<f32>; 4],
        effort: Effort,
    ) -> Option<Direction> {
        let share = if self.has_specialist_for(board) { ENDGAME_TWENTIETHS } else { twentieths(board) };
        let effort = match effort {
            _ if favour.iter().flatten().count() == 1 => Effort::Plies(1),
            Effort::Nodes(budget) => Effort::Nodes((budget / 20).saturating_mul(share)),
            plies => plies,
        };
        self.search(board, favour, effort, true).best().map(|(direction, _)| direction)
    }

    /// Returns the value of every open move, all searched equally deep. The values are only
    /// meaningful for comparing moves from the same board.
    pub fn values(&mut self, board: Board, effort: Effort) -> Values {
        self.search(board, [Some(1.0); 4], effort, false)
    }

    fn search(
        &mut self,
        board: Board,
        favour: [Option<f32>; 4],
        effort: Effort,
        drop_losers: bool,
    ) -> Values {
        let (slides, cache) = (&self.slides, &mut self.cache);
        match self.specialists.of(Grid::fitted(board)) {
            Some((specialist, ranked)) => {
                Expectimax::new(specialist, slides, cache, effort).deepen(ranked, favour, drop_losers)
            }
            None => Expectimax::new(&self.network, slides, cache, effort).deepen(
                Grid::scaled(board),
                favour,
                drop_losers,
            ),
        }
    }
}

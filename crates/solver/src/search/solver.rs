//! Chooses the evaluator and the share of the budget for each board, and runs the search.

use engine::{Board, Direction};

use super::effort::Effort;
use super::evaluator::Outlook;
use super::expectimax::{Cache, Expectimax};
use super::values::Values;
use crate::endgame::{Table, is_endgame};
use crate::grid::{Grid, Slides};
use crate::network::Network;

/// The table's search gets the node budget once for this much risk of losing its stage, within these limits.
const USUAL_RISK: f32 = 0.01;
const LEAST_SHARE: f32 = 0.04;
const MOST_SHARE: f32 = 3.0;

/// Returns the network's share of the node budget, in twentieths. Games are lost when large tiles crowd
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
    /// The network plays the late game too, until there is a table.
    pub table: Option<Table>,
    cache: Cache,
}

impl Solver {
    pub fn new(network: Network) -> Self {
        Self { network, slides: Slides::default(), table: None, cache: Cache::default() }
    }

    /// Returns the table, if it is loaded and `grid` is an endgame.
    #[inline]
    pub fn table_for(&self, grid: Grid) -> Option<&Table> {
        self.table.as_ref().filter(|_| is_endgame(grid))
    }

    /// Returns the static value of each of the `slides` of `grid`, from the table in an endgame and
    /// otherwise from the network.
    pub fn static_values(&self, grid: Grid, slides: [(Grid, u32); 4]) -> [f32; 4] {
        if let Some(table) = self.table_for(grid) {
            return slides.map(|(after, _)| if after == grid { 0.0 } else { table.chance(after) });
        }
        let seen = grid.familiar();
        let slides = if seen == grid { slides } else { self.slides.all(seen) };
        slides.map(
            |(after, points)| if after == seen { 0.0 } else { self.network.value(after) + points as f32 },
        )
    }

    /// Returns the network's best of the moves that have a `favour`, which multiplies the move's value.
    /// This is faster than [`Solver::values`], because it stops searching a move that has fallen far behind.
    pub fn search_among(
        &mut self,
        board: Board,
        favour: [Option<f32>; 4],
        effort: Effort,
    ) -> Option<Direction> {
        let effort = shared(effort, favour, twentieths(board) as f32 / 20.0);
        let search = Expectimax::new(&self.network, &self.slides, &mut self.cache, effort);
        search.deepen(Grid::scaled(board), favour, true).best().map(|(direction, _)| direction)
    }

    /// Returns the table's best of the `allowed` moves, or `None` if there is no table or no move.
    pub fn search_table(&mut self, board: Board, allowed: [bool; 4], effort: Effort) -> Option<Direction> {
        let (table, grid) = (self.table.as_ref()?, Grid::fitted(board));
        let (slides, mut favour, mut risk) = (self.slides.all(grid), [None; 4], 1.0_f32);
        for at in (0..4).filter(|&at| allowed[at] && slides[at].0 != grid) {
            (favour[at], risk) = (Some(1.0), risk.min(1.0 - table.chance(slides[at].0)));
        }
        let effort = shared(effort, favour, (risk / USUAL_RISK).clamp(LEAST_SHARE, MOST_SHARE));
        let outlook = Outlook::new(table, grid);
        let search = Expectimax::new(&outlook, &self.slides, &mut self.cache, effort);
        search.deepen(grid, favour, true).best().map(|(direction, _)| direction)
    }

    /// Returns the value of every open move, all searched equally deep. The values are only
    /// meaningful for comparing moves from the same board.
    pub fn values(&mut self, board: Board, effort: Effort) -> Values {
        let (slides, cache, grid, all) = (&self.slides, &mut self.cache, Grid::fitted(board), [Some(1.0); 4]);
        match self.table.as_ref().filter(|_| is_endgame(grid)) {
            Some(table) => {
                Expectimax::new(&Outlook::new(table, grid), slides, cache, effort).deepen(grid, all, false)
            }
            None => Expectimax::new(&self.network, slides, cache, effort).deepen(grid.familiar(), all, false),
        }
    }
}

/// Returns that share of a node budget. A move that has no rival needs no search.
fn shared(effort: Effort, favour: [Option<f32>; 4], share: f32) -> Effort {
    match effort {
        _ if favour.iter().flatten().count() == 1 => Effort::Plies(1),
        Effort::Nodes(budget) => Effort::Nodes((budget as f32 * share).round() as u32),
        plies => plies,
    }
}

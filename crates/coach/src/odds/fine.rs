//! The cost of a move in an endgame, for a player who wants to be tested. Unlike the shown odds, it
//! needs no simulated games to confirm it, so it includes the small losses.

use engine::{Board, Direction};
use serde::{Deserialize, Serialize};
use solver::grid::Grid;
use solver::search::Effort;

use super::raw::{RawOdds, standings};
use crate::coach::Coach;
use crate::steady::Standing;

/// The search budget for all four moves. `lab fine` compares its results with those of a far larger one.
pub const FINE_EFFORT: Effort = Effort::Nodes(200_000);
/// Below these odds a board is mostly out of order, and the table's small differences say little.
const LEAST_ODDS: f32 = 0.3;

/// What a move gives up beside the advised move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    /// The chance that it loses, in tenths of a percentage point.
    pub tenths: u32,
    /// The same as a share of the advised move's chance.
    pub millionths: u32,
}

impl Cost {
    /// The advised move has that `chance`, and this move keeps that share of it.
    pub fn new(chance: f32, kept: f32) -> Self {
        let lost = 1.0 - kept.min(1.0);
        Self { tenths: (1e3 * chance * lost).round() as u32, millionths: (1e6 * lost).round() as u32 }
    }

    /// Returns it in whole percentage points.
    pub const fn points(self) -> u32 {
        self.tenths.saturating_add(5) / 10
    }

    /// Returns the **match** of these moves with the best play: the percentage of the chance that they keep.
    pub fn match_of(costs: impl Iterator<Item = Self>) -> u32 {
        let kept: f32 = costs.map(|cost| (1.0 - cost.millionths as f32 / 1e6).max(0.0)).product();
        (100.0 * kept).round() as u32
    }
}

/// Returns the cost of each open move, or `None` unless the endgame table knows the board.
pub fn fine_costs(
    coach: &mut Coach,
    board: Board,
    odds: &RawOdds,
    best: Direction,
    effort: Effort,
) -> Option<[Option<Cost>; 4]> {
    coach.solver.table_for(Grid::fitted(board)).filter(|_| odds.top() >= LEAST_ODDS)?;
    let (values, (_, standings)) = (coach.solver.values(board, effort), standings(coach, board));
    let (most, chance) = (values.of(best).filter(|&value| value > 0.0)?, odds.of(best)?);
    Some(Direction::ALL.map(|way| {
        // The table also values what comes after the goal, which is no part of the test.
        let is_made = standings[way as usize] == Some(Standing::Made);
        Some(Cost::new(chance, if is_made { 1.0 } else { values.of(way)? / most }))
    }))
}

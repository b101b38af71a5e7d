//! The raw odds of a move: the estimated chance that the steady player makes the next big tile after it.

use engine::{Board, Direction, Tile};
use serde::{Deserialize, Serialize};
use solver::grid::Grid;

use crate::board::losing_percent;
use crate::coach::Coach;
use crate::steady::{Goal, Standing, goal};

/// A line of play is followed through every new tile while its probability is at least this, and the
/// forecast estimates the rest. Crowded boards have few possible tiles, so they are followed
/// furthest.
const LIKELY: f32 = 0.2;
/// A move whose odds are this far below the highest is clearly worse.
pub const CLEARLY_WORSE: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RawOdds {
    pub goal: Tile,
    /// The chance of making the goal, from 0 to 1, after each of [`Direction::ALL`]. A blocked move
    /// has `None`.
    pub by_direction: [Option<f32>; 4],
}

impl RawOdds {
    pub fn of(&self, direction: Direction) -> Option<f32> {
        self.by_direction[direction as usize]
    }

    /// Returns the open moves, from the highest chance down.
    pub fn ranked(&self) -> impl Iterator<Item = (Direction, f32)> + use<> {
        let mut open: Vec<(Direction, f32)> = Direction::ALL
            .into_iter()
            .filter_map(|direction| Some((direction, self.of(direction)?)))
            .collect();
        open.sort_by(|a, b| b.1.total_cmp(&a.1));
        open.into_iter()
    }

    /// Returns the highest chance, or 0 on a stuck board.
    pub fn top(&self) -> f32 {
        self.by_direction.into_iter().flatten().fold(0.0, f32::max)
    }
}

/// Rounds a probability to a whole percentage. The result is 0 or 100 only if the probability is
/// exactly 0 or 1.
pub fn percent(share: f32) -> u32 {
    let rounded = (100.0 * share).round() as u32;
    if share > 0.0 && share < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// Returns an upper bound on a move's odds. Unless the move makes the goal, the player must at least
/// survive the next tile.
fn ceiling(board: Board, direction: Direction) -> f32 {
    let open = board.slide(direction).filter(|slide| slide.merges().all(|(_, made)| made != goal(board)));
    open.map_or(1.0, |slide| 1.0 - losing_percent(slide.board) as f32 / 100.0)
}

/// Returns the odds of each open move.
pub fn raw_odds(coach: &Coach, board: Board) -> RawOdds {
    let (goal_in_grid, standings) = standings(coach, board);
    // On a scaled board a new tile may be able to merge where it cannot on the real board, so the
    // odds are capped by the real risk of losing.
    let is_scaled = Grid::fitted(board) != Grid::capped(board);
    let by_direction = Direction::ALL.map(|direction| {
        let chance = chance_of_goal(coach, standings[direction as usize]?, goal_in_grid, 1.0);
        Some(chance.min(if is_scaled { ceiling(board, direction) } else { 1.0 }))
    });
    RawOdds { goal: goal(board), by_direction }
}

/// Returns the board's goal, and the standing after each open move.
pub fn standings(coach: &Coach, board: Board) -> (Goal, [Option<Standing>; 4]) {
    let grid = Grid::fitted(board);
    let goal = Goal::of(grid);
    (
        goal,
        coach
            .solver
            .slides
            .all(grid)
            .map(|slide| (slide.0 != grid).then(|| Standing::after(grid, slide, goal))),
    )
}

/// `likelihood` is the probability of the line of play that has led to `standing`.
pub fn chance_of_goal(coach: &Coach, standing: Standing, goal: Goal, likelihood: f32) -> f32 {
    match standing {
        Standing::Lost => 0.0,
        Standing::Made => 1.0,
        Standing::Open(after) if likelihood < LIKELY => coach.forecast(after, goal),
        Standing::Open(after) => after
            .arrivals()
            .map(|(grid, share)| {
                share * chance_of_goal(coach, coach.steady_move(grid, goal), goal, likelihood * share)
            })
            .sum(),
    }
}

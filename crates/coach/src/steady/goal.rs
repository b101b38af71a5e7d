//! The goal is the next big tile. A move's odds are the chance of making the goal.

use engine::{Board, CELLS, Tile};
use solver::grid::Grid;

/// The exponent of 512, a beginner's first goal.
const FIRST: u8 = 9;
/// The exponent of 16384. The steady player can hardly ever double that tile, so from here on the
/// goals are smaller steps.
const HUGE: u8 = 14;
/// The exponent of 1024, the smallest goal on a board that holds 16384 or more.
const LEAST_STEP: u8 = 10;

/// Returns the tile to make next. The goal is 512, then 2048, and then twice the largest tile. From
/// 16384 on, it is the largest tile that the chain still lacks. Each doubling beyond 16384 passes over
/// one such tile, so that the goal stays as near as it is with 16384.
pub fn goal(board: Board) -> Tile {
    let exponents = board.tiles().map(|(_, tile)| tile.exponent());
    Tile::from_exponent(next_exponent(exponents)).unwrap_or(Tile::LARGEST)
}

fn next_exponent(exponents: impl Iterator<Item = u8>) -> u8 {
    // `once` has a bit for each exponent on the board, and `twice` has one for each that occurs more
    // than once.
    let (once, twice) = exponents.fold((1_u32, 0), |(once, twice), e| (once | 1 << e, twice | once & 1 << e));
    let largest = once.ilog2() as u8;
    match largest {
        ..FIRST => return FIRST,
        FIRST..HUGE => return Tile::GOAL.exponent().max(largest + 1),
        HUGE.. => {}
    }
    let is_lacking = |exponent: u8| once >> exponent & 1 == 0;
    let (mut to_pass, mut step) = (largest - HUGE, None);
    for exponent in (LEAST_STEP..=largest).rev() {
        if twice >> exponent & 1 == 1 {
            return exponent + 1;
        }
        if is_lacking(exponent) {
            step = Some(exponent);
            let Some(fewer) = to_pass.checked_sub(1) else { break };
            to_pass = fewer;
        }
    }
    // No board has room to double 131072, so a full chain under it goes on with a smaller tile.
    let smaller = || (2..LEAST_STEP).rev().find(|&exponent| is_lacking(exponent)).unwrap_or(2);
    step.unwrap_or_else(|| if largest < Tile::LARGEST.exponent() { largest + 1 } else { smaller() })
}

/// How well the steady player has to play for a board's goal to be in reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Beginner,
    Careful,
    Expert,
}

impl Skill {
    /// Returns the skill for a board whose largest tile has this exponent.
    pub fn at(largest: u8) -> Self {
        match largest {
            ..FIRST => Self::Beginner,
            _ if largest < Tile::GOAL.exponent() => Self::Careful,
            _ => Self::Expert,
        }
    }
}

/// The [`goal`] of a [`Grid`], as an exponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(pub u8);

impl Goal {
    pub fn of(grid: Grid) -> Self {
        Self(next_exponent((0..CELLS).map(|cell| grid.exponent(cell))))
    }

    /// Whether the slide from `before` to `after`, which scored `points`, made the goal.
    #[inline]
    pub fn is_made(self, before: Grid, (after, points): (Grid, u32)) -> bool {
        let halves = |grid: Grid| (0..CELLS).filter(|&cell| grid.exponent(cell) == self.0 - 1).count();
        points >> self.0 > 0 && halves(after) < halves(before)
    }
}
